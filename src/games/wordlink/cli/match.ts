import type { Command } from '../../../cli/command.js';
import { levelOption } from '../../../cli/common-options.js';
import { RecentCache } from '../../../core/cache.js';
import { badOption } from '../../../core/errors.js';
import { countOf } from '../../../core/text.js';
import {
  aboutBots,
  BOT_OPERANDS,
  BOT_OPTIONS,
  MATCH_OPTIONS,
  readMatchDictionary,
  readMatchOptions,
} from '../../../match/cli/options.js';
import { runMatch } from '../../../match/cli/run-match.js';
import { WORDLINK_BOTS } from '../../../match/referee.js';
import type { Pairing } from '../../../match/schedule.js';
import type { ProgramGame } from '../../../transcript/session.js';
import { KIDS_1 } from '../../../words/built-ins.js';
import { Chain, WordPool } from '../rules/chain.js';
import { wordLinkForProgram } from '../rules/for-programs.js';
import type { WordLink } from '../rules/records.js';
import {
  readWordLinkTerms,
  requireOpening,
  requireWords,
  setUpWordLink,
  type WordLinkTerms,
} from '../rules/setup.js';
import { Adviser } from '../solver/adviser.js';
import { SOLVE_NODES } from '../solver/search.js';

const DEFAULT_OPENING = 4;
const DEFAULT_PUZZLE_MOVES = 10;
const MOST_WORDS_ADDED = 20;

export const wordLinkMatchCommand: Command = {
  name: 'match',
  summary: 'Rank programs at WordLink, against each other or on puzzles',
  examples: [
    [
      'In the folder that has "examples": every bot against every other',
      'wordgames wordlink match --bots examples/class --seeds 1..5',
    ],
    [
      'There too: one bot on won positions, against perfect play',
      'wordgames wordlink match --bot "js=node examples/bot.mjs" --seeds 1..5 --puzzles',
    ],
  ],
  about: aboutBots(
    'A record whose "next.player" is its WORDGAMES_PLAYER asks for a word that starts with "next.letter". Then',
  ),
  operands: BOT_OPERANDS,
  options: {
    ...BOT_OPTIONS,
    opening: {
      value: 'N',
      help: `Start from N words dealt by the seed (default: ${DEFAULT_OPENING})`,
    },
    ...levelOption('Level 1 words only (default), or all words'),
    retries: { value: 'N', help: 'Forgive each bot N wrong words (default: 0)' },
    puzzles: { help: 'Each bot plays a won position against perfect; with one bot, the default' },
    'max-moves': { value: 'N', help: `The moves in a puzzle (default: ${DEFAULT_PUZZLE_MOVES})` },
    ...MATCH_OPTIONS,
  },

  run(args, context) {
    const options = readMatchOptions(args);
    const isPuzzles = args.has('puzzles') || options.bots.size === 1;
    if (!isPuzzles && args.has('maxMoves')) {
      throw badOption(
        '--max-moves goes with --puzzles: between two bots, the loser could run a limit out.',
      );
    }
    // With no opening, every seed would be the same game.
    const shortest = args.integer('opening', 1) ?? DEFAULT_OPENING;
    const given = readWordLinkTerms(args);
    const words = readMatchDictionary(args, context, KIDS_1);
    const pool = WordPool.of(words.dictionary, given.level);
    requireWords(pool);

    const puzzleLengths = new RecentCache<number>(Infinity);
    const termsOf = ({ seed, names: [name = '', other = ''] }: Pairing): Partial<WordLinkTerms> =>
      isPuzzles
        ? {
            name,
            opponent: 'perfect',
            maxMoves: given.maxMoves ?? DEFAULT_PUZZLE_MOVES,
            openingLength: puzzleLengths.get(seed, () => puzzleLength(pool, seed, shortest)),
          }
        : { name, names: [name, other], opponent: 'input', openingLength: shortest };
    const open = (pairing: Pairing): ProgramGame<WordLink> =>
      wordLinkForProgram(
        setUpWordLink({ ...given, ...termsOf(pairing), seed: pairing.seed }, words),
        context.builtIns,
      );
    return runMatch(
      {
        rules: WORDLINK_BOTS,
        words,
        seats: isPuzzles ? 1 : 2,
        playableWords: () => new Chain(pool).playable(),
        open,
      },
      options,
      args,
      context,
    );
  },
};

/** The length of the seed's first opening, from `shortest` on, that is proven won for player 1. */
function puzzleLength(pool: WordPool, seed: string, shortest: number): number {
  for (let length = shortest; length <= shortest + MOST_WORDS_ADDED; length++) {
    const verdict = new Adviser(new Chain(pool, requireOpening(pool, seed, length))).verdict(
      SOLVE_NODES,
    );
    if (verdict === 'win') return length;
    if (verdict === 'unknown') {
      throw badOption(
        `Seed ${seed} gives no puzzle: who wins its opening of ${countOf(length, 'word')} is unknown to the solver. Use other seeds, or another dictionary.`,
      );
    }
  }
  throw badOption(
    `Seed ${seed} gives no puzzle: its opening is lost, and so are those of up to ${MOST_WORDS_ADDED} more words. Use other seeds.`,
  );
}
