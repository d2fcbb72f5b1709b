import { countBits, lowestBit } from '../../../core/arrays.js';
import { MAX_WORD_LETTERS } from '../../../core/limits.js';
import { ALPHABET_SIZE, CODE_OF_A } from '../../../core/word.js';
import type { PackedWords } from '../../../words/packed-words.js';
import { type BoardTotals, MIN_WORD_LENGTH, pointsFor, type Tiles, worth } from '../rules/board.js';

/** As on every dealt board. */
const MOST_TILES_OF_A_LETTER = 4;
const SETS_PER_LETTER = MOST_TILES_OF_A_LETTER + 1;
const WORDS_PER_CELL = 32;
const SETS_PER_CELL = ALPHABET_SIZE * SETS_PER_LETTER;

/**
 * Words in cells of 32, with a bit for each in the sets of those that need a letter at least once,
 * twice, and so on. Tiles with a letter n times rule out the words that need it n + 1 times, so a
 * cell is searched by the union of 26 numbers. The best words come first, and all words of a cell
 * score the same, so a search can stop early, or count words without listing them.
 */
export class LetterIndex {
  private readonly tiers: Tier[];

  static canSearch(tiles: Tiles): boolean {
    return tiles.every((places) => countBits(places) <= MOST_TILES_OF_A_LETTER);
  }

  constructor(words: PackedWords) {
    this.tiers = groupByWorth(words).map((indexes) => new Tier(words, indexes));
  }

  /** The indexes of up to `most` words that can be spelled: best first, and then by alphabet. */
  best(tiles: Tiles, most: number): number[] {
    const query = toQuery(tiles);
    const found: number[] = [];
    for (const tier of this.tiers) {
      if (tier.shortest > query.tileCount) continue;
      for (let cell = 0; cell < tier.cells; cell++) {
        for (let bits = tier.spelled(cell, query); bits !== 0; bits &= bits - 1) {
          const index = tier.indexes[cell * WORDS_PER_CELL + lowestBit(bits)] ?? 0;
          if (found.push(index) === most) return found;
        }
      }
    }
    return found;
  }

  totals(tiles: Tiles): BoardTotals {
    const query = toQuery(tiles);
    let [count, total] = [0, 0];
    for (const tier of this.tiers) {
      let words = 0;
      for (let cell = 0; cell < tier.cells; cell++) words += countBits(tier.spelled(cell, query));
      count += words;
      total += words * pointsFor(tier.shortest);
    }
    return { count, total };
  }
}

/** The words that are worth the same, in alphabetical order. */
class Tier {
  readonly cells: number;
  readonly shortest: number;
  /** For each cell and letter, the bits of the words that need it more than 0 times, more than once, and so on. */
  private readonly needing: Int32Array;
  /** For each cell, the bits that stand for a word. */
  private readonly filled: Int32Array;
  /** For each cell, the letters that all its words need. Neighbours share many, so most cells are skipped. */
  private readonly shared: Int32Array;

  constructor(
    words: PackedWords,
    readonly indexes: readonly number[],
  ) {
    this.cells = Math.ceil(indexes.length / WORDS_PER_CELL);
    this.needing = new Int32Array(this.cells * SETS_PER_CELL);
    this.filled = new Int32Array(this.cells);
    this.shared = new Int32Array(this.cells).fill(-1);
    this.shortest = MAX_WORD_LETTERS;
    for (let place = 0; place < indexes.length; place++) {
      const index = indexes[place] ?? 0;
      this.enter(words, index, place);
      this.shortest = Math.min(this.shortest, words.lengthAt(index));
    }
  }

  /** The bits of the words of a cell that can be spelled. */
  spelled(cell: number, { sets, absent }: Query): number {
    if (((this.shared[cell] ?? 0) & absent) !== 0) return 0;
    const { needing } = this;
    const first = cell * SETS_PER_CELL;
    let bits = this.filled[cell] ?? 0;
    for (let at = 0; at < sets.length; at++) bits &= ~(needing[first + (sets[at] ?? 0)] ?? 0);
    return bits;
  }

  private enter({ source, starts, lengths }: PackedWords, index: number, place: number): void {
    const { needing } = this;
    const cell = Math.floor(place / WORDS_PER_CELL);
    const bit = 1 << (place % WORDS_PER_CELL);
    const start = starts[index] ?? 0;
    let letters = 0;
    for (let at = start; at < start + (lengths[index] ?? 0); at++) {
      const letter = (source.bytes[at] ?? 0) - CODE_OF_A;
      let set = cell * SETS_PER_CELL + letter * SETS_PER_LETTER;
      const last = set + MOST_TILES_OF_A_LETTER;
      while (set < last && (needing[set] ?? 0) & bit) set++;
      needing[set] = (needing[set] ?? 0) | bit;
      letters |= 1 << letter;
    }
    this.filled[cell] = (this.filled[cell] ?? 0) | bit;
    this.shared[cell] = (this.shared[cell] ?? 0) & letters;
  }
}

interface Query {
  /** For each letter, which of a cell's sets has the words that need more of it than there is. */
  readonly sets: readonly number[];
  readonly tileCount: number;
  /** The letters that have no tile. */
  readonly absent: number;
}

function toQuery(tiles: Tiles): Query {
  const sets: number[] = [];
  let [tileCount, absent] = [0, 0];
  for (let letter = 0; letter < ALPHABET_SIZE; letter++) {
    const count = countBits(tiles[letter] ?? 0);
    sets.push(letter * SETS_PER_LETTER + count);
    tileCount += count;
    if (count === 0) absent |= 1 << letter;
  }
  return { sets, tileCount, absent };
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
