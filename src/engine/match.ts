import type { Line } from '../core/lines.js';
import { type Game, isStop, type Stop } from './game.js';
import {
  type EndRecord,
  FORMAT,
  type GameRecord,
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

/** Gives the next line of input, or undefined if none has come within the time. */
export type LineSource = (timeoutMs: number) => Promise<Line | Stop | undefined>;

/** A source of moves: a person at a prompt or at the board, a program on a pipe, the computer. */
export type Seat<T extends RecordedTypes> = () => Promise<T['move'] | Stop>;

/** Is told each record as it is made. The game waits for it, and so for a slow reader. */
export type Watcher<T extends RecordedTypes> = (record: GameRecord<T>) => Promise<void> | void;

/** The one game loop. */
export async function playMatch<T extends RecordedTypes>(
  match: Match<T>,
  seat: Seat<T>,
  watchers: readonly Watcher<T>[],
): Promise<void> {
  const announce = async (record: GameRecord<T>): Promise<void> => {
    for (const watcher of watchers) await watcher(record);
  };
  await announce(match.start);
  while (match.end === null) {
    const turn = await seat();
    if (isStop(turn)) match.game.stop(turn.stop, turn.at);
    else await announce(match.play(turn));
  }
  await announce(match.end);
}
