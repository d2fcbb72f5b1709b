import { sumOf } from '../../core/arrays.js';
import { formatJsonLine, shallow, splitLines } from '../../core/json-lines.js';
import { MAX_NAME_CHARACTERS } from '../../core/limits.js';
import type { Checked } from '../../core/schema.js';
import { formatNumber } from '../../core/text.js';
import { hasUsualTerms } from '../../games/lineword/rules/board.js';
import { LINEWORD } from '../../games/lineword/rules/setup.js';
import { isJuniorGame, JUNIOR_GOAL } from '../../games/wordlink/computer/moves.js';
import { WORDLINK } from '../../games/wordlink/rules/replay.js';
import {
  type AnyRecording,
  type AnyStart,
  checkedStart,
  type Replayer,
} from '../../transcript/replay.js';
import { splitGames } from '../../transcript/splitter.js';
import { MAX_RECORDED_CHANGES } from '../../words/description.js';
import { MOST_POSTED } from '../worker/messages.js';

// Decides whether games that were posted to the server may be saved. The cheap checks come first, so
// that the cost of a replay is bounded before it begins.

const MOST_GAMES = 50;
const ID = /^[\w-]{1,64}$/;

/** The games of a posted text. If any is not one that a page could have made, it gives the reason instead. */
export function admitGames(text: string, replayer: Replayer): AnyRecording[] | string {
  if (splitLines(text, Infinity).length > MOST_POSTED.lines) {
    return `it has over ${formatNumber(MOST_POSTED.lines)} lines`;
  }
  const stored = splitGames(text);
  if (stored.length === 0) return 'it holds no game';
  if (stored.length > MOST_GAMES) return `it holds over ${MOST_GAMES} games`;
  const games: AnyRecording[] = [];
  for (const game of stored) {
    const start = checkedStart(game);
    if (start === undefined) return `line ${game.line} is no start record`;
    if (!isOfferedByPage(start)) {
      return `the page starts no game on the terms of line ${game.line}`;
    }
    const { problem, recording } = replayer.replay(game);
    if (recording === null) {
      return `line ${problem?.line ?? game.line}: ${problem?.message ?? ''}`;
    }
    if (recording.moves.some(({ forfeit }) => forfeit !== undefined)) {
      return 'the page makes no forfeit';
    }
    games.push(recording);
  }
  return games;
}

/** Whether the page starts games on these terms, with some list, class and seed. */
function isOfferedByPage(start: AnyStart): boolean {
  const { id = '', name = '', maxMoves } = start;
  const { add, remove } = start.dictionary;
  const changes = sumOf([add?.[1], add?.[2], remove], (words) => words?.length ?? 0);
  if (name.length > MAX_NAME_CHARACTERS || changes > MAX_RECORDED_CHANGES) return false;
  if (!ID.test(id) || maxMoves !== undefined) return false;
  if (start.game === 'lineword') return start.clock === 'real' && hasUsualTerms(start);
  const { spell, goal = Infinity, focus, opening, names } = start;
  const hasOwnGoal = spell ? goal <= JUNIOR_GOAL : goal === JUNIOR_GOAL && focus === undefined;
  return isJuniorGame(start) && hasOwnGoal && opening === undefined && names === undefined;
}

/** A game's lines, without any field that a client has added of its own. */
export function transcriptOf({ game, start, moves, end }: AnyRecording): string {
  const lineOf = (record: object, { schema }: Checked<unknown>): string => {
    const known = Object.entries(record).filter(([field]) =>
      Object.hasOwn(schema.properties, field),
    );
    return formatJsonLine(
      Object.fromEntries(known.map(([field, value]) => [field, shallow(value)])),
    );
  };
  const { records } = game === 'wordlink' ? WORDLINK : LINEWORD;
  return [
    lineOf(start, records.start),
    ...moves.map((move) => lineOf(move, records.move)),
    lineOf(end, records.end),
  ].join('');
}
