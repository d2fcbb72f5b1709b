import type { Args } from '../../../cli/args.js';
import type { Flags } from '../../../cli/command.js';
import { DIFFICULTY_OPTION, PLAY_OPTIONS } from '../../../cli/common-options.js';
import type { Context } from '../../../cli/context.js';
import { GameRunner } from '../../../cli/game-runner.js';
import { readWeekOfWords } from '../../../cli/list-options.js';
import { PLAYERS } from '../../../engine/play/players.js';
import { isInteractive } from '../../../node/host.js';
import { jsonFrontend, promptFrontend } from '../../../terminal/frontend.js';
import type { Prompter } from '../../../terminal/prompter.js';
import { describeDictionary } from '../../../words/description.js';
import type { Dictionary } from '../../../words/dictionary.js';
import { OPPONENT_NAMES, type WordLink } from '../records.js';
import { wordLinkMoveMaker } from '../move-maker.js';
import {
  readWordLinkTerms,
  type RecordedWordLink,
  setUpWordLink,
  type WordLinkTerms,
} from '../setup.js';
import { WordLinkNarrator } from './narrator.js';

export const PLAYERS_OPTION: Flags = {
  players: { value: '1|2', choices: PLAYERS, help: 'Against the computer (default), or a friend' },
};

/** Those that `play` and the menu share. */
export const WORDLINK_OPTIONS: Flags = {
  goal: { value: 'N', help: 'Win by saying N words' },
  retries: { value: 'N', help: 'Forgive each player N wrong words (default: 0)' },
  focus: {
    value: 'FILE',
    help: 'Words to practise: they count as level 1, and hints lead to them',
  },
  ...DIFFICULTY_OPTION,
  opponent: {
    value: 'NAME',
    choices: OPPONENT_NAMES,
    help: 'How the computer plays: first (default), random, perfect or friendly',
  },
  opening: { value: 'N', help: 'Start from N words dealt by the seed' },
  seed: { value: 'S', help: 'For random, friendly and the opening (default: a fresh one)' },
  ...PLAY_OPTIONS,
};

/** The games of WordLink that one command plays, all with the same options. */
export class WordLinkGames {
  private readonly options: WordLinkTerms;
  private readonly runner: GameRunner;

  constructor(
    args: Args,
    private readonly context: Context,
  ) {
    this.options = { ...readWordLinkTerms(args), focus: readFocus(args, context) };
    this.runner = new GameRunner(args, context);
  }

  start(dictionary: Dictionary, changes: Partial<WordLinkTerms>): RecordedWordLink {
    const options = { ...this.options, date: this.runner.date(), ...changes };
    return setUpWordLink(options, describeDictionary(dictionary, this.context.shelf));
  }

  /** With no prompter, the game speaks JSON. */
  async play(recorded: RecordedWordLink, prompter: Prompter | undefined): Promise<void> {
    const { io, paint, shelf } = this.context;
    const frontend = prompter
      ? promptFrontend(
          new WordLinkNarrator(recorded, shelf, paint, isInteractive(io.host)),
          prompter,
          io,
        )
      : jsonFrontend<WordLink>(io);
    await this.runner.run(
      recorded,
      recorded.game.chain.pool.dictionary,
      wordLinkMoveMaker(recorded, shelf),
      frontend,
    );
    io.signal.throwIfAborted();
  }
}

/** The words of --focus FILE. */
export function readFocus(args: Args, { io }: Context): string[] | undefined {
  const source = args.text('focus');
  return source === undefined ? undefined : readWeekOfWords(source, args, io.notify);
}
