import type { Level } from '../../core/word.js';
import { Dictionary } from '../dictionary.js';
import { packWords } from '../packing.js';

/** Whether the text has only level lines and lower-case words, as the files that we save do. */
export function isCleanLevelFile(text: string): boolean {
  const startsWithLevel = /^[ \n]*$|^\n*[12] *(?:\n|$)/.test(text);
  return startsWithLevel && !/[^a-z \n]/.test(text.replace(/^[12] *$/gm, ''));
}

/**
 * Reads a lower-case word a line, or a file as we save it, and gives undefined for any other text.
 * Big lists are nearly always clean, and this gives the same words as reading line by line in a
 * fraction of the time.
 */
export function readCleanList(text: string, defaultLevel: Level): Dictionary | undefined {
  const isWordALine = !text.includes(' ') && !text.includes('1') && !text.includes('2');
  const isAsSaved = /^[12]\n(?:[a-z]+ ){2}/.test(text) && isCleanLevelFile(text);
  const words = isWordALine || isAsSaved ? packWords(text, defaultLevel) : undefined;
  return words && new Dictionary(words);
}
