import { type Infer, integer, object, orNull, TEXT } from '../../core/schema.js';
import type { Player } from '../play/players.js';
import type { GameTypes, StartRecord } from '../play/records.js';
import type { Recording } from '../replay/recording.js';
import type { Measures, PlayerGrade } from './measures.js';

/**
 * Measures one kind of game for one of its players. The three steps cost more and more, and
 * `workFor` says which of them gives each measure, so that `select` can stop early.
 */
export interface Grader<T extends GameTypes> {
  /** What the start record alone tells. */
  terms(start: StartRecord<T>, player: Player): Measures;
  /** What can be counted from the moves. */
  counts(recording: Recording<T>, player: Player): Measures;
  /** What only a search tells. `nodes` is its budget. */
  search(recording: Recording<T>, player: Player, nodes: number): GameGrade<T>;
}

/** The move that lost a game, or that cost the most points, with a word that would have done better. */
export const DECIDING_MOVE = object({
  n: integer(1),
  /** Null if the player gave up or forfeited. */
  word: orNull(TEXT),
  better: TEXT,
});
export type DecidingMove = Infer<typeof DECIDING_MOVE>;

export interface GameGrade<T extends GameTypes = GameTypes> {
  readonly measures: Measures;
  /** Null for a game with one player. */
  readonly players: readonly PlayerGrade[] | null;
  /** Worked out on demand, since finding the better words costs more than the rest. */
  review(): Review<T>;
}

export interface Review<T extends GameTypes> {
  readonly moves: T['moveGrade'][];
  /** The `n` of each of those. Moves such as hints are not graded. */
  readonly numbers: readonly number[];
  readonly deciding: DecidingMove | null;
}
