import { firstIndexWhere } from '../core/arrays.js';
import { CODE_OF_A, type Entry, type Level } from '../core/word.js';

/** One ASCII text in both forms: bytes are quicker to scan, and a string is quicker to slice. */
export interface Ascii {
  readonly text: string;
  readonly bytes: Uint8Array;
}

/**
 * Words in alphabetical order, as places in one text. A big list loads several times faster this
 * way than with a string and an object for each word, which mostly keep the collector busy.
 */
export class PackedWords {
  readonly size: number;

  constructor(
    readonly source: Ascii,
    readonly starts: Int32Array,
    readonly lengths: Uint8Array,
    readonly levels: Uint8Array,
  ) {
    this.size = starts.length;
  }

  lengthAt(index: number): number {
    return this.lengths[index] ?? 0;
  }

  levelAt(index: number): Level {
    return this.levels[index] === 1 ? 1 : 2;
  }

  wordAt(index: number): string {
    const start = this.starts[index] ?? 0;
    return this.source.text.slice(start, start + this.lengthAt(index));
  }

  entryAt(index: number): Entry {
    return { word: this.wordAt(index), level: this.levelAt(index) };
  }

  /** The index that this word has, or would have. */
  placeOf(word: string): number {
    return firstIndexWhere(this.size, (index) => this.wordAt(index) >= word);
  }

  levelOf(word: string): Level | undefined {
    const index = this.placeOf(word);
    return index < this.size && this.wordAt(index) === word ? this.levelAt(index) : undefined;
  }

  /** The index of the first word that starts with this letter, or with a later one. */
  firstIndexOf(letter: number): number {
    const { source, starts } = this;
    const code = CODE_OF_A + letter;
    return firstIndexWhere(this.size, (index) => (source.bytes[starts[index] ?? 0] ?? 0) >= code);
  }

  /** The words at these indexes, in this order. */
  select(indexes: ArrayLike<number>): PackedWords {
    const starts = new Int32Array(indexes.length);
    const lengths = new Uint8Array(indexes.length);
    const levels = new Uint8Array(indexes.length);
    for (let place = 0; place < indexes.length; place++) {
      const index = indexes[place] ?? 0;
      starts[place] = this.starts[index] ?? 0;
      lengths[place] = this.lengths[index] ?? 0;
      levels[place] = this.levels[index] ?? 0;
    }
    return new PackedWords(this.source, starts, lengths, levels);
  }
}
