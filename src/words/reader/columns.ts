// Chooses the columns that hold a list's words. Every cell is taken, unless a heading or the cells
// themselves give a reason not to. The choice comes first here, and then its evidence.
import { countWhere } from '../../core/arrays.js';
import { badList, badOption } from '../../core/errors.js';
import { listOf, quote } from '../../core/text.js';
import { bare, contentOf, GROUP_NAME, isCapitalised, WORD_CLASS } from './entry.js';
import { isCaption, parseLevelTitle, type SortedRows, sortRows } from './rows.js';
import { checkCount, isMostly, type Row, sample, type Table, TOP_ROWS } from './table.js';

export interface ListOptions {
  /** Names the list in messages. Its ending may tell what kind of file it is. */
  readonly source: string;
  /** The name or the number of the column that holds the words. */
  readonly column?: string;
  /** Whether to take every word that stands alone, and to ignore levels and `column`. */
  readonly all?: boolean;
  /** Tells this user how to give one of those two options. "add --all" unless given. */
  readonly advise?: (option: 'all' | 'column') => string;
}

export const adviceOn = (option: 'all' | 'column', { advise }: ListOptions): string =>
  advise?.(option) ?? `add --${option}`;

interface Column {
  readonly index: number;
  /** Its heading, or ''. */
  readonly name: string;
  /** What the heading says of it: one of `ROLES`, or ''. */
  readonly role: string;
  /** The filled cells of a sample of the rows. */
  readonly cells: readonly string[];
  /** A `serial` numbers the rows, and `tags` sort them, as parts of speech or days do. */
  readonly holds: 'words' | 'meanings' | 'numbers' | 'serial' | 'tags' | 'nothing';
}

/** A table with its rows sorted out and its columns measured, and at last chosen. */
export interface Layout extends SortedRows {
  readonly table: Table;
  readonly heading?: Row;
  /** Whether the heading may be words after all, so that they are counted as left out. */
  readonly isDoubtful?: boolean;
  readonly columns: readonly Column[];
  /** Undefined for every cell, and empty for a table that is left out. */
  readonly words?: readonly Column[];
  readonly levels?: Column;
}

export function choose(tables: readonly Table[], options: ListOptions): Layout[] {
  const { source, all, column } = options;
  const asked = all ? undefined : column?.trim().toLowerCase();
  const content = tables.filter(({ kind }) => kind !== 'margin');
  checkCount(content.length, 'tables', source);
  const hasList = !content.every(isCaption);
  // A level line in a document holds for the tables below it.
  let above: SortedRows | undefined;
  const layouts = tables.map((table) => {
    above = sortRows(table, hasList, above);
    return findLayout(table, above, asked);
  });
  if (asked !== undefined) return chooseAsked(layouts, asked, options);
  const isAnyNamed = layouts.some((layout) => namedColumns(layout).length > 0);
  return layouts.map((layout) => {
    const named = namedColumns(layout);
    // Beside a column that is named "Word", a table with other headings is about something else.
    const isOther = layout.table.kind === 'margin' || (isAnyNamed && layout.heading !== undefined);
    const words = named.length > 0 || isOther ? named : likelyColumns(layout, options);
    return { ...layout, words, levels: words?.[0] && levelColumn(layout, words[0]) };
  });
}

function chooseAsked(layouts: Layout[], asked: string, options: ListOptions): Layout[] {
  const [widest] = layouts.toSorted((one, other) => other.columns.length - one.columns.length);
  const isAsked = ({ index, name }: Column): boolean => index + 1 === +asked || isSame(name, asked);
  // A number means a column of a document's tables, and not of the text beside them.
  const isText = (one: Layout): boolean => one !== widest && /lines|margin/.test(one.table.kind);
  const wordsOf = (one: Layout): Column[] => (isText(one) ? [] : one.columns.filter(isAsked));
  const choices = layouts.map((layout) => ({ ...layout, words: wordsOf(layout) }));
  if (!widest?.columns.length || choices.some(({ words }) => words.length > 0)) return choices;
  const remedy = adviseColumns(widest.columns, options);
  throw badOption(`${options.source} has no column ${quote(options.column ?? '')}: ${remedy}.`);
}

