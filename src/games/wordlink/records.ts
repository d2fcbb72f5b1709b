import { type InvalidMove, STOP_REASONS } from '../../engine/game.js';

/** In the order that they are checked and listed. */
export const WORDLINK_FAULTS = ['wrong-letter', 'repeated', 'unknown-word', 'above-level'] as const;
export type WordLinkFault = (typeof WORDLINK_FAULTS)[number];

export const WORDLINK_REASONS = [
  ...WORDLINK_FAULTS,
  'no-word',
  'resigned',
  'goal',
  'quit',
  ...STOP_REASONS,
] as const;
export type WordLinkReason = (typeof WORDLINK_REASONS)[number];

export const WORDLINK_ACTIONS = ['word', 'hint', 'resign', 'quit', 'invalid'] as const;

export const OPPONENT_NAMES = ['first', 'random', 'perfect'] as const;
export type OpponentName = (typeof OPPONENT_NAMES)[number];

export const PLAYERS = [1, 2] as const;
export type Player = (typeof PLAYERS)[number];

export interface WordLinkRules {
  readonly retries: number;
  /** Who makes each player's moves: `input` is a person or a program. */
  readonly players: readonly ['input', 'input' | OpponentName];
  readonly goal?: number;
  /** Words already in the chain when player 1 begins. */
  readonly opening?: readonly string[];
}

export type WordLinkMove =
  | { readonly action: 'word'; readonly text: string }
  | { readonly action: 'hint'; readonly hint: string }
  | { readonly action: 'resign' | 'quit' }
  | InvalidMove;

export interface WordLinkOutcome {
  readonly player: Player;
  readonly action: (typeof WORDLINK_ACTIONS)[number];
  readonly input?: string;
  readonly word?: string;
  readonly hint?: string;
  readonly faults: readonly (WordLinkFault | 'bad-input')[];
  readonly message?: string;
}

export interface WordLinkNext {
  readonly player: Player;
  /** Null for the opening word. */
  readonly letter: string | null;
}

export interface WordLinkEnding {
  readonly reason: WordLinkReason;
  readonly winner: Player | null;
}

export interface WordLinkTypes {
  readonly move: WordLinkMove;
  readonly outcome: WordLinkOutcome;
  readonly next: WordLinkNext;
  readonly ending: WordLinkEnding;
}

export function otherPlayer(player: Player): Player {
  return player === 1 ? 2 : 1;
}
