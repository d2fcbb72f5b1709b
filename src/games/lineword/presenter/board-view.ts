import type { LineWordCommand } from '../move-maker.js';

// What a front end draws the board from, and what it sends back. Both are plain data.

/** What a player does on the board. A tile is known by its place among the 25, row by row. */
export type BoardIntent =
  | { readonly kind: 'letter'; readonly character: string }
  | { readonly kind: 'tile'; readonly tile: number }
  | { readonly kind: 'erase' | 'clear' | 'submit' | LineWordCommand };

export interface BoardView {
  readonly seed: string;
  readonly tiles: readonly TileView[];
  readonly draft: DraftView;
  readonly message: BoardMessage;
  readonly score: number;
  /** True for a moment after a word has scored. */
  readonly isGlowing: boolean;
  /** Null in an untimed game. */
  readonly clock: ClockView | null;
  /** Null once a timed game is over. */
  readonly shortWords: ShortWordsView | null;
  /** Newest first. */
  readonly found: readonly string[];
  /** The words left to find, best first, from a cheat until the player closes the list. */
  readonly answers: readonly string[] | null;
}

export interface TileView {
  readonly letter: string;
  readonly state: 'locked' | 'open' | 'picked';
  /** True for a moment after a word has opened this tile's row. */
  readonly isNew: boolean;
}

/** The word that is being put together. */
export interface DraftView {
  readonly letters: readonly { readonly letter: string; readonly hasTile: boolean }[];
  /** Names the letters for which no open tile is left, if there are any. */
  readonly warning: string | undefined;
  /** What the draft would do in place of being a word, as `r` alone resets the board. */
  readonly command: LineWordCommand | undefined;
}

export interface BoardMessage {
  readonly tone: 'info' | 'good' | 'bad';
  readonly lines: readonly string[];
}

export interface ClockView {
  readonly msLeft: number;
  readonly msInAll: number;
  readonly isHurried: boolean;
}

/** Whether a word of three letters would count now. */
export interface ShortWordsView {
  readonly isOpen: boolean;
  readonly text: string;
}

/** As on a countdown: a second is shown until it has gone. */
export function formatTimeLeft(ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
