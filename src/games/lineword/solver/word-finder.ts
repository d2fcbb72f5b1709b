import { highestFirst } from '../../../core/arrays.js';
import { cachedOn } from '../../../core/cache.js';
import { CODE_OF_A, type Entry, formatLetter, LETTERS, type Level } from '../../../core/word.js';
import { Dictionary, type Variation } from '../../../words/dictionary.js';
import type { PackedWords } from '../../../words/packed-words.js';
import {
  type BoardTotals,
  MIN_WORD_LENGTH,
  pointsFor,
  type Tiles,
  tilesOf,
  worth,
} from '../rules/board.js';
import { LetterIndex } from './letter-index.js';

/** The index costs about this many scans to build, so it is built only after that many searches. */
const SCANS_BEFORE_INDEX = 16;

/** Finds the words, long enough to play, that some letters can spell. */
export interface WordFinder {
  /** In alphabetical order. */
  find(letters: string): Entry[];
  /** Up to `most` of them: by points, then the familiar first, then by alphabet. */
  best(letters: string, most: number): Entry[];
  totals(letters: string): BoardTotals;
}

export const finderOf = cachedOn((dictionary: Dictionary): WordFinder => {
  const { variation } = dictionary;
  return variation === undefined ? new PackedFinder(dictionary.packed()) : variedFinder(variation);
});

export function bestFirst(entries: readonly Entry[]): Entry[] {
  return highestFirst(entries, ({ word, level }) => worth(word.length, level));
}

class PackedFinder implements WordFinder {
  private scans = 0;
  private index: LetterIndex | undefined;

  constructor(private readonly words: PackedWords) {}

  /** The indexes of the words that `find` gives. */
  indexes(letters: string): Iterable<number> {
    const tiles = tilesOf(letters);
    const found = this.indexFor(tiles)?.best(tiles, Infinity);
    return found === undefined ? scan(this.words, tiles) : new Int32Array(found).sort();
  }

  find(letters: string): Entry[] {
    return this.entriesAt(this.indexes(letters));
  }

  best(letters: string, most: number): Entry[] {
    const tiles = tilesOf(letters);
    const found = this.indexFor(tiles)?.best(tiles, most);
    if (found !== undefined) return this.entriesAt(found);
    return bestFirst(this.entriesAt(scan(this.words, tiles))).slice(0, most);
  }

  totals(letters: string): BoardTotals {
    const tiles = tilesOf(letters);
    return this.indexFor(tiles)?.totals(tiles) ?? totalsOf(this.entriesAt(scan(this.words, tiles)));
  }

  private indexFor(tiles: Tiles): LetterIndex | undefined {
    if (++this.scans <= SCANS_BEFORE_INDEX || !LetterIndex.canSearch(tiles)) return undefined;
    return (this.index ??= new LetterIndex(this.words));
  }

  private entriesAt(indexes: Iterable<number>): Entry[] {
    const entries: Entry[] = [];
    for (const index of indexes) entries.push(this.words.entryAt(index));
    return entries;
  }
}

/** Corrects the answers of the base's finder, so that all variations of a list share one index. */
function variedFinder({ base, changes }: Variation): WordFinder {
  const finderFor = (levelOf: (word: string) => Level | null | undefined): WordFinder => {
    const entries = [...changes.keys()].flatMap((word) => {
      const level = levelOf(word);
      return level ? { word, level } : [];
    });
    return finderOf(Dictionary.fromEntries(entries));
  };
  const original = finderOf(base);
  const added = finderFor((word) => changes.get(word));
  const dropped = finderFor((word) => base.packed().levelOf(word));
  const merge = (old: readonly Entry[], fresh: readonly Entry[]): Entry[] =>
    old
      .filter(({ word }) => !changes.has(word))
      .concat(fresh)
      .sort((first, second) => (first.word < second.word ? -1 : 1));
  return {
    find: (letters) => merge(original.find(letters), added.find(letters)),
    best(letters, most) {
      const spare = dropped.totals(letters).count;
      return bestFirst(
        merge(original.best(letters, most + spare), added.best(letters, most)),
      ).slice(0, most);
    },
    totals(letters) {
      const [old, more, less] = [
        original.totals(letters),
        added.totals(letters),
        dropped.totals(letters),
      ];
      return {
        count: old.count + more.count - less.count,
        total: old.total + more.total - less.total,
      };
    },
  };
}

export function totalsOf(entries: readonly { readonly word: string }[]): BoardTotals {
  const total = entries.reduce((sum, { word }) => sum + pointsFor(word.length), 0);
  return { count: entries.length, total };
}

/** Tries each word whose first letter has a tile. */
function scan(words: PackedWords, tiles: Tiles): number[] {
  const found: number[] = [];
  for (const letter of LETTERS) {
    if (tiles[letter] === 0) continue;
    const end = words.placeOf(formatLetter(letter + 1));
    for (let index = words.placeOf(formatLetter(letter)); index < end; index++) {
      if (canSpell(words, index, tiles)) found.push(index);
    }
  }
  return found;
}

function canSpell({ source, starts, lengths }: PackedWords, index: number, tiles: Tiles): boolean {
  const start = starts[index] ?? 0;
  const end = start + (lengths[index] ?? 0);
  let taken = 0;
  for (let at = start; at < end; at++) {
    const free = (tiles[(source.bytes[at] ?? 0) - CODE_OF_A] ?? 0) & ~taken;
    if (free === 0) return false;
    taken |= free & -free;
  }
  return end - start >= MIN_WORD_LENGTH;
}
