import { isJsonObject, type JsonObject } from '../../../core/json-lines.js';
import { playerNamed } from '../../../transcript/records.js';
import { Replayer } from '../../../transcript/replay.js';
import { splitGames, type StoredGame } from '../../../transcript/splitter.js';
import { isHashOnly } from '../../../words/description.js';
import { dailySeed } from '../rules/deal.js';
import { isCheat, type LineWord } from '../rules/records.js';
import type { RecordedLineWord } from '../rules/setup.js';

// A best is worked out from the saved games, so there is no table of bests to go stale or to lock. To
// be quick, games are replayed from the highest stated score down, until one is verified.

/** So that a file full of false scores cannot hold up the end of a game. */
const MOST_FALSE_SCORES = 50;

/** What a player's saved games say about a game that they have just begun. */
export interface LookBack {
  /** Their best score on the same terms, on any seed. */
  readonly best: number | undefined;
  /** Whether it is a daily board that they have played before. */
  readonly isRepeat: boolean;
}

export function lookBack(savedGames: string, recorded: RecordedLineWord): LookBack {
  const { seed, name } = recorded.setup;
  const dailiesPlayed = new Map<unknown, unknown>();
  const rivals: StoredGame[] = [];
  for (const game of splitGames(savedGames)) {
    const { start, end } = game;
    if (start?.game !== 'lineword' || end === undefined) continue;
    if (playerNamed(name ?? '', start) === undefined) continue;
    // Only the first game on a daily board counts, since its end gives words away.
    // A page may have sent that game twice, under one id.
    if (dailiesPlayed.has(start.seed) && dailiesPlayed.get(start.seed) !== (start.id ?? '')) {
      continue;
    }
    if (String(start.seed).startsWith(dailySeed(''))) dailiesPlayed.set(start.seed, start.id);
    if (hasSameTerms(start, recorded.setup)) rivals.push(game);
  }
  return { best: bestOf(rivals, recorded), isRepeat: dailiesPlayed.has(seed) };
}

function bestOf(games: StoredGame[], { game, setup }: RecordedLineWord): number | undefined {
  const given = isHashOnly(setup.dictionary) ? game.dictionary : undefined;
  const replayer = new Replayer({ given });
  const scoreOf = ({ end }: StoredGame): number => Number(end?.score) || 0;
  let failures = 0;
  for (const stored of games.sort((first, second) => scoreOf(second) - scoreOf(first))) {
    const { recording } = replayer.replay(stored);
    if (recording?.game === 'lineword' && !recording.moves.some(isCheat)) {
      return recording.end.score;
    }
    if (recording === null && ++failures === MOST_FALSE_SCORES) break;
  }
  return undefined;
}

/** Whether a score on this board and clock could be set beside others. */
export function isFairlyDealt({ boardFrom, clock }: JsonObject | LineWord['setup']): boolean {
  return boardFrom === 'seed' && clock === 'real';
}

function hasSameTerms(start: JsonObject, setup: LineWord['setup']): boolean {
  return (
    isFairlyDealt(start) &&
    start.seconds === setup.seconds &&
    start.maxMoves === setup.maxMoves &&
    isJsonObject(start.dictionary) &&
    start.dictionary.sha256 === setup.dictionary.sha256
  );
}
