import { countBits, lowestBit } from '../../core/arrays.js';
import { MAX_WORD_LETTERS } from '../../core/limits.js';
import { ALPHABET_SIZE, CODE_OF_A } from '../../core/word.js';
import type { PackedWords } from '../../words/packed-words.js';
import { MIN_WORD_LENGTH, pointsFor, worth } from './board.js';
import type { Tiles, Totals } from './word-finder.js';

/** As on every dealt board. */
const MOST_TILES_OF_A_LETTER = 4;
const SETS_PER_CELL = ALPHABET_SIZE * (MOST_TILES_OF_A_LETTER + 1);
const WORDS_PER_CELL = 32;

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

  static canSearch(tiles: Tiles): boolean {
    return tiles.every((count) => count <= MOST_TILES_OF_A_LETTER);
  }

  constructor(private readonly words: PackedWords) {
    const groups = groupByWorth(words);
    const cells = groups.reduce((sum, { length }) => sum + Math.ceil(length / WORDS_PER_CELL), 0);
    this.indexes = new Int32Array(cells * WORDS_PER_CELL);
    this.needing = new Int32Array(cells * SETS_PER_CELL);
    this.filled = new Int32Array(cells);
    this.shared = new Int32Array(cells).fill(-1);
    for (const group of groups) this.addTier(group);
  }

  /** The indexes of up to `most` words that can be spelled: best first, and then by alphabet. */
  best(tiles: Tiles, most: number): number[] {
    const query = toQuery(tiles);
    const found: number[] = [];
    for (const { shortest, firstCell, endCell } of this.tiers) {
      if (shortest > query.tileCount) continue;
      for (let cell = firstCell; cell < endCell; cell++) {
        for (let bits = this.spelled(cell, query); bits !== 0; bits &= bits - 1) {
          if (found.push(this.indexes[cell * WORDS_PER_CELL + lowestBit(bits)] ?? 0) === most) {
            return found;
          }
        }
      }
    }
    return found;
  }

  totals(tiles: Tiles): Totals {
    const query = toQuery(tiles);
    let [count, total] = [0, 0];
    for (const { points, firstCell, endCell } of this.tiers) {
      let words = 0;
      for (let cell = firstCell; cell < endCell; cell++) {
        words += countBits(this.spelled(cell, query));
      }
      count += words;
      total += words * points;
    }
    return { count, total };
  }

  private spelled(cell: number, { absent, sets }: Query): number {
    if (((this.shared[cell] ?? 0) & absent) !== 0) return 0;
    const { needing } = this;
    const first = cell * SETS_PER_CELL;
    let ruledOut = 0;
    for (let letter = 0; letter < ALPHABET_SIZE; letter++) {
      ruledOut |= needing[first + (sets[letter] ?? 0)] ?? 0;
    }
    return (this.filled[cell] ?? 0) & ~ruledOut;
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
    const lastSets = (cell + 1) * SETS_PER_CELL - ALPHABET_SIZE;
    let letters = 0;
    for (let at = start; at < start + (lengths[index] ?? 0); at++) {
      const letter = (source.bytes[at] ?? 0) - CODE_OF_A;
      let set = cell * SETS_PER_CELL + letter;
      while (set < lastSets && ((needing[set] ?? 0) & bit) !== 0) set += ALPHABET_SIZE;
      needing[set] = (needing[set] ?? 0) | bit;
      letters |= 1 << letter;
    }
    this.indexes[place] = index;
    this.filled[cell] = (this.filled[cell] ?? 0) | bit;
    this.shared[cell] = (this.shared[cell] ?? 0) & letters;
  }
}

interface Query {
  readonly tileCount: number;
  /** The letters that have no tile. */
  readonly absent: number;
  /** For each letter, where a cell has the set of words that need more of it than there is. */
  readonly sets: Uint8Array;
}

function toQuery(tiles: Tiles): Query {
  const sets = new Uint8Array(ALPHABET_SIZE);
  let [tileCount, absent] = [0, 0];
  for (let letter = 0; letter < ALPHABET_SIZE; letter++) {
    const count = tiles[letter] ?? 0;
    sets[letter] = count * ALPHABET_SIZE + letter;
    tileCount += count;
    if (count === 0) absent |= 1 << letter;
  }
  return { tileCount, absent, sets };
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
