import type { Dictionary } from '../../words/dictionary.js';
import type { Stop } from '../play/game.js';
import type { RecordedGame } from '../play/recorded-game.js';
import type { EndRecord, GameTypes, MoveRecord, StartRecord } from '../play/records.js';

/** The records of a game, as far as the rules bear them out. */
export interface Recording<T extends GameTypes = GameTypes> {
  readonly dictionary: Dictionary;
  readonly start: StartRecord<T>;
  readonly moves: MoveRecord<T>[];
  end: EndRecord<T> | null;
}

/** Plays a recorded game again. It takes from the records what the players chose, and none of the results. */
export interface Reenactment<T extends GameTypes> {
  readonly recorded: RecordedGame<T>;
  moveFrom(record: MoveRecord<T>): T['move'];
  /** How the game was stopped, when its end record comes while the rules still expect a move. Undefined if it cannot have ended so. */
  stopFrom(record: EndRecord<T>): Stop | undefined;
}
