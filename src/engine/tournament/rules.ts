import type { GameGrade } from '../grade/grader.js';
import type { Forfeit, GameTypes } from '../play/records.js';
import type { Recording } from '../replay/recording.js';

/** How programs play a game in a match, and what it is worth to them. */
export interface TournamentRules<T extends GameTypes> {
  /** Which of the game's bots must answer this, counted from 0. */
  moverOf(next: T['next']): number;
  /** The move to play for one that a bot has sent. Undefined if it asks for help, which forfeits the game. */
  allow(move: T['move']): T['move'] | undefined;
  forfeit(why: Forfeit): T['move'];
  /** What a verified game adds to the standings, or why it has no place in them. */
  score(recording: Recording<T>, grade: () => GameGrade<T>): Scoring | string;
}

/** What a game adds to the standings. */
export interface Scoring {
  /** What must be the same in all games, by the name that a message gives it. */
  readonly terms: Readonly<Record<string, string | number | null>>;
  /** What must be the same in all games on one seed. */
  readonly position: string;
  /** For each bot, in order. */
  readonly seats: readonly {
    readonly score: number;
    readonly moves: readonly GameTypes['outcome'][];
  }[];
}
