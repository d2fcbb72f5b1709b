import { MEASURE_KINDS } from './measures.js';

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
