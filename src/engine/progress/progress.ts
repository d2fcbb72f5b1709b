import type { GameKind, ReplayedGame } from '../kind.js';
import type { Player } from '../play/players.js';
import type { WeekList } from './lists.js';
import type { Practice } from './practice.js';
import type { ListProgress, Remark, Totals } from './tracker.js';

/** How everyone is doing. Each form of `report` is made from this. */
export interface ClassProgress {
  /** Every kind of game, played or not, in the order of their columns. */
  readonly kinds: readonly GameKind[];
  /** By name, with the nameless last. */
  readonly players: readonly PlayerProgress[];
  readonly games: number;
  /** The games that did not verify. */
  readonly skipped: number;
  readonly practise: readonly Practice[];
  /** The list that anyone began most recently, if there is one. */
  readonly latestList: WeekList | undefined;
}

export interface PlayerProgress {
  readonly name: string | null;
  readonly games: number;
  /** The days played on, in order. */
  readonly dates: readonly string[];
  /** Whether they stopped playing so long before the others that a remark on them is no news. */
  readonly hasLapsed: boolean;
  /** Their row in the grid of the class's latest list, whether or not they have played it. */
  readonly latestList: ListProgress | undefined;
  /** The lists that they have worked on, newest first. */
  readonly lists: readonly ListProgress[];
  /** For each kind of game that they have played. */
  readonly tracks: readonly Track[];
  /** What makes them stand out, if anything does. */
  readonly remarks: readonly Remark[];
  readonly practise: readonly Practice[];
  /** Newest first. */
  readonly recent: readonly PlayedGame[];
}

/** A game, and which of its players is meant. */
export interface PlayedGame {
  readonly recording: ReplayedGame;
  readonly player: Player;
}

/** One player's games of one kind. */
export interface Track {
  readonly kind: GameKind;
  readonly totals: Totals;
  /** In order, each by its Monday. */
  readonly weeks: readonly { readonly week: string; readonly totals: Totals }[];
  readonly practise: readonly Practice[];
  readonly remarks: readonly Remark[];
}
