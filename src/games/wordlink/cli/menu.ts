import { type Command, EXIT } from '../../../cli/command.js';
import { readDifficulty } from '../../../cli/common-options.js';
import type { Context } from '../../../cli/context.js';
import { nameWords, savedNote } from '../../../cli/dict/edit.js';
import { UserError } from '../../../core/errors.js';
import type { LoadedDictionary } from '../../../node/dictionary-store.js';
import { Prompter } from '../../../terminal/prompter.js';
import type { Entry, Level } from '../../../words/lexicon.js';
import { WORDLINK_OPTIONS, WordLinkGames } from './games.js';
import { Menu, type MenuActions } from './menu-screen.js';

export const menuCommand: Command = {
  name: 'menu',
  summary: 'The WordLink menu: play, and see or add words',
  examples: [
    ['Games that a small child can win', 'wordgames wordlink --goal 10 --retries 3'],
    ["Practise this week's words", 'wordgames wordlink --goal 10 --retries 3 --focus week.txt'],
  ],
  options: WORDLINK_OPTIONS,

  async run(args, context) {
    const games = new WordLinkGames(args, context);
    const firstLevel = readDifficulty(args, context);
    const dictionary = new MenuDictionary(context);
    const prompter = new Prompter(context.io);
    const actions: MenuActions = {
      dictionary: () => dictionary.words.dictionary,
      insert: (word, level) => dictionary.insert(word, level),
      prepareGame(level, players) {
        const match = games.start(dictionary.words, level, players);
        return () => games.play(match, prompter);
      },
      async finish() {
        await dictionary.finish();
        return context.store().file;
      },
    };
    try {
      await new Menu(firstLevel, actions, prompter, context.io, context.paint).run();
    } finally {
      prompter.release();
    }
    return EXIT.done;
  },
};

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
