// What a table's columns hold.
import {
  entriesIn,
  holdsWord,
  isCapitalised,
  isWordClass,
  type Kind,
  kindOf,
  numberIn,
} from './entry.js';
import { isNumberedGroup, isUnnamed } from './headings.js';
import { isMostly, type Row, sample, shareOf, TOP_ROWS } from './table.js';

/** No table is wider. A longer row is a list on one line, and its start tells enough. */
export const MOST_COLUMNS = 200;
const WIDEST_RECORD = 12;
const FEWEST_TAGGED_ROWS = 4;
const MOST_TAGS = 30;
const MOST_CELLS_SEEN = 5000;
const LONGEST_CELL_SEEN = 1000;

/** The filled cells of one column, in a sample of the rows. */
export class Column {
  readonly cells: string[] = [];
  readonly kinds: Kind[] = [];

  constructor(readonly index: number) {}

  share(...kinds: readonly Kind[]): number {
    return shareOf(this.kinds, (kind) => kinds.includes(kind));
  }

  get holdsWords(): boolean {
    return this.share('word') >= 0.5;
  }

  /** Whether its cells are words, or such as "cat, dog, cow". */
  get holdsLists(): boolean {
    const isList = (cell: string): boolean => holdsWord(entriesIn(cell)[0] ?? '');
    return this.holdsWords || shareOf(this.cells.slice(0, TOP_ROWS), isList) >= 0.5;
  }

  /** Whether it sorts the rows into kinds, as "noun" and "verb" do. */
  get holdsTags(): boolean {
    const { cells } = this;
    if (cells.length > 1 && shareOf(cells, isWordClass) > 0.75) return true;
    const tags = new Set(cells).size;
    return cells.length >= FEWEST_TAGGED_ROWS && tags <= Math.min(cells.length / 2, MOST_TAGS);
  }

  /** Whether a capital would stand out in it. */
  get holdsSmallWords(): boolean {
    return this.holdsWords && shareOf(this.cells, isCapitalised) <= 0.25;
  }

  get numbers(): number[] {
    return this.cells.filter((_, row) => this.kinds[row] === 'number').map(numberIn);
  }

  /** Whether it only counts or labels the rows. */
  get isSerial(): boolean {
    if (isMostly(this.cells, isNumberedGroup)) return true;
    const numbers = this.numbers.slice(0, TOP_ROWS);
    const steps = numbers.filter((number, row) => number - 1 === numbers[row - 1]).length;
    return this.share('number') > 0.5 && 2 * steps >= numbers.length;
  }
}

/** The columns that hold anything. */
export function columnsOf(rows: readonly Row[]): Column[] {
  const columns: (Column | undefined)[] = [];
  let cellsSeen = 0;
  for (const { cells } of sample(rows)) {
    if (cellsSeen > MOST_CELLS_SEEN) break;
    cellsSeen += Math.min(cells.length, MOST_COLUMNS);
    cells.slice(0, MOST_COLUMNS).forEach((cell, index) => {
      const kind = kindOf(cell);
      if (kind === 'blank') return;
      const column = (columns[index] ??= new Column(index));
      column.cells.push(cell.slice(0, LONGEST_CELL_SEEN).trim());
      column.kinds.push(kind);
    });
  }
  return columns.filter((column) => column !== undefined);
}

/** The cells of a row that say anything. */
export function namesIn({ cells }: Row): string[] {
  return cells.slice(0, MOST_COLUMNS).filter((cell) => !isUnnamed(cell));
}

/** Whether the rows are a list or a grid of single words, rather than a word and its details. */
export function isGrid(rows: readonly Row[], all: readonly Column[]): boolean {
  // Numbers before words count them, but numbers after the last word say something about it.
  const columns = all.filter((column) => !column.isSerial || column === all.at(-1));
  const [first, second, ...later] = columns;
  if (first === undefined || second === undefined) return false;
  const kinds = columns.flatMap((column) => column.kinds);
  const wordShare = shareOf(kinds, (kind) => kind === 'word');
  if (columns.length > WIDEST_RECORD && wordShare > 0.8) return true;
  if (rows.length === 1) return wordShare > 0.5;
  const tagged = columns.filter((column) => column.holdsTags);
  if (tagged.length > 0 && tagged.length < columns.length) return false;
  return later.length === 0 ? areAlike(first, second) : haveFewMeanings(first, [second, ...later]);
}

/** Two columns are most often a word and its meaning, so the least sign of that counts. */
function areAlike(first: Column, second: Column): boolean {
  const excess = (...kinds: Kind[]): number => second.share(...kinds) - first.share(...kinds);
  return first.holdsWords && excess('meaning') <= 0 && excess('phrase', 'number') < 0.25;
}

/** A wide grid may have a stray "jack in the box". */
function haveFewMeanings(first: Column, others: readonly Column[]): boolean {
  const rowCount = first.cells.length;
  const isOfDetails = (column: Column): boolean =>
    2 * column.cells.length > rowCount && !column.holdsWords;
  if (!first.holdsWords || others.some(isOfDetails)) return false;
  if (first.share('meaning') > 0.1) return true;
  const meanings = others.flatMap(({ cells, kinds }) =>
    cells.filter((_, row) => kinds[row] === 'meaning'),
  );
  if (meanings.length > 1) return 4 * meanings.length < rowCount;
  return !meanings.some((cell) => /^(?:an?|to) |,/i.test(cell));
}
