import { countWhere } from '../../core/arrays.js';
import type { Collector } from './collector.js';
import {
  hasCommas,
  isCapitalised,
  type Pair,
  parseLevelThenWord,
  parseNamedHeading,
  parseWordThenLevel,
  withoutMarker,
} from './line-shapes.js';
import { type Row, sample } from './rows.js';

type PairParser = (text: string) => Pair | undefined;

const NUMBERED_TITLE = /^(?:Week|Unit|List|Year|Grade|Term|Lesson|Class|Set|Group) \d+$/;
const ROWS_CHECKED_FOR_NUMBERING = 200;

const parseMarkedWordThenLevel: PairParser = (text) => parseWordThenLevel(withoutMarker(text));

/** How to read each row, if most of them are a word and its level, in either order. */
export function findPairParser(rows: readonly Row[]): PairParser | undefined {
  const telling = sample(rows).filter(
    ({ text, endsInEmptyCell }) =>
      parseNamedHeading(text) === undefined && !(endsInEmptyCell && /^\p{L}+$/u.test(text)),
  );
  // The first row may be a title such as "Week 1", so it counts only when it stands alone.
  const voters = telling.length > 1 && telling[0] === rows[0] ? telling.slice(1) : telling;
  const fitsMost = (parser: PairParser): boolean =>
    2 * countWhere(voters, ({ text }) => parser(text) !== undefined) > voters.length;
  if (fitsMost(parseLevelThenWord) && !isNumbered(rows)) return parseLevelThenWord;
  return fitsMost(parseMarkedWordThenLevel) ? parseMarkedWordThenLevel : undefined;
}

/** Whether the numbers before the words count the lines, and are no levels. */
export function isNumbered(rows: readonly Row[]): boolean {
  const head = rows.slice(0, ROWS_CHECKED_FOR_NUMBERING);
  const numbered = head.filter(({ text }) => /^\d+[\s,;]/.test(text));
  const numbers = numbered.map(({ text }) => Number.parseInt(text));
  if (2 * numbers.length <= head.length) return false;
  const couldBeLevels = numbers.every((number) => number <= 2);
  if (couldBeLevels && (numbers.length > 2 || head.some(({ text }) => hasCommas(text)))) {
    return false;
  }
  const steps = numbers.filter((number, index) => number - 1 === numbers[index - 1]).length;
  return 2 * steps >= numbers.length;
}

export function readPairList(rows: readonly Row[], parser: PairParser, collector: Collector): void {
  let hasMoreCells = false;
  for (const row of rows) {
    const pair = parser(row.text);
    const isTitle = row === rows[0] && pair !== undefined && looksLikeTitle(row, pair, rows[1]);
    if (pair !== undefined && !isTitle) {
      collector.addWithLevel(pair.word, pair.level, row.line);
      hasMoreCells ||= pair.hasMoreCells === true;
    } else if (isWordWithoutLevel(row, rows[0])) {
      collector.add(row.text, row.line);
    } else {
      collector.skip(row.text, row.line);
    }
  }
  if (hasMoreCells) collector.note('the columns after the level were left out');
}

/** Only a capital tells a title from a word with no level. A spreadsheet's later rows are words. */
function isWordWithoutLevel(row: Row, first: Row | undefined): boolean {
  return !isCapitalised(row.text) || (row.endsInEmptyCell && row !== first);
}

function looksLikeTitle({ text }: Row, { level }: Pair, second: Row | undefined): boolean {
  if (second === undefined || hasCommas(text)) return false;
  return NUMBERED_TITLE.test(text) || level.length > 1 || hasCommas(second.text);
}
