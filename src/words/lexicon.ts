import type { PackedWords } from './packed-words.js';

export const LEVELS = [1, 2] as const;
export type Level = (typeof LEVELS)[number];

export interface Entry {
  readonly word: string;
  readonly level: Level;
}

/** What the games need of a dictionary. Entries come in alphabetical order. */
export interface Lexicon {
  levelOf(word: string): Level | undefined;
  packed(): PackedWords;
  entriesStartingWith(letter: number): Entry[];
}
