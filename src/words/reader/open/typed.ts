// A list that somebody typed: finds what parts its cells, for the list as a whole.
import { countWhere, sumOf } from '../../../core/arrays.js';
import { isLetters } from '../../../core/word.js';
import { isNumber, splitExplained } from '../entry.js';
import { isKnownHeading } from '../headings.js';
import { checkCount, countCharacters, MOST } from '../limits.js';
import { HEAD_CHARACTERS, isCapitalised, trimLine, withoutMarker } from '../marks.js';
import { sample, shareOf } from '../sample.js';
import {
  hasSmallWord,
  isDefinition,
  repeatsSmallWords,
  splitCard,
  tokensOf,
} from '../sentences.js';
import type { ListLine, Row, Table } from '../table.js';
import { commonDelimiter, firstDelimiter, splitRows, withoutContinuations } from './delimited.js';
import { takeLevelLines } from './level-lines.js';
import { outline, type TypedLine } from './outline.js';

const GAP = /\s{2,}/;
const TITLE = /\b(?:\d+|spellings?|vocabulary|word list|words$|our words)\b/i;
const FEWEST_WORDS_IN_A_RUN = 3;
const TAB_WIDTH = 4;

/** How to cut a line, and what that tells of the table. */
interface Splitter extends Partial<Pick<Table, 'shape' | 'heading'>> {
  readonly cut: (text: string) => readonly string[];
}

export function openTypedList(all: readonly ListLine[], source: string): Table {
  const typed = all.map(toTypedLine).filter(({ text }) => text !== '');
  const { levelLines, lines, asides } = takeLevelLines(typed);
  const hasLevels = levelLines.length > 0;
  const isOwn = hasLevels && isOwnLayout(lines, /^[12]$/.test(typed[0]?.text ?? ''));
  const outlined = isOwn ? undefined : outline(withCardsOfOneLine(lines, source));
  const { entries = lines, details } = outlined ?? {};
  const texts = sample(entries).map(({ text }) => text);
  // A heading has no bullet or number, and below a level line it is only that of a glossary.
  const isEntry = outlined?.entries[0]?.marker ?? (hasLevels && !/ [-–] /.test(texts[0] ?? ''));
  const heading: Table['heading'] = isEntry ? undefined : 'possible';
  const table = { heading, levelLines, asides: asides.concat(outlined?.asides ?? []), details };
  const delimiter = isOwn || areDefinitions(texts) ? undefined : delimiterOf(texts, hasLevels);
  if (delimiter !== undefined) {
    const rows = splitRows(entries, delimiter, source);
    return withoutContinuations({ ...table, rows }, delimiter);
  }
  const { cut, ...traits } = isOwn ? OWN_LAYOUT : splitterOf(texts, hasLevels);
  let cellCount = 0;
  const rows = entries.map(({ line, text }): Row => {
    const cells = isLetters(text) ? [text] : cut(text);
    checkCount((cellCount += cells.length), 'cells', source);
    return { line, cells };
  });
  return { ...table, rows, ...traits };
}

const OWN_LAYOUT: Splitter = {
  cut: (text) => cutAtSpaces(isRun(text) ? text : withoutMarker(text), isRun(text)),
  shape: 'spaced',
  heading: undefined,
};

function toTypedLine(item: ListLine): TypedLine {
  const { line, text } = item;
  const trimmed = trimLine(text);
  if (trimmed === text) return item;
  const indent = text.startsWith('\t') ? TAB_WIDTH : text.length - text.trimStart().length;
  return { line, text: trimmed, indent };
}

/** Quizlet can put a semicolon between cards, so that they are all on one line. */
function withCardsOfOneLine(lines: readonly ListLine[], source: string): readonly ListLine[] {
  const [only] = lines;
  if (only === undefined || lines.length > 1) return lines;
  checkCount(countCharacters(only.text, ';'), 'lines', source);
  const cards = only.text.split(';').map((text) => ({ line: only.line, text: text.trim() }));
  return cards.every(({ text }) => /[,\t]| - /.test(text)) ? cards : lines;
}

/** A file of ours that somebody has edited: half of what is below its level lines is runs of words. */
function isOwnLayout(lines: readonly ListLine[], opensAsSaved: boolean): boolean {
  const texts = sample(lines).map(({ text }) => text);
  if (!opensAsSaved && texts.filter(splitExplained).length > 1) return false;
  return 2 * texts.filter(isRun).flatMap(tokensOf).length >= texts.flatMap(tokensOf).length;
}

/** We save in alphabetical order. A run in any other order must have nothing of a meaning about it. */
function isRun(text: string): boolean {
  const tokens = tokensOf(text.toLowerCase());
  const words = tokens.filter((token) => /^\p{L}/u.test(token));
  if (words.length < FEWEST_WORDS_IN_A_RUN || /[,;]|^\p{Lu}\p{Ll}/u.test(text)) return false;
  const isSorted = words.every((word, index) => word >= (words[index - 1] ?? ''));
  if (isSorted && words.length > FEWEST_WORDS_IN_A_RUN) return true;
  return words.length === tokens.length && !hasSmallWord(text);
}

/** A comma must be on half of the lines that have more than a word, and outweigh the others in cells. */
function delimiterOf(texts: readonly string[], hasLevels: boolean): string | undefined {
  const { delimiter, lines } = commonDelimiter(texts);
  if (lines.length === 0) return undefined;
  // A card may run on for some lines, but a tab or a bar is seldom there by chance.
  if (/[\t|]/.test(delimiter)) return 6 * lines.length >= texts.length ? delimiter : undefined;
  const singles = countWhere(texts, (text) => !/[\s,;:]/.test(text));
  const cells = sumOf(lines, (text) => countCharacters(text, delimiter) + 1);
  const areLevelled = hasLevels || lines.every((text) => /[,;] ?[12]$/.test(text));
  const isCommon = 2 * lines.length >= texts.length - singles;
  return isCommon && (areLevelled || cells >= singles) ? delimiter : undefined;
}

