export const LEVELS = [1, 2] as const;
export type Level = (typeof LEVELS)[number];

export interface Entry {
  readonly word: string;
  readonly level: Level;
}

/** What the games need of a dictionary. Entries come in alphabetical order. */
export interface Lexicon {
  levelOf(word: string): Level | undefined;
  entries(): Entry[];
  entriesStartingWith(letter: number): Entry[];
}
