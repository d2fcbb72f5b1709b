import { isLetters } from '../../core/word.js';

// What a single line of a typed list looks like. The readers weigh these over the whole file.

const BULLET = /^(?:[-*•◦‣·–—+>→\p{So}\p{Co}]\ufe0f?|\[[ xX]?\]|o\t)\s*/u;
const NUMBER =
  /^(?:\(?(?:\d{1,7}|(?:[a-zA-Z]|[ivx]{2,5})(?=[.)]\s))[.)]|\d{1,7} ?[-–:](?!\d))\s*(?=\S)/;
const BARE_NUMBER = /^\d{1,7}(?:\s+|[,;]\s*)(?=\S)/;
/** A worksheet in columns: "1. cat   6. dog". */
const LATER_NUMBER = /\s\d{1,7}[.)]\s/g;
const HEADING =
  /^[\s"*_=[(#-]{0,20}(?:(?:level|Level|LEVEL)[\s:#-]{0,3}(-?\d+(?:\.\d+)?)|L(?:evel|EVEL) ([Oo]ne|[Tt]wo|[Tt]hree|ONE|TWO|THREE))\b(.*)$/;
const WORD_THEN_LEVEL = /^([^,;\t|]*[^\s,;|]) {0,9}[,;\t|]\s*"?(-?\d[\d.eE+]*)"?([,;\t|].*)?$/;
const WORD_SPACE_LEVEL = /^(.*[^\s\d:=-])[\s:=]{1,40}(?:- )?\(?(-?\d+)\)?$/;
const LEVEL_THEN_WORD = /^"?(\d+)"?[,;\s]\s*([^\s,;][^,;\t]*)$/;
const LONGEST_PAIR = 300;

export interface Pair {
  readonly word: string;
  readonly level: string;
  readonly hasMoreCells?: boolean;
}

export interface Heading {
  readonly level: string;
  /** The words after "Level 1:" on the same line. */
  readonly words: string;
  /** Any other text after the level, such as "(easy)". */
  readonly remark: string;
}

/** A line without its comment, its margins, a blank to write in, or a spreadsheet's empty cells. */
export function trimLine(line: string): string {
  if (isLetters(line)) return line;
  const comment = line.search(/(?:^|\s)#/);
  const text = comment === -1 ? line : line.slice(0, comment);
  let end = text.length;
  while (end > 0 && /[\s,;_]/.test(text.charAt(end - 1))) end--;
  return text.slice(0, end).replace(/^[\s,;]+/, '');
}

export function withoutMarker(text: string): string {
  if (isLetters(text)) return text;
  if (NUMBER.test(text)) return text.replace(NUMBER, '').replace(LATER_NUMBER, ',');
  return text.replace(BULLET, '').replace(BULLET, '');
}

export function withoutBareNumber(text: string): string {
  return NUMBER.test(text) ? withoutMarker(text) : text.replace(BARE_NUMBER, '');
}

/** A line such as "Level 1", "[Level 2]" or "Level 1: cat dog". */
export function parseNamedHeading(text: string): Heading | undefined {
  const match = HEADING.exec(text);
  if (match === null) return undefined;
  const level = match[1] ?? match[2] ?? '';
  const after = match[3] ?? '';
  const listsWords = after.startsWith(':') && (hasCommas(after) || after === after.toLowerCase());
  if (listsWords && /\p{L}/u.test(after)) return { level, words: after.slice(1), remark: '' };
  return { level, words: '', remark: /\p{L}/u.test(after) ? after : '' };
}

/** A named heading, or a line with a number and nothing else. */
export function parseHeading(text: string): Heading | undefined {
  if (isLetters(text)) return undefined;
  const level = /^"?(-?\d+(?:\.\d+)?)"?:?$/.exec(text)?.[1];
  return level === undefined ? parseNamedHeading(text) : { level, words: '', remark: '' };
}

export function isLevelLine(text: string): boolean {
  return /^"?[12]"?:?$/.test(text) || parseNamedHeading(text) !== undefined;
}

export function isCapitalised(text: string): boolean {
  return /^\p{Lu}/u.test(text);
}

export function parseWordThenLevel(text: string): Pair | undefined {
  if (text.length > LONGEST_PAIR || !/\d/.test(text)) return undefined;
  const [, word, level, more] = WORD_THEN_LEVEL.exec(text) ?? WORD_SPACE_LEVEL.exec(text) ?? [];
  if (word === undefined || level === undefined) return undefined;
  return { word, level, hasMoreCells: more !== undefined };
}

export function parseLevelThenWord(text: string): Pair | undefined {
  const [, level, word] = (text.length <= LONGEST_PAIR && LEVEL_THEN_WORD.exec(text)) || [];
  return word === undefined || level === undefined ? undefined : { word, level };
}

export function hasCommas(text: string): boolean {
  return /[,;\t]/.test(text);
}

export function hasSpaces(text: string): boolean {
  return /\s/.test(text);
}
