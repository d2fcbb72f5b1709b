// The tables that every kind of file is opened into, and the limits that keep that cheap.
import { countWhere } from '../../core/arrays.js';
import { badList, type WordGamesError } from '../../core/errors.js';
import { formatBytes, MAX_DICTIONARY_BYTES, MAX_DICTIONARY_WORDS } from '../../core/limits.js';
import { formatNumber } from '../../core/text.js';

export interface Row {
  /** The file's own number for it. */
  readonly line: number;
  readonly cells: readonly string[];
  /** What the file marks it as. The text no longer has the mark. */
  readonly style?: 'heading' | 'comment' | 'bold';
}

export interface Table {
  /**
   * - `lines`: text as somebody typed it, with each line as one cell.
   * - `grid`: a sheet or a table, whose first row may be a heading.
   * - `records`: a grid whose first row is known to be a heading.
   * - `cards`: a grid with no heading, in which each row is one thing and what is said about it.
   * - `margin`: text beside the content, such as a footer, code or a hidden sheet.
   */
  readonly kind: 'lines' | 'grid' | 'records' | 'cards' | 'margin';
  /** None of them is blank. */
  readonly rows: Row[];
  /** The name of a sheet or a list. A table that has none goes on from the one before it. */
  readonly title?: string;
  /** Names a row's place in messages, where "line 3" would not do. */
  readonly placeOf?: (line: number, text: string) => string;
  /** How the rows were got, where the user would not expect it. */
  readonly remark?: string;
}

export const placeIn = (table: Table, line: number, text: string): string =>
  table.placeOf?.(line, text) ?? `line ${line}`;

export const isFilled = (cell = ''): boolean => cell.trim() !== '';
export const isLone = ({ cells }: Row): boolean => countWhere(cells, isFilled) === 1;
export const firstCell = (row?: Row): string => row?.cells[0] ?? '';

/** Adds a row of a document, which starts a new table if its kind differs from the last row's. */
export function append(tables: Table[], kind: Table['kind'], row: Row, isFirst = false): void {
  if (!row.cells.some(isFilled)) return;
  if (isFirst || tables.at(-1)?.kind !== kind) tables.push({ kind, rows: [] });
  tables.at(-1)?.rows.push(row);
}

/** Titles and headings are looked for among this many rows. */
export const TOP_ROWS = 30;
const STRETCHES_SAMPLED = 32;

/** The top of a list and stretches of the rest, so that a long one costs no more to judge. */
export function sample<T>(items: readonly T[]): T[] {
  const step = Math.max(Math.ceil(items.length / STRETCHES_SAMPLED), TOP_ROWS);
  const seen: T[] = [];
  for (let at = 0; at < items.length; at += step) seen.push(...items.slice(at, at + TOP_ROWS));
  return seen;
}

export const isMostly = <T>(items: readonly T[], test: (item: T) => boolean): boolean =>
  2 * countWhere(items, test) > items.length;

/** A list of the most words allowed stays well within the others, and a file of noise does not. */
const MOST = { words: MAX_DICTIONARY_WORDS, lines: 1_500_000, cells: 4_000_000, tables: 5_000 };

export function checkCount(count: number, what: keyof typeof MOST, source: string): void {
  if (count > MOST[what]) throw overLimit(source, `${formatNumber(MOST[what])} ${what}`);
}

export function checkSizeLimit(bytes: number, source: string): void {
  if (bytes > MAX_DICTIONARY_BYTES) throw overLimit(source, formatBytes(MAX_DICTIONARY_BYTES));
}

export const overLimit = (source: string, limit: string): WordGamesError =>
  badList(`${source} is over the limit of ${limit}. Use a shorter list.`);

/** Counts characters before the text is cut at them, which would take far more memory. */
export function countCharacters(text: string, wanted: string): number {
  let count = 0;
  for (const character of wanted) {
    for (let at = text.indexOf(character); at !== -1; at = text.indexOf(character, at + 1)) count++;
  }
  return count;
}

export function checkText(text: string, source: string): void {
  checkCount(countCharacters(text, ',;|\t'), 'cells', source);
  if (countCharacters(text, '\n') < MOST.lines) return;
  const filledLine = /[^\s,;][^\n]*/g;
  for (let count = 1; filledLine.test(text); count++) checkCount(count, 'lines', source);
}

export const NOT_UTF8 =
  'The file is not UTF-8: give the Excel or Word file itself, or save it as "CSV UTF-8"';
