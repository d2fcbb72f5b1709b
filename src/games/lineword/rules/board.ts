import { chunk } from '../../../core/arrays.js';
import { badOption } from '../../../core/errors.js';
import type { Options } from '../../../core/options.js';
import { quote } from '../../../core/text.js';
import { ALPHABET_SIZE, characters, isLetters, letterAt, type Level } from '../../../core/word.js';

export const BOARD_SIZE = 5;
export const TILE_COUNT = BOARD_SIZE * BOARD_SIZE;

/** Five rows of five lower-case letters, top row first. */
export type Board = readonly string[];

/** Takes 25 letters in either case, and ignores spaces, commas and slashes between them. */
export function readBoard(given: Options): Board | undefined {
  const value = given.value('board');
  // A record holds a board as its rows, and a caller may hand that back.
  const text = Array.isArray(value) ? given.texts('board').join('') : given.text('board');
  if (text === undefined) return undefined;
  const tiles = characters(text.replace(/[\s,/]/g, '').replace(/[A-Z]/g, (c) => c.toLowerCase()));
  const stray = tiles.find((tile) => !isLetters(tile));
  if (stray === undefined && tiles.length === TILE_COUNT) {
    return chunk(tiles, BOARD_SIZE).map((row) => row.join(''));
  }
  const fault = stray === undefined ? `this has ${tiles.length}` : `${quote(stray)} is not one`;
  throw badOption(
    `${given.label('board')} takes ${TILE_COUNT} letters from a to z, row by row, and ${fault}.`,
  );
}

export function enabledLetters(board: Board, rows: number): string {
  return board.slice(0, rows).join('');
}

/** For each letter, the places of its tiles, as a bit set. */
export type Tiles = Int32Array;

export function tilesOf(letters: string): Tiles {
  const tiles = new Int32Array(ALPHABET_SIZE);
  for (let place = 0; place < letters.length; place++) {
    const letter = letterAt(letters, place);
    tiles[letter] = (tiles[letter] ?? 0) | (1 << place);
  }
  return tiles;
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

/** Whether a game has the usual length, a dealt board and no move limit, so that its score compares with others. */
export function hasUsualTerms(setup: {
  seconds: number | null;
  boardFrom: string;
  maxMoves?: number | undefined;
}): boolean {
  const { seconds, boardFrom, maxMoves } = setup;
  return seconds === DEFAULT_SECONDS && boardFrom === 'seed' && maxMoves === undefined;
}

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

/** How many words some letters spell, and the sum of their points. */
export interface BoardTotals {
  readonly count: number;
  readonly total: number;
}
