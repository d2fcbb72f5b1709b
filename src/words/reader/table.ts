// What every container is opened into, and the limits that keep opening cheap.
import { countWhere } from '../../core/arrays.js';
import { badList, type WordGamesError } from '../../core/errors.js';
import { formatNumber } from '../../core/text.js';

export interface Line {
  /** The file's own number for it. */
  readonly line: number;
  readonly text: string;
}

export interface Row {
  readonly line: number;
  readonly cells: readonly string[];
}

/** A line that gives its level to the words from there on. The level is as it was written. */
export interface LevelLine {
  readonly line: number;
  readonly level: string;
}

export interface Table {
  /** None of them is blank. */
  readonly rows: readonly Row[];
  /**
   * What the container tells of a heading row: the first is `certain` to be one, one is `likely` as
   * in a spreadsheet, one is `possible` as in typed text, or there is `none`.
   */
  readonly heading: 'certain' | 'likely' | 'possible' | 'none';
  /** What it tells of the cells: all are entries of a `list`, or a row is one of some `cards`. */
  readonly shape?: 'list' | 'cards';
  readonly levelLines?: readonly LevelLine[];
  /** Titles and prose, which yield no words but are reported. */
  readonly asides?: readonly Line[];
  /** What the user should know of how the rows were got. */
  readonly remark?: string;
  /** Such as `sheet "Spring"`, where line numbers alone would not tell the place. */
  readonly name?: string;
  /** For a parser that keeps no positions: finds the line of an entry that is to be reported. */
  readonly lineOf?: (entry: string) => number;
}

/** Text with tables in it. */
export interface Document {
  readonly lines: readonly Line[];
  readonly tables: readonly Table[];
}

/** A list of the most words allowed stays well within these, and a file of noise does not. */
export const MOST = { lines: 1_500_000, cells: 4_000_000, tables: 5_000 } as const;

export function checkCount(count: number, what: keyof typeof MOST, source: string): void {
  if (count > MOST[what]) throw overLimit(source, `${formatNumber(MOST[what])} ${what}`);
}

/** A line that is not blank takes two characters at least, so a short text needs no count. */
export function checkLineCount(text: string, source: string): void {
  if (text.length < 2 * MOST.lines || countCharacters(text, '\n') < MOST.lines) return;
  const filledLine = /[^\s,;][^\n]*/g;
  for (let count = 1; filledLine.test(text); count++) checkCount(count, 'lines', source);
}

export function overLimit(source: string, limit: string): WordGamesError {
  return badList(`${source} is over the limit of ${limit}. Use a shorter list.`);
}

/** Counts characters before the text is cut at them, which would take far more memory. */
export function countCharacters(text: string, wanted: string): number {
  let count = 0;
  for (const character of wanted) {
    for (let at = text.indexOf(character); at !== -1; at = text.indexOf(character, at + 1)) count++;
  }
  return count;
}

/** The lines that hold more than spaces and empty cells. The others cost no memory. */
export function linesOf(text: string): Line[] {
  const content = /[^\s,;]/g;
  const lines: Line[] = [];
  let [line, start] = [1, 0];
  while (content.test(text)) {
    for (let at = start; at < content.lastIndex; at++) {
      if (text[at] !== '\n') continue;
      line++;
      start = at + 1;
    }
    const lineEnd = text.indexOf('\n', content.lastIndex);
    const end = lineEnd === -1 ? text.length : lineEnd;
    lines.push({ line, text: text.slice(start, end) });
    content.lastIndex = start = end;
  }
  return lines;
}

/** Titles and headings are looked for among this many rows. */
export const TOP_ROWS = 30;
const STRETCHES_SAMPLED = 32;

/**
 * The top, and stretches of the rest: enough to tell a layout, however long the file is. Every
 * nth row would not do, as words may alternate with their meanings.
 */
export function sample<T>(items: readonly T[]): readonly T[] {
  const step = Math.ceil(items.length / STRETCHES_SAMPLED);
  if (step <= TOP_ROWS) return items;
  const seen: T[] = [];
  for (let at = 0; at < items.length; at += step) seen.push(...items.slice(at, at + TOP_ROWS));
  return seen;
}

/** From 0 to 1, and 0 of nothing. */
export function shareOf<T>(items: readonly T[], test: (item: T) => boolean): number {
  return countWhere(items, test) / Math.max(items.length, 1);
}

export function isMostly<T>(items: readonly T[], test: (item: T) => boolean): boolean {
  return shareOf(items, test) > 0.5;
}

export function isFilled(cell: string): boolean {
  return cell.trim() !== '';
}
