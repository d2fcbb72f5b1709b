import type { Entry, Level, Lexicon } from '../core/lexicon.js';
import { type Board, enabledLetters } from './board.js';
import { MAX_POINTS, pointsFor } from './scoring.js';
import { WordFinder } from './word-finder.js';

export interface BoardWord {
  readonly word: string;
  readonly level: Level;
  readonly points: number;
  /** How many rows must be enabled to spell it. */
  readonly rows: number;
}

/** Every word that the first rows spell: by rows needed, then points falling, then alphabet. */
export function solveBoard(lexicon: Lexicon, board: Board, lastRow: number): BoardWord[] {
  const finder = WordFinder.of(lexicon);
  let words: BoardWord[] = [];
  let earlier: readonly Entry[] = [];
  for (let rows = 1; rows <= lastRow; rows++) {
    const entries = finder.find(enabledLetters(board, rows));
    const fresh: BoardWord[] = [];
    let seen = 0;
    for (const entry of entries) {
      const { word, level } = entry;
      // Both lists are in order, and the earlier is part of the later.
      if (entry === earlier[seen]) seen++;
      else fresh.push({ word, level, points: pointsFor(word), rows });
    }
    words = words.concat(highestFirst(fresh, ({ points }) => points));
    earlier = entries;
  }
  return words;
}

/** Orders words by points, and the familiar first among equals. */
export function worth({ word, level }: Entry): number {
  return 2 * pointsFor(word) + (level === 1 ? 1 : 0);
}

/**
 * The words that score most when played in order with no reset. Each word enables a row and no
 * word ever stops being playable, so taking the best playable word at each turn is optimal.
 */
export function bestSequence(words: readonly BoardWord[], count: number): BoardWord[] {
  const ranked = highestFirst(words, worth);
  const lastRow = words.at(-1)?.rows ?? 0;
  const sequence: BoardWord[] = [];
  for (let rows = 1; rows < lastRow && sequence.length < count; rows++) {
    const best = ranked.findIndex((word) => word.rows <= rows);
    if (best === -1) return sequence;
    sequence.push(...ranked.splice(best, 1));
  }
  return sequence.concat(ranked.slice(0, count - sequence.length));
}

/** A stable counting sort: boards have thousands of words, and few distinct ranks. */
export function highestFirst<T>(items: readonly T[], rankOf: (item: T) => number): T[] {
  const byRank = Array.from({ length: 2 * MAX_POINTS + 2 }, (): T[] => []);
  for (const item of items) byRank[rankOf(item)]?.push(item);
  return ([] as T[]).concat(...byRank.reverse());
}
