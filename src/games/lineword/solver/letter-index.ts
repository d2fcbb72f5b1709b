import { countBits, lowestBit } from '../../../core/arrays.js';
import { MAX_WORD_LETTERS } from '../../../core/limits.js';
import { ALPHABET_SIZE, CODE_OF_A } from '../../../core/word.js';
import type { PackedWords } from '../../../words/packed-words.js';
import { type BoardTotals, MIN_WORD_LENGTH, pointsFor, type Tiles, worth } from '../rules/board.js';

/** As on every dealt board. */
const MOST_TILES_OF_A_LETTER = 4;
const SETS_PER_LETTER = MOST_TILES_OF_A_LETTER + 1;
const WORDS_PER_CELL = 32;
/** The cells searched before a first look at whether enough words are found. */
const FIRST_STEP = 16;

/** The words that are worth the same, which fill a run of cells in alphabetical order. */
interface Tier {
  readonly points: number;
  readonly shortest: number;
  readonly firstCell: number;
  readonly endCell: number;
}

/**
 * Words in cells of 32, with a bit for each in the sets of those that need a letter at least once,
 * twice, and so on. Tiles with a letter n times rule out the words that need it n + 1 times, so a
 * cell is searched by the union of 26 numbers. The best words come first, and all words of a cell
 * score the same, so a search can stop early, or count words without listing them.
 */
export class LetterIndex {
  private readonly tiers: Tier[] = [];
  /** For each bit of each cell, its word's index. */
  private readonly indexes: Int32Array;
  private readonly needing: Int32Array;
  /** For each cell, the bits that stand for a word. */
  private readonly filled: Int32Array;
  /** For each cell, the letters that all its words need. Neighbours share many, so most cells are skipped. */
  private readonly shared: Int32Array;
  // The answer of the latest `search`.
  private readonly liveCells: Int32Array;
  private readonly spelled: Int32Array;

  static canSearch(tiles: Tiles): boolean {
    return tiles.every((places) => countBits(places) <= MOST_TILES_OF_A_LETTER);
  }

  constructor(private readonly words: PackedWords) {
    const groups = groupByWorth(words);
    const cells = groups.reduce((sum, { length }) => sum + Math.ceil(length / WORDS_PER_CELL), 0);
    this.indexes = new Int32Array(cells * WORDS_PER_CELL);
    this.needing = new Int32Array(ALPHABET_SIZE * SETS_PER_LETTER * cells);
    this.filled = new Int32Array(cells);
    this.shared = new Int32Array(cells).fill(-1);
    this.liveCells = new Int32Array(cells);
    this.spelled = new Int32Array(cells);
    for (const group of groups) this.addTier(group);
  }

  /** The indexes of up to `most` words that can be spelled: best first, and then by alphabet. */
  best(tiles: Tiles, most: number): number[] {
    const { indexes, liveCells, spelled } = this;
    const query = this.toQuery(tiles);
    const found: number[] = [];
    for (const { shortest, firstCell, endCell } of this.tiers) {
      if (shortest > query.tileCount) continue;
      for (let from = firstCell, step = FIRST_STEP; from < endCell; from += step, step *= 2) {
        const live = this.search(query, from, Math.min(from + step, endCell));
        for (let place = 0; place < live; place++) {
          const first = (liveCells[place] ?? 0) * WORDS_PER_CELL;
          for (let bits = spelled[place] ?? 0; bits !== 0; bits &= bits - 1) {
            if (found.push(indexes[first + lowestBit(bits)] ?? 0) === most) return found;
          }
        }
      }
    }
    return found;
  }

  totals(tiles: Tiles): BoardTotals {
    const query = this.toQuery(tiles);
    let [count, total] = [0, 0];
    for (const { points, firstCell, endCell } of this.tiers) {
      const live = this.search(query, firstCell, endCell);
      let words = 0;
      for (let place = 0; place < live; place++) words += countBits(this.spelled[place] ?? 0);
      count += words;
      total += words * points;
    }
    return { count, total };
  }

