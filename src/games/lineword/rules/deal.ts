import { countBits } from '../../../core/arrays.js';
import { lazy } from '../../../core/cache.js';
import { Random } from '../../../core/random.js';
import { formatLetter, letterAt, partsOf } from '../../../core/word.js';
import {
  blocklist,
  type BuiltIn,
  ENGLISH_1,
  KIDS_1,
  loadBuiltIn,
} from '../../../words/built-ins.js';
import { type Board, BOARD_SIZE, MIN_WORD_LENGTH } from './board.js';

// This is deal 1. Seeds depend on every detail of it, so it must never change: docs/formats.md
// defines it, with test vectors.
export const DEAL_VERSION = 1;

// prettier-ignore
const TILES_IN_BAG = [
// a   b  c  d  e   f  g  h  i   j  k  l  m  n   o   p  q  r   s   t   u  v  w  x  y  z
   17, 4, 7, 8, 23, 3, 5, 5, 15, 1, 2, 10, 6, 12, 14, 6, 1, 14, 13, 14, 7, 2, 3, 1, 4, 1,
];
const BAG = TILES_IN_BAG.map((count, letter) => formatLetter(letter).repeat(count)).join('');

const FEWEST_FAMILIAR_WORDS = 4;
const SHORTEST_KIDS_WORD = 4;
const MOST_OF_ONE_LETTER = 4;
const MOST_VOWELS_IN_ROW = 3;

// The checks use `english@1`, `kids@1` and `blocklist@1`, whatever dictionary the game uses.
const countKids = lazy(() => familiarCounter(KIDS_1, SHORTEST_KIDS_WORD));
const countEnglish = lazy(() => familiarCounter(ENGLISH_1, MIN_WORD_LENGTH));

/** The board for a seed, after a number of resets. */
export function dealBoard(seed: string, resets: number): Board {
  const random = new Random(`deal:${resets}:${seed}`);
  for (;;) {
    const board = drawBoard(random);
    if (!hasBlockedWord(board)) return board;
  }
}

function spellsEnough(row: string): boolean {
  return countKids()(row) > 0 && countEnglish()(row) >= FEWEST_FAMILIAR_WORDS;
}

/**
 * Counts the level 1 words that a row spells. No letter is in a row twice, so words are counted by
 * their sets of letters, and a row adds up its few subsets.
 */
function familiarCounter(list: BuiltIn, shortest: number): (row: string) => number {
  const words = loadBuiltIn(list).packed();
  const counts = new Map<number, number>();
  for (let index = 0; index < words.size; index++) {
    const length = words.lengthAt(index);
    if (length > BOARD_SIZE || length < shortest || words.levelAt(index) !== 1) continue;
    const letters = letterSet(words.wordAt(index));
    if (countBits(letters) === length) counts.set(letters, (counts.get(letters) ?? 0) + 1);
  }
  return (row) => {
    const letters = letterSet(row);
    let count = 0;
    for (let subset = letters; subset !== 0; subset = (subset - 1) & letters) {
      if (countBits(subset) >= shortest) count += counts.get(subset) ?? 0;
    }
    return count;
  };
}

function drawBoard(random: Random): Board {
  const board: string[] = [];
  let above = '';
  while (board.length < BOARD_SIZE) {
    let row = '';
    while (row.length < BOARD_SIZE) {
      const letter = BAG.charAt(random.below(BAG.length));
      if (!row.includes(letter)) row += letter;
    }
    if (!hasFairLetters(row, above) || (above === '' && !spellsEnough(row))) continue;
    board.push(row);
    above += row;
  }
  return board;
}

function hasFairLetters(row: string, above: string): boolean {
  const letters = above + row;
  let vowels = 0;
  for (const letter of row) {
    if ('aeiou'.includes(letter)) vowels++;
    if (letter === 'q' && !letters.includes('u')) return false;
    if (occurrences(letter, letters) > MOST_OF_ONE_LETTER) return false;
  }
  return vowels >= 1 && vowels <= MOST_VOWELS_IN_ROW;
}

function letterSet(row: string): number {
  let letters = 0;
  for (let at = 0; at < row.length; at++) letters |= 1 << letterAt(row, at);
  return letters;
}

function occurrences(letter: string, letters: string): number {
  let count = 0;
  for (let at = letters.indexOf(letter); at !== -1; at = letters.indexOf(letter, at + 1)) count++;
  return count;
}

/** Whether a blocked word is inside a row, or inside a column read from the top. */
function hasBlockedWord(board: Board): boolean {
  const columns = board.map((_, column) => board.map((row) => row.charAt(column)).join(''));
  return [...board, ...columns].some((line) =>
    partsOf(line, MIN_WORD_LENGTH).some((part) => blocklist().has(part)),
  );
}

/** With `english` and the usual length, this makes the same game for everyone on that day. */
export function dailySeed(date: string): string {
  return `daily-${date}`;
}
