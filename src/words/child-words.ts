import { lazy } from '../core/cache.js';
import { isWord, partsOf } from '../core/word.js';
import { blocklist, dataLines, ENGLISH_1, KIDS_1, loadBuiltIn } from './built-ins.js';
import type { DescribedDictionary } from './description.js';
import type { Dictionary } from './dictionary.js';
import { spellingOf } from './written.js';

// What the program knows about words and young children. Each file is read when it is first needed.

/** The rarity of each tier of data/commonness.txt, on the scale of the speller's costs. */
const RARITY_OF_TIER = [0, 4, 6, 8, 12, 16];
/** The rarity of the last tier that a child is likely to know. */
export const KNOWN_TO_A_CHILD = 8;
const RARE = 20;
/** The rarity of a word outside level 1 of `english`. Only the plainly unfit of those were screened. */
export const OBSCURE = 26;
const LONGEST_EASY_WORD = 4;
/** Shorter rude words are not looked for inside a typed word, since too many innocent slips hold one. */
const SHORTEST_RUDE_PART = 4;
/** A list longer than this covers a whole language, so nobody chose its words for a child. */
const LONGEST_CHOSEN_LIST = 10_000;

const wordsIn = (file: string): (() => ReadonlySet<string>) => lazy(() => new Set(dataLines(file)));
const pairsIn = (file: string): (() => ReadonlyMap<string, string>) =>
  lazy(() => new Map(dataLines(file).map((line) => line.split(' ') as [string, string])));

export const familiarWords = wordsIn('familiar.txt');
const neverSay = wordsIn('never-say.txt');
const homophones = wordsIn('homophones.txt');
export const pictures = pairsIn('pictures.txt');
const tiers = pairsIn('commonness.txt');

/** Whether it is fit to be among the first that a child spells. */
export function isEasy(word: string): boolean {
  return familiarWords().has(word) && word.length <= LONGEST_EASY_WORD;
}

/** Whether a teacher would let the program say it to a child. */
export function isSayable(word: string): boolean {
  return !neverSay().has(word) && !blocklist().has(word);
}

/**
 * Whether a page for people may show what a player typed. It must be one word, and not a rude one,
 * nor letters with a rude word run into them. `chosen` are a teacher's own words, such as `church`
 * or `fight`, which the program would not say by itself.
 */
export function isShowable(typed: string, chosen: ReadonlySet<string>): boolean {
  const letters = typed.replace(/['’]/g, '');
  if (!isWord(letters) || blocklist().has(letters)) return false;
  if (chosen.has(letters)) return true;
  if (loadBuiltIn(ENGLISH_1).packed().levelOf(letters) !== undefined) return isSayable(letters);
  return partsOf(letters, SHORTEST_RUDE_PART).every((part) => isSayable(part) || chosen.has(part));
}

/** Whether a child who only hears the word could rightly spell another, as with `their` or `dog's`. */
export function soundsLikeAnother(word: string): boolean {
  const parts = spellingOf(word).split(/[ -]/);
  return parts.some((part) => homophones().has(part) || /'s$|s'$/.test(part));
}

export function hasPicture(word: string): boolean {
  return pictures().has(word);
}

export function pictureOf(word: string): string | undefined {
  return pictures().get(word);
}

/** How unlikely a child is to know a word of this dictionary: 0 for the commonest. */
export function rarityOf(word: string, dictionary: Dictionary): number {
  const rarity = RARITY_OF_TIER[Number(tiers().get(word)) - 1];
  if (wasChosen(word, dictionary)) return Math.min(rarity ?? RARE, KNOWN_TO_A_CHILD);
  return rarity ?? (loadBuiltIn(ENGLISH_1).packed().levelOf(word) === 1 ? RARE : OBSCURE);
}

/**
 * The words of `kids` that the user took out of their own list. A list that lacks most of `kids` did
 * not start as a copy of it, so nothing counts as taken out.
 */
export function removedFromKids(own: Dictionary): ReadonlySet<string> {
  const kids = loadBuiltIn(KIDS_1).entries();
  const kept = own.packed();
  const removed = kids.map(({ word }) => word).filter((word) => kept.levelOf(word) === undefined);
  return new Set(removed.length < kids.length / 2 ? removed : []);
}

/** A word that somebody put in a list of their own is one that their child may be learning. */
function wasChosen(word: string, { size, variation }: Dictionary): boolean {
  const added = variation?.changes.has(word) ? variation.changes.size : size;
  return Math.min(size, added) <= LONGEST_CHOSEN_LIST;
}

/** The words of a child's game. */
export interface JuniorWords extends DescribedDictionary {
  /** Words that the user took out of their own list, and that `english` has put back. */
  readonly removed?: ReadonlySet<string>;
}
