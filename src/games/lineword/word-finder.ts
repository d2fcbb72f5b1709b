import { ALPHABET_SIZE, CODE_OF_A, type Entry, letterAt } from '../../core/word.js';
import type { Dictionary } from '../../words/dictionary.js';
import type { PackedWords } from '../../words/packed-words.js';
import { MIN_WORD_LENGTH } from './board.js';
import { LetterIndex } from './letter-index.js';

/** The index costs about this many scans to build, so one board is better off without it. */
const SCANS_BEFORE_INDEX = 16;

const finderOf = (dictionary: Dictionary): WordFinder => new WordFinder(dictionary.packed());

/** Finds the words, long enough to play, that some tiles can spell. */
export class WordFinder {
  private searches = 0;
  private index: LetterIndex | undefined;

  static of(dictionary: Dictionary): WordFinder {
    return dictionary.derived(finderOf);
  }

  constructor(readonly words: PackedWords) {}

  /** Their indexes in `words`, in order. */
  find(letters: string): Int32Array {
    const tiles = countTiles(letters);
    if (++this.searches <= SCANS_BEFORE_INDEX || !LetterIndex.canSearch(tiles)) {
      return scan(this.words, tiles);
    }
    return (this.index ??= new LetterIndex(this.words)).find(tiles);
  }

  findEntries(letters: string): Entry[] {
    return Array.from(this.find(letters), (index) => this.words.entryAt(index));
  }
}

/** Tries each word whose first letter has a tile. */
function scan(words: PackedWords, tiles: Tiles): Int32Array {
  const found: number[] = [];
  tiles.forEach((count, letter) => {
    if (count === 0) return;
    const end = words.firstIndexOf(letter + 1);
    for (let index = words.firstIndexOf(letter); index < end; index++) {
      if (canSpell(words, index, tiles)) found.push(index);
    }
  });
  return new Int32Array(found);
}

/** How many tiles there are of each letter. */
export type Tiles = Uint8Array;

export function countTiles(letters: string): Tiles {
  const tiles = new Uint8Array(ALPHABET_SIZE);
  for (let at = 0; at < letters.length; at++) {
    const letter = letterAt(letters, at);
    tiles[letter] = (tiles[letter] ?? 0) + 1;
  }
  return tiles;
}

/** Takes a tile for each letter until one has none left, and then puts them all back. */
export function canSpell(
  { source, starts, lengths }: PackedWords,
  index: number,
  tiles: Tiles,
): boolean {
  const start = starts[index] ?? 0;
  const end = start + (lengths[index] ?? 0);
  let at = start;
  for (; at < end; at++) {
    const letter = (source.bytes[at] ?? 0) - CODE_OF_A;
    const left = tiles[letter] ?? 0;
    if (left === 0) break;
    tiles[letter] = left - 1;
  }
  const isSpelled = at === end && end - start >= MIN_WORD_LENGTH;
  while (at > start) {
    const letter = (source.bytes[--at] ?? 0) - CODE_OF_A;
    tiles[letter] = (tiles[letter] ?? 0) + 1;
  }
  return isSpelled;
}
