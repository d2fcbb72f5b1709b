import { firstIndexWhere, groupBy, itemAt } from '../../../core/arrays.js';
import { cachedOn, RecentCache } from '../../../core/cache.js';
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
  private readonly focusByLetter: ReadonlyMap<number, readonly string[]>;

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
    this.focusByLetter = groupBy(focus, firstLetter);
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

  focusStartingWith(letter: number): readonly string[] {
    return this.focusByLetter.get(letter) ?? [];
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

/** The words played so far, and so the words that may come next. It only grows. */
export class Chain {
  private played: string[] = [];
  private used = new Set<string>();
  private readonly unused: UnusedWords;

  constructor(
    readonly pool: WordPool,
    opening: readonly string[] = [],
  ) {
    this.unused = new UnusedWords(pool);
    for (const word of opening) this.push(word);
  }

  clone(): Chain {
    const copy = new Chain(this.pool);
    copy.played = [...this.played];
    copy.used = new Set(this.used);
    copy.unused.copyFrom(this.unused);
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
    return this.unused.count(this.letter);
  }

  /** A playable focus word, or any playable word if there is none. `placeAmong` chooses which. */
  pick(placeAmong: (count: number) => number): string {
    const { letter } = this;
    const focus = this.playableFocus();
    if (focus.length > 0) return itemAt(focus, placeAmong(focus.length));
    return this.unused.at(letter, placeAmong(this.unused.count(letter)));
  }

  playable(): string[] {
    return this.unused.list(this.letter);
  }

  playableFocus(): string[] {
    const { letter, pool } = this;
    return (letter === null ? pool.focus : pool.focusStartingWith(letter)).filter(
      (word) => !this.has(word),
    );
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
    this.unused.setUsed(word, true);
  }
}

/**
 * What a game has left of a pool. It keeps only the places of the used words, so it costs nothing
 * to set up, and finds the nth unused word without listing the others.
 */
export class UnusedWords {
  private usedPlaces: (number[] | undefined)[] = [];

  constructor(private readonly pool: WordPool) {}

  copyFrom(other: UnusedWords): void {
    this.usedPlaces = other.usedPlaces.map((places) => places?.slice());
  }

  /** A null letter, here and below, stands for every letter. */
  count(letter: number | null): number {
    if (letter === null) return LETTERS.reduce((sum, each) => sum + this.count(each), 0);
    return this.pool.startingWith(letter).length - this.placesOf(letter).length;
  }

  at(letter: number | null, index: number): string {
    if (letter === null) {
      let [first, rest] = [0, index];
      while (first < ALPHABET_SIZE - 1 && rest >= this.count(first)) rest -= this.count(first++);
      return this.at(first, rest);
    }
    const places = this.placesOf(letter);
    const usedBefore = firstIndexWhere(places.length, (at) => itemAt(places, at) - at > index);
    return itemAt(this.pool.startingWith(letter), index + usedBefore);
  }

  list(letter: number | null): string[] {
    if (letter === null) return ([] as string[]).concat(...LETTERS.map((each) => this.list(each)));
    const words = this.pool.startingWith(letter);
    const used = new Set(this.placesOf(letter));
    return used.size === 0 ? [...words] : words.filter((_, place) => !used.has(place));
  }

  /** A word that is not in the pool changes nothing. */
  setUsed(word: string, isUsed: boolean): void {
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
