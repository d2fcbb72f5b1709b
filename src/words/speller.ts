import { isWord } from '../core/word.js';
import { SlipCosts } from './slip-costs.js';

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
  { limit = MOST_SUGGESTIONS, rarity = () => 0 }: SuggestOptions = {},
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
    .slice(0, limit)
    .filter(({ score }) => score <= worst)
    .map(({ word }) => word);
}

/** The most that the slips in a near word may cost: a longer word has room for more of them. */
function allowance(length: number): number {
  return 11 + 4 * Math.min(length, LETTERS_THAT_EARN_SLIPS);
}
