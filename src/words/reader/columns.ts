// What a table's columns hold, and which row heads them.
import { countWhere } from '../../core/arrays.js';
import {
  entriesIn,
  holdsWord,
  isCapitalised,
  isWordClass,
  type Kind,
  kindOf,
  numberIn,
} from './entry.js';
import {
  isGroupName,
  isKnownHeading,
  isLevelHeading,
  isNumberedGroup,
  isUnnamed,
  isWordHeading,
  parseLevelTitle,
  wordColumnsIn,
} from './headings.js';
import { isFilled, isMostly, type Row, sample, shareOf, type Table, TOP_ROWS } from './table.js';

/** No table is wider. A longer row is a list on one line, and its start tells enough. */
export const MOST_COLUMNS = 200;
const WIDEST_RECORD = 12;
const FEWEST_TAGS = 4;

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

  /** Whether its cells are such as "cat, dog, cow". */
  get holdsLists(): boolean {
    return shareOf(this.cells, (cell) => holdsWord(entriesIn(cell)[0] ?? '')) >= 0.5;
  }

  /** Whether it sorts the rows into kinds, as "noun" and "verb" do. */
  get holdsTags(): boolean {
    const { cells } = this;
    if (cells.length > 1 && shareOf(cells, isWordClass) > 0.75) return true;
    return cells.length >= FEWEST_TAGS && 2 * new Set(cells).size <= cells.length;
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
  for (const { cells } of sample(rows)) {
    cells.slice(0, MOST_COLUMNS).forEach((cell, index) => {
      const kind = kindOf(cell);
      if (kind === 'blank') return;
      const column = (columns[index] ??= new Column(index));
      column.cells.push(cell.slice(0, 1000).trim());
      column.kinds.push(kind);
    });
  }
  return columns.filter((column) => column !== undefined);
}

/** Whether the rows are a list or a grid of single words, rather than a word and its details. */
export function isGrid(rows: readonly Row[], all: readonly Column[]): boolean {
  const columns = all.filter((column) => !column.isSerial || column === all.at(-1));
  const [first, ...later] = columns;
  if (first === undefined || later.length === 0) return false;
  const share = (kind: Kind): number =>
    shareOf(
      columns.flatMap(({ kinds }) => kinds),
      (is) => is === kind,
    );
  if (columns.length > WIDEST_RECORD && share('word') > 0.8) return true;
  if (columns.some((column) => column.holdsTags) && !columns.every((column) => column.holdsTags))
    return false;
  if (rows.length === 1) return later.length > 1 ? share('word') > 0.5 : share('word') === 1;
  if (later.length === 1) {
    const excess = (...kinds: Kind[]): number =>
      (later[0]?.share(...kinds) ?? 0) - first.share(...kinds);
    return first.holdsWords && excess('meaning') <= 0 && excess('phrase', 'number') < 0.25;
  }
  const isFull = (column: Column): boolean =>
    2 * column.cells.length > Math.min(sample(rows).length, first.cells.length);
  if (columns.some((column) => isFull(column) && !column.holdsWords)) return false;
  const meanings = later.flatMap(({ cells, kinds }) =>
    cells.filter((_, row) => kinds[row] === 'meaning'),
  );
  const isPlainMeaning = (cell: string): boolean => /^\s*(?:an?|to) |,/.test(cell);
  const areFew =
    meanings.length < 2 ? !meanings.some(isPlainMeaning) : 4 * meanings.length < first.cells.length;
  return areFew || first.share('meaning') > 0.1;
}

/** A table cut into its titles, its heading if it has one, and the rest. */
export interface Layout {
  readonly titles: readonly Row[];
  readonly heading?: Row;
  readonly body: readonly Row[];
}

export function layoutAt(rows: readonly Row[], heading: number): Layout {
  return { titles: rows.slice(0, heading), heading: rows[heading], body: rows.slice(heading + 1) };
}

export function findLayout(table: Table): Layout {
  const { rows, heading } = table;
  if (heading === 'none') return { titles: [], body: rows };
  const named = findNamedHeading(table);
  if (heading === 'certain') return layoutAt(rows, isTitleAbove(rows, named) ? named : 0);
  if (named !== -1) return layoutAt(rows, named);
  const start = countTitles(table);
  const [first, below] = [rows[start], rows.slice(start + 1)];
  const isWide = sample(rows).some((row) => namesIn(row).length > 1);
  const isHeaded =
    first && (isWide ? looksLikeHeading(first, below, table) : headsOneColumn(first, below, table));
  return isHeaded
    ? layoutAt(rows, start)
    : { titles: rows.slice(0, start), body: rows.slice(start) };
}

function isTitleAbove([first]: readonly Row[], named: number): boolean {
  return named > 0 && first !== undefined && !first.cells.some(isWordHeading);
}

export function namesIn({ cells }: Row): string[] {
  return cells.slice(0, MOST_COLUMNS).filter((cell) => !isUnnamed(cell));
}

/** The row that names a column of words, or heads a column for each level; or -1. */
function findNamedHeading({ rows, shape }: Table): number {
  for (const [index, row] of rows.slice(0, TOP_ROWS).entries()) {
    const names = namesIn(row);
    if (names.length < 2) continue;
    if (countWhere(names, (name) => parseLevelTitle(name) !== undefined) > 1) return index;
    // Any word may stand in a list, but not "word" and "meaning" side by side with nothing else.
    const isAllKnown = names.every(isKnownHeading);
    if (
      names.some(isWordHeading) &&
      (isAllKnown ? index === 0 || shape !== 'cards' : namesWords(rows, index, shape))
    )
      return index;
    const isRowOfWords = names.every((name) => kindOf(name) === 'word' && !isCapitalised(name));
    if (isRowOfWords && names.length >= (rows[index + 1]?.cells.length ?? 0)) return -1;
  }
  return -1;
}

