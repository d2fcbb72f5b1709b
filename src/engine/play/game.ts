import { WordGamesError } from '../../core/errors.js';
import type { GameTypes } from './records.js';

/** Why a game is stopped from outside its own rules. */
export const STOP_REASONS = ['input-ended', 'interrupted', 'move-limit'] as const;
export type StopReason = (typeof STOP_REASONS)[number];

/** No move is coming. */
export interface Stop {
  readonly stop: 'input-ended' | 'interrupted';
  readonly at?: number;
}

export function isStop(turn: unknown): turn is Stop {
  return typeof turn === 'object' && turn !== null && 'stop' in turn;
}

/** A line of input that is no move. It is recorded, and changes nothing. */
export interface InvalidMove {
  readonly action: 'invalid';
  readonly message: string;
}

/** A game in progress. It owns its state, and a bad move is an outcome, never an exception. */
export interface Game<T extends GameTypes> {
  /** Null until the game is over. */
  readonly ending: T['ending'] | null;
  /** Whether the next move comes from input, and not from the computer. */
  readonly awaitsInput: boolean;
  next(): T['next'];
  play(move: T['move']): T['outcome'];
  /** Ends the game now, or at the time given. */
  stop(reason: StopReason, at?: number): T['ending'];
}

/** A game calls this before it changes anything, so that its result stands. */
export function requireInProgress({ ending }: { readonly ending: object | null }): void {
  if (ending !== null) {
    throw new WordGamesError('game-over', 'The game is over, and takes no more moves.');
  }
}
