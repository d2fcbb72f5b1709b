import type { Args } from '../../../cli/args.js';
import type { Options } from '../../../cli/command.js';
import {
  DIFFICULTY_OPTION,
  PLAY_OPTIONS,
  readPlayOptions,
  readSeed,
} from '../../../cli/common-options.js';
import type { Context } from '../../../cli/context.js';
import { GameRunner } from '../../../cli/game-runner.js';
import { UserError } from '../../../core/errors.js';
import type { WordLink } from '../../../engine/records.js';
import type { LoadedDictionary } from '../../../node/dictionary-store.js';
import { freshSeed, isInteractive } from '../../../node/host.js';
import { loadList, readListBytes } from '../../../node/list-file.js';
import { jsonFrontend, promptFrontend } from '../../../terminal/frontend.js';
import type { Prompter } from '../../../terminal/prompter.js';
import type { Level } from '../../../words/lexicon.js';
import { OPPONENTS } from '../records.js';
import { wordLinkSeat } from '../seat.js';
import { startWordLink, type WordLinkMatch, type WordLinkOptions } from '../setup.js';
import { WordLinkNarrator } from './narrator.js';

/** Those that `play` and the menu share. */
export const WORDLINK_OPTIONS: Options = {
  goal: { value: 'N', help: 'Win by saying N words' },
  retries: { value: 'N', help: 'Forgive each player N wrong words (default: 0)' },
  focus: {
    value: 'FILE',
    help: 'Words to practise: they count as level 1, and the computer prefers them',
  },
  ...DIFFICULTY_OPTION,
  opponent: {
    value: 'NAME',
    choices: OPPONENTS,
    help: 'How the computer plays: first (default), random or perfect',
  },
  opening: { value: 'N', help: 'Start from N words dealt by the seed' },
  seed: { value: 'S', help: 'For the random opponent and the opening (default: a fresh one)' },
  ...PLAY_OPTIONS,
};

/** The games of WordLink that one command plays, all with the same options. */
export class WordLinkGames {
  private readonly options: Omit<WordLinkOptions, 'level' | 'seed'>;
  private readonly seed: string | undefined;
  private readonly runner: GameRunner;

  constructor(
    args: Args,
    private readonly context: Context,
  ) {
    this.seed = readSeed(args);
    this.options = {
      ...readPlayOptions(args),
      retries: args.integer('retries', 0) ?? 0,
      opponent: args.choice('opponent', OPPONENTS) ?? 'first',
      goal: args.integer('goal', 1),
      openingLength: args.integer('opening', 0),
      focus: this.readFocus(args.text('focus')),
    };
    this.runner = new GameRunner(args, context.io);
  }

  start(words: LoadedDictionary, level: Level, players: 1 | 2): WordLinkMatch {
    const opponent = players === 2 ? 'input' : this.options.opponent;
    const options = { ...this.options, level, opponent, seed: this.seed ?? freshSeed() } as const;
    return startWordLink(options, this.context.store().describe(words));
  }

  /** With no prompter, the game speaks JSON. */
  async play(match: WordLinkMatch, prompter: Prompter | undefined): Promise<void> {
    const { io, paint } = this.context;
    const frontend = prompter
      ? promptFrontend(new WordLinkNarrator(match, paint, isInteractive(io.host)), prompter, io)
      : jsonFrontend<WordLink>(io);
    await this.runner.run(match, frontend, (lines) => wordLinkSeat(match, lines));
    io.interruption.throwIfRaised();
  }

  private readFocus(path: string | undefined): string[] | undefined {
    if (path === undefined) return undefined;
    const entries = loadList(readListBytes(path), path, this.context.io.notify).entries();
    if (entries.length === 0) {
      throw new UserError(`${path} has no words to focus on. Add some, or leave out --focus.`);
    }
    return entries.map(({ word }) => word);
  }
}
