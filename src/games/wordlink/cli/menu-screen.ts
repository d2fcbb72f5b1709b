import { WordGamesError } from '../../../core/errors.js';
import { INK, type Paint } from '../../../core/layout.js';
import { escapeControls, quote } from '../../../core/text.js';
import { isWord, type Level, LEVELS, normalise } from '../../../core/word.js';
import { isInteractive } from '../../../node/host.js';
import type { Io } from '../../../node/io.js';
import { dictionaryPages, PAUSE, showPages } from '../../../terminal/pager.js';
import type { Prompter } from '../../../terminal/prompter.js';
import {
  askLevel,
  explainNonWord,
  LEVEL_PROMPT,
  WORD_PROMPT,
} from '../../../terminal/questions.js';
import type { Dictionary } from '../../../words/dictionary.js';

/** What the menu asks of the rest of the program. A WordGamesError is shown, and the menu goes on. */
export interface MenuActions {
  dictionary(): Dictionary;
  /** Saves the word at once. False if it exists. */
  insert(word: string, level: Level): Promise<boolean>;
  /** Throws if no game can start. The function returned plays it. */
  prepareGame(level: Level, players: 1 | 2): () => Promise<void>;
  /** Saves whatever could not be saved before, and names the file in use, if there is one. */
  finish(): Promise<string | undefined>;
}

const ENTRIES = [
  ['A', 'set the difficulty level'],
  ['B', 'display the dictionary'],
  ['C', 'insert a word to the dictionary'],
  ['D', 'play the game (1 player)'],
  ['E', 'exit'],
  ['F', 'play the game (2 players)'],
] as const;
type MenuKey = (typeof ENTRIES)[number][0];

export class Menu {
  constructor(
    private level: Level,
    private readonly actions: MenuActions,
    private readonly prompter: Prompter,
    private readonly io: Io,
    private readonly paint: Paint,
  ) {}

  async run(): Promise<void> {
    for (let key = await this.choose(); key !== 'E'; key = await this.choose()) {
      if (key === 'A') await this.setLevel();
      else if (key === 'B') await this.display();
      else if (key === 'C') await this.insert();
      else await this.play(key === 'D' ? 1 : 2);
      this.io.out.line();
    }
    const file = await this.actions.finish();
    this.io.out.line(file === undefined ? 'Bye' : `Updating ${escapeControls(file)} ... Bye`);
  }

  private async choose(): Promise<MenuKey> {
    const { out } = this.io;
    if (this.prompter.hasEnded) return 'E';
    out.line(this.paint(INK.strong, 'WordLink'));
    out.lines(ENTRIES.map(([key, label]) => `${this.paint(INK.accent, key)} ${label}`));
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
    const pages = dictionaryPages(this.actions.dictionary(), LEVELS);
    this.io.out.line('Display the dictionary');
    if (isInteractive(this.io.host)) {
      this.io.out.line(this.paint(INK.quiet, 'Press q to go back to the menu.'));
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
      const isNew = await this.actions.insert(word, level);
      out.line(
        `"${word}" ${isNew ? 'is inserted.' : 'exists in the dictionary. Insertion aborted.'}`,
      );
    } catch (error) {
      this.verdict(error);
    }
  }

  private async play(players: 1 | 2): Promise<void> {
    let runGame;
    try {
      runGame = this.actions.prepareGame(this.level, players);
    } catch (error) {
      this.verdict(error);
      return;
    }
    await runGame();
  }

  private verdict(error: unknown): void {
    if (!(error instanceof WordGamesError)) throw error;
    this.io.notify(error.message);
  }
}
