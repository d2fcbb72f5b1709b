// Cuts a table into its titles, its heading if it has one, and the rest.
import { countWhere } from '../../core/arrays.js';
import { type Column, columnsOf, isGrid, MOST_COLUMNS, namesIn } from './columns.js';
import { holdsWord, isCapitalised, isWordClass, kindOf } from './entry.js';
import {
  isGroupName,
  isKnownHeading,
  isLanguage,
  isLevelHeading,
  isNumberedGroup,
  isWordHeading,
  parseLevelTitle,
  wordColumnsIn,
} from './headings.js';
import { isMostly, type Row, sample, type Table, TOP_ROWS } from './table.js';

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
  const seen = { ...table, rows: sample(rows) };
  const named = findNamedHeading(seen);
  if (named !== -1) return layoutAt(rows, named);
  if (heading === 'certain') return layoutAt(rows, 0);
  const start = countTitles(seen.rows);
  const [first, ...below] = seen.rows.slice(start);
  const isWide = seen.rows.some((row) => namesIn(row).length > 1);
  const isHeading = isWide ? headsColumns : headsOneColumn;
  if (first !== undefined && isHeading(first, below, table)) return layoutAt(rows, start);
  return { titles: rows.slice(0, start), body: rows.slice(start) };
}

/** The row that names a column of words, or heads a column for each level; or -1. */
function findNamedHeading(table: Table): number {
  const { rows, shape, heading } = table;
  // Where a first row is certain to be no entry, it may yet be a title in one merged cell.
  const searched = heading === 'certain' ? 2 : TOP_ROWS;
  for (const [index, row] of rows.slice(0, searched).entries()) {
    const names = namesIn(row);
    if (names.length < 2) continue;
    if (countWhere(names, (name) => parseLevelTitle(name) !== undefined) > 1) return index;
    if (names.some(isWordHeading) && !followsEntries(row, rows.slice(0, index), rows[index + 1])) {
      const isPlain = names.every(isKnownHeading) && (index === 0 || shape !== 'cards');
      if (isPlain || isSetApart(row, index, table)) return index;
    }
    if (heading === 'certain') break;
  }
  return -1;
}

/** "word" is a word too, so beside unknown names it is a heading only if more speaks for that. */
function isSetApart(row: Row, index: number, { rows, shape }: Table): boolean {
  const below = rows.slice(index + 1);
  const names = namesIn(row);
  const columns = columnsOf(below);
  const [named = 0] = wordColumnsIn(row.cells.slice(0, MOST_COLUMNS));
  if (!columns.some((column) => column.index === named)) return false;
  if (shape === 'cards' && !names.every(isCapitalised)) return false;
  // The entry for the word "term" has its meaning or its count beside it.
  const isDetail = (name: string): boolean =>
    kindOf(name) === 'number' ||
    (isWordClass(name) && columns.some((column) => column.cells.includes(name.trim()))) ||
    (names.length === 2 && kindOf(name) === 'meaning' && !isKnownHeading(name));
  const hasEntriesAbove =
    countWhere(
      rows.slice(0, index),
      ({ cells }) => cells.length > 1 && holdsWord(cells[named] ?? ''),
    ) > 1;
  if (names.some(isDetail) || hasEntriesAbove) return false;
  if (!isGrid(below, columns) || standsOut(row, columns)) return true;
  const isRectangle = below.every(({ cells }) => cells.length === row.cells.length);
  const opensWithWord = /^\W*(?:head)?word\W*$/i.test(row.cells[0] ?? '');
  return isRectangle && (opensWithWord || 2 * countWhere(names, isKnownHeading) > names.length);
}

/** Whether rows like this one stand above it, so that it is in the middle of a list. */
function followsEntries(row: Row, above: readonly Row[], next: Row | undefined): boolean {
  const names = namesIn(row);
  const isEntry = (other: Row): boolean =>
    namesIn(other).length >= names.length && namesIn(other).every(holdsWord);
  const headsDetails = next !== undefined && !namesIn(next).every(holdsWord);
  const isBelowTitle = above.flatMap(namesIn).every(isCapitalised) && !names.every(isCapitalised);
  const leavesNoDoubt =
    names.every(isKnownHeading) && (names.some(isLevelHeading) || headsDetails || isBelowTitle);
  // One such row may be "Class,Owls" above a heading that leaves no doubt.
  return countWhere(above, isEntry) > (leavesNoDoubt ? 1 : 0);
}