/** The way of cutting a line that most of these lines call for. */
function splitterOf(texts: readonly string[], hasLevels: boolean): Splitter {
  const atGaps = (text: string): string[] => cutAt(text, GAP);
  const asCard = (text: string): string[] => splitCard(text) ?? atGaps(text);
  if (areDefinitions(texts)) return { cut: asCard, shape: 'cards' };
  const undelimited = texts.filter((text) => !firstDelimiter(text));
  const plain = undelimited.filter((text) => !splitExplained(text));
  const spaced = plain.filter((text) => /\s/.test(text));
  const [explained, singles] = [undelimited.length - plain.length, plain.length - spaced.length];
  // The first line may be a title such as "Spring 2026", so it counts only when it stands alone.
  const body = texts.slice(texts.length > 1 ? 1 : 0);
  const numbered = body.filter((text) => spaced.includes(text) && tokensOf(text).some(isNumber));
  if (2 * numbered.length >= body.length) return splitterAtNumbers(texts);
  const hasGaps = !hasLevels && shareOf(spaced, (text) => GAP.test(text)) > 0.75;
  if (hasGaps && spaced.length > Math.max(singles, explained, 1)) return { cut: atGaps };
  const title = hasLevels ? undefined : titleAboveRuns(texts);
  const runs = spaced.filter((text) => text !== title);
  if (explained <= runs.length && areRuns(runs, singles + explained, hasLevels)) {
    return { ...OWN_LAYOUT, cut: (text) => (text === title ? [text] : cutAtSpaces(text, false)) };
  }
  if (2 * explained <= texts.length - plain.length) return { cut: (text) => [text] };
  return { cut: (text) => splitExplained(text) ?? [text], shape: 'cards' };
}

/** Most lines are "gnu a big antelope" or the like. If only an article shows it, one must come twice. */
function areDefinitions(texts: readonly string[]): boolean {
  const defined = texts.filter((text) => isDefinition(splitExplained(text)?.[0] ?? text));
  const openers = defined.map((text) => /^\S+ (an?|the|to) [a-z ]+$/.exec(text)?.[1]);
  const hasEvidence = openers.includes(undefined) || new Set(openers).size < openers.length;
  return defined.length > 1 && hasEvidence && 2 * texts.filter(splitCard).length > texts.length;
}

function splitterAtNumbers([first = '', second = '', third]: readonly string[]): Splitter {
  // "1 cat" and "2 dog" alone are too few to show that their numbers are no levels.
  const start = Number(third === undefined && /^1 \S+$/.test(first) && second.startsWith('2 '));
  const heading = tokensOf(first).every(isKnownHeading) ? first : undefined;
  return { cut: (text) => (text === heading ? tokensOf(text) : cutAtNumbers(text).slice(start)) };
}

/** "ice cream 2" as two cells, and "1 the det 5120" as four. */
function cutAtNumbers(text: string): string[] {
  const tokens = cutAt(text, /:?\s+/);
  const number = tokens.findIndex(isNumber);
  if (number === -1) return [text];
  if (tokens.length === 2 || tokens.findLastIndex(isNumber) > number) return tokens;
  const [before, after] = [tokens.slice(0, number).join(' '), tokens.slice(number + 1).join(' ')];
  const cells = [before, tokens[number] ?? '', ...(splitCard(after) ?? [after])];
  return cells.filter((cell) => cell !== '');
}

/** It stops one past the limit, which is enough to be refused. */
function cutAt(text: string, separator: RegExp): string[] {
  return text.split(separator, MOST.cells + 1);
}

/** Spaces part words where most rows have them. Short rows may be phrases, so more must be such. */
function areRuns(spaced: readonly string[], others: number, hasLevels: boolean): boolean {
  if (spaced.length === 0 || repeatsSmallWords(spaced)) return false;
  const long = spaced.filter((text) => /\s.*\s/.test(text));
  const needed = 2 * long.length >= spaced.length ? others : 1.5 * others + 1;
  if (!hasLevels) return spaced.length >= needed;
  // Our own layout has spaces, and words that are added to it a line each must not outvote them.
  return others < FEWEST_WORDS_IN_A_RUN || others <= spaced.length || !long.every(isCapitalised);
}

/** A first row is a title if its capitals, its length or what it says sets it apart from the next. */
function titleAboveRuns([first = '', second = '', third]: readonly string[]): string | undefined {
  if ((third === undefined && !/\s/.test(second)) || GAP.test(first)) return undefined;
  const shapeOf = (text: string): string => text.slice(0, HEAD_CHARACTERS).replace(/\S+/g, 'x');
  const isUnlike = shapeOf(first) !== shapeOf(second);
  if (!isCapitalised(first)) return isUnlike && TITLE.test(first) ? first : undefined;
  const standsOut = !isCapitalised(second) && (isUnlike || tokensOf(first).every(isCapitalised));
  return standsOut || TITLE.test(first) ? first : undefined;
}

/** What stands in round brackets is a remark, and a word with its meaning, or "Good luck!", stays whole. */
function cutAtSpaces(text: string, isSureRun: boolean): string[] {
  const words = text.replace(/\([^()]*\)/g, ' ').trim();
  const isWhole = splitExplained(tokensOf(words).join(' ')) ?? /^[A-Z].*!$/.test(text);
  return isWhole && !isSureRun ? [text] : cutAt(words, /[\s,;]+/);
}
