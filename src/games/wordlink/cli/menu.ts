import type { Args } from '../../../cli/args.js';
import { type Command, EXIT } from '../../../cli/command.js';
import { readDifficulty } from '../../../cli/common-options.js';
import type { Context } from '../../../cli/context.js';
import { badFile, WordGamesError } from '../../../core/errors.js';
import { INK } from '../../../core/layout.js';
import { escapeControls, quote } from '../../../core/text.js';
import { type Entry, isWord, type Level, LEVELS, normalise } from '../../../core/word.js';
import { type Io, isInteractive } from '../../../node/io.js';
import { dictionaryPages, PAUSE, showPages } from '../../../terminal/pauses.js';
import {
  askLevel,
  explainNonWord,
  LEVEL_PROMPT,
  Prompter,
  WORD_PROMPT,
} from '../../../terminal/prompter.js';
import { nameWords, savedNote } from '../../../words/cli/edit.js';
import type { Dictionary } from '../../../words/dictionary.js';
import { WORDLINK_OPTIONS, WordLinkGames } from './play.js';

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
    const prompter = new Prompter(context.io);
    await new Menu(args, context, prompter).run().finally(() => prompter.release());
    return EXIT.done;
  },
};

const ENTRIES = [
  ['A', 'set the difficulty level'],
  ['B', 'display the dictionary'],
  ['C', 'insert a word to the dictionary'],
  ['D', 'play the game (1 player)'],
  ['E', 'exit'],
  ['F', 'play the game (2 players)'],
] as const;
type MenuKey = (typeof ENTRIES)[number][0];

class Menu {
  private readonly games: WordLinkGames;
  private level: Level;
  private readonly dictionary: MenuDictionary;
  private readonly io: Io;

  constructor(
    args: Args,
    private readonly context: Context,
    private readonly prompter: Prompter,
  ) {
    this.games = new WordLinkGames(args, context);
    this.level = readDifficulty(args, context);
    this.dictionary = new MenuDictionary(context);
    this.io = context.io;
  }

  async run(): Promise<void> {
    for (let key = await this.choose(); key !== 'E'; key = await this.choose()) {
      if (key === 'A') await this.setLevel();
      else if (key === 'B') await this.display();
      else if (key === 'C') await this.insert();
      else await this.play(key === 'D' ? 1 : 2);
      this.io.out.line();
    }
    await this.dictionary.finish();
    const { file } = this.context.store();
    this.io.out.line(file === undefined ? 'Bye' : `Updating ${escapeControls(file)} ... Bye`);
  }

  private async choose(): Promise<MenuKey> {
    const { out } = this.io;
    if (this.prompter.hasEnded) return 'E';
    out.line(this.context.paint(INK.strong, 'WordLink'));
    out.lines(ENTRIES.map(([key, label]) => `${this.context.paint(INK.accent, key)} ${label}`));
    for (;;) {
      const answer = (await this.prompter.askForChoice('Select a function from the menu: ')) ?? 'E';
      const entry = ENTRIES.find(([key]) => key === answer.toUpperCase());
      if (entry !== undefined) return entry[0];
      out.line(`${quote(answer)} is not on the menu. Please type A, B, C, D, E or F.`);
    }
  }

  private async setLevel(): Promise<void> {
    const { out } = this.io;
    out.line('Set the difficulty level');
    const prompt = `The current difficulty level is ${this.level}. Type the new level: `;
    const level = await askLevel(prompt, this.prompter, out);
    if (level === undefined) return;
    this.level = level;
    out.line(`The difficulty level has now been set as ${level}.`);
  }

  private async display(): Promise<void> {
    const pages = dictionaryPages(this.dictionary.words, LEVELS);
    this.io.out.line('Display the dictionary');
    if (isInteractive(this.io.host)) {
      this.io.out.line(this.context.paint(INK.quiet, 'Press q to go back to the menu.'));
      await this.prompter.releaseToKeys();
      if (!(await showPages(pages, this.io))) this.prompter.hasEnded = true;
    } else {
      this.io.out.lines(pages.flatMap((page) => [...page, PAUSE]));
    }
  }

  private async insert(): Promise<void> {
    const { out } = this.io;
    out.line('Insert a word to the dictionary');
    const answer = await this.prompter.askForWord(WORD_PROMPT);
    if (answer === undefined) return;
    const word = normalise(answer);
    if (!isWord(word)) {
      out.line(`${explainNonWord(word)} Insertion aborted.`);
      return;
    }
    const level = await askLevel(LEVEL_PROMPT, this.prompter, out);
    if (level === undefined) return;
    try {
      const isNew = await this.dictionary.insert(word, level);
      out.line(
        `"${word}" ${isNew ? 'is inserted.' : 'exists in the dictionary. Insertion aborted.'}`,
      );
    } catch (error) {
      this.explain(error);
    }
  }

  private async play(players: 1 | 2): Promise<void> {
    let recorded;
    try {
      recorded = this.games.start(this.dictionary.words, {
        level: this.level,
        ...(players === 2 && { opponent: 'input' }),
      });
    } catch (error) {
      this.explain(error);
      return;
    }
    await this.games.play(recorded, this.prompter);
  }

  /** The menu goes on after an error that names its cause. */
  private explain(error: unknown): void {
    if (!(error instanceof WordGamesError)) throw error;
    this.io.notify(error.message);
  }
}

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
