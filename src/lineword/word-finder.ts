import { lazyPerKey } from '../core/lazy.js';
import type { Entry, Lexicon } from '../core/lexicon.js';
import type { PackedWords } from '../core/packed-words.js';
import { ALPHABET_SIZE, CODE_OF_A, letterAt } from '../core/word.js';
import { LetterIndex, MOST_TILES_OF_A_LETTER } from './letter-index.js';
import { MIN_WORD_LENGTH } from './scoring.js';

/** The index costs about this many scans to build, so one board is better off without it. */
const SCANS_BEFORE_INDEX = 8;

const finders = lazyPerKey((words: PackedWords) => new WordFinder(words));

/** Finds the words, long enough to play, that some tiles can spell. */
export class WordFinder {
  private searches = 0;
  private index: LetterIndex | undefined;

  static of(lexicon: Lexicon): WordFinder {
    return finders(lexicon.packed());
  }

  constructor(readonly words: PackedWords) {}

  /** Their indexes in `words`, in order. */
  find(letters: string): Int32Array {
    const tiles = new Uint8Array(ALPHABET_SIZE);
    let most = 0;
    for (let at = 0; at < letters.length; at++) {
      const letter = letterAt(letters, at);
      most = Math.max(most, (tiles[letter] = (tiles[letter] ?? 0) + 1));
    }
    if (++this.searches <= SCANS_BEFORE_INDEX || most > MOST_TILES_OF_A_LETTER) {
      return scan(this.words, tiles);
    }
    return (this.index ??= new LetterIndex(this.words)).find(tiles);
  }

  findEntries(letters: string): Entry[] {
    return Array.from(this.find(letters), (index) => this.words.entryAt(index));
  }
}

/** Spells each word in turn, until a letter has no tile left. `tiles` counts each letter's. */
function scan({ size, source, starts, lengths }: PackedWords, tiles: Uint8Array): Int32Array {
  const { bytes } = source;
  const found = new Int32Array(size);
  let count = 0;
  for (let index = 0; index < size; index++) {
    const start = starts[index] ?? 0;
    const end = start + (lengths[index] ?? 0);
    let at = start;
    for (; at < end; at++) {
      const letter = (bytes[at] ?? 0) - CODE_OF_A;
      const left = tiles[letter] ?? 0;
      if (left === 0) break;
      tiles[letter] = left - 1;
    }
    if (at === end && end - start >= MIN_WORD_LENGTH) found[count++] = index;
    while (at > start) {
      const letter = (bytes[--at] ?? 0) - CODE_OF_A;
      tiles[letter] = (tiles[letter] ?? 0) + 1;
    }
  }
  return found.slice(0, count);
}
