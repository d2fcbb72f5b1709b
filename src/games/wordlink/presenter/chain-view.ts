import type { MoveRecord } from '../../../engine/play/records.js';
import type { WordLink } from '../records.js';
import type { Card } from './junior-view.js';
import type { MarkedLetter } from './marked-letters.js';

// What the page draws every game of WordLink from.

export interface ChainView {
  /** The last few words, oldest first. */
  readonly rows: readonly ChainRow[];
  /** Undefined once the game is over. */
  readonly turn: ChainTurn | undefined;
  readonly coach: Coaching;
  readonly stars: number;
  readonly goal: number;
  /** The picture that the last word has added to the sticker book, if it added one. */
  readonly newSticker: string | undefined;
  readonly end: ChainEnd | undefined;
}

/** The part of the view that differs between the modes of the game. */
export type CoachedView = Pick<ChainView, 'turn' | 'coach' | 'stars' | 'end'>;

export interface ChainRow extends Card {
  /** The other player is the computer, or the friend in a game for two. */
  readonly by: 'child' | 'other';
}

/** The word that is being spelt. */
export interface ChainTurn {
  /** A picture for whose turn it is, in a game for two. */
  readonly badge: string | undefined;
  readonly letter: string | null;
  readonly picture: string | undefined;
  /** How many empty tiles to show, where the word's length is a clue. */
  readonly blanks: number;
  /** A word to copy, or in `isLooking` to look at and cover. */
  readonly guide: string | undefined;
  readonly isLooking: boolean;
  readonly miss: readonly MarkedLetter[] | undefined;
  /** Spellings to tap. */
  readonly offers: readonly Card[];
  readonly draft: string;
}

/** An instruction, as a picture, as text and as speech. */
export interface Coaching {
  readonly icon: string;
  readonly text: string;
  /** Said once, about what has just happened. */
  readonly reaction: readonly string[];
  /** Said after that, and again on request. */
  readonly speech: readonly string[];
  /** Said after a silence. */
  readonly nudge: string;
  readonly mood: 'plain' | 'glad' | 'slip';
  /** It changes whenever there is something new to say. */
  readonly serial: string;
}

export interface ChainEnd {
  readonly isWin: boolean;
  readonly words: readonly Card[];
  readonly practise: readonly Card[];
}

export function endView(
  icon: string,
  speech: readonly string[],
  stars: number,
  end: ChainEnd,
): CoachedView {
  const text = speech.join(' ');
  const coach = {
    icon,
    text,
    speech,
    reaction: [],
    nudge: '',
    mood: 'glad',
    serial: 'end',
  } as const;
  return { turn: undefined, coach, stars, end };
}

const WORDS_SHOWN = 6;

/** The last few words of the chain after an accepted word. None are left where a new chain starts. */
export function chainAfter<T>(chain: readonly T[], word: T, { next }: MoveRecord<WordLink>): T[] {
  return next?.letter === null ? [] : [...chain, word].slice(-WORDS_SHOWN);
}

export const NUDGES = {
  help: 'Stuck? Tap the light bulb for help. Finished? Tap the green tick.',
  copy: 'Tap the glowing keys, one by one. Then tap the green tick.',
  erase: 'Oops! Tap the glowing key to rub that out.',
} as const;

/** A voice reads a lone small letter as a word: `a` comes out as "uh". */
export function sayLetter(letter: string): string {
  return `the letter ${letter.toUpperCase()}`;
}
