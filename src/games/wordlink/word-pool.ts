import { lazy, lazyPerKey, RecentCache } from '../../core/cache.js';
import { ALPHABET_SIZE, firstLetter } from '../../core/word.js';
import type { Level, Lexicon } from '../../words/lexicon.js';

const POOLS_KEPT = 8;
const poolsOf = lazyPerKey<Lexicon, RecentCache<WordPool>>(() => new RecentCache(POOLS_KEPT));

/** The words that a game may use: those of its level, and its focus words. It never changes. */
export class WordPool {
  private readonly focusWords: ReadonlySet<string>;
  private readonly byLetter: (readonly string[] | undefined)[] = [];
  private readonly focusByLetter: (readonly string[] | undefined)[] = [];

  /** Every word of the pool, in order. */
  readonly words = lazy((): readonly string[] => {
    const lists = Array.from({ length: ALPHABET_SIZE }, (_, letter) => this.startingWith(letter));
    return ([] as string[]).concat(...lists);
  });

  /** Games on the same words share a pool, and with it all that has been worked out about it. */
  static of(lexicon: Lexicon, level: Level, focus: readonly string[] = []): WordPool {
    return poolsOf(lexicon).get(
      `${level} ${focus.join()}`,
      () => new WordPool(lexicon, level, focus),
    );
  }

  private constructor(
    private readonly lexicon: Lexicon,
    readonly level: Level,
    private readonly focus: readonly string[],
  ) {
    this.focusWords = new Set(focus);
  }

  get isEmpty(): boolean {
    for (let letter = 0; letter < ALPHABET_SIZE; letter++) {
      if (this.startingWith(letter).length > 0) return false;
    }
    return true;
  }

  levelOf(word: string): Level | undefined {
    return this.focusWords.has(word) ? 1 : this.lexicon.levelOf(word);
  }

  /** In order. With no letter, as at the opening, these are all the words. */
  startingWith(letter: number | null): readonly string[] {
    if (letter === null) return this.words();
    return (this.byLetter[letter] ??= this.collect(letter));
  }

  focusStartingWith(letter: number | null): readonly string[] {
    if (letter === null) return this.focus;
    return (this.focusByLetter[letter] ??= this.focus.filter(
      (word) => firstLetter(word) === letter,
    ));
  }

  private collect(letter: number): string[] {
    const words: string[] = [];
    for (const { word, level } of this.lexicon.entriesStartingWith(letter)) {
      if (level <= this.level) words.push(word);
    }
    const focus = this.focusStartingWith(letter);
    return focus.length === 0 ? words : [...new Set(words.concat(focus))].sort();
  }
}
