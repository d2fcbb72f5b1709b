// Step 2: chooses where the words are. Every cell is taken, unless the file gives a reason not to.
import { countWhere, isOneOf } from '../../core/arrays.js';
import { badList, badOption } from '../../core/errors.js';
import { listOf, quote } from '../../core/text.js';
import { LEVELS } from '../../core/word.js';
import { type Column, columnsOf, detailsAmong, MOST_COLUMNS, namesIn } from './columns.js';
import { entriesIn, holdsWord } from './entry.js';
import { parseLevelTitle } from './groups.js';
import { isUnnamed, roleOf, wordColumnsIn } from './headings.js';
import { findLayout, type Layout, layoutAt } from './layout.js';
import { bare, isCapitalised } from './marks.js';
import { isMostly, sample, TOP_ROWS } from './sample.js';
import type { ReadOptions, Table } from './table.js';

const CHOICES_SHOWN = 8;
const FEWEST_WORDS_IN_A_LIST = 3;

/** A table with its rows sorted out and its columns measured. */
interface Survey extends Layout {
  readonly table: Table;
  readonly columns: readonly Column[];
  /** The heading's cells, or none. */
  readonly names: readonly string[];
  readonly width: number;
}

export interface Choice extends Survey {
  /** Undefined for every cell, and empty for a table that is left out. */
  readonly wordColumns?: readonly number[];
  readonly levelColumn?: number;
}

/** Each table, with the place of its words. */
export function choose(tables: readonly Table[], options: ReadOptions): Choice[] {
  const surveys = tables.map((table) => survey(table, findLayout(table)));
  if (options.column !== undefined) return chooseAsAsked(surveys, options.column, options);
  const named = surveys.map(chooseByName);
  const isAnyNamed = named.some((choice) => choice !== undefined);
  const lists = new Set(surveys.filter((seen) => isList(seen, isAnyNamed, surveys.length)));
  const hasList = isAnyNamed || lists.size > 0;
  const chooseOther = (seen: Survey): Choice =>
    hasList && !lists.has(seen) ? { ...seen, wordColumns: [] } : chooseByContent(seen, options);
  return surveys.map((seen, index) => named[index] ?? chooseOther(seen));
}

function survey(table: Table, layout: Layout): Survey {
  const names = layout.heading?.cells.slice(0, MOST_COLUMNS) ?? [];
  const width = Math.max(names.length, ...sample(layout.body).map(({ cells }) => cells.length));
  return { ...layout, table, names, width, columns: columnsOf(layout.body) };
}

/** Whether one of a file's parts is more than a cover, some captions or a sheet of notes. */
function isList(seen: Survey, isAnotherNamed: boolean, parts: number): boolean {
  const { table, heading, body, columns, width } = seen;
  const words = columns.flatMap(({ cells }) => cells.flatMap(entriesIn)).filter(holdsWord);
  // Captions are few, start with capitals, and have no bullets.
  const mayBeCaptions = table.heading !== undefined || table.shape === 'spaced';
  const haveCapitals = sample(body).every(({ cells }) => isCapitalised(cells.join('')));
  if (mayBeCaptions && haveCapitals && countWhere(words, isCapitalised) <= parts) return false;
  if (!isAnotherNamed) return columns.some((column) => column.holdsWords);
  // Beside a column named "Word", only a plain list of some length counts as more words.
  const isLong = words.length >= FEWEST_WORDS_IN_A_LIST || width > 1;
  return heading === undefined && isLong && columns.some((column) => column.holdsSmallWords);
}

function chooseAsAsked(surveys: readonly Survey[], column: string, options: ReadOptions): Choice[] {
  const wanted = column.trim().toLowerCase();
  const isWanted = (cell: string): boolean => wanted !== '' && bare(cell).toLowerCase() === wanted;
  // A number means a column of a document's tables, and not of the prose beside them.
  const isTabular = ({ heading, width }: Survey): boolean => heading !== undefined || width > 1;
  const hasTables = surveys.some(isTabular);
  const choices = surveys.map((seen): Choice => {
    const { table, heading, width } = seen;
    if (/^[1-9]\d*$/.test(wanted)) {
      const isThere = Number(wanted) <= width && (!hasTables || isTabular(seen));
      return { ...seen, wordColumns: isThere ? [Number(wanted) - 1] : [] };
    }
    // The user knows of a heading that we may not have seen as one.
    const top = table.heading ? table.rows.slice(0, TOP_ROWS) : [];
    const at = top.findIndex((row) => (heading ?? row) === row && namesIn(row).some(isWanted));
    const headed = at === -1 ? seen : survey(table, layoutAt(table.rows, at));
    return { ...headed, wordColumns: indexesWhere(headed.names, isWanted) };
  });
  const widest = surveys.toSorted((first, second) => second.width - first.width)[0];
  if (!widest?.width || choices.some(({ wordColumns }) => wordColumns?.length)) return choices;
  const remedy = `${options.advise('column')} ${describeColumns(widest, widest.columns)}`;
  throw badOption(`${options.source} has no column ${quote(column)}: ${remedy}.`);
}

function indexesWhere(names: readonly string[], test: (name: string) => unknown): number[] {
  return names.flatMap((name, index) => (test(name) ? [index] : []));
}

