import { type InvalidMove, STOP_REASONS } from '../../engine/game.js';
import type { Board } from './board.js';

/** In the order that they are checked and listed. */
export const LINEWORD_FAULTS = [
  'time-up',
  'too-short',
  'missing-letters',
  'unknown-word',
  'repeated',
  'too-slow',
] as const;
export type LineWordFault = (typeof LINEWORD_FAULTS)[number];

export const LINEWORD_REASONS = ['time-up', 'quit', ...STOP_REASONS] as const;
export type LineWordReason = (typeof LINEWORD_REASONS)[number];

export const LINEWORD_ACTIONS = ['word', 'reset', 'cheat', 'quit', 'invalid'] as const;

export interface LineWordRules {
  readonly board: Board;
  /** Null when untimed. */
  readonly seconds: number | null;
}

/** A move, before the clock has been read. */
export type LineWordAction =
  | { readonly action: 'word'; readonly text: string }
  | { readonly action: 'reset' | 'cheat' | 'quit' }
  | InvalidMove;

/** `at` is in whole milliseconds from the start. */
export type LineWordMove = LineWordAction & { readonly at: number };

export interface LineWordOutcome {
  readonly at: number;
  readonly action: (typeof LINEWORD_ACTIONS)[number];
  readonly input?: string;
  readonly word?: string;
  readonly faults: readonly (LineWordFault | 'bad-input')[];
  readonly message?: string;
  readonly board?: Board;
  readonly words?: readonly string[];
  readonly points: number;
  readonly score: number;
}

export interface LineWordNext {
  readonly rows: number;
  readonly letters: string;
}

export interface LineWordEnding {
  readonly at: number;
  readonly reason: LineWordReason;
  readonly score: number;
}

export interface LineWordTypes {
  readonly move: LineWordMove;
  readonly outcome: LineWordOutcome;
  readonly next: LineWordNext;
  readonly ending: LineWordEnding;
}
