import type { Args } from '../../../cli/args.js';
import type { Flags } from '../../../cli/command.js';
import { DIFFICULTY_OPTION, PLAY_OPTIONS, readPlayOptions } from '../../../cli/common-options.js';
import type { Context } from '../../../cli/context.js';
import { GameRunner } from '../../../cli/game-runner.js';
import { badOption } from '../../../core/errors.js';
import { freshSeed } from '../../../core/random.js';
import type { Level } from '../../../core/word.js';
import type { WordLink } from '../../../engine/records.js';
import { isInteractive } from '../../../node/host.js';
import { loadListAloud, readListBytes } from '../../../node/list-file.js';
import { jsonFrontend, promptFrontend } from '../../../terminal/frontend.js';
import type { Prompter } from '../../../terminal/prompter.js';
import { describeDictionary } from '../../../words/description.js';
import type { Dictionary } from '../../../words/dictionary.js';
import { OPPONENT_NAMES } from '../records.js';
import { wordLinkSeat } from '../seat.js';
import { startWordLink, type WordLinkMatch, type WordLinkOptions } from '../setup.js';
import { WordLinkNarrator } from './narrator.js';

/** Those that `play` and the menu share. */
export const WORDLINK_OPTIONS: Flags = {
  goal: { value: 'N', help: 'Win by saying N words' },
  retries: { value: 'N', help: 'Forgive each player N wrong words (default: 0)' },
  focus: {
    value: 'FILE',
    help: 'Words to practise: they count as level 1, and the computer prefers them',
  },
  ...DIFFICULTY_OPTION,
  opponent: {
    value: 'NAME',
    choices: OPPONENT_NAMES,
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
    this.seed = args.seed();
    this.options = {
      ...readPlayOptions(args),
      retries: args.integer('retries', 0) ?? 0,
      opponent: args.choice('opponent', OPPONENT_NAMES) ?? 'first',
      goal: args.integer('goal', 1),
      openingLength: args.integer('opening', 0),
      focus: this.readFocus(args.text('focus')),
    };
    this.runner = new GameRunner(args, context.io);
  }

  start(words: Dictionary, level: Level, players: 1 | 2): WordLinkMatch {
    const opponent = players === 2 ? 'input' : this.options.opponent;
    const options = { ...this.options, level, opponent, seed: this.seed ?? freshSeed() } as const;
    return startWordLink(options, describeDictionary(words, this.context.shelf));
  }

  /** With no prompter, the game speaks JSON. */
  async play(match: WordLinkMatch, prompter: Prompter | undefined): Promise<void> {
    const { io, paint } = this.context;
    const frontend = prompter
      ? promptFrontend(new WordLinkNarrator(match, paint, isInteractive(io.host)), prompter, io)
      : jsonFrontend<WordLink>(io);
    await this.runner.run(match, frontend, (lines) =>
      wordLinkSeat(match, lines, this.context.shelf),
    );
    io.interruption.throwIfRaised();
  }

  private readFocus(path: string | undefined): string[] | undefined {
    if (path === undefined) return undefined;
    const entries = loadListAloud(
      readListBytes(path),
      { source: path },
      this.context.io.notify,
    ).entries();
    if (entries.length === 0) {
      throw badOption(`${path} has no words to focus on. Add some, or leave out --focus.`);
    }
    return entries.map(({ word }) => word);
  }
}
