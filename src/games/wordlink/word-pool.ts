import { RecentCache, Unchanging } from '../../core/cache.js';
import { firstLetter, LETTERS, type Level } from '../../core/word.js';
import type { Dictionary } from '../../words/dictionary.js';

const POOLS_KEPT = 8;
const recentPools = (): RecentCache<WordPool> => new RecentCache(POOLS_KEPT);

/** The words that a game may use: those of its level, and its focus words. */
export class WordPool extends Unchanging {
  private readonly focusWords: ReadonlySet<string>;
  private readonly byLetter: (readonly string[] | undefined)[] = [];
  private readonly focusByLetter: (readonly string[] | undefined)[] = [];

  /** Games on the same words share a pool, and with it all that has been worked out about it. */
  static of(dictionary: Dictionary, level: Level, focus: readonly string[] = []): WordPool {
    const make = (): WordPool => new WordPool(dictionary, level, focus);
    return dictionary.derived(recentPools).get(`${level} ${focus.join()}`, make);
  }

  private constructor(
    readonly dictionary: Dictionary,
    readonly level: Level,
    readonly focus: readonly string[],
  ) {
    super();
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

  /** In order. */
  startingWith(letter: number): readonly string[] {
    return (this.byLetter[letter] ??= this.collect(letter));
  }

  focusStartingWith(letter: number): readonly string[] {
    return (this.focusByLetter[letter] ??= this.focus.filter(
      (word) => firstLetter(word) === letter,
    ));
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
