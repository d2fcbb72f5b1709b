import { lowestBit } from '../../core/arrays.js';
import { ALPHABET_SIZE, CODE_OF_A } from '../../core/word.js';
import type { PackedWords } from '../../words/packed-words.js';
import { MIN_WORD_LENGTH } from './board.js';
import type { Tiles } from './word-finder.js';

/** As on every dealt board. */
const MOST_TILES_OF_A_LETTER = 4;
const SETS_PER_LETTER = MOST_TILES_OF_A_LETTER + 1;
const WORDS_PER_CELL = 32;

/**
 * For each letter, bit sets of the words that need it at least once, twice, and so on. Tiles with a
 * letter n times rule out the words that need it n + 1 times, so a search is the union of 26 sets.
 */
export class LetterIndex {
  private readonly cells: number;
  private readonly needing: Int32Array;
  private readonly longEnough: Int32Array;
  // Scratch space for `find`.
  private readonly spelled: Int32Array;
  private readonly found: Int32Array;

  static canSearch(tiles: Tiles): boolean {
    return tiles.every((count) => count <= MOST_TILES_OF_A_LETTER);
  }

  constructor(words: PackedWords) {
    this.cells = Math.ceil(words.size / WORDS_PER_CELL);
    this.needing = new Int32Array(ALPHABET_SIZE * SETS_PER_LETTER * this.cells);
    this.longEnough = new Int32Array(this.cells);
    this.spelled = new Int32Array(this.cells);
    this.found = new Int32Array(words.size);
    for (let index = 0; index < words.size; index++) {
      if (words.lengthAt(index) >= MIN_WORD_LENGTH) this.enter(words, index);
    }
  }

  /** The indexes of the words that can be spelled. */
  find(tiles: Tiles): Int32Array {
    const { cells, needing, spelled, found } = this;
    spelled.set(this.longEnough);
    // Two letters a pass halves the writes.
    for (let letter = 0; letter < ALPHABET_SIZE; letter += 2) {
      const first = this.setAt(letter, tiles[letter] ?? 0);
      const second = this.setAt(letter + 1, tiles[letter + 1] ?? 0);
      for (let cell = 0; cell < cells; cell++) {
        const ruledOut = (needing[first + cell] ?? 0) | (needing[second + cell] ?? 0);
        spelled[cell] = (spelled[cell] ?? 0) & ~ruledOut;
      }
    }
    let count = 0;
    for (let cell = 0; cell < cells; cell++) {
      for (let bits = spelled[cell] ?? 0; bits !== 0; bits &= bits - 1) {
        found[count++] = cell * WORDS_PER_CELL + lowestBit(bits);
      }
    }
    return found.slice(0, count);
  }

  /** Where the set starts of the words that need more than `tiles` of this letter. */
  private setAt(letter: number, tiles: number): number {
    return (letter * SETS_PER_LETTER + tiles) * this.cells;
  }

  private enter({ source, starts, lengths }: PackedWords, index: number): void {
    const { cells, needing } = this;
    const cell = Math.floor(index / WORDS_PER_CELL);
    const bit = 1 << (index % WORDS_PER_CELL);
    const start = starts[index] ?? 0;
    this.longEnough[cell] = (this.longEnough[cell] ?? 0) | bit;
    for (let at = start; at < start + (lengths[index] ?? 0); at++) {
      let place = this.setAt((source.bytes[at] ?? 0) - CODE_OF_A, 0) + cell;
      for (let set = 1; set < SETS_PER_LETTER && (needing[place] ?? 0) & bit; set++) place += cells;
      needing[place] = (needing[place] ?? 0) | bit;
    }
  }
}
