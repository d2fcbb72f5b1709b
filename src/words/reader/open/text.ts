// Opens lines of text into a table: with a delimiter, or else as a list that somebody typed.
import { countWhere } from '../../../core/arrays.js';
import { isLetters } from '../../../core/word.js';
import { isCapitalised, isNumber, kindOf, splitExplained } from '../entry.js';
import { isKnownHeading, parseLevel, parseLevelTitle } from '../headings.js';
import {
  checkCount,
  countCharacters,
  isMostly,
  type Line,
  type Row,
  sample,
  shareOf,
  type Table,
} from '../table.js';
import {
  commonDelimiter,
  delimiterOfHeading,
  firstDelimiter,
  leavesQuoteOpen,
  splitRows,
} from './delimited.js';
import { isLevelLine, takeLevelLines, takeLevelRows } from './level-lines.js';
import { outline, type TypedLine } from './outline.js';
import { isDefinition, repeatsSmallWords, splitCard, tokensOf } from './sentences.js';

/** In a table, "#" may also head a column or number a row. ";;;" is how CMUdict comments. */
const COMMENT = /^\s*(?:"?#(?![\d,;\t|"])|\/\/|;;; |<!--|"?sep=."?$)/i;
const GAP = /\s{2,}/;
const FEWEST_LINES_OF_A_COLUMN = 3;
const FEWEST_WORDS_IN_A_RUN = 3;
const TAB_WIDTH = 4;

export interface TextOptions {
  readonly source: string;
  readonly isSpreadsheet?: boolean;
  /** Whether "#" starts a heading, as in Markdown. */
  readonly hasHeadings?: boolean;
}

