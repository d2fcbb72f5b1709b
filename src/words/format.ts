import { chunk } from '../core/arrays.js';
import type { Dictionary } from './dictionary.js';
import { LEVELS } from './lexicon.js';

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
  const words = dictionary.packed();
  const lineAt = (_: unknown, index: number): string =>
    `${words.wordAt(index)} ${words.levelAt(index)}\n`;
  return Array.from({ length: words.size }, lineAt).join('');
}
