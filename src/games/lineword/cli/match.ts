import type { Command } from '../../../cli/command.js';
import {
  aboutBots,
  BOT_OPERANDS,
  BOT_OPTIONS,
  MATCH_OPTIONS,
  readMatchDictionary,
  readMatchOptions,
} from '../../../match/cli/options.js';
import { runMatch } from '../../../match/cli/run-match.js';
import { LINEWORD_BOTS } from '../../../match/referee.js';
import type { Pairing } from '../../../match/schedule.js';
import type { ProgramGame } from '../../../transcript/session.js';
import { ENGLISH_1 } from '../../../words/built-ins.js';
import { MIN_WORD_LENGTH, TILE_COUNT } from '../rules/board.js';
import { lineWordForProgram } from '../rules/for-programs.js';
import type { LineWord } from '../rules/records.js';
import { setUpLineWord } from '../rules/setup.js';

const DEFAULT_MOVES = 20;

export const lineWordMatchCommand: Command = {
  name: 'match',
  summary: 'Rank programs by their LineWord scores on the same boards',
  examples: [
    [
      'In the folder that has "examples": rank two bots, and keep their games',
      'wordgames lineword match --bot "js=node examples/bot.mjs" --bot "quitter=echo q" --seeds 1..5 --transcript match.jsonl',
    ],
  ],
  about: aboutBots('A record with "next" asks for a word spelt from "next.letters". Then'),
  operands: BOT_OPERANDS,
  options: {
    ...BOT_OPTIONS,
    'max-moves': { value: 'N', help: `The moves in a game (default: ${DEFAULT_MOVES})` },
    ...MATCH_OPTIONS,
  },

  run(args, context) {
    const options = readMatchOptions(args);
    const terms = {
      seconds: null,
      clock: 'script',
      maxMoves: args.integer('maxMoves', 1) ?? DEFAULT_MOVES,
    } as const;
    const words = readMatchDictionary(args, context, ENGLISH_1);
    const open = ({ seed, names: [name] }: Pairing): ProgramGame<LineWord> =>
      lineWordForProgram(setUpLineWord({ ...terms, seed, name }, words, context.builtIns));
    const playableWords = (): string[] =>
      words.dictionary
        .entries()
        .flatMap(({ word }) =>
          word.length >= MIN_WORD_LENGTH && word.length <= TILE_COUNT ? word : [],
        );
    return runMatch(
      { rules: LINEWORD_BOTS, words, seats: 1, playableWords, open },
      options,
      args,
      context,
    );
  },
};