/** `add --column 1 ("German") or 2 ("English")`. A column with no heading shows its first cells. */
function adviseColumns(columns: readonly Column[], options: ListOptions): string {
  const nameOf = ({ name, cells }: Column): string => quote(name || cells.join(', '), 30);
  const shown = columns.map((one) => `${one.index + 1} (${nameOf(one)})`);
  return `${adviceOn('column', options)} ${listOf(shown.slice(0, 20), 'or')}`;
}

/** Where no heading names the words, the cells must tell where they are. */
function likelyColumns(layout: Layout, options: ListOptions): Column[] | undefined {
  const { table, cut, columns, body } = layout;
  if (cut === 'spaces' || columns.length < 2) return undefined;
  const isLatin = ({ cells }: Column): boolean => /^\P{L}*[a-z]/iu.test(cells[0] ?? '');
  const languages = columns.filter((one) => one.role === 'language' && isLatin(one));
  if (languages.length > 1 && !options.all) {
    const remedy = `${adviseColumns(languages, options)}, or ${adviceOn('all', options)}`;
    throw badList(`${options.source} has a column for each of its languages: ${remedy}.`);
  }
  // The front of a card is its word, even if most fronts are phrases and most backs are words.
  const unnumbered = columns.filter(({ holds }) => holds !== 'serial' && holds !== 'nothing');
  if (table.kind === 'cards' || /cards|definitions/.test(cut ?? '')) return unnumbered.slice(0, 1);
  const words = columns.filter((one) => one.holds === 'words' && !/detail|level/.test(one.role));
  const front = words.find(({ role }) => role === 'front' || role === 'language');
  const first = front ?? words[0] ?? columns.find(({ holds }) => holds === 'tags');
  if (first === undefined) return undefined;
  if (table.kind === 'records' || unnumbered.some(({ role }) => role !== '')) return [first];

  // Tags before the words only label the rows, and text that few rows have is no evidence.
  const kept = columns.filter(({ holds, index }) => holds !== 'tags' || index >= first.index);
  const isFull = ({ cells }: Column): boolean => 2 * cells.length >= sample(body).length;
  const details = unnumbered.filter((one) => kept.includes(one) && one.holds !== 'words');
  const meanings = details.filter((one) => one.holds === 'meanings' && isFull(one));
  // Rows of many words are a grid, even if some phrases happen to stand one above another.
  const isGrid = meanings.length === 0 || countWhere(words, isFull) > 2 * meanings.length;
  if (!isGrid || details.some(({ holds }) => holds !== 'meanings')) return [first];
  return kept.length < columns.length ? kept : undefined;
}

/** The columns that a heading gives to words: "Level 1" and "Level 2", or "Word" and its like. */
function namedColumns({ columns }: Layout): Column[] {
  const levels = columns.filter(({ name }) => parseLevelTitle(name));
  if (levels.length > 1) return levels;
  // "Term" may also head a column of school terms, and "Word (plural)" beside "Word" is a detail.
  const words = columns.filter(({ role }) => role === 'word');
  const terms = columns.filter(({ role, holds }) => role === 'term' && holds === 'words');
  return (words.length > 0 ? words : terms).filter(({ name }, at) => !at || !name.includes('('));
}

/** The column that is named so, or else one of single digits next to the words. */
function levelColumn({ columns, levelLines }: Layout, words: Column): Column | undefined {
  const holdsLevels = ({ index, name, role, cells, holds }: Column): boolean => {
    if (Math.abs(index - words.index) !== 1 || !/numbers|serial/.test(holds)) return false;
    if (index < columns.length - 1 && (holds === 'serial' || levelLines.length > 0)) return false;
    // A number of two digits is a count, and no mistaken level. Under a name, so is a 3.
    const level = name === '' ? /^\(?\d(?:[.,]0+)?(?:E\+00)?\)?$|^\D*$/i : /^[12]$/;
    return role === '' && cells.every((cell) => level.test(cell));
  };
  return columns.find(({ role }) => role === 'level') ?? columns.findLast(holdsLevels);
}

