// Reads a class's names and groups, from a typed list or from a school's export of many columns.
import { UNDECODED } from '../../core/encoding.js';
import { badList } from '../../core/errors.js';
import { isRule } from './entry.js';
import { open } from './open.js';
import {
  firstCell,
  isFilled,
  isLone,
  isMostly,
  NOT_UTF8,
  placeIn,
  type Row,
  type Table,
  TOP_ROWS,
} from './table.js';

export interface NameEntry {
  /** As it is written, with any other spellings: `NAME` or `NAME = OTHER, OTHER`. */
  readonly text: string;
  /** In small letters, or ''. */
  readonly group: string;
  /** Such as "line 3". */
  readonly place: () => string;
}

/** The cut keeps the patterns quick, and no name is that long. */
const tidy = (cell = ''): string => cell.slice(0, 4000).replace(/\s+/g, ' ').trim();
const textOf = ({ cells }: Row): string => tidy(cells.filter(isFilled).join(', '));

/** The rows that are taken for no pupil's, such as titles, are added to `skipped`. */
export function readNames(bytes: Uint8Array, source: string, skipped: string[] = []): NameEntry[] {
  const opened = open(bytes, source).tables();
  const tables = opened.filter(({ kind }) => kind !== 'margin').map(withColumns);
  // The names are in the tables with a heading, or else in any tables, or else in the text.
  const headed = tables.filter(({ rows }) => findHeading(rows));
  const grids = tables.filter(({ kind, rows }) => kind !== 'lines' && rows.length > 1);
  const chosen = [headed, grids].find(({ length }) => length > 0) ?? tables;
  const known = new Set<string>();
  return tables.flatMap((table) => {
    if (!chosen.includes(table)) for (const row of table.rows) skipped.push(textOf(row));
    const names = chosen.includes(table) ? namesIn(table, source, skipped) : [];
    // A workbook may have the same pupils on each of its sheets.
    if (names.every(({ text }) => known.has(text))) return [];
    for (const { text } of names) known.add(text);
    return names;
  });
}

/** A typed line is one name, even "One, Alpha", unless tabs, numbers or a heading show columns. */
function withColumns(table: Table): Table {
  const rows = table.rows.filter(({ style, cells }) => style !== 'comment' && !cells.every(isRule));
  // A table of one cell is only a box round some lines.
  const box = rows.length === 1 ? rows.find(({ cells }) => cells.length === 1) : undefined;
  const boxed = box?.cells[0]?.split('\n').map((text) => ({ ...box, cells: [text] }));
  if (table.kind !== 'lines') return { ...table, rows: boxed ?? rows };
  const cutAt = (separator: RegExp): Row[] =>
    rows.map((row) => ({ ...row, cells: firstCell(row).split(separator) }));
  const atCommas = cutAt(/[\t,;]/);
  const heading = findHeading(atCommas)?.row;
  const hasCommas = heading && !isLone(heading) && /name/i.test(textOf(heading));
  const hasNumbers = isOfNumbers(atCommas, 0) || isOfNumbers(atCommas, 1);
  return { ...table, rows: hasCommas || hasNumbers ? atCommas : cutAt(/\t/) };
}

// Headings are matched by their letters alone, so "First Name" is "firstname".
const PUPIL = '(?:student|pupil|child|children|learner)s?';
const headingOf = (names: string): RegExp => new RegExp(`^(?:${PUPIL})?(?:legal)?(?:${names})s?$`);
const BOTH = '(?:sur|last)(?:name)?(?:fore|first)(?:name)?';
const GIVEN = headingOf('(?:preferred|chosen|first|given|fore|christian){1,2}name|(?:name)?first');
const FAMILY = headingOf('(?:preferred)?(?:last|family|sur)name|(?:name)?last|lastinitial');
const FULL = headingOf(`(?:full|display)?name(?:of(?:the)?${PUPIL})?|${PUPIL}|${BOTH}`);
/** A year group or an ethnic group is not a set within a class. */
const GROUP = /^(?:spelling|reading|phonics|literacy|english)?(?:group|set|table)(?:name)?$/;
const OTHER_HEADING = /^[^@\d]*\b(?:user ?name|parent|guardian|teacher|e-?mail|id)\b[^@\d]*$/i;

