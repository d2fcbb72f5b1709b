import { isJsonObject, type JsonObject, parseJson } from '../../core/json.js';
import { isBlank, type Line, OVERLONG } from '../../core/lines.js';
import { type GameKind, kindOf } from '../kind.js';
import type { GameTypes, StartRecord } from '../play/records.js';
import { SourceReplay } from './replay.js';
import { readStart, type ReplayServices } from './rerun.js';
import { Rejection, type ReplayVerdict } from './verdict.js';

/** A game as it stands in a file, not yet checked. Lines that belong to no game make one too, with no `start`. */
export interface StoredGame {
  readonly source: string;
  /** The number of its first line. */
  readonly line: number;
  readonly start: JsonObject | undefined;
  readonly lines: Line[];
}

/** A line can be a start or an end record only if it has that word, or spells something with escapes. */
const MAY_BE_AN_EDGE = /"start"|"end"|\\u/;

/** Cuts the lines of one source into games. It parses as few of them as it can, and replays none. */
export class GameSplitter {
  private lineNumber = 0;
  private open: StoredGame | undefined;

  constructor(private readonly source: string) {}

  /** The games that these lines complete. */
  take(lines: readonly Line[]): StoredGame[] {
    const games: StoredGame[] = [];
    for (const line of lines) {
      this.lineNumber++;
      const value =
        line !== OVERLONG && MAY_BE_AN_EDGE.test(line) ? parseJson(line.trim()) : undefined;
      const record = isJsonObject(value) ? value : undefined;
      const start = record?.type === 'start' ? record : undefined;
      if (start !== undefined) games.push(...this.finish());
      if (this.open === undefined && isBlank(line)) continue;
      this.open ??= { source: this.source, line: this.lineNumber, start, lines: [] };
      this.open.lines.push(line);
      if (record?.type === 'end' && this.open.start !== undefined) games.push(...this.finish());
    }
    return games;
  }

  /** The game that is left open, if there is one. */
  finish(): StoredGame[] {
    const games = this.open === undefined ? [] : [this.open];
    this.open = undefined;
    return games;
  }
}

/** Replays one stored game. It gives several verdicts only if a damaged line holds the start of another game. */
export function replayStored(
  { source, line, lines }: StoredGame,
  services: ReplayServices,
): ReplayVerdict[] {
  const replay = new SourceReplay(source, services, line);
  return replay.take(lines).concat(replay.finish());
}

/** A game's kind and its start record, if that has the right shape. Nothing else is checked. */
export function checkedStart(
  { start }: StoredGame,
  kinds: readonly GameKind[],
): { kind: GameKind; record: StartRecord<GameTypes> } | undefined {
  const kind = kindOf(start, kinds);
  try {
    return kind && start && { kind, record: readStart(kind, start) };
  } catch (error) {
    if (error instanceof Rejection) return undefined;
    throw error;
  }
}
