import type { GameKind } from '../../engine/kind.js';
import type { GameTypes } from '../../engine/records.js';
import type { Fixture } from '../../engine/schedule.js';
import type { Table } from '../../engine/session.js';
import type { DescribedDictionary } from '../../words/description.js';

/** What a game's `match` command hands to the referee. */
export interface MatchEvent<T extends GameTypes> {
  readonly kind: GameKind<T>;
  readonly words: DescribedDictionary;
  /** How many bots play in each game. */
  readonly seats: number;
  open(fixture: Fixture): Table<T>;
}
