import { isStop, type Stop } from './game.js';
import type { Match } from './match.js';
import type { GameRecord, RecordedTypes } from './records.js';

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