export function openText(all: readonly Line[], options: TextOptions): Table {
  const { source, isSpreadsheet = false } = options;
  const lines = withoutComments(all, options);
  const seen = sample(lines).map(({ text }) => text);
  const isQuoted = seen.some(leavesQuoteOpen) && seen.some((text) => /[\t,;|]"/.test(text));
  const delimiter =
    delimiterOfHeading(lines) ??
    (isSpreadsheet || isQuoted ? delimiterOfRecords(seen, isQuoted) : undefined);
  const heading = isSpreadsheet ? 'likely' : 'possible';
  if (delimiter === undefined) return openTypedList(lines, heading, source);
  const table = takeLevelRows({ rows: splitRows(lines, delimiter, source), heading });
  return delimiter === ',' ? table : { ...table, ...withoutContinuations(table.rows) };
}

/** Cells from a spreadsheet or a document. One column of them reads as the same text would. */
export function openCells(table: Table, source: string): Table {
  const isOneLine = ({ cells }: Row): boolean => cells.length === 1 && !cells[0]?.includes('\n');
  const isHeaded = table.heading === 'certain' || isKnownHeading(table.rows[0]?.cells[0] ?? '');
  if (isHeaded || !table.rows.every(isOneLine)) return takeLevelRows(table);
  const lines = table.rows.map(({ line, cells }) => ({ line, text: cells[0] ?? '' }));
  const typed = openText(lines, { source, isSpreadsheet: true });
  const levelLines = [...(table.levelLines ?? []), ...(typed.levelLines ?? [])];
  return { ...table, ...typed, levelLines };
}

function delimiterOfRecords(texts: readonly string[], isQuoted: boolean): string | undefined {
  const common = commonDelimiter(texts.map(trimLine));
  const others = countWhere(texts, (text) => !firstDelimiter(text) && /\s/.test(text.trim()));
  return common && (isQuoted || common.lines.length >= others) ? common.delimiter : undefined;
}

function withoutComments(lines: readonly Line[], { hasHeadings }: TextOptions): Line[] {
  const isLevelComment = (text: string): boolean => {
    const title = parseLevelTitle(text);
    if (title === undefined) return false;
    return title.rest === '' || (hasHeadings === true && parseLevel(title.level) !== undefined);
  };
  let isInQuotes = false;
  const comments = new Set<Line>();
  for (const item of lines) {
    const hasOddQuotes = countCharacters(item.text, '"') % 2 === 1;
    if (COMMENT.test(item.text) && !(isInQuotes && hasOddQuotes)) comments.add(item);
    else if (hasOddQuotes) isInQuotes = !isInQuotes;
  }
  // "## Level 2" is a comment in a file with level lines, and a heading in a file without.
  const headings = [...comments].filter(({ text }) => isLevelComment(text));
  const isOwnLevel = (item: Line): boolean =>
    !comments.has(item) && isLevelLine(trimLine(item.text));
  if (headings.length > 0 && !lines.some(isOwnLevel)) {
    for (const heading of headings) comments.delete(heading);
  }
  return lines.filter((item) => !comments.has(item));
}

/** A line without its comment, its margins, a blank to write in, or a spreadsheet's empty cells. */
export function trimLine(line: string): string {
  if (isLetters(line)) return line;
  const comment = line.search(/\s#(?!\d)/);
  const text = comment === -1 ? line : line.slice(0, comment);
  let end = text.length;
  while (end > 0 && /[\s,;]/.test(text.charAt(end - 1))) end--;
  return text
    .slice(0, end)
    .replace(/^[\s,;]+/, '')
    .replace(/ _{2,80}$/, '');
}

function openTypedList(all: readonly Line[], heading: Table['heading'], source: string): Table {
  const levelled = takeLevelLines(all.map(toTypedLine).filter(({ text }) => text !== ''));
  const { levelLines } = levelled;
  const { entries, asides } = outline(withRowsOfOneLine(levelled.lines));
  let separators = 0;
  for (const { text } of entries) separators += countCharacters(text, ' \t,;');
  checkCount(entries.length + separators, 'cells', source);
  const split = splitEntries(entries, levelLines.length > 0, source);
  return {
    heading,
    levelLines,
    ...split,
    asides: levelled.asides.concat(asides, split.asides ?? []),
  };
}

function toTypedLine({ line, text }: Line): TypedLine {
  const indent = text.startsWith('\t') ? TAB_WIDTH : text.length - text.trimStart().length;
  return { line, text: trimLine(text), indent };
}

/** Quizlet can put a semicolon between cards, so that they are all on one line. */
function withRowsOfOneLine(lines: readonly Line[]): readonly TypedLine[] {
  const [only] = lines;
  const cards = lines.length === 1 ? (only?.text.split(';', 100_000) ?? []) : [];
  const areCards = cards.length > 1 && cards.every((card) => /[,\t]| - /.test(card));
  const rows = only && areCards ? cards.map((text) => ({ ...only, text: text.trim() })) : lines;
  return rows.map((row) => ('indent' in row ? (row as TypedLine) : { ...row, indent: 0 }));
}

type Split = Pick<Table, 'rows'> & Partial<Table>;

/** Finds what parts the cells, for the list as a whole. If nothing does, a line is one entry. */
function splitEntries(entries: readonly Line[], hasLevels: boolean, source: string): Split {
  const by = (split: (text: string) => readonly string[]): Row[] =>
    entries.map(({ line, text }) => ({ line, cells: isLetters(text) ? [text] : split(text) }));
  const texts = sample(entries).map(({ text }) => text);
  const defined = texts.filter((text) => isDefinition(splitExplained(text)?.[0] ?? text));
  const isDictionary = defined.length > 1 && isMostly(texts, (text) => !!splitCard(text));
  const common = isDictionary ? undefined : commonDelimiter(texts);
  const others = texts.filter((text) => firstDelimiter(text) === undefined);
  const explained = countWhere(others, (text) => splitExplained(text) !== undefined);
  const spaced = others.filter((text) => /\s/.test(text) && !splitExplained(text));
  const singles = others.length - explained - spaced.length;

  if (common && isDelimited(common, explained + spaced.length, singles, hasLevels)) {
    const rows = splitRows(entries, common.delimiter, source);
    return common.delimiter === ',' ? { rows } : withoutContinuations(rows);
  }
  // The first line may be a title such as "Spring 2026", so it counts only when it stands alone.
  const body = texts.length > 1 ? texts.slice(1) : texts;
  const hasNumber = (text: string): boolean =>
    spaced.includes(text) && tokensOf(text).some(isNumber);
  if (countWhere(body, hasNumber) >= Math.max(body.length / 2, 1))
    return { rows: by(splitAtNumbers) };
  if (!isDictionary && spaced.length > Math.max(singles, explained, 1)) {
    if (!hasLevels && shareOf(spaced, (text) => GAP.test(text)) > 0.75) {
      return { rows: by((text) => text.split(GAP)) };
    }
  }
  if (!isDictionary && explained <= spaced.length && areRuns(spaced, singles, texts, hasLevels)) {
    const title = hasLevels ? undefined : titleAboveRuns(texts);
    const rows = by((text) => (text === title ? [text] : splitRun(text)));
    const remark = hasLevels ? undefined : 'as words with spaces between them';
    return { rows, shape: 'list', heading: 'none', remark };
  }
  const split = (text: string): readonly string[] =>
    isDictionary ? (splitCard(text) ?? text.split(GAP)) : (splitExplained(text) ?? [text]);
  return { rows: by(split), shape: 'cards' };
}

function isDelimited(
  { delimiter, lines }: { delimiter: string; lines: readonly string[] },
  phrases: number,
  singles: number,
  hasLevels: boolean,
): boolean {
  // A card may run on for some lines, but a tab or a bar is seldom there by chance.
  if (delimiter === '\t' || delimiter === '|') return 5 * lines.length >= phrases + singles;
  const cells = lines.reduce((sum, text) => sum + countCharacters(text, delimiter) + 1, 0);
  return (
    lines.length >= phrases &&
    (hasLevels || cells >= singles || lines.every((text) => /^\p{L}+[,;] ?[12]$/u.test(text)))
  );
}

/** Once meanings are seen to run over lines, a word alone on a line is taken for more of one. */
function withoutContinuations(rows: readonly Row[]): Split {
  const isAlone = ({ cells }: Row): boolean => cells.length === 1;
  const first = rows.findIndex((row) => !isAlone(row));
  const loose = sample(rows.slice(first)).filter(isAlone);
  const goesOn = ({ cells: [text = ''] }: Row): boolean =>
    /^\s*[-*•]/.test(text) || (kindOf(text) === 'meaning' && !isCapitalised(text));
  if (
    !loose.some(goesOn) ||
    isMostly(sample(rows), ({ cells }) => /^\s*[-*•]/.test(cells[0] ?? '') && cells.length > 1)
  )
    return { rows };
  const isKept = (row: Row, index: number): boolean => index < first || !isAlone(row);
  const words = rows.filter((row, index) => !isKept(row, index) && isLetters(row.cells[0] ?? ''));
  return {
    rows: rows.filter(isKept),
    asides: words.map(({ line, cells }) => ({ line, text: cells[0] ?? '' })),
  };
}

/** "ice cream 2" as two cells, and "1 the det 5120" as four. */
function splitAtNumbers(text: string): string[] {
  const tokens = text.split(/\s+/);
  const isAllHeadings = tokens.length > 1 && tokens.every(isKnownHeading);
  if (isAllHeadings || countWhere(tokens, isNumber) > 1) return tokens;
  if (isNumber(tokens.at(-1) ?? '')) return [tokens.slice(0, -1).join(' '), ...tokens.slice(-1)];
  if (isNumber(tokens[1] ?? '')) return [...tokens.slice(0, 2), tokens.slice(2).join(' ')];
  const rest = tokens.slice(1).join(' ');
  return isNumber(tokens[0] ?? '')
    ? [...tokens.slice(0, 1), ...(splitCard(rest) ?? [rest])]
    : [text];
}

/** Whether the lines with spaces are runs of words, and not phrases in a list of a word a line. */
function areRuns(
  spaced: readonly string[],
  singles: number,
  texts: readonly string[],
  hasLevels: boolean,
): boolean {
  const runs = spaced.filter(
    (text) => GAP.test(text) || tokensOf(text).length >= FEWEST_WORDS_IN_A_RUN,
  );
  if (spaced.length === 0 || repeatsSmallWords(spaced)) return false;
  if (hasLevels) {
    const isColumn = singles >= FEWEST_LINES_OF_A_COLUMN && singles > spaced.length;
    // Words added a line each below a saved line must not make that line look like a sentence.
    return !isColumn || runs.some((text) => text === text.toLowerCase());
  }
  const title = titleAboveRuns(texts);
  const [lines, longLines] = [spaced, runs].map((all) => countWhere(all, (text) => text !== title));
  if (!lines || !longLines || lines < singles) return false;
  // The last line of a run may be short, but a word alone higher up is a sign of a column.
  return texts.slice(0, -1).every((text) => /\s/.test(text)) || 2 * longLines > lines;
}

function titleAboveRuns([first = '', second]: readonly string[]): string | undefined {
  if (second === undefined || !isCapitalised(first)) return undefined;
  return !isCapitalised(second) || !/\s/.test(second) || /\d/.test(first) ? first : undefined;
}

function splitRun(text: string): string[] {
  const words = text.replace(/\([^()]*\)/g, ' ').trim();
  return splitExplained(words.replaceAll('\t', ' ')) ? [text] : words.split(/[\s,;]+/);
}
