import type { GameKind } from '../../engine/kind.js';
import { DEFAULT_SECONDS } from './board.js';
import { LINEWORD_DESCRIPTION } from './describe.js';
import { LINEWORD_GRADER } from './grade.js';
import { type LineWord, LINEWORD_MOVE_GRADE, LINEWORD_RECORDS } from './records.js';
import { replayLineWord } from './replay.js';
import { LINEWORD_TOURNAMENT } from './tournament.js';
import { LINEWORD_TRACKER } from './tracker.js';

export const LINEWORD: GameKind<LineWord> = {
  name: 'lineword',
  title: 'LineWord',
  records: LINEWORD_RECORDS,
  moveGradeSchema: LINEWORD_MOVE_GRADE,
  addsToEnglish: true,
  replay: replayLineWord,
  isOfferedByPage: ({ clock, seconds, boardFrom }) =>
    clock === 'real' && seconds === DEFAULT_SECONDS && boardFrom === 'seed',
  grader: LINEWORD_GRADER,
  describe: LINEWORD_DESCRIPTION,
  tournament: LINEWORD_TOURNAMENT,
  tracker: LINEWORD_TRACKER,
};
