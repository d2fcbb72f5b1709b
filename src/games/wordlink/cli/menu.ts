import { type Command, EXIT } from '../../../cli/command.js';
import type { Context } from '../../../cli/context.js';
import { badFile, WordGamesError } from '../../../core/errors.js';
import { INK } from '../../../core/layout.js';
import { escapeControls, quote } from '../../../core/text.js';
import { type Entry, isWord, type Level, LEVELS, normalise } from '../../../core/word.js';
import { type Io, isInteractive } from '../../../node/io.js';
import {
  explainNonWord,
  LEVEL_PROMPT,
  PAUSE,
  Prompter,
  WORD_PROMPT,
} from '../../../terminal/prompter.js';
import { dictionaryPages, nameWords, savedNote } from '../../../words/cli/dict.js';
import type { Dictionary } from '../../../words/dictionary.js';
import { type PlayWordLink, WORDLINK_OPTIONS, wordLinkGames } from './play.js';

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

  async run(context) {
    const prompter = new Prompter(context.io);
    await new Menu(context, prompter).run().finally(() => prompter.release());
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
  private readonly play: PlayWordLink;
  private level: Level;
  private dictionary: Dictionary;
  /** Inserted words that could not be saved. They count in the games, and each save tries them again. */
  private unsaved: Entry[] = [];
  private readonly io: Io;

  constructor(
    private readonly context: Context,
    private readonly prompter: Prompter,
  ) {
    this.play = wordLinkGames(context, prompter);
    this.level = context.difficulty();
    this.dictionary = context.store().load();
    this.io = context.io;
  }

  async run(): Promise<void> {
    for (let key = await this.choose(); key !== 'E'; key = await this.choose()) {
      try {
        await this.carryOut(key);
      } catch (error) {
        // The menu goes on after an error that names its cause, unless that error has aborted the command.
        if (!(error instanceof WordGamesError) || error === this.io.signal.reason) throw error;
        this.io.notify(error.message);
      }
      this.io.out.line();
    }
    if (this.unsaved.length > 0) await this.save('Add it again with "wordgames dict add".');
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

  private carryOut(key: Exclude<MenuKey, 'E'>): Promise<void> {
    const { dictionary, level } = this;
    if (key === 'A') return this.setLevel();
    if (key === 'B') return this.display();
    if (key === 'C') return this.insert();
    return this.play(dictionary, key === 'D' ? { level } : { level, opponent: 'input' });
  }

  private async setLevel(): Promise<void> {
    const { out } = this.io;
    out.line('Set the difficulty level');
    const prompt = `The current difficulty level is ${this.level}. Type the new level: `;
    const level = await this.prompter.askForLevel(prompt);
    if (level === undefined) return;
    this.level = level;
    out.line(`The difficulty level has now been set as ${level}.`);
  }

  private async display(): Promise<void> {
    const pages = dictionaryPages(this.dictionary, LEVELS);
    this.io.out.line('Display the dictionary');
    if (isInteractive(this.io.host)) {
      this.io.out.line(this.context.paint(INK.quiet, 'Press q to go back to the menu.'));
      await this.prompter.showPages(pages);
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
    const level = await this.prompter.askForLevel(LEVEL_PROMPT);
    if (level === undefined) return;
    const isNew = this.dictionary.levelOf(word) === undefined && (await this.add(word, level));
    out.line(
      `"${word}" ${isNew ? 'is inserted.' : 'exists in the dictionary. Insertion aborted.'}`,
    );
  }

  /** False if another command has saved that word meanwhile. */
  private async add(word: string, level: Level): Promise<boolean> {
    // This throws for a dictionary that no later try could save either.
    this.context.store().editablePath();
    this.unsaved.push({ word, level });
    this.dictionary = this.dictionary.changed([[word, level]]);
    const before = await this.save('It counts for now, and E tries to save it again.');
    return before.levelOf(word) === undefined;
  }

  /** Also takes in what other commands have saved meanwhile. Resolves to what the file held before. */
  private async save(advice: string): Promise<Dictionary> {
    const { context, unsaved } = this;
    try {
      const { before, after } = await context.store().edit((old) => old.adding(unsaved));
      if (after !== before) this.io.notify(savedNote(context));
      this.dictionary = after;
      this.unsaved = [];
      return before;
    } catch (error) {
      if (!(error instanceof WordGamesError)) throw error;
      const words = nameWords(unsaved.map(({ word }) => word));
      throw badFile(`${error.message} Not saved: ${words}. ${advice}`);
    }
  }
}
