import { isJsonObject, type JsonObject, parseJson } from '../../../core/json.js';
import { MAX_RECORD_BYTES } from '../../../core/limits.js';
import { splitLines } from '../../../core/lines.js';
import { playerKey, playerNamed } from '../../../engine/play/players.js';
import { GAME_START, SourceReplay } from '../../../engine/replay/replay.js';
import { replayServices } from '../../../engine/replay/rerun.js';
import type { Shelf } from '../../../words/built-ins.js';
import { isHashOnly } from '../../../words/description.js';
import { dailySeed } from '../daily.js';
import { LINEWORD } from '../index.js';
import type { LineWord } from '../records.js';
import type { RecordedLineWord } from '../setup.js';

// A best is worked out from the saved games, so there is no table of bests to go stale or to lock. To
// be quick, games are picked out by searching their text, and only the one that claims the best score is
// replayed. Nothing that a player types can pass for these marks, since JSON escapes its quotes.
const END = '{"type":"end"';
const DAILY = `"seed":"${dailySeed('')}`;
const CHEAT = '"action":"cheat","faults":[]';
/** So that a file full of false scores cannot hold up the end of a game. */
const MOST_REPLAYS = 50;

/** A saved game, with the score that its end record states. */
interface Claim {
  readonly score: number;
  readonly text: string;
}

/** What a player's saved games say about a game that they have just begun. */
export interface LookBack {
  /** Their best score on the same terms, on any seed. */
  readonly best: number | undefined;
  /** Whether it is a daily board that they have played before. */
  readonly isRepeat: boolean;
}

export function lookBack(savedGames: string, recorded: RecordedLineWord, shelf: Shelf): LookBack {
  const { seed, name } = recorded.setup;
  const dailiesPlayed = new Set<unknown>();
  // Only the first game on a daily board counts, since its end gives words away.
  const firstTries = claimsIn(savedGames).filter(({ text }) => {
    if (!text.includes(DAILY)) return true;
    const start = recordAt(text, 0);
    if (playerNamed(name ?? '', start) === undefined || dailiesPlayed.has(start.seed)) return false;
    dailiesPlayed.add(start.seed);
    return true;
  });
  return { best: bestOf(firstTries, recorded, shelf), isRepeat: dailiesPlayed.has(seed) };
}

function bestOf(
  claims: readonly Claim[],
  { game, setup }: RecordedLineWord,
  shelf: Shelf,
): number | undefined {
  const given = isHashOnly(setup.dictionary) ? game.dictionary : undefined;
  const services = replayServices([LINEWORD], shelf, { given });
  const player = playerKey(setup.name);
  let replays = 0;
  for (const { score, text } of claims.toSorted((a, b) => b.score - a.score)) {
    if (!isRival(recordAt(text, 0), setup, player) || text.includes(CHEAT)) continue;
    if (++replays > MOST_REPLAYS) break;
    const [verdict] = new SourceReplay('-', services).take(splitLines(text, MAX_RECORD_BYTES));
    // If the next game's start record is damaged, this text holds two games, and the claimed score is
    // the second one's. So the replayed score must match it.
    const end: JsonObject | null | undefined = verdict?.recording?.end;
    if (end?.score === score) return score;
  }
  return undefined;
}

/** Whether a score on this board and clock could be set beside others. */
export function isFairlyDealt({ boardFrom, clock }: JsonObject | LineWord['setup']): boolean {
  return boardFrom === 'seed' && clock === 'real';
}

function isRival(start: JsonObject, setup: LineWord['setup'], player: string): boolean {
  const { name, dictionary } = start;
  return (
    isFairlyDealt(start) &&
    start.seconds === setup.seconds &&
    start.maxMoves === setup.maxMoves &&
    isJsonObject(dictionary) &&
    dictionary.sha256 === setup.dictionary.sha256 &&
    playerKey(typeof name === 'string' ? name : '') === player
  );
}

/** Each game that ends with a score. Its text runs up to the start of the next. */
function claimsIn(games: string): Claim[] {
  const claims: Claim[] = [];
  for (let start = games.indexOf(GAME_START); start !== -1;) {
    const next = games.indexOf(GAME_START, start + 1);
    const text = games.slice(start, next === -1 ? games.length : next);
    const end = text.lastIndexOf(END);
    const score = end === -1 ? undefined : recordAt(text, end).score;
    if (typeof score === 'number') claims.push({ score, text });
    start = next;
  }
  return claims;
}

/** The record from here to the end of the line. It is empty if that is no record. */
function recordAt(text: string, start: number): JsonObject {
  const end = text.indexOf('\n', start);
  const value = parseJson(text.slice(start, end === -1 ? text.length : end));
  return isJsonObject(value) ? value : {};
}
