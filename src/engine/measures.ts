import type { Player } from '../games/wordlink/records.js';

/** The flat fields of a grade, in the order of their CSV columns, with the kind of each. */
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
} as const;

export type MeasureName = keyof typeof MEASURE_KINDS;

/** A measure that does not apply is null or left out. */
export type Measures = {
  readonly [N in MeasureName]?: ((typeof MEASURE_KINDS)[N] extends 'text' ? string : number) | null;
};

export const MARKS = ['best', 'blunder', 'lost', 'unknown'] as const;
export type Mark = (typeof MARKS)[number];

export interface WordLinkMoveGrade {
  readonly player: Player;
  /** Null for a resignation. */
  readonly word: string | null;
  readonly faults: readonly string[];
  readonly mark: Mark | null;
  readonly better: string | null;
}

export interface LineWordMoveGrade {
  readonly word: string;
  readonly faults: readonly string[];
  readonly points: number;
  readonly better: string | null;
}

export interface PlayerGrade {
  readonly player: Player;
  readonly words: number;
  readonly rejected: number;
  readonly blunders: number | null;
  readonly hints: number;
  readonly accuracy: number | null;
}

/** `moves` is worked out on demand, since finding the better words costs more than the rest. */
export type GameGrade =
  | {
      readonly game: 'wordlink';
      readonly measures: Measures;
      readonly players: readonly PlayerGrade[];
      readonly moves: () => WordLinkMoveGrade[];
    }
  | {
      readonly game: 'lineword';
      readonly measures: Measures;
      readonly players: null;
      readonly moves: () => LineWordMoveGrade[];
    };

interface PlayedMove {
  readonly action: string;
  readonly faults: readonly string[];
}

export function isAccepted({ action, faults }: PlayedMove): boolean {
  return action === 'word' && faults.length === 0;
}

export function isRejected({ action, faults }: PlayedMove): boolean {
  return action === 'word' && faults.length > 0;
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

export type Column = keyof typeof COLUMN_KINDS;
export const COLUMNS = Object.keys(COLUMN_KINDS) as Column[];

/** One game, flat. A value that does not apply is null or left out. */
export type Row = Readonly<Partial<Record<Column, string | number | null>>>;
