import {
  type Command,
  DICT_OPTION,
  type Flags,
  levelOption,
  OUTPUT_OPTION,
} from '../../cli/command.js';
import type { Context } from '../../cli/context.js';
import { RecentCache } from '../../core/cache.js';
import { badOption } from '../../core/errors.js';
import { formatBytes } from '../../core/limits.js';
import { countOf } from '../../core/text.js';
import { MIN_WORD_LENGTH, TILE_COUNT } from '../../games/lineword/rules/board.js';
import { lineWordForProgram } from '../../games/lineword/rules/for-programs.js';
import type { LineWord } from '../../games/lineword/rules/records.js';
import { setUpLineWord } from '../../games/lineword/rules/setup.js';
import { Chain, WordPool } from '../../games/wordlink/rules/chain.js';
import { wordLinkForProgram } from '../../games/wordlink/rules/for-programs.js';
import type { WordLink } from '../../games/wordlink/rules/records.js';
import {
  readWordLinkTerms,
  requireOpening,
  requireWords,
  setUpWordLink,
  type WordLinkTerms,
} from '../../games/wordlink/rules/setup.js';
import { Adviser } from '../../games/wordlink/solver/adviser.js';
import { SOLVE_NODES } from '../../games/wordlink/solver/search.js';
import type { ProgramGame } from '../../transcript/session.js';
import { type BuiltIn, ENGLISH_1, KIDS_1, loadBuiltIn } from '../../words/built-ins.js';
import { described, type DescribedDictionary } from '../../words/description.js';
import { LINEWORD_BOTS, WORDLINK_BOTS } from '../referee.js';
import type { Pairing } from '../schedule.js';
import { MOST_LOG_BYTES } from './bot-process.js';
import { readBots } from './bots.js';
import { DEFAULT_MOVE_SECONDS, MatchRun } from './play.js';

/** A match takes no operands. It accepts them so that `readBots` can explain how to quote a command. */
const BOT_OPERANDS = { usage: '', most: Infinity };

/** For the help of both games. `turn` says which records a bot must answer. */
function aboutBots(turn: string): string {
  return `A bot is started afresh for each game. It reads the game's JSON records on stdin, one a line. ${turn} it writes one word on a line to stdout, and flushes. Anything else belongs on stderr. The file that WORDGAMES_WORDS names has the playable words, one a line.`;
}

const BOT_OPTIONS: Flags = {
  bot: {
    value: 'NAME=COMMAND',
    help: 'A player, and the shell command that starts it; give one for each',
  },
  bots: { value: 'FOLDER', help: 'Enter each folder in it, by the first line of its run.txt' },
  run: { value: 'COMMAND', help: 'Start every bot of --bots with this, in its own folder' },
  seeds: { value: 'A..B', help: 'Play on each whole number from A to B, or on one' },
};

const MATCH_OPTIONS: Flags = {
  ...DICT_OPTION,
  transcript: { value: 'FILE', help: 'Save the games in this file' },
  resume: { help: 'Play only the games that the file lacks, or whose bot has changed' },
  redo: { value: 'NAME', help: "Resume, and play this bot's games again; may be repeated" },
  'move-seconds': {
    value: 'N',
    help: `The time for a move; the first gets twice that (default: ${DEFAULT_MOVE_SECONDS})`,
  },
  jobs: { value: 'N', help: 'Play N games at once (default: 1)' },
  logs: {
    value: 'FOLDER',
    help: `Keep each bot's stderr, up to ${formatBytes(MOST_LOG_BYTES)} a game`,
  },
  prompts: { help: 'Add the position in English to each record that a bot must answer' },
  feedback: {
    value: 'FOLDER',
    help: 'Write a page for each bot: its rank, its crashes and its losses',
  },
  json: { help: 'The standings as JSON Lines', conflicts: ['csv'] },
  csv: { help: 'The standings as CSV' },
  ...OUTPUT_OPTION,
};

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

  run(context) {
    const { args } = context;
    const bots = readBots(context);
    const isPuzzles = args.has('puzzles') || bots.size === 1;
    if (!isPuzzles && args.has('maxMoves')) {
      throw badOption(
        '--max-moves goes with --puzzles: between two bots, the loser could run a limit out.',
      );
    }
    // With no opening, every seed would be the same game.
    const shortest = args.integer('opening', 1) ?? DEFAULT_OPENING;
    const given = readWordLinkTerms(args);
    const words = readMatchDictionary(context, KIDS_1);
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
      );
    const playableWords = (): string[] => new Chain(pool).playable();
    const match = { rules: WORDLINK_BOTS, words, seats: isPuzzles ? 1 : 2, playableWords, open };
    return new MatchRun(match, bots, context).run();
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

  run(context) {
    const { args } = context;
    const bots = readBots(context);
    const maxMoves = args.integer('maxMoves', 1) ?? DEFAULT_MOVES;
    const terms = { seconds: null, clock: 'script', maxMoves } as const;
    const words = readMatchDictionary(context, ENGLISH_1);
    const open = ({ seed, names: [name] }: Pairing): ProgramGame<LineWord> =>
      lineWordForProgram(setUpLineWord({ ...terms, seed, name }, words));
    const playableWords = (): string[] =>
      words.dictionary
        .entries()
        .map(({ word }) => word)
        .filter(({ length }) => length >= MIN_WORD_LENGTH && length <= TILE_COUNT);
    const match = { rules: LINEWORD_BOTS, words, seats: 1, playableWords, open };
    return new MatchRun(match, bots, context).run();
  },
};

/** Without --dict a match uses a built-in list, and never the user's own words, so that it is the same on any computer. */
function readMatchDictionary({ args, store }: Context, byDefault: BuiltIn): DescribedDictionary {
  return described(args.has('dict') ? store().load() : loadBuiltIn(byDefault));
}
