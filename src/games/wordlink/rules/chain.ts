import { firstIndexWhere, itemAt, sumOf } from '../../../core/arrays.js';
import { cachedOn, RecentCache } from '../../../core/cache.js';
import { quote } from '../../../core/text.js';
import {
  ALPHABET_SIZE,
  firstLetter,
  formatLetter,
  lastLetter,
  LETTERS,
  type Level,
} from '../../../core/word.js';
import type { Dictionary } from '../../../words/dictionary.js';
import type { WordLinkFault } from './records.js';

const POOLS_KEPT = 8;
const recentPools = cachedOn<Dictionary, RecentCache<WordPool>>(() => new RecentCache(POOLS_KEPT));

/** The words that a game may use: those of its level, and its focus words. */
export class WordPool {
  private readonly focusWords: ReadonlySet<string>;
  private readonly byLetter: (readonly string[] | undefined)[] = [];

  /** Games on the same words share a pool, and with it all that has been worked out about it. */
  static of(dictionary: Dictionary, level: Level, focus: readonly string[] = []): WordPool {
    const make = (): WordPool => new WordPool(dictionary, level, focus);
    return recentPools(dictionary).get(`${level} ${focus.join()}`, make);
  }

  private constructor(
    readonly dictionary: Dictionary,
    readonly level: Level,
    readonly focus: readonly string[],
  ) {
    this.focusWords = new Set(focus);
  }

  get isEmpty(): boolean {
    return LETTERS.every((letter) => this.startingWith(letter).length === 0);
  }

  isFocus(word: string): boolean {
    return this.focusWords.has(word);
  }

  levelOf(word: string): Level | undefined {
    return this.isFocus(word) ? 1 : this.dictionary.levelOf(word);
  }

  /** The pool's words that start with this letter, in alphabetical order. */
  startingWith(letter: number): readonly string[] {
    return (this.byLetter[letter] ??= this.collect(letter));
  }

  /** A null letter stands for every letter. */
  focusStartingWith(letter: number | null): string[] {
    return this.focus.filter((word) => letter === null || firstLetter(word) === letter);
  }

  private collect(letter: number): readonly string[] {
    const words = this.dictionary.wordsStartingWith(letter, this.level);
    // Most focus words are in the list already, and then it need not be copied.
    const lacking = this.focusStartingWith(letter).filter(
      (word) => (this.dictionary.levelOf(word) ?? Infinity) > this.level,
    );
    return lacking.length === 0 ? words : words.concat(lacking).sort();
  }
}

/** The words played so far, and so the words that may come next. */
export class Chain {
  private played: string[] = [];
  private used = new Set<string>();
  /**
   * For each letter, the places of its used words in the pool, in order. So a chain costs nothing to
   * set up, and finds the nth playable word without listing the others.
   */
  private usedPlaces: (number[] | undefined)[] = [];

  constructor(
    readonly pool: WordPool,
    opening: readonly string[] = [],
  ) {
    for (const word of opening) this.push(word);
  }

  clone(): Chain {
    const copy = new Chain(this.pool);
    copy.played = [...this.played];
    copy.used = new Set(this.used);
    copy.usedPlaces = this.usedPlaces.map((places) => places?.slice());
    return copy;
  }

  get words(): readonly string[] {
    return this.played;
  }

  /** What the next word must start with; null while the chain is empty. */
  get letter(): number | null {
    const last = this.played.at(-1);
    return last === undefined ? null : lastLetter(last);
  }

  /** The same letter, as text. */
  get letterText(): string | null {
    const { letter } = this;
    return letter === null ? null : formatLetter(letter);
  }

  get playableCount(): number {
    const { letter, pool } = this;
    if (letter === null) return sumOf(LETTERS, (each) => pool.startingWith(each).length);
    return pool.startingWith(letter).length - this.placesOf(letter).length;
  }

  /** In alphabetical order. */
  playable(): string[] {
    const { letter, pool } = this;
    if (letter === null) {
      return ([] as string[]).concat(...LETTERS.map((each) => pool.startingWith(each)));
    }
    const usedPlaces = new Set(this.placesOf(letter));
    return pool.startingWith(letter).filter((_, place) => !usedPlaces.has(place));
  }

  /** The word at this index of `playable`. */
  playableAt(index: number): string {
    const { letter, pool } = this;
    if (letter === null) {
      const countAt = (first: number): number => pool.startingWith(first).length;
      let [first, rest] = [0, index];
      while (first < ALPHABET_SIZE - 1 && rest >= countAt(first)) rest -= countAt(first++);
      return itemAt(pool.startingWith(first), rest);
    }
    const places = this.placesOf(letter);
    const usedBefore = firstIndexWhere(places.length, (at) => itemAt(places, at) - at > index);
    return itemAt(pool.startingWith(letter), index + usedBefore);
  }

  playableFocus(): string[] {
    return this.pool.focusStartingWith(this.letter).filter((word) => !this.has(word));
  }

  /** A playable focus word, or any playable word if there is none. `placeAmong` chooses which. */
  pick(placeAmong: (count: number) => number): string {
    const focus = this.playableFocus();
    if (focus.length > 0) return itemAt(focus, placeAmong(focus.length));
    return this.playableAt(placeAmong(this.playableCount));
  }

  has(word: string): boolean {
    return this.used.has(word);
  }

  faultsOf(word: string): WordLinkFault[] {
    const faults: WordLinkFault[] = [];
    const { letter } = this;
    const level = this.pool.levelOf(word);
    if (letter !== null && firstLetter(word) !== letter) faults.push('wrong-letter');
    if (this.used.has(word)) faults.push('repeated');
    if (level === undefined) faults.push('unknown-word');
    else if (level > this.pool.level) faults.push('above-level');
    return faults;
  }

  /** The word must have no fault. */
  push(word: string): void {
    this.played.push(word);
    this.used.add(word);
    this.markPlace(word, true);
  }

  /** Takes back the last word, if there is one. A chain that has an adviser must only grow. */
  pop(): void {
    const word = this.played.pop();
    if (word === undefined) return;
    this.used.delete(word);
    this.markPlace(word, false);
  }

  /** A word that is not in the pool has no place. */
  private markPlace(word: string, isUsed: boolean): void {
    const words = this.pool.startingWith(firstLetter(word));
    const place = firstIndexWhere(words.length, (index) => itemAt(words, index) >= word);
    if (words[place] !== word) return;
    const places = this.placesOf(firstLetter(word));
    const at = firstIndexWhere(places.length, (index) => itemAt(places, index) >= place);
    if (isUsed) places.splice(at, 0, place);
    else places.splice(at, 1);
  }

  private placesOf(letter: number): number[] {
    return (this.usedPlaces[letter] ??= []);
  }
}

/** For each fault that the word has as the chain's next, a sentence that a child can follow. */
export function explainFaults(word: string, chain: Chain, isTwoPlayer = false): string[] {
  const notAtLevel = `${quote(word)} isn't in the level ${chain.pool.level} dictionary!`;
  const sentences: Record<WordLinkFault, string> = {
    'wrong-letter': `${quote(word)} doesn't start with ${quote(chain.letterText ?? '')}.`,
    repeated: `${quote(word)} was already used in this game.`,
    'unknown-word': isTwoPlayer ? notAtLevel : `${quote(word)} doesn't exist in the dictionary.`,
    'above-level': `${notAtLevel} It is a level 2 word.`,
  };
  return chain.faultsOf(word).map((fault) => sentences[fault]);
}
