import { chunk } from '../core/arrays.js';
import { LEVELS } from '../core/word.js';
import type { Dictionary } from './dictionary.js';

const WORDS_PER_LINE = 7;

export function formatWordLines(words: readonly string[]): string[] {
  return chunk(words, WORDS_PER_LINE).map((line) => line.join(' '));
}

/** The layout that we save: a line with a level, then its words. */
export function formatLevelFile(dictionary: Dictionary): string {
  const lines = LEVELS.flatMap((level) => [
    `${level}`,
    ...formatWordLines(dictionary.words(level)),
  ]);
  return `${lines.join('\n')}\n`;
}

/** The sorted `word level` lines: what a transcript hashes, and how a built-in list is stored. */
export function formatCanonical(dictionary: Dictionary): string {
  if (dictionary.variation === undefined) return canonicalLines(dictionary).text;
  // A class may have hundreds of variations of one list, so its lines are made once and spliced.
  const { base, changes } = dictionary.variation;
  const { text, starts } = base.derived(canonicalLines);
  const pieces: string[] = [];
  let next = 0;
  for (const [word, level] of changes) {
    const place = base.packed().placeOf(word);
    pieces.push(
      text.slice(starts[next], starts[place]),
      level === null ? '' : `${word} ${level}\n`,
    );
    next = base.packed().levelOf(word) === undefined ? place : place + 1;
  }
  return pieces.join('') + text.slice(starts[next]);
}

/** `starts` has the place of each line, and then the end of the last. */
function canonicalLines(dictionary: Dictionary): { text: string; starts: Int32Array } {
  const words = dictionary.packed();
  const starts = new Int32Array(words.size + 1);
  const lines = Array.from({ length: words.size }, (_, index) => {
    const line = `${words.wordAt(index)} ${words.levelAt(index)}\n`;
    starts[index + 1] = (starts[index] ?? 0) + line.length;
    return line;
  });
  return { text: lines.join(''), starts };
}
