import { MAX_WORD_LETTERS } from '../../core/limits.js';
import type { Collector } from './collector.js';

// Big lists are nearly always clean. These readers check the whole text at once, which is
// several times faster than the line-by-line reader and gives the same words.

/** Reads a lower-case word a line. False, having read nothing, for any other text. */
export function readCleanWordLines(text: string, collector: Collector): boolean {
  if (/[^a-z\n]/.test(text)) return false;
  const words = text.split('\n').filter((word) => word !== '');
  if (words.some(isTooLong)) return false;
  collector.addChecked(words);
  return true;
}

/** Whether the text has only level lines and lower-case words, as the files that we save do. */
export function isCleanLevelFile(text: string): boolean {
  return /^\s*(?:[12] *(?:\n|$)|$)/.test(text) && !/[^a-z \n]/.test(text.replace(/^[12] *$/gm, ''));
}

function isTooLong(word: string): boolean {
  return word.length > MAX_WORD_LETTERS;
}
