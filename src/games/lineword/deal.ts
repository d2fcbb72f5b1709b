import { Random } from '../../core/random.js';
import { formatLetter, letterAt } from '../../core/word.js';
import { ENGLISH_1, KIDS_1, type Shelf } from '../../words/built-ins.js';
import { type Board, BOARD_SIZE, MIN_WORD_LENGTH } from './board.js';
import { PackedFinder } from './word-finder.js';

// This is deal 1. Seeds depend on every detail of it, so it must never change: docs/seeds.md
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

/** The board for a seed, after a number of resets. */
export function dealBoard(shelf: Shelf, seed: string, resets: number): Board {
  return shelf.derived(createDeal)(seed, resets);
}

/** The checks use `english@1`, `kids@1` and `blocklist@1`, whatever dictionary the game uses. */
function createDeal(shelf: Shelf): (seed: string, resets: number) => Board {
  const familiar = new PackedFinder(
    shelf.load(ENGLISH_1).packed().familiar(MIN_WORD_LENGTH, BOARD_SIZE),
  );
  const kids = new PackedFinder(
    shelf.load(KIDS_1).packed().familiar(SHORTEST_KIDS_WORD, BOARD_SIZE),
  );
  const blocked = shelf.blocklist;

  // Only the set of letters matters, and there are few enough sets to remember them all.
  const verdicts = new Map<number, boolean>();
  const spellsEnough = (row: string): boolean => {
    const key = letterSet(row);
    const verdict =
      verdicts.get(key) ??
      (kids.indexes(row).length > 0 && familiar.indexes(row).length >= FEWEST_FAMILIAR_WORDS);
    verdicts.set(key, verdict);
    return verdict;
  };
  const isGoodRow = (row: string, above: string): boolean =>
    hasFairLetters(row, above) && (above !== '' || spellsEnough(row));

  return (seed, resets) => {
    const random = new Random(`deal:${resets}:${seed}`);
    for (;;) {
      const board = drawBoard(random, isGoodRow);
      if (!linesOf(board).some((line) => containsAny(line, blocked))) return board;
    }
  };
}

function drawBoard(random: Random, isGoodRow: (row: string, above: string) => boolean): Board {
  const board: string[] = [];
  let above = '';
  while (board.length < BOARD_SIZE) {
    let row = '';
    while (row.length < BOARD_SIZE) {
      const letter = BAG.charAt(random.below(BAG.length));
      if (!row.includes(letter)) row += letter;
    }
    if (!isGoodRow(row, above)) continue;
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

/** The rows, and the columns from the top down. */
function linesOf(board: Board): string[] {
  const columns = board.map((_, column) => board.map((row) => row.charAt(column)).join(''));
  return board.concat(columns);
}

function containsAny(line: string, words: ReadonlySet<string>): boolean {
  for (let start = 0; start + MIN_WORD_LENGTH <= line.length; start++) {
    for (let end = start + MIN_WORD_LENGTH; end <= line.length; end++) {
      if (words.has(line.slice(start, end))) return true;
    }
  }
  return false;
}
