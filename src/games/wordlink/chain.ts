import { firstIndexWhere, itemAt } from '../../core/arrays.js';
import { firstLetter, formatLetter, lastLetter } from '../../core/word.js';
import type { WordLinkFault } from './records.js';
import type { WordPool } from './word-pool.js';

/** The words played so far, and so the words that may come next. */
export class Chain {
  private readonly played: string[] = [];
  private readonly used = new Set<string>();
  private readonly unused: UnusedWords;
  private readonly unusedFocus: UnusedWords;

  constructor(
    readonly pool: WordPool,
    opening: readonly string[] = [],
  ) {
    this.unused = new UnusedWords((letter) => pool.startingWith(letter));
    this.unusedFocus = new UnusedWords((letter) => pool.focusStartingWith(letter));
    for (const word of opening) this.push(word);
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

  /** The playable word at this place in alphabetical order. */
  playableAt(index: number): string {
    return this.unused.at(this.letter, index);
  }

  /** Picks by its place among the playable focus words, or among all if none of those is playable. */
  pick(placeAmong: (count: number) => number): string {
    const { letter } = this;
    const words = this.unusedFocus.count(letter) > 0 ? this.unusedFocus : this.unused;
    return words.at(letter, placeAmong(words.count(letter)));
  }

  playable(): readonly string[] {
    const words = this.pool.startingWith(this.letter);
    return this.played.length === 0 ? words : words.filter((word) => !this.used.has(word));
  }

  playableFocus(): string[] {
    return this.pool.focusStartingWith(this.letter).filter((word) => !this.used.has(word));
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
    this.setUsed(word, true);
  }

  pop(): void {
    const word = this.played.pop();
    if (word !== undefined) this.setUsed(word, false);
  }

  private setUsed(word: string, isUsed: boolean): void {
    if (isUsed) this.used.add(word);
    else this.used.delete(word);
    this.unused.setUsed(word, isUsed);
    this.unusedFocus.setUsed(word, isUsed);
  }
}

/** The words of a list that start with a letter, in order; all of its words for null. */
export type WordsByLetter = (letter: number | null) => readonly string[];

/**
 * What a game has left of a list. It keeps only the places of the used words, so it costs nothing
 * to set up, and finds the nth unused word without listing the others.
 */
export class UnusedWords {
  private readonly usedPlaces: (number[] | undefined)[] = [];

  constructor(private readonly startingWith: WordsByLetter) {}

  /** A null letter, here and below, is only for when no word is used. */
  count(letter: number | null): number {
    return this.startingWith(letter).length - this.placesOf(letter).length;
  }

  at(letter: number | null, index: number): string {
    const places = this.placesOf(letter);
    const usedBefore = firstIndexWhere(places.length, (at) => itemAt(places, at) - at > index);
    return itemAt(this.startingWith(letter), index + usedBefore);
  }

  /** A word that is not in the list changes nothing. */
  setUsed(word: string, isUsed: boolean): void {
    const words = this.startingWith(firstLetter(word));
    const place = firstIndexWhere(words.length, (index) => itemAt(words, index) >= word);
    if (words[place] !== word) return;
    const places = this.placesOf(firstLetter(word));
    const at = firstIndexWhere(places.length, (index) => itemAt(places, index) >= place);
    if (isUsed) places.splice(at, 0, place);
    else places.splice(at, 1);
  }

  private placesOf(letter: number | null): number[] {
    return letter === null ? [] : (this.usedPlaces[letter] ??= []);
  }
}
