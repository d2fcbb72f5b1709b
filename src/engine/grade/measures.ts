import { countWhere } from '../../core/arrays.js';
import { type Infer, integer, NUMBER, object, oneOf, orNull } from '../../core/schema.js';
import { type Forfeit, type GameTypes, isAccepted, isRejected } from '../play/records.js';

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

export const PLAYER_GRADE = object({
  player: oneOf(1, 2),
  words: integer(0),
  rejected: integer(0),
  blunders: orNull(integer(0)),
  hints: integer(0),
  accuracy: orNull(NUMBER),
});
export type PlayerGrade = Infer<typeof PLAYER_GRADE>;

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
export type GradeRow = Measures &
  Readonly<Partial<Record<Exclude<GradeColumn, MeasureName>, string | number | null>>>;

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
