import type { Entry, Level } from './lexicon.js';

/** One word with its level, linked to the next word in the alphabet. */
export class DictionaryNode implements Entry {
  next: DictionaryNode | null = null;

  constructor(
    readonly word: string,
    public level: Level,
  ) {}
}
