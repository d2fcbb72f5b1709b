import { INK, type Paint } from '../../../core/layout.js';
import { countOf, escapeControls, quote, truncate } from '../../../core/text.js';
import type { Player } from '../../../transcript/records.js';
import { Friend } from '../computer/friendly.js';
import type { Chain } from '../rules/chain.js';
import type { WordLinkFault } from '../rules/records.js';

export const HOW_TO_PLAY = 'Type /hint for help, /giveup to give up, or /quit to stop.';
const LONGEST_NAME = 30;
const MOST_STARS = 20;

export function playerName(player: Player): string {
  return player === 1 ? 'Player one' : 'Player two';
}

/** The letter that the next word needs, in quotes. */
export function neededLetter({ letterText }: Chain): string {
  return quote(letterText ?? '');
}

/** A sentence that a child can follow. */
export function explainFault(
  fault: WordLinkFault,
  word: string,
  chain: Chain,
  isTwoPlayer = false,
): string {
  const notAtLevel = `${quote(word)} isn't in the level ${chain.pool.level} dictionary!`;
  switch (fault) {
    case 'wrong-letter':
      return `${quote(word)} doesn't start with ${neededLetter(chain)}.`;
    case 'repeated':
      return `${quote(word)} was already used in this game.`;
    case 'unknown-word':
      return isTwoPlayer ? notAtLevel : `${quote(word)} doesn't exist in the dictionary.`;
    case 'above-level':
      return `${notAtLevel} It is a level 2 word.`;
  }
}

export function suggestSpelling(word: string, chain: Chain): string[] {
  const [near] = new Friend(chain).suggest(word);
  return near === undefined ? [] : [`Did you mean ${quote(near)}?`];
}

export function describeRetries(left: number): string {
  return left === 0
    ? 'Try again! This is your last try.'
    : `Try again! You have ${countOf(left, 'spare try', 'spare tries')} after this one.`;
}

/** A star for each word, or for each share of a long goal. */
export function goalStars(words: number, goal: number, paint: Paint): string {
  const stars = Math.min(goal, MOST_STARS);
  const earned = Math.floor((words * stars) / goal);
  return paint(INK.warning, '★'.repeat(earned)) + paint(INK.quiet, '☆'.repeat(stars - earned));
}

/** A player's name, cut to fit a sentence, and with nothing in it that a terminal would obey. */
export function shownName(name: string): string {
  return escapeControls(truncate(name, LONGEST_NAME));
}