/** The evidence is a heading such as "Word", or a heading such as "Level 1" on each column. */
function chooseByName(seen: Survey): Choice | undefined {
  const { names, columns, width } = seen;
  const levels = indexesWhere(names, parseLevelTitle);
  if (levels.length > (columns.length === 1 ? 0 : 1)) return { ...seen, wordColumns: levels };
  const wordColumns = wordColumnsIn(names);
  const named = columns.find(({ index }) => index === wordColumns[0]);
  // A title on a cover, a setting such as "max_words" and a school term have no words below them.
  const isWordless = named ? !named.count('word', 'list') || isSchoolTerm(named, seen) : width < 2;
  if (wordColumns.length === 0 || isWordless) return undefined;
  // "Words" in the corner of a grid is its title.
  const others = columns.filter((column) => column !== named && !column.isSerial);
  const isUnheaded = others.length > 0 && others.every(({ index }) => isUnnamed(names[index]));
  if (isUnheaded && !detailsAmong(columns).some((column) => others.includes(column))) return seen;
  return { ...seen, wordColumns, levelColumn: levelColumnOf(seen, wordColumns[0] ?? 0) };
}

/** "Term" may head "Autumn" and "Spring" beside the words. */
function isSchoolTerm({ index, cells }: Column, { names, width }: Survey): boolean {
  const isSeason = (cell: string): boolean => /^(?:autumn|fall|spring|summer|winter)/i.test(cell);
  return width > 1 && /^\W*term/i.test(names[index] ?? '') && isMostly(cells, isSeason);
}

function chooseByContent(seen: Survey, { source, all, advise }: ReadOptions): Choice {
  const { table, names, columns } = seen;
  if (table.shape === 'list' || table.shape === 'spaced') return seen;
  const headed = (...roles: ReturnType<typeof roleOf>[]): Column[] =>
    columns.filter(({ index }) => roles.includes(roleOf(names[index])));
  const isLatin = (cell: string): boolean => /^\P{L}*[a-z]/iu.test(cell);
  const rivals = headed('language').filter(({ cells }) => isMostly(cells, isLatin));
  if (rivals.length > 1 && !all) {
    const remedy = `${advise('column')} ${describeColumns(seen, rivals)}, or ${advise('all')}`;
    throw badList(`${source} has a column for each of its languages: ${remedy}.`);
  }
  const closed = headed('detail', 'level').concat(columns.filter((one) => isSchoolTerm(one, seen)));
  const open = columns.filter((column) => !closed.includes(column) && !column.isSerial);
  const details = detailsAmong(columns);
  const candidates = open.filter((column) => column.holdsWords);
  const plain = candidates.filter((column) => !details.includes(column));
  // The front of a card is its term, even if most terms are phrases and most backs are words.
  const isDeck = table.shape === 'cards' && names.length === 0 && open[0]?.count('word');
  const front = isDeck ? open[0] : headed('front').find((column) => column.holdsWords);
  const first = front ?? plain[0] ?? candidates.find((one) => !one.holdsTags) ?? candidates[0];
  if (first === undefined) return seen;

  // It takes a heading, or a column of details after the first words, to leave other words out.
  const isHeaded = front !== undefined || rivals.length > 0 || closed.some((one) => !one.isSerial);
  const areRecords = table.shape === 'cards' || isHeaded;
  const isNumbered = columns[0]?.isSerial === true && columns.at(-1)?.isSerial === false;
  const after = details.filter((one) => one.index > first.index && !(one.isSerial && isNumbered));
  // A worksheet may set two lists of words and their meanings side by side.
  const isExplained = ({ index }: Column): boolean =>
    after.some((column) => column.index === index + 1 && column.share('meaning') > 0.5);
  if (!areRecords && details.length === 0) return seen;
  if (!areRecords && plain.length > 1 && (after.length === 0 || plain.every(isExplained))) {
    const isGrid = details.every(({ isSerial }) => isSerial);
    return isGrid ? seen : { ...seen, wordColumns: plain.map(({ index }) => index) };
  }
  return { ...seen, wordColumns: [first.index], levelColumn: levelColumnOf(seen, first.index) };
}

/** The column that is named so, or else one of small numbers next to the words. */
function levelColumnOf({ table, names, columns }: Survey, wordColumn: number): number | undefined {
  const named = names.map(roleOf).indexOf('level');
  if (named !== -1) return named;
  const holdsLevels = (column: Column): boolean => {
    const { index, cells, numbers, isSerial } = column;
    const name = names[index];
    const areLevels = numbers.every((number) => isOneOf(LEVELS, number));
    // Before the words, 1, 2, 3 count them. Under a name, only 1 and 2 can be levels.
    const mayBeLevels = areLevels && isUnnamed(name) && !table.levelLines?.length;
    if (index < wordColumn && isSerial && !mayBeLevels) return false;
    if (isMostly(cells, (cell) => parseLevelTitle(cell) !== undefined)) return isUnnamed(name);
    if (column.share('number') <= 0.5) return false;
    // A number of two digits beside a word is a count, and no mistaken level.
    if (isUnnamed(name)) return numbers.every((number) => /^\d$/.test(`${number}`));
    return areLevels && roleOf(name) !== 'detail' && wordColumnsIn(names).length === 0;
  };
  const neighbours = columns.filter(({ index }) => Math.abs(index - wordColumn) === 1);
  return neighbours.findLast(holdsLevels)?.index;
}

/** `1 ("German") or 2 ("English")`. A column without a heading is shown by its first cell. */
function describeColumns({ names }: Survey, columns: readonly Column[]): string {
  const choices = columns.slice(0, CHOICES_SHOWN).map(({ index, cells: [first = ''] }) => {
    const name = names[index]?.trim() ?? '';
    return `${index + 1} (${isUnnamed(name) ? `${quote(first, 20)}, ...` : quote(name, 30)})`;
  });
  if (columns.length > CHOICES_SHOWN) choices.push('a later one');
  return listOf(choices, 'or') || '1';
}
