import type { JsonObject } from '../../core/json.js';
import type { Replayer } from '../../transcript/replay.js';
import type { JuniorWords } from '../../words/child-words.js';
import type { MoveMaker, RecordedGame } from '../play/recorded-game.js';
import type { EndRecord, GameRecord, GameTypes } from '../play/records.js';
import type { GameRequest, Moment, Visitor } from './messages.js';

/** What every game of the page may use. */
export interface PageContext {
  readonly words: JuniorWords;
  readonly spell: readonly string[] | undefined;
  readonly services: Replayer;
  readonly moment: () => Moment;
}

/** A game with its move maker and its presenter, as the page plays it. */
export interface PageGame<T extends GameTypes = GameTypes> {
  readonly recorded: RecordedGame<T>;
  readonly moveMaker: MoveMaker<T>;
  /** Gives the line of input to send to the game, if the intent makes a move. */
  act(intent: unknown): string | undefined;
  watch(record: GameRecord<T>): void;
  view(): unknown;
  /** The end record that an interruption would give now. */
  ifInterrupted(): EndRecord<T>;
  msUntilChange?(): number;
}

/** The ways to play that one game offers, and the screens that it fills from earlier games, by their names. */
export interface PageModes {
  /** `start` is given for a game that is taken up again, and then holds its terms. */
  readonly games: Readonly<
    Record<
      string,
      (request: GameRequest, context: PageContext, start: JsonObject | undefined) => PageGame
    >
  >;
  readonly albums?: Readonly<Record<string, (visitor: Visitor, context: PageContext) => unknown>>;
}