/** The names that people give to columns. An underscore stands for a space. */
const ROLES = Object.entries({
  word: '(?:spelling_|head_?)?words? word_?list',
  term: `spellings? spelling_list vocab(?:ulary)? lemmas? key_?words? terms? entry
    (?!related|similar|rhyming|total)[a-z]+_words?`,
  front: 'front key question list',
  language: `english german french spanish italian portuguese dutch swedish danish norwegian finnish
    polish czech hungarian romanian turkish latin welsh irish russian ukrainian greek arabic hindi
    chinese japanese korean deutsch englisch fran[cç]ais espa[nñ]ol en de fr es pt nl ru zh ja`,
  level: '(?:word_)?levels? difficulty(?:_level)?',
  detail: `notes? comments? meanings? definitions? descriptions? examples? sentences? translations?
    synonyms? antonyms? hints? clues? topics? category tags? pos part_of_speech class type kind cefr
    ipa counts? freq(?:uency)? rank id no # score week unit lesson grade plural opposite rhymes?
    misspel[a-z]+ back value answer`,
}).map(([role, names]) => ({ role, names: new RegExp(`^_?(?:${names.replace(/\s+/g, '|')})_?$`) }));

/** "Word 1", "headWord" and "Level (1 or 2):" are read as "word", "headword" and "level". */
function roleOf(cell: string): string {
  const name = bare(cell).replace(/(?:\([^()]*\)|[\s_.:\d-])+/g, '_');
  const { role = '' } = ROLES.find(({ names }) => names.test(name.toLowerCase())) ?? {};
  return GROUP_NAME.test(cell) ? '' : role;
}

const namesWords = (cell: string): boolean => /word|term/.test(roleOf(cell));
/** No table is wider. A longer row is a list on one line, and its start tells enough. */
const MOST_COLUMNS = 200;
/** "Unnamed: 1" is what a data frame calls a column that has no name. */
export const nameIn = (cell = ''): string => cell.trim().replace(/^unnamed: ?\d+$/i, '');
const namesIn = (row?: Row): string[] => row?.cells.slice(0, MOST_COLUMNS).filter(nameIn) ?? [];
const isSame = (name: string, asked?: string): boolean => bare(name).toLowerCase() === asked;

/** Finds the heading, if any. `asked` is a name that the user gave, and so knows to be in it. */
function findLayout(table: Table, sorted: SortedRows, asked?: string): Layout {
  const startingAt = (at: number, hasHeading: boolean): Layout => {
    const heading = hasHeading ? sorted.body[at] : undefined;
    const body = sorted.body.slice(hasHeading ? at + 1 : at);
    const titles = sorted.titles.concat(sorted.body.slice(0, at));
    return { ...sorted, table, titles, heading, body, columns: columnsOf(body, heading) };
  };
  if (table.kind === 'records') return startingAt(0, true);
  if (/cards|margin/.test(table.kind) || sorted.cut === 'spaces') return startingAt(0, false);
  const top = sorted.body.slice(0, TOP_ROWS).map(namesIn);
  const askedAt = top.findIndex((names) => names.some((name) => isSame(name, asked)));
  if (askedAt !== -1) return startingAt(askedAt, true);
  // An export may have a few rows about itself above its heading.
  const named = top.findIndex((names) => names.length > 1 && names.some(namesWords));
  const start = countTitles(top);
  const at = named > start && judge(startingAt(named, true)) === 'sure' ? named : start;
  const headed = startingAt(at, true);
  const verdict = judge(headed);
  return verdict ? { ...headed, isDoubtful: verdict === 'doubtful' } : startingAt(start, false);
}

/** A cell alone above wider rows is a title if it is no word, or if its capital stands out. */
function countTitles(rows: readonly string[][]): number {
  const hasCapitals = isMostly(rows.slice(1), ([first]) => isCapitalised(first));
  const isTitle = (name = ''): boolean =>
    !/word|list/.test(contentOf(name)) || namesWords(name) || (isCapitalised(name) && !hasCapitals);
  const count = rows.findIndex((names) => names.length > 1 || !isTitle(names[0]));
  return count > 0 && isMostly(rows.slice(count), (names) => names.length > 1) ? count : 0;
}

