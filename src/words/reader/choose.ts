// Step 2: chooses where the words are, for the file as a whole.
import { isOneOf } from '../../core/arrays.js';
import { badList, badOption } from '../../core/errors.js';
import { formatNumber, listOf, quote } from '../../core/text.js';
import { LEVELS } from '../../core/word.js';
import { type Column, columnsOf, isGrid, MOST_COLUMNS } from './columns.js';
import { bare, HEAD_CHARACTERS, holdsWord } from './entry.js';
import {
  isCardFront,
  isDetailHeading,
  isGroupName,
  isLanguage,
  isLevelHeading,
  isSchoolTerm,
  isUnnamed,
  isWordHeading,
  parseLevelTitle,
  wordColumnsIn,
} from './headings.js';
import { findLayout, type Layout, layoutAt } from './layout.js';
import { isMostly, sample, type Table, TOP_ROWS } from './table.js';

const CHOICES_SHOWN = 8;
/** A larger number beside a word is a count, and no mistaken level. */
const HIGHEST_WRONG_LEVEL = 9;

export interface ChoiceOptions {
  readonly source: string;
  readonly column?: string;
  readonly askForColumn: string;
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
  const isWanted = (cell: string): boolean =>
    bare(cell.slice(0, HEAD_CHARACTERS)).toLowerCase() === wanted;
  const isNumber = /^\d+$/.test(wanted);
  // A number means a column of a document's tables, and not of the prose beside them.
  const isTabular = (seen: Survey): boolean => seen.heading !== undefined || widthOf(seen) > 1;
  const hasTables = surveys.some(isTabular);
  const choices = surveys.flatMap((seen): Choice[] => {
    const { table } = seen;
    if (isNumber) {
      const isThere = Number(wanted) >= 1 && Number(wanted) <= widthOf(seen);
      if (!isThere || (hasTables && !isTabular(seen))) return [];
      return [{ ...seen, wordColumns: [Number(wanted) - 1], isNamed: true }];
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
    `${options.source} has no column ${quote(column)}. ${options.askForColumn} ${describeChoices(widest, widest.columns)}.`,
  );
}

export function widthOf({ names, body }: Survey): number {
  return Math.max(names.length, ...sample(body).map(({ cells }) => cells.length));
}

function namedPlace(seen: Survey): Place | undefined {
  const { names, columns, body } = seen;
  const levels = names.flatMap((name, index) => (parseLevelTitle(name) ? [index] : []));
  const wordColumns = wordColumnsIn(names);
  if (levels.length > (columns.length === 1 ? 0 : 1)) return { wordColumns: levels };
  if (wordColumns.length === 0) return undefined;
  const named = columns.filter(({ index }) => wordColumns.includes(index));
  const others = columns.filter((column) => !named.includes(column) && !column.isSerial);
  const areSchoolTerms = named.some((column) => holdsSchoolTerms(column, names));
  if (areSchoolTerms && others.length > 0) return undefined;
  const areUnheaded =
    others.length > 0 && others.every(({ index }) => isUnnamed(names[index] ?? ''));
  if (areUnheaded && isGrid(body, columns)) return {};
  return { wordColumns, levelColumn: levelColumnOf(seen, wordColumns[0] ?? 0) };
}

/** "Term" may head "Autumn" and "Spring", or 1 to 3, beside the words. */
function holdsSchoolTerms({ index, cells }: Column, names: readonly string[]): boolean {
  return /^\W*term/i.test(names[index] ?? '') && isMostly(cells, isSchoolTerm);
}

function likeliestPlace(seen: Survey, options: ChoiceOptions): Place {
  const { table, names, columns, body } = seen;
  if (table.shape === 'list') return {};
  const headedBy = (test: (name: string) => boolean): Column[] =>
    columns.filter(({ index }) => test(names[index] ?? ''));
  const languages = headedBy(isLanguage);
  const rivals = languages.filter(({ cells }) =>
    isMostly(cells, (cell) => /^\P{L}*[a-z]/iu.test(cell)),
  );
  if (rivals.length > 1) throw cannotTell(seen, rivals, options);

  const details = headedBy((name) => isDetailHeading(name) || isLevelHeading(name)).concat(
    columns.filter((column) => holdsSchoolTerms(column, names)),
  );
  const open = columns.filter((column) => !details.includes(column) && !column.isSerial);
  const front = headedBy(isCardFront).find((column) => column.holdsWords);
  const areRecords =
    table.shape === 'cards' ||
    front !== undefined ||
    languages.length > 0 ||
    details.some((column) => !column.isSerial);
  // A worksheet may name its columns by week, or have a whole list in each cell.
  const areGroups = open.every(({ index }) => isGroupName(names[index] ?? ''));
  const areLists = open.every((column) => column.holdsLists && !column.holdsWords);
  if (!areRecords && (isGrid(body, columns) || (open.length > 1 && (areGroups || areLists)))) {
    return {};
  }

  const chosen = front ?? firstWithWords(open, seen) ?? open[0] ?? columns[0];
  if (chosen === undefined) return {};
  const hasWords = (column: Column): boolean => column.share('word') > 0;
  if (!chosen.holdsLists && !hasWords(chosen) && columns.some(hasWords)) {
    throw cannotTell(seen, columns, options);
  }
  return { wordColumns: [chosen.index], levelColumn: levelColumnOf(seen, chosen.index) };
}

function firstWithWords(
  open: readonly Column[],
  { table, heading, columns }: Survey,
): Column | undefined {
  // The front of a card is the term, even if most terms are phrases and most backs are words.
  const [first] = open;
  if (table.shape === 'cards' && heading === undefined && first?.share('word')) return first;
  const candidates = open.filter((column) => column.holdsWords);
  const isLabelled = heading !== undefined || open.length < columns.length;
  return (
    candidates.find((column) => !column.holdsTags) ??
    candidates[0] ??
    open.find((column) => isLabelled && column.holdsLists)
  );
}

/** The column that is named so, or else one of small numbers next to the words. */
function levelColumnOf({ table, names, columns }: Survey, wordColumn: number): number | undefined {
  const named = names.findIndex(isLevelHeading);
  if (named !== -1) return named;
  const holdsLevels = (column: Column): boolean => {
    const { index, cells, numbers } = column;
    const name = names[index] ?? '';
    const areLevels = numbers.every((number) => isOneOf(LEVELS, number));
    // Before the words, 1, 2, 3 count them. Under a name, only 1 and 2 can be levels.
    const mayBeLevels = areLevels && isUnnamed(name) && !table.levelLines?.length;
    if (index < wordColumn && column.isSerial && !mayBeLevels) return false;
    if (isMostly(cells, (cell) => parseLevelTitle(cell) !== undefined)) return isUnnamed(name);
    if (column.share('number') <= 0.5) return false;
    if (!isUnnamed(name)) return areLevels && !isDetailHeading(name) && !names.some(isWordHeading);
    return numbers.every(
      (number) => Number.isInteger(number) && number >= 0 && number <= HIGHEST_WRONG_LEVEL,
    );
  };
  const neighbours = columns.filter(({ index }) => Math.abs(index - wordColumn) === 1);
  return neighbours.findLast(holdsLevels)?.index;
}

function cannotTell(seen: Survey, columns: readonly Column[], options: ChoiceOptions): Error {
  return badList(
    `${options.source} has more than one column that could hold the words, and none is named "word". ${options.askForColumn} ${describeChoices(seen, columns)}.`,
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
