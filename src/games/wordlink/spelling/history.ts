import { compareDates } from '../../../core/dates.js';
import { MAX_RECORD_BYTES } from '../../../core/limits.js';
import { splitLines } from '../../../core/lines.js';
import { namesIn } from '../../../engine/play/players.js';
import { SpellingRecord } from '../../../engine/progress/lists.js';
import type { WordResult } from '../../../engine/progress/tracker.js';
import type { ReplayServices } from '../../../engine/replay/rerun.js';
import { GameSplitter, replayStored } from '../../../engine/replay/stored-games.js';

/**
 * How a player last did with each word, by the saved games in a text. Only their own games with a list
 * are replayed. `isTheirs` is given the name in a game.
 */
export function earlierResults(
  savedGames: string,
  isTheirs: (name: string | null) => boolean,
  services: ReplayServices,
): ReadonlyMap<string, WordResult> {
  const stored = new GameSplitter('-').take(splitLines(savedGames, MAX_RECORD_BYTES));
  const games = stored
    .filter(({ start }) => start?.focus !== undefined && isTheirs(namesIn(start)[0] ?? null))
    .flatMap((game) => replayStored(game, services))
    .flatMap(({ status, recording }) => (status === 'verified' && recording ? recording : []))
    .sort((first, second) => compareDates(first.start.date, second.start.date));
  const spellings = games.flatMap((game) => {
    const { tracker } = game.kind;
    return tracker.spelling?.of(tracker.summarise(game, 1, services.shelf)) ?? [];
  });
  return new SpellingRecord(spellings).results;
}
