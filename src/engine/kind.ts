import type { JsonObject } from '../core/json.js';
import type { Schema } from '../core/schema.js';
import type { Shelf } from '../words/built-ins.js';
import type { DescribedDictionary } from '../words/description.js';
import type { Description } from './grade/description.js';
import type { Grader } from './grade/grader.js';
import type { GameTypes, RecordSchemas, StartRecord } from './play/records.js';
import type { Tracker } from './progress/tracker.js';
import type { Recording, Reenactment } from './replay/recording.js';
import type { TournamentRules } from './tournament/rules.js';

/** All that the shared code knows of a game. `games/index.ts` lists one for each. */
export interface GameKind<T extends GameTypes = GameTypes> {
  readonly name: T['setup']['game'];
  readonly title: string;
  readonly records: RecordSchemas<T>;
  readonly moveGradeSchema: Schema<T['moveGrade']>;
  /** Whether its usual words are `english` plus the user's own. */
  readonly addsToEnglish: boolean;
  /** Sets a recorded game up again. */
  replay(start: StartRecord<T>, words: DescribedDictionary, shelf: Shelf): Reenactment<T>;
  /** Whether the page starts games on these terms, with some list, class and seed. */
  isOfferedByPage(start: StartRecord<T>): boolean;
  readonly grader: Grader<T>;
  readonly describe: Description<T>;
  readonly tournament: TournamentRules<T>;
  readonly tracker: Tracker<T>;
}

/** The kind of game that a start record names, if it is one of these. */
export function kindOf(
  start: JsonObject | undefined,
  kinds: readonly GameKind[],
): GameKind | undefined {
  return kinds.find(({ name }) => name === start?.game);
}

/** A recording, with the kind of game that it is of. Shared code needs that to grade or describe it. */
export interface ReplayedGame<T extends GameTypes = GameTypes> extends Recording<T> {
  readonly kind: GameKind<T>;
}