/** Whether a heading is one. The tests go from the strongest evidence to the weakest. */
function judge({ table, cut, heading, body, columns }: Layout): 'sure' | 'doubtful' | undefined {
  const names = namesIn(heading);
  const [hasWord, areKnown] = [names.some(namesWords), names.every(roleOf)];
  // People type words between commas, and "word, answer" may be two of them.
  const isTyped = table.kind === 'lines' && cut === 'commas';
  const isLanguage = (name: string): boolean => roleOf(name) === 'language';
  if (names.filter((name) => parseLevelTitle(name)).length > 1) return 'sure';
  // A blank form such as "word,level" is an empty list.
  if (body.length === 0) return hasWord && areKnown && names[1] && !isTyped ? 'sure' : undefined;
  const areLanguages = countWhere(names, isLanguage) > 1 && !namesIn(body[0]).some(isLanguage);
  if (areLanguages) return isTyped ? 'doubtful' : 'sure';

  // The cells below fit a heading if they are numbers under a name, or details under a known name.
  const fits = columns.some(({ name, role, cells, holds }) => {
    if (name === '' || holds === 'nothing' || cells.includes(name)) return false;
    if (/numbers|serial/.test(holds)) return !/^\W*\d/.test(name) && contentOf(name) !== 'meaning';
    const isNamed = role !== '' || (hasWord && contentOf(name) === 'word');
    return isNamed && (holds !== 'words' || (areKnown && cells.join('').includes(' ')));
  });
  if (fits && names.length > 1) return hasWord || areKnown ? 'sure' : 'doubtful';

  // Above single words, only capitals, bold type or the names themselves show a heading.
  const hasCapitals = names.every(isCapitalised);
  const standsOut = hasCapitals && columns.some(({ cells }) => /^\p{Ll}/u.test(cells[0] ?? ''));
  if (standsOut && hasWord && (!isTyped || names.length === 1)) return 'sure';
  const isBold = heading?.style === 'bold' && body[0]?.style !== 'bold' && hasCapitals;
  if (isBold || names.every((name) => GROUP_NAME.test(name))) return 'doubtful';
  const looksNamed = areKnown && (standsOut || hasWord || columns[0]?.role === 'front');
  return !isTyped && (looksNamed || (standsOut && names.length > 1)) ? 'doubtful' : undefined;
}

function columnsOf(rows: readonly Row[], heading?: Row): Column[] {
  const seen = sample(rows);
  const width = Math.max(heading?.cells.length ?? 0, ...seen.map(({ cells }) => cells.length));
  const columns: Column[] = [];
  for (let index = 0; index < Math.min(width, MOST_COLUMNS); index++) {
    const cells = seen.map((row) => row.cells[index]?.trim() ?? '').filter(Boolean);
    const hasWords = columns.some((one) => one.holds === 'words' && isSingle(one.cells[0]));
    const [name, holds] = [nameIn(heading?.cells[index]), classify(cells, hasWords, width === 2)];
    columns.push({ index, name, role: roleOf(name), cells, holds });
  }
  return columns;
}

const isSingle = (cell = ''): boolean => contentOf(cell) === 'word';
const TAGS = [WORD_CLASS, GROUP_NAME, /^(?:[a-c][12]|\w{3,6}day|autumn|spring|summer)$/i];

function classify(cells: string[], isAfterWords: boolean, isOfTwo: boolean): Column['holds'] {
  const contents = cells.map(contentOf);
  const count = (wanted: string): number => countWhere(contents, (one) => one === wanted);
  if (cells.length === 0) return 'nothing';
  if (2 * count('number') > cells.length && (cells.length > 1 || isOfTwo)) {
    const numbers = cells.map((cell) => Number.parseInt(cell.replace('#', '')));
    const steps = numbers.filter((number, row) => number - 1 === numbers[row - 1]).length;
    // 1 and 2 alone may be levels.
    return 2 * steps >= cells.length && !/^[12]+$/.test(numbers.join('')) ? 'serial' : 'numbers';
  }
  if (cells.length > 1 && cells.every((cell) => TAGS.some((tag) => tag.test(cell)))) return 'tags';
  // Beside single words, "quick, lively" is a meaning. Beside other lists, it is one more.
  const meanings = count('meaning') + (isAfterWords ? count('list') : 0);
  const phrases = cells.length > 1 ? count('phrase') : 0;
  if (2 * (meanings + phrases) > cells.length) return 'meanings';
  // The second of two columns is so often the meanings that it needs less evidence.
  if (isOfTwo && isAfterWords && meanings > 1) return 'meanings';
  return cells.length > 3 && 2 * new Set(cells).size <= cells.length ? 'tags' : 'words';
}
