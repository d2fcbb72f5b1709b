// Step 2: chooses where the words are, for the file as a whole.
import { badList, badOption } from '../../core/errors.js';
import { formatNumber, listOf, quote } from '../../core/text.js';
import {
  type Column,
  columnsOf,
  findLayout,
  isGrid,
  type Layout,
  layoutAt,
  MOST_COLUMNS,
} from './columns.js';
import { bare, holdsWord } from './entry.js';
import {
  isCardFront,
  isDetailHeading,
  isGroupName,
  isLanguage,
  isLevelHeading,
  isUnnamed,
  parseLevel,
  parseLevelTitle,
  wordColumnsIn,
} from './headings.js';
import { isMostly, sample, shareOf, type Table, TOP_ROWS } from './table.js';

const CHOICES_SHOWN = 8;
/** A larger number beside a word is a count, and no mistaken level. */
const HIGHEST_WRONG_LEVEL = 9;

export interface ChoiceOptions {
  readonly source: string;
  readonly column?: string;
  readonly columnOption: string;
}

interface Place {
  /** Undefined for every cell. */
  readonly wordColumns?: readonly number[];
  readonly levelColumn?: number;
  /** Whether a heading or the user named the place. */
  readonly isNamed?: boolean;
}

/** A table with its rows sorted out and its columns measured. */
interface Survey extends Layout {
  readonly table: Table;
  readonly columns: readonly Column[];
  /** The heading's cells, or none. */
  readonly names: readonly string[];
}

export interface Choice extends Survey, Place {}

/** The tables that hold the words, each with the place of its words. */
export function choose(tables: readonly Table[], options: ChoiceOptions): Choice[] {
  const surveys = tables.map((table) => survey(table, findLayout(table)));
  const filled = surveys.filter(({ table }) => table.rows.length > 0);
  if (options.column !== undefined) return chooseAsAsked(filled, options.column, options);
  if (filled.length === 0) return surveys;
  const named = filled.flatMap((seen) => {
    const place = namedPlace(seen);
    return place === undefined ? [] : [{ ...seen, ...place, isNamed: true }];
  });
  if (named.length > 0) return named;
  // Beside a table of words, the prose of a document and a sheet of notes are left out.
  const likely = filled.filter(({ columns }) => columns.some((column) => column.holdsLists));
  return (likely.length > 0 ? likely : filled).map((seen) => ({
    ...seen,
    ...likeliestPlace(seen, options),
  }));
}

function survey(table: Table, layout: Layout): Survey {
  const names = layout.heading?.cells.slice(0, MOST_COLUMNS) ?? [];
  return { ...layout, table, names, columns: columnsOf(layout.body) };
}

function chooseAsAsked(
  surveys: readonly Survey[],
  column: string,
  options: ChoiceOptions,
): Choice[] {
  const wanted = column.trim().toLowerCase();
  const isWanted = (cell: string): boolean => bare(cell.slice(0, 200)).toLowerCase() === wanted;
  const isNumber = /^\d+$/.test(wanted);
  const isWide = (seen: Survey): boolean => widthOf(seen) > 1;
  const choices = surveys.flatMap((seen): Choice[] => {
    const { table } = seen;
    if (isNumber) {
      const isThere = Number(wanted) >= 1 && Number(wanted) <= widthOf(seen);
      const isBesideTables =
        surveys.length > 1 && seen.heading === undefined && !isWide(seen) && surveys.some(isWide);
      return isThere && !isBesideTables
        ? [{ ...seen, wordColumns: [Number(wanted) - 1], isNamed: true }]
        : [];
    }
    if (wanted === '' || table.heading === 'none') return [];
    // The user knows of a heading that we may not have seen as one.
    const top = table.rows.slice(0, seen.heading ? 0 : TOP_ROWS);
    const row = top.findIndex(({ cells }) => cells.slice(0, MOST_COLUMNS).some(isWanted));
    const headed = row === -1 ? seen : survey(table, layoutAt(table.rows, row));
    const wordColumns = headed.names.flatMap((name, index) => (isWanted(name) ? [index] : []));
    return wordColumns.length > 0 ? [{ ...headed, wordColumns, isNamed: true }] : [];
  });
  const widest = surveys.toSorted((first, second) => widthOf(second) - widthOf(first))[0];
  if (choices.length > 0 || widest === undefined) return choices;
  throw badOption(
    `${options.source} has no column ${quote(column)}. Give ${options.columnOption} ${describeChoices(widest, widest.columns)}.`,
  );
}

export function widthOf({ names, body }: Survey): number {
  return Math.max(names.length, ...sample(body).map(({ cells }) => cells.length));
}

function namedPlace(seen: Survey): Place | undefined {
  const { names, columns, body } = seen;
  const levels = names.flatMap((name, index) => (parseLevelTitle(name) ? [index] : []));
  const wordColumns = wordColumnsIn(names);
  if (levels.length > 1 || (levels.length === 1 && columns.length === 1))
    return { wordColumns: levels };
  if (wordColumns.length === 0) return undefined;
  const named = columns.filter(({ index }) => wordColumns.includes(index));
  const others = columns.filter((column) => !named.includes(column) && !column.isSerial);
  if (
    others.length > 0 &&
    named.length > 0 &&
    named.every((column) => holdsSchoolTerms(column, names))
  )
    return undefined;
  const areUnheaded =
    others.length > 0 && others.every(({ index }) => isUnnamed(names[index] ?? ''));
  if (areUnheaded && isGrid(body, columns)) return {};
  return { wordColumns, levelColumn: levelColumnOf(seen, wordColumns[0] ?? 0) };
}

