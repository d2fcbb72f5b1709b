import { type Command, EXIT } from '../../../cli/command.js';
import { readDifficulty } from '../../../cli/common-options.js';
import type { Context } from '../../../cli/context.js';
import { nameWords, savedNote } from '../../../cli/dict/edit.js';
import { badFile, WordGamesError } from '../../../core/errors.js';
import type { Entry, Level } from '../../../core/word.js';
import { Prompter } from '../../../terminal/prompter.js';
import type { Dictionary } from '../../../words/dictionary.js';
import { WORDLINK_OPTIONS, WordLinkGames } from './games.js';
import { Menu, type MenuActions } from './menu-screen.js';

export const menuCommand: Command = {
  name: 'menu',
  summary: 'The WordLink menu: play, and see or add words',
  examples: [
    [
      'The menu, where ten words win and three slips are forgiven',
      'wordgames wordlink --goal 10 --retries 3',
    ],
    ["Practise this week's words", 'wordgames wordlink --goal 10 --retries 3 --focus week.txt'],
  ],
  options: WORDLINK_OPTIONS,

  async run(args, context) {
    const games = new WordLinkGames(args, context);
    const firstLevel = readDifficulty(args, context);
    const dictionary = new MenuDictionary(context);
    const prompter = new Prompter(context.io);
    const actions: MenuActions = {
      dictionary: () => dictionary.words,
      insert: (word, level) => dictionary.insert(word, level),
      prepareGame(level, players) {
        const recorded = games.start(
          dictionary.words,
          players === 2 ? { level, opponent: 'input' } : { level },
        );
        return () => games.play(recorded, prompter);
      },
      async finish() {
        await dictionary.finish();
        return context.store().file;
      },
    };
    try {
      await new Menu(firstLevel, actions, prompter, context.io, context.paint).run();
    } finally {
      await prompter.release();
    }
    return EXIT.done;
  },
};

/** The dictionary of an open menu. A word that cannot be saved is kept, and tried again. */
class MenuDictionary {
  words: Dictionary;
  private unsaved: Entry[] = [];

  constructor(private readonly context: Context) {
    this.words = context.store().load();
  }

  /** False if the word exists. */
  async insert(word: string, level: Level): Promise<boolean> {
    if (this.words.levelOf(word) !== undefined) return false;
    // This throws for a dictionary that no later try could save either.
    this.context.editor();
    this.unsaved.push({ word, level });
    this.words = this.words.changed([[word, level]]);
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
        const lacking = this.unsaved.filter(({ word }) => dictionary.levelOf(word) === undefined);
        inserted = lacking.map(({ word }) => word);
        latest = dictionary.changed(lacking.map(({ word, level }) => [word, level]));
        return inserted.length > 0 ? latest : undefined;
      });
      if (isSaved) context.io.notify(savedNote(context));
    } catch (error) {
      if (!(error instanceof WordGamesError)) throw error;
      const words = nameWords(this.unsaved.map(({ word }) => word));
      throw badFile(`${error.message} Not saved: ${words}. ${advice}`);
    }
    this.words = latest;
    this.unsaved = [];
    return inserted;
  }
}
