import { splitExplained, withoutMarker } from '../entry.js';
import { checkCount, MOST, type Row, sample, type Table } from '../table.js';
import type { Levelled } from './level-lines.js';
import {
  FEWEST_WORDS_IN_A_RUN,
  isAlphabetical,
  isSmallWord,
  tokensOf,
  withoutBrackets,
} from './sentences.js';

// A file in our own layout that somebody has edited. One odd entry must cost no other its place.

/** A label, an abbreviation or a number. */
const STRAY = /[.:?!]$|^\d+$/;

/** Undefined unless at least half of what stands below the level lines is runs of words. */
export function openOwnLayout(
  { levelLines, lines, asides }: Levelled,
  source: string,
): Table | undefined {
  const texts = sample(lines).map(({ text }) => text);
  const countTokens = (all: readonly string[]): number => all.flatMap(tokensOf).length;
  const runs = texts.filter(isRun);
  if (runs.length === 0 || 2 * countTokens(runs) < countTokens(texts)) return undefined;
  const skipped = [...asides];
  let cellCount = 0;
  const rows = lines.map(({ line, text }): Row => {
    if (!isRun(text) && splitExplained(withoutMarker(text)) !== undefined) {
      return { line, cells: [text] };
    }
    const tokens = withoutMarker(withoutBrackets(text)).split(/[\s,;]+/, MOST.cells + 1);
    checkCount((cellCount += tokens.length), 'cells', source);
    for (const token of tokens) if (STRAY.test(token)) skipped.push({ line, text: token });
    return { line, cells: tokens.filter((token) => !STRAY.test(token)) };
  });
  return { rows, heading: 'none', shape: 'list', levelLines, asides: skipped };
}

/** We save in alphabetical order. A run in any other order must have nothing of a meaning about it. */
function isRun(text: string): boolean {
  const tokens = tokensOf(text);
  const words = tokens.filter((token) => /^\p{L}/u.test(token));
  if (words.length < FEWEST_WORDS_IN_A_RUN || /[,;]|^\p{Lu}\p{Ll}/u.test(text)) return false;
  if (words.length > FEWEST_WORDS_IN_A_RUN && isAlphabetical(words)) return true;
  return words.length === tokens.length && !tokens.slice(1).some(isSmallWord);
}
