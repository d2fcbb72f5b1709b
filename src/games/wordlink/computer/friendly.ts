import { groupBy, highestFirst, itemAt } from '../../../core/arrays.js';
import type { Random } from '../../../core/random.js';
import { firstLetter, lastLetter } from '../../../core/word.js';
import {
  familiarWords,
  hasPicture,
  isEasy,
  isSayable,
  KNOWN_TO_A_CHILD,
  OBSCURE,
  pictureOf,
  rarityOf,
} from '../../../words/child-words.js';
import { MOST_SUGGESTIONS, suggest } from '../../../words/speller.js';
import type { Chain } from '../rules/chain.js';
import { linkBetween, linkOf } from '../solver/letter-graph.js';

/** A letter that starts fewer familiar words than this is hard for a child to answer. */
const FAMILIAR_WORDS_TO_LEAVE = 20;
const SHORT_WORD = 7;
/** Each word's chances in the draw. The page's player may not read, so there most words should have a picture. */
export const TICKETS = { terminal: { picture: 3, plain: 2 }, page: { picture: 12, plain: 1 } };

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
    private readonly removed: ReadonlySet<string> = new Set(),
    private readonly tickets = TICKETS.terminal,
  ) {}

  /** The computer's own word, when there is one to play. */
  chooseWord(random: Random): string {
    const { chain } = this;
    const fair = narrow(
      this.sayableWords(),
      leavesAnswers(chain, 1),
      (word) => !this.isFocus(word),
      leavesAnswers(chain, 2),
      leavesAnswers(chain, 3),
    );
    const best = narrow(this.easiest(this.steer(fair)), this.leavesEasyLetter());
    const tickets = best.flatMap((word) =>
      new Array<string>(hasPicture(word) ? this.tickets.picture : this.tickets.plain).fill(word),
    );
    return random.pick(tickets);
  }

  /** An easy word for the child to play, and not one of `given` while there is another. */
  chooseHint(random: Random, given: readonly string[]): string {
    const fresh = narrow(this.sayableWords(), (word) => !given.includes(word));
    const focus = fresh.filter(this.isFocus);
    return random.pick(focus.length > 0 ? focus : narrow(this.easiest(fresh), hasPicture));
  }

  /** Easy words for the child to choose from, each with a picture of its own. There may be none. */
  choosePictures(random: Random, count: number): string[] {
    const pictured = this.chain.playable().filter((word) => hasPicture(word) && this.maySay(word));
    const easyFirst = highestFirst(random.shuffled(pictured), (word) => Number(isEasy(word)));
    return [...groupBy(easyFirst, pictureOf).values()]
      .slice(0, count)
      .map((words) => itemAt(words, 0));
  }

  /** Playable words that a slip may have meant, best first. A focus word comes before any other. */
  suggest(typed: string): string[] {
    const focus = suggest(typed, this.chain.playableFocus());
    const playable = this.chain.playable();
    // Screening only the near words is much quicker than screening them all.
    const isScreened = playable.some((word) => this.maySay(word));
    const rarity = (word: string): number =>
      isScreened && !this.maySay(word) ? Infinity : this.rarityOf(word);
    const others = suggest(typed, playable, { rarity });
    const likely = narrow(
      [...new Set([...focus, ...others])],
      (word) => this.isFocus(word) || this.rarityOf(word) < OBSCURE,
    );
    return likely.slice(0, MOST_SUGGESTIONS);
  }

  /** The playable words that may be said, or all of them if none may. */
  sayableWords(): readonly string[] {
    return narrow(this.chain.playable(), (word) => this.maySay(word));
  }

  maySay(word: string): boolean {
    return this.isFocus(word) || (isSayable(word) && !this.removed.has(word));
  }

  /** Those of the words that lead to a focus word, if a child would know any that do. */
  private steer(words: readonly string[]): readonly string[] {
    if (this.chain.pool.focus.length === 0) return words;
    const known = words.filter((word) => this.rarityOf(word) <= KNOWN_TO_A_CHILD);
    const leading = leadToFocus(this.chain, known);
    return leading.length > 0 ? leading : words;
  }

  private easiest(words: readonly string[]): readonly string[] {
    const familiar = words.filter((word) => familiarWords().has(word));
    if (familiar.length > 0) return familiar;
    return narrow(
      words,
      (word) => this.rarityOf(word) < OBSCURE,
      (word) => this.rarityOf(word) <= KNOWN_TO_A_CHILD,
      (word) => this.rarityOf(word) < KNOWN_TO_A_CHILD,
      (word) => word.length <= SHORT_WORD,
    );
  }

  private leavesEasyLetter(): Wish {
    const unused = [...familiarWords()].filter((word) => !this.chain.has(word));
    const byLetter = groupBy(unused, firstLetter);
    return (word) => (byLetter.get(lastLetter(word))?.length ?? 0) >= FAMILIAR_WORDS_TO_LEAVE;
  }

  private readonly isFocus: Wish = (word) => this.chain.pool.isFocus(word);

  private readonly rarityOf = (word: string): number => rarityOf(word, this.chain.pool.dictionary);
}

/** A letter that starts this many unused words cannot run out in the rounds that are looked at. */
const PLENTY = 12;

/**
 * Tests whether, after the computer plays a word, it can leave the child something to play for so
 * many rounds, whatever the child says. A child who leaves the computer nothing has won.
 */
function leavesAnswers(chain: Chain, rounds: number): (word: string) => boolean {
  const answersTo = (line: readonly string[], last: string): readonly string[] =>
    chain.pool
      .startingWith(lastLetter(last))
      .filter((next) => !chain.has(next) && !line.includes(next));
  const hasPlenty = (word: string): boolean =>
    chain.pool.startingWith(lastLetter(word)).length >= chain.words.length + PLENTY;

  const isSafe = (word: string, before: readonly string[], roundsLeft: number): boolean => {
    if (hasPlenty(word)) return true;
    const line = [...before, word];
    const answers = answersTo(line, word);
    if (answers.length === 0 || roundsLeft === 1) return answers.length > 0;
    return answers.every((answer) => {
      if (hasPlenty(answer)) return true;
      const longer = [...line, answer];
      const replies = answersTo(longer, answer);
      return replies.length === 0 || replies.some((reply) => isSafe(reply, longer, roundsLeft - 1));
    });
  };
  return (word) => isSafe(word, [], rounds);
}

/**
 * Those of `words` that lead to a focus word not yet spelt. Few words end in `b` or `c`, so it
 * prefers the letter that later turns are least able to reach with a familiar word. An unfamiliar
 * word is used only if no later turn can reach its letter, or if no familiar word leads anywhere.
 */
function leadToFocus(chain: Chain, words: readonly string[]): string[] {
  const familiar = familiarWords();
  const waiting = chain.pool.focus.filter((word) => !chain.has(word));
  const bridges = [...familiar].filter((word) => !chain.has(word) && !chain.pool.isFocus(word));
  const links = new Set(bridges.map(linkOf));
  const chances = new Map(
    [...new Set(waiting.map(firstLetter))].map((letter) => [
      letter,
      waiting.filter((word) => links.has(linkBetween(lastLetter(word), letter))).length,
    ]),
  );
  const chancesAfter = (word: string): number => chances.get(lastLetter(word)) ?? Infinity;
  const leading = words.filter((word) => chances.has(lastLetter(word)));
  const preferred = leading.filter((word) => familiar.has(word) || chancesAfter(word) === 0);
  const fewest = Math.min(...new Set(preferred.map(chancesAfter)));
  return preferred.length > 0 ? preferred.filter((word) => chancesAfter(word) === fewest) : leading;
}
