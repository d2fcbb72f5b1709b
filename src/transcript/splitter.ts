import {
  isBlank,
  isJsonObject,
  type JsonObject,
  type Line,
  OVERLONG,
  parseJson,
  splitLines,
} from '../core/json-lines.js';
import { MAX_RECORD_BYTES } from '../core/limits.js';

// The one place that cuts a file of games into games. Whatever reads such a file starts here, so that
// all agree on where a game starts and ends, however the file was damaged, respaced or joined.

/** A game as it stands in a file, not yet checked. Text that belongs to no game makes one too, with no `start`. */
export interface StoredGame {
  readonly source: string;
  /** The number of its first line. */
  readonly line: number;
  readonly start: JsonObject | undefined;
  end: JsonObject | undefined;
  /** With no `start`, only the first line is kept, since a file of something else may be huge. */
  readonly lines: Line[];
}

/** Only a line that has one of these words, or a JSON escape that could spell one, can be a start or an end record. */
const MAY_BE_AN_EDGE = /"start"|"end"|\\u/;
const START_TYPE = /"type"\s*:\s*"start"/g;
const OPENS_WITH_START = /^\s*\{\s*"type"\s*:\s*"start"/;

/** Takes the lines of one source as they come. It parses as few of them as it can, and replays none. */
export class GameSplitter {
  private lineNumber = 0;
  private readonly games: StoredGame[] = [];
  /** The last of them, until its end record comes. */
  private open: StoredGame | undefined;

  constructor(private readonly source: string) {}

  /** The games that these lines complete. */
  take(lines: readonly Line[]): StoredGame[] {
    for (const line of lines) {
      this.lineNumber++;
      if (line !== OVERLONG && MAY_BE_AN_EDGE.test(line)) this.takeEdge(line);
      else this.add(line);
    }
    return this.games.splice(0, this.games.length - (this.open === undefined ? 0 : 1));
  }

  /** The game that is left open, if there is one. */
  finish(): StoredGame[] {
    this.open = undefined;
    return this.take([]);
  }

  private takeEdge(line: string): void {
    const value = parseLine(line);
    const record = isJsonObject(value) ? value : undefined;
    if (value === undefined) this.takeDamaged(line);
    else if (record?.type === 'start') this.begin(line, record);
    else this.add(line);
    if (record?.type === 'end' && this.open?.start !== undefined) {
      this.open.end = record;
      this.open = undefined;
    }
  }

  /** A torn or joined line spoils every game that has a record on it. Each start on it begins a game, so that each is reported. */
  private takeDamaged(line: string): void {
    const starts = countHiddenStarts(line);
    if (starts === 0 || (this.open !== undefined && !OPENS_WITH_START.test(line))) this.add(line);
    for (let count = 0; count < starts; count++) this.begin(line, undefined);
  }

  private add(line: Line): void {
    if (this.open?.start !== undefined) this.open.lines.push(line);
    else if (this.open === undefined && !isBlank(line)) this.begin(line, undefined);
  }

  private begin(line: Line, start: JsonObject | undefined): void {
    const { source, lineNumber } = this;
    this.open = { source, line: lineNumber, start, end: undefined, lines: [line] };
    this.games.push(this.open);
  }
}

/** The games of a whole text. */
export function splitGames(text: string): StoredGame[] {
  const splitter = new GameSplitter('-');
  return splitter.take(splitLines(text, MAX_RECORD_BYTES)).concat(splitter.finish());
}

/** Undefined if the line is no JSON. Trimming also drops a byte order mark, which joined files have in the middle. */
export function parseLine(line: Line): unknown {
  return line === OVERLONG ? undefined : parseJson(line.trim());
}

/** The start records on a line that is no JSON. A line with no brace is a piece of pretty-printed JSON, and holds none. */
function countHiddenStarts(line: string): number {
  return line.includes('{') ? (line.match(START_TYPE)?.length ?? 0) : 0;
}

const FIRST_MOVE = /"n"\s*:\s*1\b/;
const MAY_BE_FOREIGN = new RegExp(`"start"|"end"|${FIRST_MOVE.source}`);

/**
 * A game's lines, up to the first that may hold a part of another game: a line that is too long to be
 * read, one that joins two records, or a second first move, whose own start is torn or gone.
 */
export function ownLines({ lines }: StoredGame): string[] {
  const own: string[] = [];
  let hasFirstMove = false;
  for (const line of lines) {
    if (line === OVERLONG) break;
    if (own.length > 0 && MAY_BE_FOREIGN.test(line)) {
      const isJoined = countHiddenStarts(line) > 0 || line.split('"type"').length > 2;
      if (isJoined && parseLine(line) === undefined) break;
      if (FIRST_MOVE.test(line)) {
        const before = own.findLastIndex((text) => !isBlank(text));
        if (isTorn(own[before] ?? '')) return own.slice(0, before);
        if (hasFirstMove && !isLaterRecord(parseLine(line))) break;
        hasFirstMove = true;
      }
    }
    own.push(line);
  }
  return own;
}

/** A record may have `"n":1` inside a field of the user's own. */
function isLaterRecord(record: unknown): boolean {
  return isJsonObject(record) && record.n !== 1;
}

function isTorn(line: string): boolean {
  return line.trim().startsWith('{') && parseLine(line) === undefined;
}
