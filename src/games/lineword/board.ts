import { chunk } from '../../core/arrays.js';
import { characters, isLetters, type Level } from '../../core/word.js';

export const BOARD_SIZE = 5;
export const TILE_COUNT = BOARD_SIZE * BOARD_SIZE;

/** Five rows of five lower-case letters, top row first. */
export type Board = readonly string[];

/** Takes 25 letters in either case, and ignores spaces, commas and slashes between them. */
export function parseBoard(text: string): { board: Board } | { strays: string[]; count: number } {
  const tiles = characters(text.replace(/[\s,/]/g, '').replace(/[A-Z]/g, (c) => c.toLowerCase()));
  const strays = tiles.filter((tile) => !isLetters(tile));
  if (strays.length > 0 || tiles.length !== TILE_COUNT) return { strays, count: tiles.length };
  return { board: chunk(tiles, BOARD_SIZE).map((row) => row.join('')) };
}

export function enabledLetters(board: Board, rows: number): string {
  return board.slice(0, rows).join('');
}

/** The characters of a word for which these letters have no tile left, in the word's order. */
export function missingLetters(word: string, letters: string): string[] {
  const missing: string[] = [];
  let taken = 0;
  for (const character of word) {
    let tile = letters.indexOf(character);
    while (tile !== -1 && taken & (1 << tile)) tile = letters.indexOf(character, tile + 1);
    if (tile === -1) missing.push(character);
    else taken |= 1 << tile;
  }
  return missing;
}

export const MIN_WORD_LENGTH = 3;
export const DEFAULT_SECONDS = 180;
/** A word of the least length counts only this long after the start, a word or a reset. */
export const SHORT_WORD_WINDOW_MS = 5000;

const POINTS_BY_LENGTH = [0, 0, 0, 1, 1, 2, 4, 6];

export function pointsFor(length: number): number {
  return POINTS_BY_LENGTH[Math.min(length, POINTS_BY_LENGTH.length - 1)] ?? 0;
}

/** Orders words by their points, and the familiar first among equals. */
export function worth(length: number, level: Level): number {
  return 2 * pointsFor(length) + (level === 1 ? 1 : 0);
}

export const MOST_WORTH = worth(Infinity, 1);
