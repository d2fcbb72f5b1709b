import { MAX_WORD_LETTERS } from './limits.js';

export const LEVELS = [1, 2] as const;
export type Level = (typeof LEVELS)[number];

export const DEFAULT_LEVEL: Level = 1;

export interface Entry {
  readonly word: string;
  readonly level: Level;
}

export const ALPHABET_SIZE = 26;
export const LETTERS: readonly number[] = Array.from(
  { length: ALPHABET_SIZE },
  (_, letter) => letter,
);
export const CODE_OF_A = 97;
const MARKS = /\p{M}/gu;

/** Typed text as the rules see it: trimmed, in lower case, without accents. */
export function normalise(text: string): string {
  if (isLetters(text)) return text;
  return withoutAccents(text.toLowerCase(), 'NFD').trim();
}

/** Combining marks are removed first too, since `normalize` takes quadratic time on a run of them. */
export function withoutAccents(text: string, form: 'NFD' | 'NFKD'): string {
  return text.replace(MARKS, '').normalize(form).replace(MARKS, '');
}

/** Searches for a character that is no letter, since matching a run of millions can overflow V8's stack. */
export function isLetters(text: string): boolean {
  return text !== '' && !/[^a-z]/.test(text);
}

/** Whether a dictionary could hold this normalised text. */
export function isWord(text: string): boolean {
  return text.length <= MAX_WORD_LETTERS && isLetters(text);
}

/** A letter as a number: 0 for a, 25 for z. Any other character falls outside that range. */
export function letterAt(word: string, position: number): number {
  return word.charCodeAt(position) - CODE_OF_A;
}

export function firstLetter(word: string): number {
  return letterAt(word, 0);
}

export function lastLetter(word: string): number {
  return letterAt(word, word.length - 1);
}

export function formatLetter(letter: number): string {
  return String.fromCharCode(CODE_OF_A + letter);
}

/** Code points, which unlike graphemes are the same in every version of Unicode. */
export function characters(text: string): string[] {
  return Array.from(text);
}

/** Every run of neighbouring letters in a word that is at least so long. */
export function partsOf(word: string, shortest: number): string[] {
  const parts: string[] = [];
  for (let start = 0; start < word.length; start++) {
    for (let end = start + shortest; end <= word.length; end++) parts.push(word.slice(start, end));
  }
  return parts;
}
