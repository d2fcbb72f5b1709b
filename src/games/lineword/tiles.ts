import { ALPHABET_SIZE, CODE_OF_A, letterAt } from '../../core/word.js';
import type { PackedWords } from '../../words/packed-words.js';
import { MIN_WORD_LENGTH } from './scoring.js';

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
