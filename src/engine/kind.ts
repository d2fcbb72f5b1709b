import type { Paint } from '../core/layout.js';
import type { Schema } from '../core/schema.js';
import type { Shelf } from '../words/built-ins.js';
import type { DescribedDictionary } from '../words/description.js';
import type { Dictionary } from '../words/dictionary.js';
import type { Stop } from './game.js';
import type { Match } from './match.js';
import type { Measures, PlayerGrade } from './measures.js';
import type { EndRecord, GameTypes, MoveRecord, RecordSchemas, StartRecord } from './records.js';
import type { Contest } from './referee.js';
import type { Tracker } from './tracker.js';

/** All that the shared code knows of a game. `games/index.ts` lists one for each. */
export interface GameKind<T extends GameTypes = GameTypes> {
  readonly name: T['setup']['game'];
  readonly title: string;
  readonly records: RecordSchemas<T>;
  readonly moveGradeSchema: Schema<T['moveGrade']>;
  /** Whether its usual words are `english` plus the user's own. */
  readonly addsToEnglish: boolean;
  /** Sets a recorded game up again. */
  replay(start: StartRecord<T>, words: DescribedDictionary, shelf: Shelf): RecordedSeat<T>;
  /** `nodes` is the budget for any search. */
  grade(recording: Recording<T>, nodes: number): GameGrade<T>;
  readonly describe: Description<T>;
  readonly contest: Contest<T>;
  readonly tracker: Tracker<T>;
}

/** A recording as a source of moves. It takes what the players chose, and none of the results. */
export interface RecordedSeat<T extends GameTypes> {
  readonly match: Match<T>;
  moveFrom(record: MoveRecord<T>): T['move'];
  /** For an end record that comes while the rules still expect a move; undefined if none may. */
  stopFrom(record: EndRecord<T>): Stop | undefined;
}

/** The records of a game, as far as the rules bear them out. */
export interface Recording<T extends GameTypes = GameTypes> {
  readonly kind: GameKind<T>;
  readonly dictionary: Dictionary;
  readonly start: StartRecord<T>;
  readonly moves: MoveRecord<T>[];
  end: EndRecord<T> | null;
}

export interface GameGrade<T extends GameTypes = GameTypes> {
  readonly measures: Measures;
  /** Null for a game with one player. */
  readonly players: readonly PlayerGrade[] | null;
  /** Worked out on demand, since finding the better words costs more than the rest. */
  moves(): T['moveGrade'][];
}

/** A game in words, for any report. Text from a player is not yet escaped for its medium. */
export interface Description<T extends GameTypes> {
  /** Its own terms, such as "level 1". */
  terms(start: StartRecord<T>): string[];
  /** What stood there before the first move, if anything did. */
  position(start: StartRecord<T>): string | undefined;
  /** Who moved or when, and what came of a move that has no fault. */
  move(move: MoveRecord<T>): { readonly who: string; readonly result: string };
  /** Such as "score 27". */
  result(end: EndRecord<T>): string;
  /** How near to best play it was, such as "80% of par"; empty if that has no meaning. */
  quality(measures: Measures): string;
  /** The cells of a graded move, up to its faults and better word. */
  gradedMove(move: T['moveGrade'], paint: Paint): string[];
  /** The lines under the graded moves. */
  summary(grade: GameGrade<T>): string[];
  /** What one game adds to the totals of many, and those sums in words. */
  tallies(measures: Measures): number[];
  totals(sums: readonly number[], games: number): string;
}
