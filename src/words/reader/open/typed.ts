// A list that somebody typed: finds what parts its cells, for the list as a whole.
import { countWhere, sumOf } from '../../../core/arrays.js';
import { isLetters } from '../../../core/word.js';
import { HEAD_CHARACTERS, isCapitalised, isNumber, splitExplained } from '../entry.js';
import { isKnownHeading } from '../headings.js';
import {
  checkCount,
  countCharacters,
  isMostly,
  type Line,
  MOST,
  type Row,
  sample,
  shareOf,
  type Table,
} from '../table.js';
import { commonDelimiter, firstDelimiter, splitRows, withoutContinuations } from './delimited.js';
import { withoutFields } from './fields.js';
import { takeLevelLines } from './level-lines.js';
import { outline, type TypedLine } from './outline.js';
import { openOwnLayout } from './own-layout.js';
import {
  FEWEST_WORDS_IN_A_RUN,
  isDefinition,
  repeatsSmallWords,
  splitCard,
  tokensOf,
  withoutBrackets,
} from './sentences.js';

const BLANK = / _{2,}$| ?(?<![.…])[.…]{3,}$/;
const GAP = /\s{2,}/;
const FEWEST_LINES_OF_A_COLUMN = 3;
const TAB_WIDTH = 4;

/** A sample of the entries, sorted by what follows their first word. */
interface Census {
  readonly texts: readonly string[];
  /** With spaces, but with no delimiter and nothing that marks a meaning. */
  readonly spaced: readonly string[];
  readonly explained: number;
  readonly singles: number;
  readonly hasLevels: boolean;
}

interface Splitter extends Partial<Pick<Table, 'shape' | 'heading' | 'remark'>> {
  readonly split: (text: string) => readonly string[];
}

export function openTypedList(
  lines: readonly Line[],
  likelihood: Table['heading'],
  source: string,
): Table {
  const typed = lines.map(toTypedLine).filter(({ text }) => text !== '');
  const levelled = takeLevelLines(typed);
  const own = /^[12]$/.test(typed[0]?.text ?? '') ? openOwnLayout(levelled, source) : undefined;
  if (own !== undefined) return own;
  const { levelLines } = levelled;
  const outlined = outline(withoutFields(withCardsOfOneLine(levelled.lines, source)));
  const asides = levelled.asides.concat(outlined.asides);
  const census = takeCensus(outlined.entries, levelLines.length > 0);
  // A heading has no bullet or number, and below a level line it would need a second name.
  const isEntry = outlined.opensWithMarker || (census.hasLevels && census.explained === 0);
  const heading = isEntry ? 'none' : likelihood;
  const isDictionary = hasDefinitions(census);
  const delimiter = isDictionary ? undefined : delimiterOf(census);
  if (delimiter !== undefined) {
    const cards = withoutContinuations(splitRows(outlined.entries, delimiter, source), delimiter);
    return { rows: cards.rows, heading, levelLines, asides: asides.concat(cards.asides ?? []) };
  }
  const { split, ...traits } = isDictionary ? DEFINITIONS : splitterOf(census);
  let cellCount = 0;
  const rows = outlined.entries.map(({ line, text }): Row => {
    const cells = isLetters(text) ? [text] : split(text);
    checkCount((cellCount += cells.length), 'cells', source);
    return { line, cells };
  });
  return { rows, heading, levelLines, asides, ...traits };
}

