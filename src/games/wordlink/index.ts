import type { GameKind } from '../../engine/kind.js';
import { WORDLINK_DESCRIPTION } from './describe.js';
import { WORDLINK_GRADER } from './grade.js';
import { isJuniorGame, JUNIOR_GOAL } from './junior.js';
import { type WordLink, WORDLINK_MOVE_GRADE, WORDLINK_RECORDS } from './records.js';
import { replayWordLink } from './replay.js';
import { WORDLINK_TOURNAMENT } from './tournament.js';
import { WORDLINK_TRACKER } from './tracker.js';

export const WORDLINK: GameKind<WordLink> = {
  name: 'wordlink',
  title: 'WordLink',
  records: WORDLINK_RECORDS,
  moveGradeSchema: WORDLINK_MOVE_GRADE,
  addsToEnglish: false,
  replay: replayWordLink,
  isOfferedByPage(start) {
    const { format, goal = Infinity, focus, opening, names } = start;
    const hasOwnGoal =
      format === 2 ? goal <= JUNIOR_GOAL : goal === JUNIOR_GOAL && focus === undefined;
    return isJuniorGame(start) && hasOwnGoal && opening === undefined && names === undefined;
  },
  grader: WORDLINK_GRADER,
  describe: WORDLINK_DESCRIPTION,
  tournament: WORDLINK_TOURNAMENT,
  tracker: WORDLINK_TRACKER,
};
