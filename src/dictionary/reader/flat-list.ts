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

const UNDERLINE = /^[-=_~*]{3,}$/;

/** Reads a list without levels: a word a line, or words with commas or spaces between them. */
export function readFlatList(rows: readonly Row[], collector: Collector): void {
  const unmark = isNumbered(rows) ? withoutBareNumber : withoutMarker;
  const [first, second] = rows;
  const hasTitle = first !== undefined && second !== undefined && isTitle(first.text, second.text);
  if (hasTitle) collector.skip(first.text, first.line);
  const body = hasTitle ? rows.slice(1) : rows;
  const separator = separatorWithoutLevels(sample(body).map(({ text }) => unmark(text)));
  for (const { text, line } of body) {
    for (const entry of splitEntries(unmark(text), separator)) collector.add(entry, line);
  }
  if (separator === 'spaces') collector.note('read as words with spaces between them');
}

/** A title of one word cannot be told from a word, unless it is underlined. */
function isTitle(first: string, second: string): boolean {
  if (UNDERLINE.test(second)) return true;
  if (!isCapitalised(first)) return false;
  if (hasCommas(first)) return /\d/.test(first);
  return hasSpaces(first) && (!isCapitalised(second) || !hasSpaces(second));
}