/** The name is the cells of `parts`, joined in that order. `role` tells pupils from staff. */
interface NameColumns {
  readonly row?: Row;
  readonly parts: readonly number[];
  readonly group?: number;
  readonly role?: number;
}

/** "Name (first)" says more in brackets, where "Full name (FULL_NAME)" only adds a code. */
const NO_PART_OF_HEADING = /\((?!first\)|last\)|parent)[^()]*\)|[^a-z\d]/g;

function findHeading(rows: readonly Row[]): NameColumns | undefined {
  const headings = rows.slice(0, TOP_ROWS).map((row, at) => {
    const names = row.cells.map((cell) => cell.toLowerCase().replace(NO_PART_OF_HEADING, ''));
    const below = rows.slice(at + 1, at + TOP_ROWS);
    // A column headed "Student" may hold numbers.
    const holdsNames = (one: number): boolean => below.every(isLone) || !isOfNumbers(below, one);
    const full = names.findIndex((name, column) => FULL.test(name) && holdsNames(column));
    const find = (heading: RegExp): number => names.findIndex((name) => heading.test(name));
    // "Name" beside "Surname" is a given name, unless another column is.
    const [given, family] = [find(GIVEN), full !== -1 && find(GIVEN) !== -1 ? -1 : find(FAMILY)];
    const parts = [full === -1 ? given : full, family].filter((column) => column !== -1);
    return { row, parts, group: find(GROUP), role: find(/^role$/) };
  });
  // A title such as "Pupils" may stand above the real heading.
  const found = headings.filter(({ parts }) => parts.length > 0);
  return found.find(({ row }) => !isLone(row)) ?? found[0];
}

/** Numbers, dates, codes such as "S1041", and addresses. "Pupil 1" is a name. */
const NUMBER_OR_ADDRESS = /@|^\P{L}*$|^\S*\d\S*$|^\d+ .*(?:\d|Road|Street|Lane|Avenue)/u;

function isOfNumbers(rows: readonly Row[], column: number): boolean {
  const cells = rows.slice(0, TOP_ROWS).map((row) => tidy(row.cells[column]));
  return isMostly(cells.filter(isFilled), (cell) => NUMBER_OR_ADDRESS.test(cell));
}

const unclear = (source: string): Error =>
  badList(`${source} does not show which column has the pupils' names. Head only that one "Name".`);

/** With no heading, the names are the one column that is not of numbers or addresses. */
function guessColumns(rows: readonly Row[], source: string): NameColumns {
  const used = rows.flatMap(({ cells }) => [...cells.keys()].filter((at) => isFilled(cells[at])));
  const filled = [...new Set(used)];
  const parts = filled.filter((column) => filled.length === 1 || !isOfNumbers(rows, column));
  // A first row that lacks the numbers of the others is a heading, and one that names no pupils.
  const top = filled.map((column) => tidy(rows[0]?.cells[column]));
  const hasNumber = top.some((cell) => NUMBER_OR_ADDRESS.test(cell)) || parts.length === top.length;
  const isHeaded = !hasNumber || top.some((cell) => OTHER_HEADING.test(cell));
  if (filled.length > 0 && (parts.length !== 1 || isHeaded)) throw unclear(source);
  return { parts };
}

