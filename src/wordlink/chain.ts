import { firstIndexWhere, itemAt } from '../core/arrays.js';
import { firstLetter, lastLetter } from '../core/word.js';
import type { WordLinkFault } from './types.js';
import type { WordPool } from './word-pool.js';

/** The words played so far, and so the words that may come next. */
export class Chain {
  private readonly played: string[] = [];
  private readonly used = new Set<string>();
  /** For each letter, the places in the pool of its used words, in order. */
  private readonly usedPlaces: (number[] | undefined)[] = [];

  constructor(
    readonly pool: WordPool,
    opening: readonly string[] = [],
  ) {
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

  get playableCount(): number {
    const { letter } = this;
    return this.pool.startingWith(letter).length - this.placesUsedBy(letter).length;
  }

  /** The playable word at this place in alphabetical order, found without listing them all. */
  playableAt(index: number): string {
    const { letter } = this;
    const places = this.placesUsedBy(letter);
    const usedBefore = firstIndexWhere(places.length, (at) => itemAt(places, at) - at > index);
    return itemAt(this.pool.startingWith(letter), index + usedBefore);
  }

  playable(): readonly string[] {
    const words = this.pool.startingWith(this.letter);
    return this.played.length === 0 ? words : words.filter((word) => !this.used.has(word));
  }

  playableFocus(): string[] {
    const { letter } = this;
    return this.pool.focus.filter(
      (word) => (letter === null || firstLetter(word) === letter) && !this.used.has(word),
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
    const { places, at, place } = this.locate(word);
    places.splice(at, 0, place);
    this.played.push(word);
    this.used.add(word);
  }

  pop(): void {
    const word = this.played.pop();
    if (word === undefined) return;
    const { places, at } = this.locate(word);
    places.splice(at, 1);
    this.used.delete(word);
  }

  private placesUsedBy(letter: number | null): number[] {
    return letter === null ? [] : (this.usedPlaces[letter] ??= []);
  }

  /** The word's place in the pool, and where that place belongs among the used ones. */
  private locate(word: string): { places: number[]; at: number; place: number } {
    const letter = firstLetter(word);
    const words = this.pool.startingWith(letter);
    const places = this.placesUsedBy(letter);
    const place = firstIndexWhere(words.length, (index) => itemAt(words, index) >= word);
    const at = firstIndexWhere(places.length, (index) => itemAt(places, index) >= place);
    return { places, at, place };
  }
}
