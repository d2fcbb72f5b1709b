import type { Game } from './game.js';
import {
  type EndRecord,
  FORMAT,
  type MoveRecord,
  type RecordedTypes,
  type StartRecord,
} from './records.js';

/** A game with its records and its move limit. Live play and replay both go through `play`. */
export class Match<T extends RecordedTypes, G extends Game<T> = Game<T>> {
  readonly start: StartRecord<T>;
  private moves = 0;
  private movesFromInput = 0;

  constructor(
    readonly game: G,
    readonly setup: T['setup'],
  ) {
    this.start = { type: 'start', format: FORMAT, ...setup, next: game.next() };
  }

  /** Null until the game is over. */
  get end(): EndRecord<T> | null {
    const { ending } = this.game;
    return ending === null ? null : { type: 'end', ...ending };
  }

  play(move: T['move']): MoveRecord<T> {
    const { game } = this;
    const isLastAllowed = game.awaitsInput && ++this.movesFromInput === this.setup.maxMoves;
    const outcome = game.play(move);
    if (isLastAllowed && game.ending === null) game.stop('move-limit');
    const next = game.ending === null ? game.next() : undefined;
    return { type: 'move', n: ++this.moves, ...outcome, next };
  }
}
