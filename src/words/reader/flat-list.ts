import { countWhere } from '../../core/arrays.js';
import type { Collector } from './collector.js';
import {
  hasCommas,
  hasSpaces,
  isCapitalised,
  withoutBareNumber,
  withoutMarker,
} from './line-shapes.js';
import { isNumbered } from './pair-list.js';
import { type Row, sample } from './rows.js';
import { separatorWithoutLevels, splitEntries } from './separators.js';

const UNDERLINE = /^[-=~*]{3,}$/;
/** "cat - a small pet", "cat: a small pet", "cat (noun)". */
const EXPLAINED = /^([^\s:(]+)(?::| {1,3}[-–—=] | {0,3}\()\s*\S/;
/** "Monday: cat, dog". */
const LABELLED = /^(\p{Lu}[^:,]{0,40}):(?= ?[^\s,]+,)/u;

/** Reads a list without levels: a word a line, or words with commas or spaces between them. */
export function readFlatList(rows: readonly Row[], collector: Collector): void {
  const unmark = isNumbered(rows) ? withoutBareNumber : withoutMarker;
  const title = findTitle(rows, unmark);
  if (title !== undefined) collector.skip(title.text, title.line);
  const body = title === undefined ? rows : rows.slice(1);
  const texts = sample(body).map(({ text }) => unmark(text).replace(LABELLED, ''));
  const isExplained = 2 * countWhere(texts, (text) => EXPLAINED.test(text)) > texts.length;
  const separator = isExplained ? 'none' : separatorWithoutLevels(texts);
  for (const row of body) {
    let text = unmark(row.text);
    const label = separator === 'commas' ? LABELLED.exec(text)?.[0] : undefined;
    if (label !== undefined) collector.skip(label, row.line);
    text = (isExplained ? EXPLAINED.exec(text)?.[1] : undefined) ?? text.slice(label?.length);
    for (const entry of splitEntries(text, separator)) collector.add(entry, row.line);
  }
  if (isExplained) collector.note('the text after each word was left out');
  if (separator === 'spaces') collector.note('read as words with spaces between them');
}

/** A title of one word cannot be told from a word, unless it is underlined or all below is marked. */
function findTitle(rows: readonly Row[], unmark: (text: string) => string): Row | undefined {
  const [first, second] = rows;
  if (first === undefined || second === undefined) return undefined;
  const isMarked = ({ text }: Row): boolean => unmark(text) !== text;
  if (isMarked(first) || EXPLAINED.test(first.text)) return undefined;
  const standsOut = UNDERLINE.test(second.text) || sample(rows.slice(1)).every(isMarked);
  return standsOut || readsAsTitle(first.text, second.text) ? first : undefined;
}

function readsAsTitle(first: string, second: string): boolean {
  if (!isCapitalised(first) || LABELLED.test(first)) return false;
  if (hasCommas(first)) return /\d/.test(first);
  return hasSpaces(first) && (!isCapitalised(second) || !hasSpaces(second));
}