/** A line without its comment, its margins, a blank to write in, or a spreadsheet's empty cells. */
export function trimLine(line: string): string {
  if (!/[\s,;]/.test(line)) return line;
  const comment = line.search(/\s#(?!\d)/);
  const text = comment === -1 ? line : line.slice(0, comment);
  let end = text.length;
  while (end > 0 && /[\s,;]/.test(text.charAt(end - 1))) end--;
  const blank = BLANK.exec(text.slice(Math.max(end - HEAD_CHARACTERS, 0), end))?.[0] ?? '';
  return text.slice(0, end - blank.length).replace(/^[\s,;]+/, '');
}

function toTypedLine(item: Line): TypedLine {
  const { line, text } = item;
  const trimmed = trimLine(text);
  if (trimmed === text) return item;
  const indent = text.startsWith('\t') ? TAB_WIDTH : text.length - text.trimStart().length;
  return { line, text: trimmed, indent };
}

/** Quizlet can put a semicolon between cards, so that they are all on one line. */
function withCardsOfOneLine(lines: readonly Line[], source: string): readonly Line[] {
  const [only] = lines;
  if (only === undefined || lines.length > 1) return lines;
  checkCount(countCharacters(only.text, ';'), 'lines', source);
  const cards = only.text.split(';').map((text) => ({ line: only.line, text: text.trim() }));
  return cards.every(({ text }) => /[,\t]| - /.test(text)) ? cards : lines;
}

function takeCensus(entries: readonly Line[], hasLevels: boolean): Census {
  const texts = sample(entries).map(({ text }) => text);
  const undelimited = texts.filter((text) => firstDelimiter(text) === undefined);
  const plain = undelimited.filter((text) => splitExplained(text) === undefined);
  const spaced = plain.filter((text) => /\s/.test(text));
  const explained = undelimited.length - plain.length;
  return { texts, spaced, explained, singles: plain.length - spaced.length, hasLevels };
}

function hasDefinitions({ texts }: Census): boolean {
  const defined = countWhere(texts, (text) => isDefinition(splitExplained(text)?.[0] ?? text));
  return defined > 1 && isMostly(texts, (text) => splitCard(text) !== undefined);
}

function delimiterOf({ texts, spaced, explained, singles, hasLevels }: Census): string | undefined {
  const common = commonDelimiter(texts);
  if (common === undefined) return undefined;
  const { delimiter, lines } = common;
  // A card may run on for some lines, but a tab or a bar is seldom there by chance.
  if (delimiter === '\t' || delimiter === '|') {
    return 6 * lines.length >= texts.length ? delimiter : undefined;
  }
  const cells = sumOf(lines, (text) => countCharacters(text, delimiter) + 1);
  const areLevelled = lines.every((text) => /^\p{L}{1,64}[,;] ?[12]$/u.test(text));
  const outweighsSingles = hasLevels || areLevelled || cells >= singles;
  return outweighsSingles && lines.length >= explained + spaced.length ? delimiter : undefined;
}

const DEFINITIONS: Splitter = {
  split: (text) => splitCard(text) ?? splitAt(text, GAP),
  shape: 'cards',
};

/** If nothing parts the cells, a line is one entry: it is never cut into words as a last resort. */
function splitterOf(census: Census): Splitter {
  const { texts, spaced, explained, singles, hasLevels } = census;
  // The first line may be a title such as "Spring 2026", so it counts only when it stands alone.
  const body = texts.length > 1 ? texts.slice(1) : texts;
  const numbered = new Set(spaced.filter((text) => tokensOf(text).some(isNumber)));
  if (shareOf(body, (text) => numbered.has(text)) >= 0.5) return splitterAtNumbers(texts);
  const areSetInColumns = !hasLevels && shareOf(spaced, (text) => GAP.test(text)) > 0.75;
  if (areSetInColumns && spaced.length > Math.max(singles, explained, 1)) {
    return { split: (text) => splitAt(text, GAP) };
  }
  if (explained > spaced.length || !areRuns(census)) {
    return { split: (text) => splitExplained(text) ?? [text], shape: 'cards' };
  }
  const title = hasLevels ? undefined : titleAboveRuns(texts);
  return {
    split: (text) => (text === title ? [text] : splitRun(text)),
    shape: 'list',
    heading: 'none',
    remark: hasLevels ? undefined : 'as words with spaces between them',
  };
}

function splitterAtNumbers(texts: readonly string[]): Splitter {
  const [first = '', second = ''] = texts;
  // "1 cat" and "2 dog" alone are too few to show that their numbers are no levels.
  if (texts.length === 2 && first.startsWith('1 ') && second.startsWith('2 ')) {
    return { split: (text) => splitAtNumbers(text).slice(1) };
  }
  const heading = tokensOf(first).every(isKnownHeading) ? first : undefined;
  return { split: (text) => (text === heading ? tokensOf(text) : splitAtNumbers(text)) };
}

/** "ice cream 2" as two cells, and "1 the det 5120" as four. */
function splitAtNumbers(text: string): string[] {
  const tokens = splitAt(text, /:?\s+/);
  const number = tokens.findIndex(isNumber);
  if (number === -1) return [text];
  if (tokens.length === 2 || tokens.findLastIndex(isNumber) > number) return tokens;
  const [before, after] = [tokens.slice(0, number).join(' '), tokens.slice(number + 1).join(' ')];
  const cells = [before, tokens[number] ?? '', ...(splitCard(after) ?? [after])];
  return cells.filter((cell) => cell !== '');
}

/** It stops one past the limit, which is enough to be refused. */
function splitAt(text: string, separator: RegExp): string[] {
  return text.split(separator, MOST.cells + 1);
}

/** Whether the lines with spaces are runs of words, and not phrases in a list of a word a line. */
function areRuns({ texts, spaced, singles, hasLevels }: Census): boolean {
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
  const words = withoutBrackets(text).trim();
  return splitExplained(tokensOf(words).join(' ')) ? [text] : splitAt(words, /[\s,;]+/);
}