const MARKER = /^(?:\(?#?\d{1,4}(?:[.):]| ?[-–](?= )|(?=\s))|[-*\ufffd]\s|[•☐\p{Co}])\s*(?=\D)/u;
const MARKS = new RegExp(`${MARKER.source}|\\*`, 'gu');
const TITLE =
  /:$|^(?:name|date):|\b(?:class|(?:year|grade|room) \w+|\d\w* grade|term|register|roster|(?:name|pupil|student) list|teacher|group|table|school|names|pupils|students|printed|total|page \d+|20\d\d)\b/i;
/** The rows that gradebooks put among their pupils, and the roles of a school's other users. */
const GRADEBOOK_ROW = /^(?:points(?: possible)?|date|(?:class |overall )?average|student, test)$/i;
const OTHER_ROLE = /teacher|admin|aide|staff|parent|guardian|relative|proctor/i;

function namesIn(table: Table, source: string, skipped: string[]): NameEntry[] {
  const headed = findHeading(table.rows);
  // In JSON, a plain list of names may have any key above it.
  const key = table.kind === 'records' && table.rows.every(isLone) ? table.rows[0] : undefined;
  const heading = headed?.row ?? key;
  if (heading?.cells.filter((cell) => /^ ?name$/i.test(cell))[1]) throw unclear(source);
  const rows = withoutTitles(table.rows, heading, skipped).map((row) => {
    // The commas of `NAME = OTHER, OTHER` part no columns, and nor do those under a single heading.
    const hasCommas = firstCell(row).includes('=') || (heading && row.cells[1]?.startsWith(' '));
    const isCut = hasCommas && (!heading || isLone(heading));
    return isCut ? { ...row, cells: [row.cells.join()] } : row;
  });
  const { parts, group = -1, role = -1 } = headed ?? guessColumns(rows, source);
  return rows.flatMap(({ line, cells }) => {
    const [first = '', family = ''] = parts.map((at) => tidy(cells[at]).replace(MARKS, ''));
    // A column headed "Student" may have the family name already.
    const hasFamily = first.includes(' ') && first.split(/,? /).includes(family);
    const text = hasFamily ? first : tidy(`${first} ${family}`);
    const place = (): string => placeIn(table, line, text);
    if (text.includes(UNDECODED)) throw badList(`${source}, ${place()}: ${NOT_UTF8}.`);
    const isOther = GRADEBOOK_ROW.test(text) || OTHER_ROLE.test(cells[role] ?? '');
    if (isOther) skipped.push(text);
    const set = tidy(cells[group]).normalize('NFKC').toLowerCase().replace(/\.$/, '');
    return isOther || text === '' ? [] : { text, group: set, place };
  });
}

function withoutTitles(rows: readonly Row[], heading: Row | undefined, skipped: string[]): Row[] {
  const isMarked = (row: Row): boolean => MARKER.test(textOf(row));
  // "Alpha (Year 2)" is a pupil.
  const soundsLikeTitle = (row: Row): boolean =>
    TITLE.test(textOf(row).replace(/\([^()]*\)|=.*/g, '')) && !isMarked(row);
  // Whatever stands above a heading, above number 1, or alone above full rows, is a title.
  const [lastLone, firstWide] = [rows.findLastIndex(isLone), rows.findIndex((row) => !isLone(row))];
  const tableStart = lastLone < firstWide && firstWide < rows.length - 1 ? firstWide : 0;
  const listStart = rows.findIndex((row) => isMarked(row) && /^(?:1\D|[-*•])/.test(textOf(row)));
  const start = Math.max(heading ? rows.indexOf(heading) : tableStart, listStart);
  // Players may all be named as "Table 1" is.
  const [areAllAlike, isNarrow] = [rows.slice(1).every(soundsLikeTitle), isMostly(rows, isLone)];
  return rows.filter((row, at) => {
    if (heading && textOf(row) === textOf(heading)) return false;
    const isOdd = !areAllAlike && soundsLikeTitle(row) && (isLone(row) || isNarrow);
    const isTitle = at < start || row.style === 'heading' || isOdd;
    if (isTitle) skipped.push(textOf(row));
    return !isTitle;
  });
}
