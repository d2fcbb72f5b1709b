import type { Context } from '../../../cli/context.js';
import { nameWords, savedNote } from '../../../cli/dict/words.js';
import { UserError } from '../../../core/errors.js';
import type { LoadedDictionary } from '../../../node/dictionary-store.js';
import type { Entry, Level } from '../../../words/lexicon.js';

/** The dictionary of an open menu. A word that cannot be saved is kept, and tried again. */
export class MenuDictionary {
  words: LoadedDictionary;
  private unsaved: Entry[] = [];

  constructor(private readonly context: Context) {
    this.words = context.store().load();
  }

  /** False if the word exists. */
  async insert(word: string, level: Level): Promise<boolean> {
    if (this.words.dictionary.levelOf(word) !== undefined) return false;
    // This throws for a dictionary that no later try could save either.
    this.context.editor();
    this.unsaved.push({ word, level });
    this.words = { dictionary: this.words.dictionary.mergedWith([{ word, level }]) };
    const inserted = await this.save('It counts for now, and E tries to save it again.');
    return inserted.includes(word);
  }

  async finish(): Promise<void> {
    if (this.unsaved.length > 0) await this.save('Add it again with "wordgames dict add".');
  }

  /** Also takes in what other commands have saved meanwhile. Resolves to the words that were new. */
  private async save(advice: string): Promise<string[]> {
    const { context } = this;
    let inserted: string[] = [];
    let latest = this.words;
    try {
      const isSaved = await context.editor().edit((dictionary) => {
        inserted = this.unsaved
          .filter(({ word, level }) => dictionary.insert(word, level))
          .map(({ word }) => word);
        latest = { dictionary };
        return inserted.length > 0 ? dictionary : undefined;
      });
      if (isSaved) context.io.notify(savedNote(context));
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      const words = nameWords(this.unsaved.map(({ word }) => word));
      throw new UserError(`${error.message} Not saved: ${words}. ${advice}`);
    }
    this.words = latest;
    this.unsaved = [];
    return inserted;
  }
}
