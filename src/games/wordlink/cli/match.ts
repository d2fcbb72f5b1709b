import type { Command } from '../../../cli/command.js';
import { levelOption } from '../../../cli/common-options.js';
import {
  aboutBots,
  BOT_OPERANDS,
  BOT_OPTIONS,
  MATCH_OPTIONS,
  readMatchDictionary,
  readMatchOptions,
} from '../../../cli/match/options.js';
import { runMatch } from '../../../cli/match/run-match.js';
import { RecentCache } from '../../../core/cache.js';
import { badOption } from '../../../core/errors.js';
import type { ProgramGame } from '../../../engine/play/session.js';
import type { Fixture } from '../../../engine/tournament/schedule.js';
import { KIDS_1 } from '../../../words/built-ins.js';
import { Chain } from '../chain.js';
import { WORDLINK } from '../index.js';
import { wordLinkForProgram } from '../program-game.js';
import type { WordLink } from '../records.js';
import { readWordLinkTerms, requireWords, setUpWordLink, type WordLinkTerms } from '../setup.js';
import { puzzleLength } from '../tournament.js';
import { WordPool } from '../word-pool.js';

const DEFAULT_OPENING = 4;
const DEFAULT_PUZZLE_MOVES = 10;

export const matchCommand: Command = {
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
    const termsOf = ({ seed, names: [name = '', other = ''] }: Fixture): Partial<WordLinkTerms> =>
      isPuzzles
        ? {
            name,
            opponent: 'perfect',
            maxMoves: given.maxMoves ?? DEFAULT_PUZZLE_MOVES,
            openingLength: puzzleLengths.get(seed, () => puzzleLength(pool, seed, shortest)),
          }
        : { name, names: [name, other], opponent: 'input', openingLength: shortest };
    const open = (fixture: Fixture): ProgramGame<WordLink> =>
      wordLinkForProgram(
        setUpWordLink({ ...given, ...termsOf(fixture), seed: fixture.seed }, words),
        context.shelf,
      );
    return runMatch(
      {
        kind: WORDLINK,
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
