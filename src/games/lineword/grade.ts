import { countWhere, itemAt } from '../../core/arrays.js';
import { lazy, RecentCache } from '../../core/cache.js';
import { type Entry, type Level, LEVELS } from '../../core/word.js';
import type { DecidingMove, Grader, Review } from '../../engine/grade/grader.js';
import { countMoves } from '../../engine/grade/measures.js';
import type { Recording } from '../../engine/replay/recording.js';
import { BOARD_SIZE, MIN_WORD_LENGTH, pointsFor } from './board.js';
import { LineWordState } from './game.js';
import { isCheat, type LineWord } from './records.js';
import { bestSequence } from './solve.js';
import { finderOf, totalsOf, type WordFinder } from './word-finder.js';

/** How many of the best words are ranked at first. Few games get further. */
const FIRST_RANKED = 32;

export const LINEWORD_GRADER: Grader<LineWord> = {
  terms: ({ boardFrom, seed, seconds, clock }) => ({
    seed: boardFrom === 'seed' ? seed : null,
    seconds,
    clock,
  }),
  counts({ moves, end }) {
    return Object.assign(countMoves(moves), {
      score: end?.score ?? 0,
      resets: countWhere(moves, ({ action, faults }) => action === 'reset' && faults.length === 0),
      cheats: countWhere(moves, isCheat),
    });
  },
  search(recording) {
    const { start, end, dictionary } = recording;
    const par =
      start.maxMoves === undefined
        ? null
        : totalsOf(bestSequence(dictionary, start.board, BOARD_SIZE, start.maxMoves)).total;
    return {
      measures: { par, ratio: par === null || par === 0 ? null : (end?.score ?? 0) / par },
      players: null,
      review: lazy(() => review(recording)),
    };
  },
};

/** Plays the game once more, to ask it at each word what else was playable. */
function review({ start, moves, dictionary }: Recording<LineWord>): Review<LineWord> {
  const boards = moves.map(({ board }) => board).filter((board) => board !== undefined);
  const game = new LineWordState(dictionary, start, (resets) => itemAt(boards, resets - 1));
  const latest = new RecentCache<BetterWords>(1);
  const grades: LineWord['moveGrade'][] = [];
  let deciding: DecidingMove | null = null;
  let mostDropped = 0;
  for (const { n, action, word, faults, points, at } of moves) {
    if (action === 'reset') game.play({ action, at });
    if (word === undefined) continue;
    const words = latest.get(game.letters, () => new BetterWords(finderOf(dictionary), game));
    grades.push({ word, faults, points, better: words.worthMoreThan(points, at) });
    for (let better; (better = words.worthMoreThan(points + mostDropped, at)) !== null;) {
      mostDropped = pointsFor(better.length) - points;
      deciding = { n, word, better };
    }
    game.play({ action: 'word', text: word, at });
  }
  const numbers = moves.flatMap(({ n, word }) => (word === undefined ? [] : n));
  return { moves: grades, numbers, deciding };
}

/**
 * The best words not yet found, while a game's letters stay the same. Each kind of search goes on
 * from where it last ended, since a word that is found stays found.
 */
class BetterWords {
  private ranked: Entry[] = [];
  private asked = 0;
  private readonly places = new Map<string, number>();

  constructor(
    private readonly finder: WordFinder,
    private readonly game: LineWordState,
  ) {}

  /** The best familiar word that is worth more, or else the best word of any level that is. */
  worthMoreThan(points: number, at: number): string | null {
    if (at >= this.game.limit || points >= pointsFor(Infinity)) return null;
    const shortest = at > this.game.shortWordDeadline ? MIN_WORD_LENGTH + 1 : MIN_WORD_LENGTH;
    for (const level of LEVELS) {
      const word = this.bestLeft(level, shortest);
      if (word !== undefined && pointsFor(word.length) > points) return word;
    }
    return null;
  }

  private bestLeft(level: Level, shortest: number): string | undefined {
    const search = `${level} ${shortest}`;
    for (let place = this.places.get(search) ?? 0; ; place++) {
      const entry = this.rankedAt(place);
      if (
        entry &&
        (entry.level !== level || entry.word.length < shortest || this.game.found.has(entry.word))
      ) {
        continue;
      }
      this.places.set(search, place);
      return entry?.word;
    }
  }

  private rankedAt(place: number): Entry | undefined {
    if (place === this.asked) {
      this.asked = Math.max(FIRST_RANKED, 4 * place);
      this.ranked = this.finder.best(this.game.letters, this.asked);
    }
    return this.ranked[place];
  }
}
