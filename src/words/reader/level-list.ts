import { countWhere } from '../../core/arrays.js';
import { isLetters, type Level } from '../../core/word.js';
import type { Collector } from './collector.js';
import {
  hasSpaces,
  isCapitalised,
  isLevelLine,
  parseHeading,
  parseNamedHeading,
  withoutMarker,
} from './line-shapes.js';
import { type Row, sample } from './rows.js';
import { separatorUnderLevels, splitEntries } from './separators.js';

const MOST_WORDS_ABOVE_A_LEVEL = 3;

/** The index of the first level line, or -1 if the list has none, or only a stray number. */
export function findFirstLevel(rows: readonly Row[]): number {
  const isBelowTitles = (index: number): boolean =>
    index < MOST_WORDS_ABOVE_A_LEVEL && rows.slice(0, index).every(couldBeTitle);
  // A wrong level at the top counts, so that it is refused and not taken for a title.
  const first = rows.findIndex(
    ({ text }, index) => isLevelLine(text) || (/^-?\d{1,2}$/.test(text) && isBelowTitles(index)),
  );
  const row = rows[first];
  if (row === undefined || parseNamedHeading(row.text) !== undefined) return first;
  const above = rows.slice(0, first).map(({ text }) => withoutMarker(text));
  const isMidList = row.text === '1' && countWhere(above, isLetters) > 1;
  const isFarDown = countWhere(above, (text) => !hasSpaces(text)) > MOST_WORDS_ABOVE_A_LEVEL;
  return isMidList || isFarDown ? -1 : first;
}

export function readLevelList(rows: readonly Row[], first: number, collector: Collector): void {
  const separator = separatorUnderLevels(
    sample(rows.slice(first)).flatMap(({ text }) => {
      const words = parseHeading(text)?.words.trim() ?? withoutMarker(text);
      return words === '' ? [] : [words];
    }),
  );
  // Words above a first line of "2" are the easy ones, whose own line was left out.
  const startsAtTwo = parseHeading(rows[first]?.text ?? '')?.level === '2';
  let level: Level | undefined;
  rows.forEach((row, index) => {
    if (index < first && (isCapitalised(row.text) || !startsAtTwo)) {
      collector.skip(row.text, row.line);
      return;
    }
    const heading = index < first ? undefined : parseHeading(row.text);
    if (heading !== undefined) {
      level = collector.parseLevel(heading.level, row.line);
      if (heading.remark !== '') collector.skip(heading.remark, row.line);
    }
    for (const entry of splitEntries(heading?.words ?? withoutMarker(row.text), separator)) {
      collector.add(entry, row.line, level);
    }
  });
}

function couldBeTitle({ text }: Row): boolean {
  return isCapitalised(text) || hasSpaces(text);
}
