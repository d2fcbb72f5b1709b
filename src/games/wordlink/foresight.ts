import { firstLetter, lastLetter } from '../../core/word.js';
import type { Chain } from './chain.js';
import { linkBetween, linkOf } from './solver/letter-graph.js';

/** With this many words to a letter, nobody runs out of it in the rounds looked at. */
const PLENTY = 12;

/**
 * Tests whether, after the computer plays a word, it can leave the child something to play for so
 * many rounds, whatever the child says. A child who leaves the computer nothing has won.
 */
export function leavesAnswers(chain: Chain, rounds: number): (word: string) => boolean {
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
 * Those of `words` that lead to a focus word not yet spelt. Few words end in `b` or `c`, so it takes
 * the letter that later turns have the fewest chances to reach with a familiar word. Any other
 * word is used only for a letter that has no such chance, or when no familiar one leads anywhere.
 */
export function leadToFocus(
  chain: Chain,
  words: readonly string[],
  familiar: ReadonlySet<string>,
): string[] {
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
