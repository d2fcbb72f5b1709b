import { highestFirst } from '../../core/arrays.js';
import type { Entry } from '../../core/word.js';
import type { Dictionary } from '../../words/dictionary.js';
import type { PackedWords } from '../../words/packed-words.js';
import { type Board, enabledLetters, MOST_WORTH, pointsFor, worth } from './board.js';
import { canSpell, countTiles, WordFinder } from './word-finder.js';

export interface BoardWord {
  readonly word: string;
  readonly points: number;
  /** How many rows must be enabled to spell it. */
  readonly rows: number;
}

export interface Totals {
  readonly count: number;
  readonly total: number;
}

/** Every word that the first rows spell: by rows needed, then points falling, then alphabet. */
export function solveBoard(dictionary: Dictionary, board: Board, lastRow: number): BoardWord[] {
  const finder = WordFinder.of(dictionary);
  const words = boardWords(finder.words, finder.find(enabledLetters(board, lastRow)), board);
  return highestFirst(words, ({ rows, points }) => (lastRow - rows) * pointsFor(Infinity) + points);
}

/** The totals of `solveBoard`, without the cost of its words. */
export function countBoard(dictionary: Dictionary, board: Board, lastRow: number): Totals {
  const finder = WordFinder.of(dictionary);
  const indexes = finder.find(enabledLetters(board, lastRow));
  let total = 0;
  for (const index of indexes) total += pointsFor(finder.words.lengthAt(index));
  return { count: indexes.length, total };
}

export function totalsOf(words: readonly BoardWord[]): Totals {
  return { count: words.length, total: words.reduce((sum, { points }) => sum + points, 0) };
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
): BoardWord[] {
  const finder = WordFinder.of(dictionary);
  const { words } = finder;
  let chosen: number[] = [];
  for (let rows = 1; rows <= lastRow && chosen.length === rows - 1 && rows <= count; rows++) {
    const wanted = rows < lastRow ? rows : count;
    const best = bestIndexes(words, finder.find(enabledLetters(board, rows)), wanted);
    const unplayed = best.filter((index) => !chosen.includes(index));
    chosen = chosen.concat(unplayed).slice(0, wanted);
  }
  return boardWords(words, chosen, board);
}

/** Stops looking once it has enough words that nothing can beat, which on most boards is soon. */
function bestIndexes(words: PackedWords, indexes: Int32Array, count: number): number[] {
  const worthAt = (index: number): number => worth(words.lengthAt(index), words.levelAt(index));
  const unbeatable: number[] = [];
  for (const index of indexes) {
    if (worthAt(index) === MOST_WORTH && unbeatable.push(index) === count) return unbeatable;
  }
  return highestFirst([...indexes], worthAt).slice(0, count);
}

export function bestFirst(entries: readonly Entry[]): Entry[] {
  return highestFirst(entries, ({ word, level }) => worth(word.length, level));
}

function boardWords(words: PackedWords, indexes: Iterable<number>, board: Board): BoardWord[] {
  const tilesByRows = board.map((_, row) => countTiles(enabledLetters(board, row + 1)));
  return [...indexes].map((index) => ({
    word: words.wordAt(index),
    points: pointsFor(words.lengthAt(index)),
    rows: tilesByRows.findIndex((tiles) => canSpell(words, index, tiles)) + 1,
  }));
}
