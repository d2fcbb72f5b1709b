import { lazy } from '../core/cache.js';
import { isWord } from '../core/word.js';
import {
  childSlips,
  EXTRA_LETTER,
  MISSING_LETTER,
  type Slip,
  SWAPPED_LETTERS,
  WRONG_LETTER,
} from './slips.js';

export interface SuggestOptions {
  /** The most words to give. Three unless given. */
  readonly limit?: number;
  /** How unlikely a word is to be meant, on the scale of a slip's cost. Only near words are asked. */
  readonly rarity?: (word: string) => number;
}

export const MOST_SUGGESTIONS = 3;
/** A word this much less likely than the best one would only distract. */
const WIDEST_GAP = 16;
/** A word that is rarer than this has to be that much nearer. */
const FREE_RARITY = 10;
const LETTERS_THAT_EARN_SLIPS = 9;
const LONGEST_SLIP = 5;

const HELD_KEY = /^(.)\1+$/;

const slips = lazy(childSlips);

/** Whether a child who typed this could well have meant the word. Both are in lower case. */
export function isNear(typed: string, word: string): boolean {
  return suggest(typed, [word]).length > 0;
}

/** The candidates that are near what was typed, likeliest first. It is quickest if they are sorted. */
export function suggest(
  typed: string,
  candidates: Iterable<string>,
  { limit = MOST_SUGGESTIONS, rarity = () => 0 }: SuggestOptions = {},
): string[] {
  const letters = typed.replace(/[^a-z]/g, '');
  // A stray digit or an apostrophe is forgiven, but `a123` and a held key are no try at a word.
  if (!isWord(letters) || letters.length * 2 <= typed.length || HELD_KEY.test(letters)) return [];
  const table = new CostTable(letters);
  const near: { word: string; score: number }[] = [];
  for (const word of candidates) {
    const cost = table.costOf(word);
    const allowed = allowance(Math.min(letters.length, word.length));
    if (cost > allowed) continue;
    const score = cost + rarity(word);
    if (score <= allowed + FREE_RARITY) near.push({ word, score });
  }
  near.sort((first, second) => first.score - second.score);
  const worst = (near[0]?.score ?? 0) + WIDEST_GAP;
  return near
    .slice(0, limit)
    .filter(({ score }) => score <= worst)
    .map(({ word }) => word);
}

/** The most that the slips in a near word may cost: a longer word has room for more of them. */
function allowance(length: number): number {
  return 11 + 4 * Math.min(length, LETTERS_THAT_EARN_SLIPS);
}

/** A slip, and the place in the typed text at which its letters end. */
interface PlacedSlip extends Slip {
  readonly end: number;
}

/**
 * A weighted edit distance from many words to one typed text. Row i, column j is the least cost of
 * typing the first j characters for the word's first i. A word reuses the rows of the start that it
 * shares with the word before, so a start that is too far off is given up once for all its words.
 */
class CostTable {
  private readonly typed: string;
  private readonly tooFar: number;
  /** Only the slips that the typed text could hold, by the last character meant. */
  private readonly slipsByEnding = new Map<string, Map<string, PlacedSlip[]>>();
  private readonly extraCosts: number[];
  private readonly rows: number[][];
  /** The characters that the rows stand for. */
  private start = '';
  private isStartHopeless = false;

  constructor(letters: string) {
    this.typed = `^${letters}$`;
    this.tooFar = allowance(letters.length) + 1;
    this.extraCosts = new Array<number>(this.typed.length + 1).fill(EXTRA_LETTER);
    for (const slip of [...slips(), ...swapsIn(letters)]) this.place(slip);
    this.rows = [[0, ...new Array<number>(this.typed.length).fill(Infinity)]];
  }

  /** Infinity for a word that was given up. */
  costOf(word: string): number {
    const meant = `^${word}$`;
    let shared = 0;
    while (shared < this.start.length && this.start[shared] === meant[shared]) shared++;
    if (this.isStartHopeless && shared === this.start.length) return Infinity;
    this.isStartHopeless = false;
    let length = shared;
    while (length < meant.length && !this.isStartHopeless) {
      this.fillRow(meant, ++length);
      this.isStartHopeless = this.isHopeless(length);
    }
    this.start = meant.slice(0, length);
    return this.isStartHopeless ? Infinity : this.cost(length, this.typed.length);
  }

  private place(slip: Slip): void {
    for (let end = slip.typed.length; end <= this.typed.length; end++) {
      if (!this.typed.endsWith(slip.typed, end)) continue;
      if (slip.meant === '') {
        this.extraCosts[end] = slip.cost;
        continue;
      }
      const ending = slip.meant.slice(-1);
      const byMeant = this.slipsByEnding.get(ending) ?? new Map<string, PlacedSlip[]>();
      byMeant.set(slip.meant, [...(byMeant.get(slip.meant) ?? []), { ...slip, end }]);
      this.slipsByEnding.set(ending, byMeant);
    }
  }

  private fillRow(meant: string, length: number): void {
    const { typed } = this;
    const letter = meant.charAt(length - 1);
    const row = (this.rows[length] ??= [Infinity]);
    const offer = (end: number, cost: number): void => {
      if (cost < this.cost(length, end)) row[end] = cost;
    };
    for (let end = 1; end <= typed.length; end++) {
      row[end] = this.cost(length - 1, end) + MISSING_LETTER;
      offer(end, this.cost(length - 1, end - 1) + (typed[end - 1] === letter ? 0 : WRONG_LETTER));
    }
    for (const [letters, placed] of this.slipsByEnding.get(letter) ?? []) {
      if (!meant.endsWith(letters, length)) continue;
      for (const slip of placed) {
        offer(
          slip.end,
          this.cost(length - letters.length, slip.end - slip.typed.length) + slip.cost,
        );
      }
    }
    for (let end = 1; end <= typed.length; end++) {
      offer(end, this.cost(length, end - 1) + (this.extraCosts[end] ?? EXTRA_LETTER));
    }
  }

  /** A slip of several letters leaps over rows, so one bad row does not settle it. */
  private isHopeless(length: number): boolean {
    for (let row = length; row > length - LONGEST_SLIP; row--) {
      if (this.rows[row]?.some((cost) => cost < this.tooFar)) return false;
    }
    return true;
  }

  private cost(row: number, column: number): number {
    return this.rows[row]?.[column] ?? Infinity;
  }
}

function swapsIn(letters: string): Slip[] {
  return Array.from(letters.slice(1), (second, at) => ({
    meant: second + letters.charAt(at),
    typed: letters.charAt(at) + second,
    cost: SWAPPED_LETTERS,
  }));
}
