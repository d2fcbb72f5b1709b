import { firstIndexWhere, itemAt } from '../../core/arrays.js';
import { firstLetter } from '../../core/word.js';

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