/** "word" is a word too, so its row is a heading only if something else sets it apart. */
function namesWords(rows: readonly Row[], index: number, shape: Table['shape']): boolean {
  const [row, below] = [rows[index], rows.slice(index + 1)];
  if (row === undefined) return false;
  const names = namesIn(row);
  const columns = columnsOf(below);
  const [named] = wordColumnsIn(row.cells.slice(0, MOST_COLUMNS));
  if (!columns.some((column) => column.index === named)) return false;
  // A card for the word "term" has its meaning beside it.
  const isCard =
    names.length === 2 && names.some((name) => kindOf(name) === 'meaning' && !isKnownHeading(name));
  if (isCard || (shape === 'cards' && !names.some(isLevelHeading) && !names.every(isCapitalised)))
    return false;
  if (names.some((name) => kindOf(name) === 'number')) return false;
  const isLikeRowsAbove = rows
    .slice(0, index)
    .some(
      (above) =>
        namesIn(above).length === names.length &&
        holdsWord(above.cells[named ?? 0] ?? '') &&
        index > 1,
    );
  if (isLikeRowsAbove) return false;
  if (!isGrid(below, columns) || standsOut(row, below)) return true;
  const isRectangle = sample(below).every(({ cells }) => cells.length === row.cells.length);
  return isRectangle && (named === 0 || 2 * countWhere(names, isKnownHeading) > names.length);
}

/** The rows at the top that have one cell and are no entries, or that only say "Unnamed". */
function countTitles({ rows }: Table): number {
  const seen = sample(rows);
  const isWide = isMostly(seen.slice(-TOP_ROWS), (row) => countWhere(row.cells, isFilled) > 1);
  const isLowerCase = !isMostly(seen.slice(1), (row) => isCapitalised(namesIn(row)[0] ?? ''));
  const hasWideRow = seen.some((row) => row.cells.length > 1);
  const isTitle = (row: Row, index: number): boolean => {
    const [first, second] = namesIn(row);
    if (first === undefined) return true;
    // "Week 1" above "cat 1" is no word with its level.
    const isNumberedTitle = isCapitalised(first) && isNumberedGroup(`${first} ${second ?? ''}`);
    if (second !== undefined)
      return index === 0 && isNumberedTitle && namesIn(row).length === 2 && isLowerCase;
    if (!holdsWord(first))
      return hasWideRow && !isNumberedGroup(rows[index + 1]?.cells[1] ?? '')
        ? true
        : !isKnownHeading(first);
    const isPadded = row.cells.length > 1;
    return (
      hasWideRow &&
      (isWide || isPadded) &&
      (isWordHeading(first) || (isCapitalised(first) && isLowerCase))
    );
  };
  const count = rows.slice(0, TOP_ROWS).findIndex((row, index) => !isTitle(row, index));
  return Math.max(count, 0);
}

function looksLikeHeading(row: Row, below: readonly Row[], { shape }: Table): boolean {
  const names = namesIn(row);
  if (names.length < 2) return false;
  if (below.length === 0) return names.every(isKnownHeading) && names.length === 2;
  if (names.every((name) => isKnownHeading(name))) return true;
  if (shape === 'cards') return names.some(isLevelHeading);
  const columns = columnsOf(below);
  const isList = isGrid(below, columns);
  if (names.every(isGroupName)) return !isMostly(namesIn(below[0] ?? row), isGroupName);
  if (isList && isNumberedGroup(names[0] ?? '') && !columns[0]?.isSerial) return true;
  const cellAbove = ({ index }: Column): string => row.cells[index] ?? '';
  const namesNumbers = (column: Column): boolean =>
    column.share('number') === 1 && !['number', 'blank'].includes(kindOf(cellAbove(column)));
  if (columns.some(namesNumbers) && !isList) return true;
  const namesDetails = (column: Column): boolean =>
    isKnownHeading(cellAbove(column)) &&
    !isWordClass(cellAbove(column)) &&
    (!column.holdsWords || column.holdsTags);
  return columns.some(namesDetails) || standsOut(row, below);
}

/** Whether every cell has a capital, above a column that has none. */
function standsOut(row: Row, below: readonly Row[]): boolean {
  const isPlain = ({ cells, holdsWords }: Column): boolean =>
    holdsWords && shareOf(cells, isCapitalised) < 0.25;
  const names = namesIn(row);
  const isName = (name: string): boolean =>
    name.trim() === '#' || (isCapitalised(name) && !/[.!?]$/.test(name));
  return names.every(isName) && columnsOf(below).some(isPlain);
}

/** A title of one word cannot be told from a word, unless it is the name of a column. */
function headsOneColumn(row: Row, below: readonly Row[], { heading }: Table): boolean {
  const [name = ''] = namesIn(row);
  if (heading === 'likely' && isWordHeading(name)) return true;
  return (
    (heading === 'likely' ? isKnownHeading(name) : isWordHeading(name)) && standsOut(row, below)
  );
}
