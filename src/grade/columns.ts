import { countWhere } from '../core/arrays.js';
import { namesIn, type Player } from '../engine/play/players.js';
import { type Forfeit, type GameTypes, isAccepted, isRejected } from '../engine/play/records.js';
import { isCheat } from '../games/lineword/records.js';
import { LineWordReview } from '../games/lineword/review.js';
import { isHint, otherPlayer } from '../games/wordlink/records.js';
import type { WordLinkReview } from '../games/wordlink/review.js';
import type { AnyRecording, AnyStart, Verdict } from '../transcript/replay.js';
import { dictionaryName } from '../words/description.js';

/**
 * The flat fields of a grade, in the order of their CSV columns, with the kind of each. The order
 * is public, so it stands here and not with the games, and a new field goes last.
 */
export const MEASURE_KINDS = {
  dictionary: 'text',
  seed: 'text',
  maxMoves: 'number',
  reason: 'text',
  words: 'number',
  rejected: 'number',
  level: 'number',
  retries: 'number',
  goal: 'number',
  opponent: 'text',
  winner: 'number',
  blunders: 'number',
  hints: 'number',
  accuracy: 'number',
  seconds: 'number',
  clock: 'text',
  score: 'number',
  par: 'number',
  ratio: 'number',
  resets: 'number',
  cheats: 'number',
  date: 'text',
  invalid: 'number',
  forfeit: 'text',
  focus: 'number',
  opening: 'number',
  held: 'number',
  opponentName: 'text',
  opponentBlunders: 'number',
} as const;

export type MeasureName = keyof typeof MEASURE_KINDS;
export const MEASURE_NAMES = Object.keys(MEASURE_KINDS) as MeasureName[];

/** A measure that does not apply is null. */
export type AllMeasures = {
  readonly [N in MeasureName]: ((typeof MEASURE_KINDS)[N] extends 'text' ? string : number) | null;
};
export type Measures = Partial<AllMeasures>;

/** What every game counts of one player's moves. */
export interface MoveCounts {
  readonly words: number;
  readonly rejected: number;
  readonly invalid: number;
  readonly forfeit: Forfeit | null;
}

export function countMoves(moves: readonly GameTypes['outcome'][]): MoveCounts {
  return {
    words: countWhere(moves, isAccepted),
    rejected: countWhere(moves, isRejected),
    invalid: countWhere(moves, ({ action }) => action === 'invalid'),
    forfeit: moves.at(-1)?.forfeit ?? null,
  };
}

/** The columns of the CSV, in order. --require can test any of them. */
export const COLUMN_KINDS = {
  source: 'text',
  line: 'number',
  name: 'text',
  game: 'text',
  status: 'text',
  passed: 'text',
  problem: 'text',
  ...MEASURE_KINDS,
} as const;

export type GradeColumn = keyof typeof COLUMN_KINDS;
export const COLUMNS = Object.keys(COLUMN_KINDS) as GradeColumn[];

/** One game, flat. A value that does not apply is null or left out. */
export interface GradeRow extends Measures {
  readonly source?: string;
  readonly line?: number;
  readonly name?: string | null;
  readonly game?: string | null;
  readonly status?: string;
  passed?: string;
  readonly problem?: string | null;
}

/** The work that a column takes, from the least to the most: to read the start record, to replay the game, or to search. */
export type Work = 'start' | 'replay' | 'search';

const NEED_REPLAY: readonly GradeColumn[] = [
  'status',
  'passed',
  'problem',
  'reason',
  'words',
  'rejected',
  'invalid',
  'forfeit',
  'winner',
  'hints',
  'score',
  'resets',
  'cheats',
];
const NEED_SEARCH: readonly GradeColumn[] = [
  'blunders',
  'accuracy',
  'held',
  'opponentBlunders',
  'par',
  'ratio',
];

export function workFor(column: GradeColumn): Work {
  if (NEED_SEARCH.includes(column)) return 'search';
  return NEED_REPLAY.includes(column) ? 'replay' : 'start';
}

/** The columns that a game's start record gives. */
export function startColumns(start: AnyStart, player: Player): Measures {
  const { seed, maxMoves, date } = start;
  const dictionary = dictionaryName(start.dictionary);
  if (start.game === 'lineword') {
    const { boardFrom, seconds, clock } = start;
    return { dictionary, maxMoves, date, seed: boardFrom === 'seed' ? seed : null, seconds, clock };
  }
  const { level, retries, goal, players, focus = [], opening = [], names } = start;
  const other = otherPlayer(player) - 1;
  return {
    dictionary,
    maxMoves,
    date,
    seed,
    level,
    retries,
    goal,
    opponent: players[other],
    focus: focus.length,
    opening: opening.length,
    opponentName: names?.[other],
  };
}

/** The columns that need no search. All measures are missing unless the game is verified. */
export function replayColumns(verdict: Verdict, player: Player): GradeRow {
  const { source, line, game, status, problem, start = {}, recording } = verdict;
  const row = {
    source,
    line,
    name: namesIn(start)[player - 1],
    game,
    status,
    // The final value depends on the tests, so a test of `passed` itself sees only whether the game verified.
    passed: String(status === 'verified'),
    problem: problem && `line ${problem.line}: ${problem.message}`,
  };
  if (recording === null) return row;
  return Object.assign(row, startColumns(recording.start, player), countColumns(recording, player));
}

function countColumns(recording: AnyRecording, player: Player): Measures {
  const { reason } = recording.end;
  if (recording.game === 'lineword') {
    const { moves, end } = recording;
    const resets = countWhere(
      moves,
      ({ action, faults }) => action === 'reset' && faults.length === 0,
    );
    const cheats = countWhere(moves, isCheat);
    return Object.assign(countMoves(moves), { reason, score: end.score, resets, cheats });
  }
  const own = recording.moves.filter((move) => move.player === player);
  const winner = recording.end.winner && (recording.end.winner === player ? 1 : 2);
  return Object.assign(countMoves(own), { reason, winner, hints: countWhere(own, isHint) });
}

/** The columns that only a solver gives. */
export function searchColumns(review: WordLinkReview | LineWordReview, player: Player): Measures {
  if (review instanceof LineWordReview) return { par: review.par, ratio: review.ratio };
  return {
    blunders: review.blunders(player),
    accuracy: review.accuracy(player),
    held: review.held(player),
    opponentBlunders: review.blunders(otherPlayer(player)),
  };
}
