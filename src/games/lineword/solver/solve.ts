import { highestFirst } from '../../../core/arrays.js';
import type { Options } from '../../../core/options.js';
import { type Entry, letterAt } from '../../../core/word.js';
import type { Dictionary } from '../../../words/dictionary.js';
import {
  type Board,
  BOARD_SIZE,
  type BoardTotals,
  enabledLetters,
  pointsFor,
  readBoard,
  type Tiles,
  tilesOf,
} from '../rules/board.js';
import { dealBoard } from '../rules/deal.js';
import { finderOf, totalsOf } from './word-finder.js';

export interface BoardWord {
  readonly word: string;
  readonly points: number;
  /** How many rows must be enabled to spell it. */
  readonly rows: number;
}

/** One board's record in `lineword solve --json`. */
export interface LineWordSolution extends BoardTotals {
  /** Null for a given board. */
  readonly seed: string | null;
  readonly board: Board;
  readonly words: readonly BoardWord[];
}

export interface Question {
  /** The board, if it is not to be dealt from a seed. */
  readonly board: Board | undefined;
  readonly rows: number;
  readonly best: number | undefined;
}

export function readQuestion(given: Options): Question {
  if (given.has('seed') && given.has('board')) throw given.conflict('seed', 'board');
  return {
    rows: given.integer('rows', 1, BOARD_SIZE) ?? BOARD_SIZE,
    best: given.integer('best', 1),
    board: readBoard(given),
  };
}

export function answer(question: Question, seed: string, dictionary: Dictionary): LineWordSolution {
  const { rows, best, board = dealBoard(seed, 0) } = question;
  const words =
    best === undefined
      ? solveBoard(dictionary, board, rows)
      : boardWords(bestSequence(dictionary, board, rows, best), board);
  return { seed: question.board ? null : seed, board, ...totalsOf(words), words };
}

/** Every word that the first rows spell: by rows needed, then points falling, then alphabet. */
export function solveBoard(dictionary: Dictionary, board: Board, lastRow: number): BoardWord[] {
  const words = boardWords(finderOf(dictionary).find(enabledLetters(board, lastRow)), board);
  return highestFirst(words, ({ rows, points }) => (lastRow - rows) * pointsFor(Infinity) + points);
}

/** The totals of `solveBoard`, without the cost of its words. */
export function countBoard(dictionary: Dictionary, board: Board, lastRow: number): BoardTotals {
  return finderOf(dictionary).totals(enabledLetters(board, lastRow));
}

/**
 * The words that score most when played in order with no reset. Each word enables a row and no
 * word ever stops being playable, so taking the best playable word at each turn is optimal.
 */
export function bestSequence(
  dictionary: Dictionary,
  board: Board,
  lastRow: number,
  count: number,
): Entry[] {
  const finder = finderOf(dictionary);
  let chosen: Entry[] = [];
  for (let rows = 1; rows <= lastRow && chosen.length === rows - 1 && rows <= count; rows++) {
    const wanted = rows < lastRow ? rows : count;
    const best = finder.best(enabledLetters(board, rows), wanted);
    const unplayed = best.filter(({ word }) => !chosen.some((played) => played.word === word));
    chosen = chosen.concat(unplayed).slice(0, wanted);
  }
  return chosen;
}

function boardWords(entries: readonly Entry[], board: Board): BoardWord[] {
  const tiles = tilesOf(board.join(''));
  return entries.map(({ word }) => ({
    word,
    points: pointsFor(word.length),
    rows: Math.floor(lastTile(word, tiles) / BOARD_SIZE) + 1,
  }));
}

/** The furthest tile that a word needs, if each of its letters takes the first that is free. */
function lastTile(word: string, tiles: Tiles): number {
  let taken = 0;
  for (let at = 0; at < word.length; at++) {
    const free = (tiles[letterAt(word, at)] ?? 0) & ~taken;
    taken |= free & -free;
  }
  return 31 - Math.clz32(taken);
}