/** The rows at the top that have one cell and are no entries, or that only say "Unnamed". */
function countTitles(rows: readonly Row[]): number {
  const isWide = isMostly(rows.slice(-TOP_ROWS), (row) => namesIn(row).length > 1);
  const hasSmallWords =
    rows.length > 1 && !isMostly(rows.slice(1), (row) => isCapitalised(namesIn(row)[0] ?? ''));
  const isTitle = (row: Row): boolean => {
    const names = namesIn(row);
    const [first] = names;
    if (first === undefined) return true;
    const hasLoneCapital = hasSmallWords && isCapitalised(first);
    if (names.length > 1) return false;
    if (!holdsWord(first)) return isWide || !isKnownHeading(first);
    const isPadded = row.cells.length > 1;
    return (isWide || isPadded) && (hasLoneCapital || isWordHeading(first));
  };
  const top = rows.slice(0, TOP_ROWS);
  const count = top.findIndex((row) => !isTitle(row));
  return count === -1 && top.every((row) => namesIn(row).length === 0)
    ? top.length
    : Math.max(count, 0);
}

function headsColumns(row: Row, below: readonly Row[], { shape }: Table): boolean {
  const names = namesIn(row);
  const [next] = below;
  if (names.length < 2) return false;
  if (next === undefined) {
    return names.every((name) => isKnownHeading(name) && name === name.trim());
  }
  // A list may be of the very words that head columns: of languages, or of days.
  for (const isName of [isKnownHeading, isGroupName]) {
    if (names.every(isName)) return !namesIn(next).every(isName);
  }
  const isMostlyKnown = namesIn(next).length > 2 && isMostly(names, isKnownHeading);
  if (isMostlyKnown && !below.flatMap(namesIn).some(isKnownHeading)) return true;
  if (shape === 'cards') return names.slice(1).some(isLevelHeading);
  const columns = columnsOf(below);
  const startsWithGroup = isNumberedGroup(names[0] ?? '') && columns[0]?.isSerial !== true;
  const isNamed = (column: Column): boolean => {
    const name = row.cells[column.index] ?? '';
    if (column.share('number') === 1) return /\p{L}/u.test(name) && kindOf(name) !== 'number';
    return isKnownHeading(name) && !isWordClass(name) && (!column.holdsWords || column.holdsTags);
  };
  return startsWithGroup || columns.some(isNamed) || standsOut(row, columns);
}

/** A title of one word cannot be told from a word, unless it is the name of a column. */
function headsOneColumn(row: Row, below: readonly Row[], { heading }: Table): boolean {
  const [name = ''] = namesIn(row);
  const columns = columnsOf(below);
  if (heading !== 'likely') return isWordHeading(name) && standsOut(row, columns);
  const isOneLanguage = isLanguage(name) && !columns[0]?.cells.slice(0, TOP_ROWS).some(isLanguage);
  return isWordHeading(name) || isOneLanguage || (isKnownHeading(name) && standsOut(row, columns));
}

/** Whether every cell has a capital, above a column that has none. */
function standsOut(row: Row, columns: readonly Column[]): boolean {
  const isName = (name: string): boolean =>
    name.trim() === '#' || (isCapitalised(name) && !/[.!?]$/.test(name));
  return namesIn(row).every(isName) && columns.some((column) => column.holdsSmallWords);
}

/** Tells a row further down that is a heading again, or the totals, from a row of entries. */
export function furnitureTest(
  { heading, body }: Layout,
  columns: readonly Column[],
  isEveryCell: boolean,
): (row: Row) => boolean {
  const names = heading?.cells ?? [];
  const hasSmallWords = columns.some((column) => column.holdsSmallWords);
  const totals = columns.length > 1 ? findTotals(body, hasSmallWords) : undefined;
  const mayHaveNewHeadings = heading !== undefined && isEveryCell && hasSmallWords;
  return (row) => {
    const { cells } = row;
    if (row === totals) return true;
    if (names.length > 1 && names.every((name, column) => name === cells[column])) return true;
    return (
      mayHaveNewHeadings &&
      isCapitalised(cells[0] ?? '') &&
      namesIn(row).length > 1 &&
      namesIn(row).every(isCapitalised)
    );
  };
}

/** "total" is a word too, unless its capital stands out or its number is the sum of those above. */
function findTotals(rows: readonly Row[], hasSmallWords: boolean): Row | undefined {
  const last = rows.at(-1);
  const [name = '', ...cells] = last?.cells.slice(0, MOST_COLUMNS) ?? [];
  if (!/^totals?$/i.test(name)) return undefined;
  const numberAt = cells.findIndex((cell) => kindOf(cell) === 'number') + 1;
  const sum = rows.slice(0, -1).reduce((total, row) => total + Number(row.cells[numberAt]), 0);
  const isSum = rows.length > 2 && sum === Number(last?.cells[numberAt]);
  return isSum || (hasSmallWords && isCapitalised(name)) ? last : undefined;
}
