import { badOption } from '../../../core/errors.js';
import type { Options } from '../../../core/options.js';
import { freshSeed } from '../../../core/random.js';
import { invalid, parseInputLine, type Shortcuts } from '../../../transcript/input-line.js';
import { type MoveMaker, RecordedGame } from '../../../transcript/play.js';
import { type CommonOptions, readCommonOptions } from '../../../transcript/records.js';
import type { DescribedDictionary } from '../../../words/description.js';
import { type Board, DEFAULT_SECONDS, readBoard } from './board.js';
import { DEAL_VERSION, dealBoard } from './deal.js';
import { LineWordState } from './game.js';
import { CLOCKS, type LineWord } from './records.js';

export type RecordedLineWord = RecordedGame<LineWord, LineWordState>;

export interface LineWordTerms extends CommonOptions {
  readonly seed: string;
  /** The first board, if it is not to be dealt from the seed. */
  readonly board?: Board;
  readonly seconds: number | null;
  readonly clock: LineWord['setup']['clock'];
}

export function readLineWordTerms(given: Options): LineWordTerms {
  const board = readBoard(given);
  const isUntimed = given.isOn('untimed');
  if (isUntimed && given.has('seconds')) throw given.conflict('seconds', 'untimed');
  return {
    ...readCommonOptions(given),
    board,
    seed: given.seed() ?? board?.join('') ?? freshSeed(),
    seconds: isUntimed ? null : (given.integer('seconds', 1) ?? DEFAULT_SECONDS),
    clock: given.choice('clock', CLOCKS) ?? 'real',
  };
}

export function setUpLineWord(
  options: LineWordTerms,
  words: DescribedDictionary,
): RecordedLineWord {
  if (words.dictionary.size === 0) {
    throw badOption('The dictionary has no words. Add some, or choose another dictionary.');
  }
  const { seed } = options;
  const setup: LineWord['setup'] = {
    game: 'lineword',
    dictionary: words.description,
    seed,
    deal: DEAL_VERSION,
    boardFrom: options.board === undefined ? 'seed' : 'option',
    board: options.board ?? dealBoard(seed, 0),
    seconds: options.seconds,
    clock: options.clock,
    name: options.name,
    maxMoves: options.maxMoves,
    date: options.date,
    id: options.id,
  };
  const game = new LineWordState(words.dictionary, setup, (resets) => dealBoard(seed, resets));
  return new RecordedGame(game, setup);
}

export type LineWordCommand = 'reset' | 'cheat' | 'quit';

export const LINEWORD_SHORTCUTS: Shortcuts<LineWordCommand> = new Map([
  ['r', 'reset'],
  ['c', 'cheat'],
  ['q', 'quit'],
] as const);

/** Whole milliseconds since the game began. */
export type Stopwatch = () => number;

/** Times each move by the stopwatch. With none, the script clock stands still at the latest move. */
export function lineWordMoveMaker(
  { game }: RecordedLineWord,
  stopwatch?: Stopwatch,
): MoveMaker<LineWord> {
  return {
    clock: stopwatch && { now: stopwatch, msLeft: () => game.limit - stopwatch() },
    moveFor(line) {
      const move = parseInputLine(line, LINEWORD_SHORTCUTS);
      const at = stopwatch?.() ?? game.at;
      if (move.at === undefined) return { ...move, at };
      if (stopwatch) return { ...invalid('A move may have "at" only with --clock script.'), at };
      if (move.at < at) return { ...invalid(`"at" may not go back: the clock is at ${at}.`), at };
      return { ...move, at: move.at };
    },
  };
}
