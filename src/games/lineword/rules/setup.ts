import { badOption } from '../../../core/errors.js';
import type { Options } from '../../../core/options.js';
import { freshSeed } from '../../../core/random.js';
import type { Dictionary } from '../../../words/dictionary.js';
import { type GameKind, illegal, type Replay } from '../../../transcript/game-kind.js';
import { invalid, parseInputLine, type Shortcuts } from '../../../transcript/input-line.js';
import { type MoveMaker, RecordedGame } from '../../../transcript/play.js';
import {
  type CommonOptions,
  readCommonOptions,
  type StartRecord,
} from '../../../transcript/records.js';
import type { DescribedDictionary } from '../../../words/description.js';
import { type Board, DEFAULT_SECONDS, readBoard } from './board.js';
import { DEAL_VERSION, dealBoard } from './deal.js';
import { LineWordState } from './game.js';
import { CLOCKS, type LineWord, LINEWORD_RECORDS } from './records.js';

// Sets a game up, from its options or from its start record, and makes its moves.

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

export function requireAnyWords({ size }: Dictionary): void {
  if (size === 0) {
    throw badOption('The dictionary has no words. Add some, or choose another dictionary.');
  }
}

export function setUpLineWord(
  options: LineWordTerms,
  words: DescribedDictionary,
): RecordedLineWord {
  requireAnyWords(words.dictionary);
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
  return new RecordedGame(new LineWordState(words.dictionary, setup), setup);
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

export const LINEWORD: GameKind<LineWord> = {
  name: 'lineword',
  records: LINEWORD_RECORDS,
  addsToEnglish: true,
  replay: replayLineWord,
};

function replayLineWord(
  start: StartRecord<LineWord>,
  words: DescribedDictionary,
): Replay<LineWord> {
  const { seconds, clock } = start;
  const board = start.boardFrom === 'option' ? start.board : undefined;
  const recorded = setUpLineWord({ ...start, board }, words);
  const { game } = recorded;
  const isReal = clock === 'real';
  const forward = (at: number): number => {
    if (at < game.at) throw illegal('at', at, `which is before the last move, at ${game.at}`);
    return at;
  };
  // The script clock moves only when the script says so: in a valid move, or as it stops the game.
  const unprompted = (at: number): number => (isReal ? forward(at) : game.at);
  return {
    recorded,
    moveFrom({ action, at, input, word, forfeit }) {
      if (action === 'word') return { action, text: input ?? word ?? '', at: forward(at) };
      if (action === 'invalid') return { action, message: '', at: unprompted(at) };
      return { action, at: forward(at), forfeit };
    },
    stopFrom({ reason, at }) {
      if (reason === 'input-ended') return { stop: reason, at: forward(at) };
      if (reason === 'interrupted') return { stop: reason, at: unprompted(at) };
      const canRunOut = reason === 'time-up' && seconds !== null;
      return canRunOut ? { stop: 'input-ended', at: game.limit } : undefined;
    },
  };
}
