import { lazyPerKey } from '../../core/lazy.js';
import type { Entry, Lexicon } from '../../words/lexicon.js';
import type { PackedWords } from '../../words/packed-words.js';
import { LetterIndex } from './letter-index.js';
import { canSpell, countTiles, type Tiles } from './tiles.js';

/** The index costs about this many scans to build, so one board is better off without it. */
const SCANS_BEFORE_INDEX = 16;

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
