import { compareDates } from '../../../core/dates.js';
import { namesIn } from '../../../engine/play/players.js';
import type { Replayer } from '../../../transcript/replay.js';
import { splitGames } from '../../../transcript/splitter.js';
import { answersIn, readTurns, type WordResult } from '../turns.js';

/**
 * How a player last did with each word, by the saved games in a text. Only their own games with a list
 * are replayed. `isTheirs` is given the name in a game.
 */
export function earlierResults(
  savedGames: string,
  isTheirs: (name: string | null) => boolean,
  replayer: Replayer,
): ReadonlyMap<string, WordResult> {
  const games = splitGames(savedGames)
    .filter(({ start }) => start?.focus !== undefined && isTheirs(namesIn(start)[0] ?? null))
    .map((game) => replayer.replay(game).recording)
    .filter((recording) => recording?.game === 'wordlink')
    .sort((first, second) => compareDates(first.start.date, second.start.date));
  return new Map(
    games.flatMap((game) => answersIn(readTurns(game, 1, replayer.shelf), game.start.focus)),
  );
}
