import { lazy } from '../core/cache.js';
import { isWord } from '../core/word.js';
import {
  childSlips,
  EXTRA_LETTER,
  MISSING_LETTER,
  type SlipRule,
  SWAPPED_LETTERS,
  WRONG_LETTER,
} from './slips.js';

interface SuggestOptions {
  /** How unlikely a word is to be meant, on the scale of a slip's cost. It is called only for near words. */
  readonly rarity?: (word: string) => number;
}

export const MOST_SUGGESTIONS = 3;
/** A word this much less likely than the best one would only distract. */
const WIDEST_GAP = 16;
/** Any rarity above this counts against a word's allowance for slips. */
const FREE_RARITY = 10;
const MOST_EXTRA_LETTERS = 4;
const LETTERS_THAT_EARN_SLIPS = 9;

const HELD_KEY = /^(.)\1+$/;

/** Whether a child who typed this could well have meant the word. Both are in lower case. */
export function isNear(typed: string, word: string): boolean {
  return suggest(typed, [word]).length > 0;
}

/** The candidates that are near what was typed, likeliest first. It is quickest if they are sorted. */
export function suggest(
  typed: string,
  candidates: Iterable<string>,
  { rarity = () => 0 }: SuggestOptions = {},
): string[] {
  const letters = typed.replace(/[^a-z]/g, '');
  // A stray digit or an apostrophe is forgiven, but `a123` and a held key are no try at a word.
  if (!isWord(letters) || letters.length * 2 <= typed.length || HELD_KEY.test(letters)) return [];
  const costs = new SlipCosts(letters, allowance(letters.length));
  const near: { word: string; score: number }[] = [];
  for (const word of candidates) {
    if (letters.length > word.length + MOST_EXTRA_LETTERS) continue;
    const cost = costs.of(word);
    const allowed = allowance(Math.min(letters.length, word.length));
    if (cost > allowed) continue;
    const score = cost + rarity(word);
    if (score <= allowed + FREE_RARITY) near.push({ word, score });
  }
  near.sort((first, second) => first.score - second.score);
  const worst = (near[0]?.score ?? 0) + WIDEST_GAP;
  return near
    .slice(0, MOST_SUGGESTIONS)
    .filter(({ score }) => score <= worst)
    .map(({ word }) => word);
}

/** The most that the slips in a near word may cost: a longer word has room for more of them. */
function allowance(length: number): number {
  return 11 + 4 * Math.min(length, LETTERS_THAT_EARN_SLIPS);
}

const slips = lazy(childSlips);
/** More than any word can cost. */
const NEVER = 10_000;

/** Where in the typed text a slip could lie, and what it costs. */
interface TypedPlace {
  readonly start: number;
  readonly end: number;
  readonly cost: number;
}

/** The slips that the typed text could hold, as a tree of their letters meant. */
class SlipTree {
  readonly places: TypedPlace[] = [];
  readonly branches = new Map<string, SlipTree>();

  add(meant: string, place: TypedPlace): void {
    if (meant === '') {
      this.places.push(place);
      return;
    }
    const branch = this.branches.get(meant.charAt(0)) ?? new SlipTree();
    this.branches.set(meant.charAt(0), branch);
    branch.add(meant.slice(1), place);
  }
}

/** What it costs to type each start of the text for one start of a word. */
interface CostRow {
  readonly costs: Int32Array;
  /** The slips that may be under way at this letter, each with the row at which it began. */
  readonly begun: { readonly from: CostRow; readonly tree: SlipTree }[];
  least: number;
}

/**
 * A weighted edit distance from many words to one typed text. A word reuses the rows of the start
 * that it shares with the word before, so all words with a hopeless start are skipped at once.
 */
class SlipCosts {
  private readonly typed: string;
  private readonly tree = new SlipTree();
  private readonly extraCosts: Int32Array;
  private readonly rows: CostRow[] = [];
  /** The characters that the rows stand for. */
  private start = '';
  private isStartHopeless = false;

  /** A cost above `most` is not worked out. */
  constructor(
    letters: string,
    private readonly most: number,
  ) {
    this.typed = `^${letters}$`;
    for (const slip of [...slips(), ...swapsIn(letters)]) this.place(slip);
    this.extraCosts = new Int32Array(this.typed.length + 1).fill(EXTRA_LETTER);
    for (const { end, cost } of this.tree.places) this.extraCosts[end] = cost;
    this.rowAt(0).costs[0] = this.rowAt(0).least = 0;
  }

  of(word: string): number {
    if (this.isStartHopeless && word.startsWith(this.start.slice(1))) return NEVER;
    const meant = `^${word}$`;
    let length = 0;
    while (length < this.start.length && this.start[length] === meant[length]) length++;
    let isHopeless = false;
    for (; length < meant.length && !isHopeless; length++) {
      const row = this.fillRow(length + 1, meant.charAt(length));
      // A slip of several letters leaps over rows, so one bad row does not settle it.
      isHopeless = row.least > this.most && row.begun.length === 0;
    }
    this.start = meant.slice(0, length);
    this.isStartHopeless = isHopeless;
    return isHopeless ? NEVER : costAt(this.rowAt(length), this.typed.length);
  }

  private place({ meant, typed, cost }: SlipRule): void {
    for (let start = 0; start + typed.length <= this.typed.length; start++) {
      if (!this.typed.startsWith(typed, start)) continue;
      this.tree.add(meant, { start, end: start + typed.length, cost });
    }
  }

  private fillRow(index: number, letter: string): CostRow {
    const { typed, extraCosts } = this;
    const [above, row] = [this.rowAt(index - 1), this.rowAt(index)];
    const { costs } = row;
    for (let end = 1; end <= typed.length; end++) {
      const typedFor = costAt(above, end - 1) + (typed[end - 1] === letter ? 0 : WRONG_LETTER);
      costs[end] = Math.min(typedFor, costAt(above, end) + MISSING_LETTER);
    }
    row.begun.length = 0;
    this.follow(above, this.tree.branches.get(letter), row);
    for (const { from, tree } of above.begun) this.follow(from, tree.branches.get(letter), row);
    row.least = NEVER;
    for (let end = 1; end <= typed.length; end++) {
      const cost = Math.min(costAt(row, end), costAt(row, end - 1) + (extraCosts[end] ?? NEVER));
      costs[end] = cost;
      row.least = Math.min(row.least, cost);
    }
    return row;
  }

  /** Takes the slips that began at one row and end at this one, and notes those that go on. */
  private follow(from: CostRow, tree: SlipTree | undefined, row: CostRow): void {
    if (tree === undefined || from.least > this.most) return;
    for (const { start, end, cost } of tree.places) {
      row.costs[end] = Math.min(costAt(row, end), costAt(from, start) + cost);
    }
    if (tree.branches.size > 0) row.begun.push({ from, tree });
  }

  private rowAt(index: number): CostRow {
    return (this.rows[index] ??= {
      costs: new Int32Array(this.typed.length + 1).fill(NEVER),
      begun: [],
      least: NEVER,
    });
  }
}

function costAt({ costs }: CostRow, end: number): number {
  return costs[end] ?? NEVER;
}

function swapsIn(letters: string): SlipRule[] {
  return Array.from(letters.slice(1), (second, at) => ({
    meant: second + letters.charAt(at),
    typed: letters.charAt(at) + second,
    cost: SWAPPED_LETTERS,
  }));
}
