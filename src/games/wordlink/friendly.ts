import { itemAt } from '../../core/arrays.js';
import type { Random } from '../../core/random.js';
import { firstLetter, lastLetter, LETTERS } from '../../core/word.js';
import { type ChildWords, KNOWN_TO_A_CHILD } from '../../words/child-words.js';
import { MOST_SUGGESTIONS, suggest } from '../../words/speller.js';
import type { Chain } from './chain.js';
import { leadToFocus, leavesAnswers } from './foresight.js';

/** A letter that starts fewer familiar words than this is hard for a child to answer. */
const FAMILIAR_WORDS_TO_LEAVE = 20;
const SHORT_WORD = 7;
/** Pictures are favoured in the draw, but only a little, or the same few words would come up. */
const TICKETS = { picture: 3, plain: 2 };

type Wish = (word: string) => boolean;

/** Grants each wish in turn, unless no word would be left. */
function narrow(words: readonly string[], ...wishes: Wish[]): readonly string[] {
  return wishes.reduce((left, wish) => {
    const granted = left.filter(wish);
    return granted.length > 0 ? granted : left;
  }, words);
}

/** Chooses the words that a game says to a child: the computer's own, hints and spellings. */
export class Friend {
  /** `removed` are words that the user took out of their dictionary, though they may be played. */
  constructor(
    private readonly chain: Chain,
    private readonly words: ChildWords,
    private readonly removed: ReadonlySet<string> = new Set(),
  ) {}

  /** The computer's word. There must be one to play. */
  chooseWord(random: Random): string {
    const { chain } = this;
    const fair = narrow(
      this.sayableWords(),
      leavesAnswers(chain, 1),
      (word) => !chain.pool.isFocus(word),
      leavesAnswers(chain, 2),
      leavesAnswers(chain, 3),
    );
    const easiest = narrow(this.steer(fair), ...this.wishesForEase(), this.leavesEasyLetter());
    const tickets = easiest.flatMap((word) =>
      new Array<string>(this.hasPicture(word) ? TICKETS.picture : TICKETS.plain).fill(word),
    );
    return itemAt(tickets, random.below(tickets.length));
  }

  /** An easy word for the child to play, and not one of `given` while there is another. */
  chooseHint(random: Random, given: readonly string[]): string {
    const easiest = narrow(
      this.sayableWords(),
      (word) => !given.includes(word),
      (word) => this.chain.pool.isFocus(word),
    );
    const best = narrow(easiest, ...this.wishesForEase(), (word) => this.hasPicture(word));
    return itemAt(best, random.below(best.length));
  }

  /** Playable words that a slip may have meant, best first. A focus word comes before any other. */
  suggest(typed: string): string[] {
    const rarity = (word: string): number => this.rarityOf(word);
    const focus = suggest(typed, this.chain.playableFocus());
    const others = suggest(typed, this.sayableWords(), { rarity });
    return [...new Set([...focus, ...others])].slice(0, MOST_SUGGESTIONS);
  }

  /** The playable words that may be said, or all of them if none may. */
  sayableWords(): readonly string[] {
    return narrow(this.chain.playable(), (word) => this.maySay(word));
  }

  /** Those of the words that lead to a focus word, if a child would know any that do. */
  private steer(words: readonly string[]): readonly string[] {
    if (this.chain.pool.focus.length === 0) return words;
    const known = words.filter((word) => this.isKnown(word));
    const leading = leadToFocus(this.chain, known, this.words.familiarWords);
    return leading.length > 0 ? leading : words;
  }

  private maySay(word: string): boolean {
    return this.chain.pool.isFocus(word) || (this.words.isSayable(word) && !this.removed.has(word));
  }

  private rarityOf(word: string): number {
    return this.words.rarityOf(word, this.chain.pool.dictionary);
  }

  private isKnown(word: string): boolean {
    return this.rarityOf(word) <= KNOWN_TO_A_CHILD;
  }

  private hasPicture(word: string): boolean {
    return this.words.pictureOf(word) !== undefined;
  }

  private wishesForEase(): Wish[] {
    return [
      (word) => this.words.familiarWords.has(word),
      (word) => this.isKnown(word),
      (word) => this.rarityOf(word) < KNOWN_TO_A_CHILD,
      (word) => word.length <= SHORT_WORD,
    ];
  }

  private leavesEasyLetter(): Wish {
    const { chain } = this;
    const counts = LETTERS.map(() => 0);
    for (const word of this.words.familiarWords) {
      if (!chain.has(word)) counts[firstLetter(word)] = itemAt(counts, firstLetter(word)) + 1;
    }
    return (word) => itemAt(counts, lastLetter(word)) >= FAMILIAR_WORDS_TO_LEAVE;
  }
}
