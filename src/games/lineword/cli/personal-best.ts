import { isJsonObject, type JsonObject, parseJson } from '../../../core/json.js';
import { MAX_RECORD_BYTES } from '../../../core/limits.js';
import { splitLines } from '../../../core/lines.js';
import { playerKey } from '../../../engine/register.js';
import { GAME_START, SourceReplay } from '../../../engine/replay.js';
import { replayServices } from '../../../engine/rerun.js';
import { errorCode, readHead, statOf } from '../../../node/files.js';
import type { Shelf } from '../../../words/built-ins.js';
import { type DescribedDictionary, isHashOnly } from '../../../words/description.js';
import { LINEWORD } from '../index.js';
import type { LineWord } from '../records.js';

// There is no table of bests to go stale or to lock: they are read from the saved games. To be quick,
// games are picked out by their bytes, and only the one that claims the best score is replayed.
// Typed text cannot pass for these marks, since JSON escapes its quotes.
const END = '{"type":"end"';
const CHEAT = '"action":"cheat","faults":[]';
const NEWLINE = 0x0a;
/** So that a file full of false scores cannot hold up the end of a game. */
const MOST_REPLAYS = 50;

interface Claim {
  readonly score: number;
  readonly bytes: Buffer;
}

/** The games that were saved before this one began. Nothing is read until the best is asked for. */
export class EarlierGames {
  private readonly size: number;

  constructor(
    private readonly path: string,
    private readonly shelf: Shelf,
  ) {
    this.size = Number(statOf(path)?.size ?? 0);
  }

  /** This player's best score on these terms, on any seed. */
  best(setup: LineWord['setup'], words: DescribedDictionary): number | undefined {
    const given = isHashOnly(words.description) ? words.dictionary : undefined;
    const services = replayServices([LINEWORD], this.shelf, { given });
    const player = playerKey(setup.name);
    let replays = 0;
    for (const { score, bytes } of claimsIn(this.read()).sort((a, b) => b.score - a.score)) {
      if (!isRival(recordAt(bytes, 0), setup, player) || bytes.includes(CHEAT)) continue;
      if (++replays > MOST_REPLAYS) break;
      const lines = splitLines(bytes.toString(), MAX_RECORD_BYTES);
      const [report] = new SourceReplay(this.path, services).take(lines);
      // Where damage has taken a start record, the last end here is that of another game.
      const end: JsonObject | null | undefined = report?.recording?.end;
      if (end?.score === score) return score;
    }
    return undefined;
  }

  /** A file that cannot be read holds no best, and is no reason to spoil a game. */
  private read(): Buffer {
    try {
      return this.size === 0 ? Buffer.alloc(0) : readHead(this.path, this.size);
    } catch (error) {
      if (errorCode(error) === undefined) throw error;
      return Buffer.alloc(0);
    }
  }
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

/** Each game that ends with a score, up to the start of the next. */
function claimsIn(file: Buffer): Claim[] {
  const claims: Claim[] = [];
  for (let start = file.indexOf(GAME_START); start !== -1;) {
    const next = file.indexOf(GAME_START, start + 1);
    const bytes = file.subarray(start, next === -1 ? file.length : next);
    const end = bytes.lastIndexOf(END);
    const score = end === -1 ? undefined : recordAt(bytes, end).score;
    if (typeof score === 'number') claims.push({ score, bytes });
    start = next;
  }
  return claims;
}

/** Empty for a line that is no record. */
function recordAt(bytes: Buffer, start: number): JsonObject {
  const end = bytes.indexOf(NEWLINE, start);
  const value = parseJson(bytes.toString('utf8', start, end === -1 ? bytes.length : end));
  return isJsonObject(value) ? value : {};
}