  /** Lists the cells of a run that may have a word, each with the words that it has. Returns how many. */
  private search({ sets, absent }: Query, firstCell: number, endCell: number): number {
    const { needing, shared, filled, liveCells, spelled } = this;
    let live = 0;
    for (let cell = firstCell; cell < endCell; cell++) {
      if (((shared[cell] ?? 0) & absent) !== 0) continue;
      liveCells[live] = cell;
      spelled[live++] = filled[cell] ?? 0;
    }
    // Two letters a pass halves the writes.
    for (let letter = 0; letter < ALPHABET_SIZE && live > 0; letter += 2) {
      const first = sets[letter] ?? 0;
      const second = sets[letter + 1] ?? 0;
      for (let place = 0; place < live; place++) {
        const cell = liveCells[place] ?? 0;
        const ruledOut = (needing[first + cell] ?? 0) | (needing[second + cell] ?? 0);
        spelled[place] = (spelled[place] ?? 0) & ~ruledOut;
      }
    }
    return live;
  }

  private toQuery(tiles: Tiles): Query {
    const sets: number[] = [];
    let [tileCount, absent] = [0, 0];
    for (let letter = 0; letter < ALPHABET_SIZE; letter++) {
      const count = countBits(tiles[letter] ?? 0);
      sets.push(this.setAt(letter, count));
      tileCount += count;
      if (count === 0) absent |= 1 << letter;
    }
    return { sets, tileCount, absent };
  }

  /** Where the set starts of the words that need more than `tiles` of this letter. */
  private setAt(letter: number, tiles: number): number {
    return (letter * SETS_PER_LETTER + tiles) * this.filled.length;
  }

  private addTier(group: readonly number[]): void {
    const firstCell = this.tiers.at(-1)?.endCell ?? 0;
    let shortest = MAX_WORD_LETTERS;
    group.forEach((index, place) => {
      this.enter(index, firstCell * WORDS_PER_CELL + place);
      shortest = Math.min(shortest, this.words.lengthAt(index));
    });
    const endCell = firstCell + Math.ceil(group.length / WORDS_PER_CELL);
    this.tiers.push({ points: pointsFor(shortest), shortest, firstCell, endCell });
  }

  private enter(index: number, place: number): void {
    const { needing } = this;
    const { source, starts, lengths } = this.words;
    const cell = Math.floor(place / WORDS_PER_CELL);
    const bit = 1 << (place % WORDS_PER_CELL);
    const start = starts[index] ?? 0;
    let letters = 0;
    for (let at = start; at < start + (lengths[index] ?? 0); at++) {
      const letter = (source.bytes[at] ?? 0) - CODE_OF_A;
      let tiles = 0;
      while (
        tiles < MOST_TILES_OF_A_LETTER &&
        (needing[this.setAt(letter, tiles) + cell] ?? 0) & bit
      ) {
        tiles++;
      }
      const set = this.setAt(letter, tiles) + cell;
      needing[set] = (needing[set] ?? 0) | bit;
      letters |= 1 << letter;
    }
    this.indexes[place] = index;
    this.filled[cell] = (this.filled[cell] ?? 0) | bit;
    this.shared[cell] = (this.shared[cell] ?? 0) & letters;
  }
}

interface Query {
  /** For each letter, where the set starts of the words that need more of it than there is. */
  readonly sets: readonly number[];
  readonly tileCount: number;
  /** The letters that have no tile. */
  readonly absent: number;
}

/** The indexes of the words that are long enough to play, best group first. */
function groupByWorth(words: PackedWords): number[][] {
  const groups: (number[] | undefined)[] = [];
  for (let index = 0; index < words.size; index++) {
    const length = words.lengthAt(index);
    if (length >= MIN_WORD_LENGTH) (groups[worth(length, words.levelAt(index))] ??= []).push(index);
  }
  return groups.filter((group) => group !== undefined).reverse();
}
