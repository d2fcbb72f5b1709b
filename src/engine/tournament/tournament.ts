import type { DescribedDictionary } from '../../words/description.js';
import type { GameKind } from '../kind.js';
import type { GameTypes } from '../play/records.js';
import type { ProgramGame } from '../play/session.js';
import type { Fixture } from './schedule.js';

/** What the command `match` plays. Each game's command makes one from its options. */
export interface Tournament<T extends GameTypes = GameTypes> {
  readonly kind: GameKind<T>;
  readonly words: DescribedDictionary;
  /** How many bots play in each game. */
  readonly seats: number;
  /** The words that the bots may play, sorted. */
  playableWords(): readonly string[];
  /** Sets a game up. The same fixture always gives the same game. */
  open(fixture: Fixture): ProgramGame<T>;
}
