import { badOption } from '../../core/errors.js';
import { Match } from '../../engine/match.js';
import type { ClockName, CommonOptions, LineWord, LineWordSetup } from '../../engine/records.js';
import type { Shelf } from '../../words/built-ins.js';
import type { DescribedDictionary } from '../../words/description.js';
import type { Board } from './board.js';
import { DEAL_VERSION, dealBoard } from './deal.js';
import { LineWordGame } from './game.js';

export type LineWordMatch = Match<LineWord, LineWordGame>;

export interface LineWordOptions extends CommonOptions {
  readonly seed: string;
  /** The first board, if it is not to be dealt from the seed. */
  readonly board?: Board;
  readonly seconds: number | null;
  readonly clock: ClockName;
}

export function startLineWord(
  options: LineWordOptions,
  words: DescribedDictionary,
  shelf: Shelf,
): LineWordMatch {
  if (words.dictionary.size === 0) {
    throw badOption('The dictionary has no words. Add some, or choose another dictionary.');
  }
  const { seed } = options;
  const setup: LineWordSetup = {
    game: 'lineword',
    dictionary: words.description,
    seed,
    deal: DEAL_VERSION,
    boardFrom: options.board === undefined ? 'seed' : 'option',
    board: options.board ?? dealBoard(shelf, seed, 0),
    seconds: options.seconds,
    clock: options.clock,
    name: options.name,
    maxMoves: options.maxMoves,
  };
  const game = new LineWordGame(words.dictionary, setup, (resets) =>
    dealBoard(shelf, seed, resets),
  );
  return new Match(game, setup);
}