/** "Term" may head "Autumn" and "Spring", or 1 to 3, beside the words. */
function holdsSchoolTerms({ index, cells }: Column, names: readonly string[]): boolean {
  const isSchoolTerm = (cell: string): boolean =>
    /^(?:autumn|fall|spring|summer|winter|\d)/i.test(cell);
  return /^\W*term/i.test(names[index] ?? '') && isMostly(cells, isSchoolTerm);
}

function likeliestPlace(seen: Survey, options: ChoiceOptions): Place {
  const { table, names, columns, body } = seen;
  if (table.shape === 'list') return {};
  const nameOf = ({ index }: Column): string => names[index] ?? '';
  const isLatin = (column: Column): boolean =>
    isMostly(column.cells, (cell) => /^\P{L}*[a-z]/iu.test(cell));
  const languages = columns.filter((column) => isLanguage(nameOf(column)) && isLatin(column));
  if (languages.length > 1) throw cannotTell(seen, languages, options);

  const isDetail = (column: Column): boolean =>
    isDetailHeading(nameOf(column)) ||
    isLevelHeading(nameOf(column)) ||
    holdsSchoolTerms(column, names);
  const open = columns.filter((column) => !isDetail(column) && !column.isSerial);
  const front = open.find((column) => isCardFront(nameOf(column)) && column.holdsWords);
  const areCards =
    table.shape === 'cards' ||
    front !== undefined ||
    languages.length > 0 ||
    columns.some((column) => isDetail(column) && !column.isSerial);
  const areGroups = open.length > 1 && open.every((column) => isGroupName(nameOf(column)));
  if (!areCards && (areGroups || isGrid(body, columns) || areAllLists(open))) return {};

  const candidates = open.filter((column) => column.holdsWords);
  const isUnderLabels = open.length < columns.length || seen.heading !== undefined;
  const chosen =
    front ??
    (table.shape === 'cards' && seen.heading === undefined && open[0]?.share('word')
      ? open[0]
      : undefined) ??
    candidates.find((column) => !column.holdsTags) ??
    candidates[0] ??
    (isUnderLabels ? open.find((column) => column.holdsLists) : undefined) ??
    open[0] ??
    columns[0];
  if (chosen === undefined) return {};
  const hasWords = (column: Column): boolean => column.share('word') > 0;
  if (!chosen.holdsLists && !hasWords(chosen) && columns.some(hasWords)) {
    throw cannotTell(seen, columns, options);
  }
  return { wordColumns: [chosen.index], levelColumn: levelColumnOf(seen, chosen.index) };
}

/** A worksheet may have a whole list in each cell. */
function areAllLists(columns: readonly Column[]): boolean {
  return columns.length > 1 && columns.every((column) => column.holdsLists && !column.holdsWords);
}

function levelColumnOf({ names, columns, body }: Survey, wordColumn: number): number | undefined {
  const named = names.findIndex(isLevelHeading);
  if (named !== -1) return named;
  const at = (index: number): Column | undefined =>
    columns.find((column) => column.index === index);
  const isLevels = (column: Column | undefined): column is Column => {
    if (column === undefined) return false;
    const name = names[column.index] ?? '';
    if (!isUnnamed(name)) {
      // Under another name, numbers are levels only if nothing speaks against it.
      const isPlausible = wordColumnsIn(names).length === 0 && !isDetailHeading(name);
      return (
        isPlausible &&
        !column.isSerial &&
        column.cells.every((cell) => parseLevel(cell) && /^\d/.test(cell))
      );
    }
    if (isMostly(column.cells, (cell) => parseLevelTitle(cell) !== undefined)) return true;
    const isSmall = (number: number): boolean =>
      Number.isInteger(number) && number <= HIGHEST_WRONG_LEVEL;
    return column.share('number') > 0.5 && column.numbers.every(isSmall);
  };
  const [before, after] = [at(wordColumn - 1), at(wordColumn + 1)];
  if (isLevels(after)) return after.index;
  const countsRows =
    before?.isSerial === true && shareOf(before.numbers, (number) => number === 1) <= 0.5;
  const isNumbering =
    countsRows &&
    (before.numbers.some((number) => number !== 1 && number !== 2) || body.length === 0);
  return isLevels(before) && !isNumbering ? before.index : undefined;
}

function cannotTell(seen: Survey, columns: readonly Column[], options: ChoiceOptions): Error {
  return badList(
    `${options.source} has more than one column that could hold the words, and none is named "word". Give ${options.columnOption} ${describeChoices(seen, columns)}.`,
  );
}

/** `1 ("German") or 2 ("English")`. A column without a heading is shown by its first cell. */
function describeChoices({ names }: Survey, columns: readonly Column[]): string {
  const choices = columns.slice(0, CHOICES_SHOWN).map(({ index, cells }) => {
    const name = names[index] ?? '';
    const shown = isUnnamed(name)
      ? `${quote(cells.find(holdsWord) ?? cells[0] ?? '', 20)}, ...`
      : quote(name.trim(), 30);
    return `${index + 1} (${shown})`;
  });
  const more = columns.length - choices.length;
  return (
    listOf(more > 0 ? [...choices, `one of ${formatNumber(more)} more`] : choices, 'or') || '1'
  );
}
