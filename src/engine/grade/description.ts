import type { Paint } from '../../core/layout.js';
import type { Player } from '../play/players.js';
import type { EndRecord, GameTypes, MoveRecord, StartRecord } from '../play/records.js';
import type { GameGrade } from './grader.js';
import type { Measures } from './measures.js';

/** How `replay` and `grade` put a game into words. Text from a player is not yet escaped for a terminal or a page. */
export interface Description<T extends GameTypes> {
  /** The terms that only this kind of game has, such as "level 1". */
  terms(start: StartRecord<T>): string[];
  /** The board or the opening that the game started from, if it had one. */
  position(start: StartRecord<T>): string | undefined;
  /** Who moved or when, and what came of a move that has no fault. */
  move(move: MoveRecord<T>): { readonly who: string; readonly result: string };
  /** Such as "score 27". */
  result(end: EndRecord<T>): string;
  /** How near to best play it was, such as "80% of par"; empty if that has no meaning. */
  quality(measures: Measures): string;
  /** The cells of a graded move, up to its faults and better word. */
  gradedMove(move: T['moveGrade'], record: MoveRecord<T>, paint: Paint): string[];
  /** The lines under the graded moves. */
  summary(grade: GameGrade<T>, row: Measures): string[];
  /** What a player can learn from a game that they lost, or in which they dropped points. Undefined for any other. */
  lesson(grade: GameGrade<T>, row: Measures, player: Player): string | undefined;
  /** The numbers that one game adds to the totals of many. */
  tallies(measures: Measures): number[];
  /** The sums of those numbers, in words. */
  totals(sums: readonly number[], games: number, who: string): string;
}
