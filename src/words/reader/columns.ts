// What a table's columns hold, as far as a sample of the rows shows it.
import { countWhere } from '../../core/arrays.js';
import { isWordClass, type Kind, kindOf, numberIn } from './entry.js';
import { isGroupName, isNumberedGroup } from './groups.js';
import { isUnnamed } from './headings.js';
import { isCapitalised } from './marks.js';
import { isMostly, sample, shareOf, TOP_ROWS } from './sample.js';
import { isProse } from './sentences.js';
import type { Row } from './table.js';

/** No table is wider. A longer row is a list on one line, and its start tells enough. */
export const MOST_COLUMNS = 200;
const FEWEST_TAGGED_ROWS = 4;
const MOST_TAGS = 30;
const MOST_CELLS_SEEN = 5000;
const LONGEST_CELL_SEEN = 1000;

/** The filled cells of one column. Whatever is said of it needs two, as one may just be odd. */
export class Column {
  readonly cells: string[] = [];
  readonly kinds: Kind[] = [];

  constructor(readonly index: number) {}

  count(...kinds: readonly Kind[]): number {
    return countWhere(this.kinds, (kind) => kinds.includes(kind));
  }

  share(...kinds: readonly Kind[]): number {
    return this.count(...kinds) / this.kinds.length;
  }

  get holdsWords(): boolean {
    return this.share('word', 'list') >= 0.5;
  }

  /** Whether it sorts the rows into kinds: parts of speech, grades, days, or a few repeated names. */
  get holdsTags(): boolean {
    const { cells } = this;
    const isTag = (cell: string): boolean =>
      isWordClass(cell) || isGroupName(cell) || /^[a-c][12]$/i.test(cell);
    if (cells.length > 1 && shareOf(cells, isTag) > 0.75) return true;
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

/** The columns that say something about words: numbers, tags, sentences or meanings. */
export function detailsAmong(columns: readonly Column[]): Column[] {
  const isPair = countWhere(columns, (column) => !column.isSerial) <= 2;
  // Beside single words, "quick, lively" is a meaning. Beside other lists, it is one more.
  const hasSingleWords = columns.some((column) => column.share('word') > 0.5);
  const long: Kind[] = hasSingleWords ? ['meaning', 'list'] : ['meaning'];
  const fewest = Math.min(...columns.map((column) => column.count(...long)));
  const meanings = columns.filter((column) => {
    const isMostlyOdd = column.share(...long, 'phrase') > 0.5 && column.cells.length > 1;
    const hasTwo = column.count(...long) + column.count('phrase') / 2 >= fewest + 2;
    // A second column is so often the meanings that it needs less evidence than one of many.
    return isPair ? isMostlyOdd || (hasTwo && column !== columns[0]) : isMostlyOdd && hasTwo;
  });
  // Rows of many words are a grid, even if some late phrases happen to stand one above another.
  const areFew = countWhere(columns, (column) => column.holdsWords) > 2 * meanings.length;
  return columns.filter((column, place) => {
    if (column.share('number') > 0.5) return column.cells.length > 1 || isPair;
    if (!meanings.includes(column)) return column.holdsTags;
    return !areFew || place === 1 || isMostly(column.cells, isProse);
  });
}
