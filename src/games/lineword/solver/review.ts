import { lazy } from '../../../core/cache.js';
import { type Entry, type Level, LEVELS } from '../../../core/word.js';
import type { Recording } from '../../../transcript/game-kind.js';
import type { DecidingMove } from '../../../transcript/records.js';
import { BOARD_SIZE, MIN_WORD_LENGTH, pointsFor } from '../rules/board.js';
import { LineWordState } from '../rules/game.js';
import type { LineWord } from '../rules/records.js';
import { bestSequence } from './solve.js';
import { finderOf, totalsOf, type WordFinder } from './word-finder.js';

/** How many of the best words are ranked at first. Few games get further. */
const FIRST_RANKED = 32;

/** A finished game, set beside the best that its board allowed. */
export class LineWordReview {
  /** The most that the game's moves could score with no reset. Null with no move limit. */
  readonly par: number | null;
  readonly ratio: number | null;
  /** Finding the better words is slow, so it waits until they are asked for. */
  private readonly graded = lazy(() => gradeMoves(this.recording));

  constructor(readonly recording: Recording<LineWord>) {
    const { start, end, dictionary } = recording;
    this.par =
      start.maxMoves === undefined
        ? null
        : totalsOf(bestSequence(dictionary, start.board, BOARD_SIZE, start.maxMoves)).total;
    this.ratio = this.par ? end.score / this.par : null;
  }

  /** The graded moves, by their `n`. */
  moves(): ReadonlyMap<number, LineWord['moveGrade']> {
    return this.graded().moves;
  }

  /** The first of the words that scored furthest below the best one playable. */
  deciding(): DecidingMove | null {
    return this.graded().deciding;
  }
}

/** Plays the game once more, to ask it at each word what else was playable. */
function gradeMoves({ start, moves, dictionary }: Recording<LineWord>): {
  moves: Map<number, LineWord['moveGrade']>;
  deciding: DecidingMove | null;
} {
  const game = new LineWordState(dictionary, start);
  const graded = new Map<number, LineWord['moveGrade']>();
  let words: BetterWords | undefined;
  let deciding: DecidingMove | null = null;
  let mostDropped = 0;
  for (const { n, action, word, faults, points, at } of moves) {
    if (action === 'reset') game.play({ action, at });
    if (word === undefined) continue;
    if (words?.letters !== game.letters) words = new BetterWords(finderOf(dictionary), game);
    graded.set(n, { word, faults, points, better: words.worthMoreThan(points, at) });
    for (let better; (better = words.worthMoreThan(points + mostDropped, at)) !== null;) {
      mostDropped = pointsFor(better.length) - points;
      deciding = { n, word, better };
    }
    game.play({ action: 'word', text: word, at });
  }
  return { moves: graded, deciding };
}

/**
 * The best words not yet found, while a game's letters stay the same. Each kind of search goes on
 * from where it last ended, since a word that is found stays found.
 */
class BetterWords {
  readonly letters: string;
  private ranked: Entry[] = [];
  private asked = 0;
  private readonly places = new Map<string, number>();

  constructor(
    private readonly finder: WordFinder,
    private readonly game: LineWordState,
  ) {
    this.letters = game.letters;
  }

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
      this.ranked = this.finder.best(this.letters, this.asked);
    }
    return this.ranked[place];
  }
}
