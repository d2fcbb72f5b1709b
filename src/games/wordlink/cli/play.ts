import {
  type Command,
  DIFFICULTY_OPTION,
  EXIT,
  type Flags,
  JSON_PLAY_HELP,
  PLAY_OPTIONS,
} from '../../../cli/command.js';
import type { Context } from '../../../cli/context.js';
import { readListBytes, readListFile } from '../../../node/list-file.js';
import { Prompter } from '../../../terminal/prompter.js';
import { GameRunner } from '../../../transcript/cli/game-runner.js';
import { PLAYERS } from '../../../transcript/records.js';
import { described } from '../../../words/description.js';
import type { Dictionary } from '../../../words/dictionary.js';
import { MOST_WORDS_SHOWN } from '../../../words/reader/gather.js';
import { wordLinkMoveMaker } from '../computer/moves.js';
import { OPPONENT_NAMES } from '../rules/records.js';
import { readWordLinkTerms, setUpWordLink, type WordLinkTerms } from '../rules/setup.js';
import { wordLinkNarrator } from './narrator.js';

export const PLAYERS_OPTION: Flags = {
  players: { value: '1|2', choices: PLAYERS, help: 'Against the computer (default), or a friend' },
};

/** The options that `play` and the menu share. */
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

export type PlayWordLink = (
  dictionary: Dictionary,
  changes: Partial<WordLinkTerms>,
) => Promise<void>;

/** Reads the command's options once, for all the games that it plays. */
export function wordLinkGames(context: Context, prompter: Prompter): PlayWordLink {
  const terms = { ...readWordLinkTerms(context.args), focus: readFocus(context) };
  const runner = new GameRunner(context);
  return async (dictionary, changes) => {
    const date = runner.date();
    const recorded = setUpWordLink({ ...terms, date, ...changes }, described(dictionary));
    const live = { recorded, moveMaker: wordLinkMoveMaker(recorded) };
    await runner.run(live, dictionary, wordLinkNarrator(recorded, prompter, context));
    context.io.signal.throwIfAborted();
  };
}

/** Reads the words of --focus FILE, and shows them to whoever starts the game. */
export function readFocus({ args, io }: Context): string[] | undefined {
  const source = args.text('focus');
  if (source === undefined) return undefined;
  const options = { ...args.listChoice(), source, needsWords: true };
  const { dictionary } = readListFile(readListBytes(source), options, io.notify, MOST_WORDS_SHOWN);
  return dictionary.entries().map(({ word }) => word);
}

export const wordLinkPlayCommand: Command = {
  name: 'play',
  summary: 'Play one game of WordLink',
  examples: [
    [
      'Ten words win, and three slips are forgiven',
      'wordgames wordlink play --goal 10 --retries 3',
    ],
    ['Play with a friend', 'wordgames wordlink play --players 2'],
    [
      'A puzzle for a program',
      'echo /hint | wordgames wordlink play --opponent perfect --opening 4 --seed 7 --json',
    ],
  ],
  options: {
    ...PLAYERS_OPTION,
    ...WORDLINK_OPTIONS,
    json: { help: JSON_PLAY_HELP },
  },

  async run(context) {
    const play = wordLinkGames(context, new Prompter(context.io));
    const level = context.difficulty();
    await play(context.store().load(), { level });
    return EXIT.done;
  },
};
