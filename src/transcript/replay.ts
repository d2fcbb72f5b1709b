import { isDate } from '../core/dates.js';
import { WordGamesError } from '../core/errors.js';
import {
  isBlank,
  isJsonObject,
  type JsonObject,
  type Line,
  OVERLONG,
  parseJson,
  shallow,
} from '../core/json-lines.js';
import { formatBytes, MAX_RECORD_BYTES } from '../core/limits.js';
import {
  ANYTHING,
  type Checked,
  explainRefusal,
  type Infer,
  integer,
  isValid,
  object,
  oneOf,
  orNull,
  TEXT,
} from '../core/schema.js';
import { shellArgument } from '../core/text.js';
import type { LineWord } from '../games/lineword/rules/records.js';
import { LINEWORD } from '../games/lineword/rules/setup.js';
import type { WordLink } from '../games/wordlink/rules/records.js';
import { WORDLINK } from '../games/wordlink/rules/replay.js';
import { DictionaryResolver, type ListSupply } from './dictionary-resolver.js';
import {
  type GameKind,
  illegal,
  mismatch,
  type PartialRecording,
  type Recording,
  Rejection,
  type Replay,
  requireSame,
  type Status,
  STATUSES,
} from './game-kind.js';
import { type GameTypes, NEWEST_FORMAT, type StartRecord } from './records.js';
import { parseLine, type StoredGame } from './splitter.js';

// Checks a stored game by playing its moves through the same code as a live game, and comparing the records.

export const GAMES: readonly GameKind[] = [WORDLINK, LINEWORD];
export const GAME_NAMES = [WORDLINK.name, LINEWORD.name];
export type GameName = (typeof GAME_NAMES)[number];

/** A game of either kind. A test of `game` tells which. */
export type AnyRecording = Recording<WordLink> | Recording<LineWord>;
export type AnyPartialRecording = PartialRecording<WordLink> | PartialRecording<LineWord>;
export type AnyStart = StartRecord<WordLink> | StartRecord<LineWord>;

const PROBLEM = object({
  line: integer(1),
  field: orNull(TEXT),
  expected: ANYTHING,
  found: ANYTHING,
  message: TEXT,
});
export type Problem = Infer<typeof PROBLEM>;

/** A game's record in `replay --json`, which its record in `grade --json` starts with. */
export const REPLAY_RECORD = object({
  type: oneOf('game'),
  source: TEXT,
  line: integer(1),
  game: orNull(TEXT),
  status: oneOf(...STATUSES),
  problem: orNull(PROBLEM),
});
export type ReplayRecord = Infer<typeof REPLAY_RECORD>;

/** What replay found about one game. */
export interface Verdict extends Omit<ReplayRecord, 'type'> {
  /** The start record as it stands in the file, if there is one. It may be damaged. */
  readonly start: JsonObject | undefined;
  /** Null if the game could not even be set up. */
  readonly partial: AnyPartialRecording | null;
  /** Null unless the game is verified. */
  readonly recording: AnyRecording | null;
}

export function replayRecord({ source, line, game, status, problem }: Verdict): ReplayRecord {
  return { type: 'game', source, line, game, status, problem };
}

/** The verdict on a game that is missing. It counts as invalid, so that an empty file cannot pass a check. */
export function absentGame(source: string, message = 'it holds no game', line = 1): Verdict {
  const problem = problemAt(line, new Rejection('invalid', message));
  const nothing = { game: null, start: undefined, partial: null, recording: null };
  return { source, line, status: 'invalid', problem, ...nothing };
}

export class Replayer {
  readonly dictionaries: DictionaryResolver;

  constructor(lists?: ListSupply) {
    this.dictionaries = new DictionaryResolver(lists);
  }

  replay({ source, line, start, end, lines }: StoredGame): Verdict {
    let check: GameCheck<WordLink> | GameCheck<LineWord> | undefined;
    let status: Status = 'verified';
    let problem: Problem | null = null;
    let lineNumber = line;
    try {
      check = this.begin(start ?? readRecord(lines[0] ?? '', source));
      for (let place = 1; place < lines.length; place++) {
        const text = lines[place] ?? '';
        if (isBlank(text)) continue;
        lineNumber = line + place;
        if (end !== undefined && place === lines.length - 1) check.takeEnd(end);
        else check.takeMove(readRecord(text, source));
      }
      if (check.recording === null) {
        throw new Rejection('incomplete', 'the game stops here, without an end record');
      }
    } catch (error) {
      if (!(error instanceof Rejection)) throw error;
      [status, problem] = [error.status, problemAt(lineNumber, error)];
    }
    const { partial = null, recording = null } = check ?? {};
    return { source, line, game: gameNameOf(start), start, status, problem, partial, recording };
  }

  private begin(record: JsonObject): GameCheck<WordLink> | GameCheck<LineWord> {
    const { type, format, game } = record;
    if (type !== 'start') {
      const message = 'this record is outside any game: no start record comes before it';
      throw new Rejection('invalid', message, { field: 'type', expected: 'start', found: type });
    }
    if (typeof format === 'number' && format > NEWEST_FORMAT) {
      const message = `format ${format} is newer than this release reads; upgrade wordgames`;
      throw new Rejection('invalid', message, { field: 'format', expected: 1, found: format });
    }
    if (game === 'wordlink') return new GameCheck(WORDLINK, record, this);
    if (game === 'lineword') return new GameCheck(LINEWORD, record, this);
    const message = '"game" must be "wordlink" or "lineword"';
    throw new Rejection('invalid', message, { field: 'game', found: game });
  }
}

/** One game being played again, record by record. It throws a Rejection at the first problem. */
class GameCheck<T extends GameTypes> {
  readonly partial: PartialRecording<T>;
  recording: Recording<T> | null = null;
  private readonly replay: Replay<T>;

  constructor(
    private readonly kind: GameKind<T>,
    record: JsonObject,
    { dictionaries }: Replayer,
  ) {
    if (!hasRealDate(record)) {
      const message = '"date" must be a day as YYYY-MM-DD';
      throw new Rejection('invalid', message, { field: 'date', found: record.date });
    }
    const start = validated(record, kind.records.start);
    const dictionary = dictionaries.resolve(start.dictionary, kind.addsToEnglish);
    try {
      this.replay = kind.replay(start, { dictionary, description: start.dictionary });
    } catch (error) {
      if (!(error instanceof WordGamesError)) throw error;
      throw new Rejection('mismatch', `no game can start so: ${error.message}`);
    }
    requireSame(this.replay.recorded.start, start, kind.records.start.compared);
    this.partial = { game: kind.name, dictionary, start, moves: [] };
  }

  takeMove(record: JsonObject): void {
    const { recorded } = this.replay;
    const move = validated(record, this.kind.records.move);
    if (recorded.game.ending !== null) throw mismatch('type', 'end', 'move');
    requireSame(recorded.play(this.replay.moveFrom(move)), move, this.kind.records.move.compared);
    this.partial.moves.push(move);
  }

  takeEnd(record: JsonObject): void {
    const { recorded } = this.replay;
    const end = validated(record, this.kind.records.end);
    const stop = recorded.game.ending === null ? this.replay.stopFrom(end) : undefined;
    if (stop !== undefined) recorded.game.stop(stop.stop, stop.at);
    const expected = recorded.end;
    if (expected === null) throw illegal('reason', end.reason, 'but the game goes on here');
    requireSame(expected, end, this.kind.records.end.compared);
    const { game, dictionary, start, moves } = this.partial;
    this.recording = { game, dictionary, start, moves, end };
  }
}

export function gameNameOf(start: JsonObject | undefined): GameName | null {
  return GAME_NAMES.find((name) => name === start?.game) ?? null;
}

/** A stored game's start record, if that has the right shape. Nothing else is checked. */
export function checkedStart({ start }: StoredGame): AnyStart | undefined {
  if (!hasRealDate(start ?? {})) return undefined;
  if (isValid(WORDLINK.records.start, start)) return start;
  return isValid(LINEWORD.records.start, start) ? start : undefined;
}

/** The schema's pattern lets 30 February through. */
function hasRealDate({ date }: JsonObject): boolean {
  return date === undefined || isDate(date);
}

function validated<R>(record: JsonObject, checked: Checked<R>): R {
  if (isValid(checked, record)) return record;
  const { field, message } = explainRefusal(checked);
  throw new Rejection('invalid', message, { field, found: record[field] });
}

function readRecord(line: Line, source: string): JsonObject {
  const value = parseLine(line);
  if (isJsonObject(value)) return value;
  throw new Rejection('invalid', whyNoRecord(line, source));
}

function whyNoRecord(line: Line, source: string): string {
  if (line === OVERLONG) return `the record is over the limit of ${formatBytes(MAX_RECORD_BYTES)}`;
  const text = line.trim();
  const mend = (filter: string): string =>
    `mend it with: jq -c ${filter}${source === '-' ? '' : ` ${shellArgument(source)}`}`;
  if (/^\[\s*(?:\{|$)/.test(text)) {
    return `this is a JSON array, not a record a line; ${mend('".[]"')}`;
  }
  if (text === '{') return `this is pretty-printed JSON, not a record a line; ${mend('.')}`;
  if (parseJson(text) !== undefined) return 'the line is not a JSON object';
  if (/\}\s*\{\s*"/.test(text)) return `several records are joined on one line; ${mend('.')}`;
  const looksCutOff = text.startsWith('{') && !text.endsWith('}');
  return looksCutOff ? 'the line is not JSON: it looks cut off' : 'the line is not JSON';
}

function problemAt(line: number, { details, message }: Rejection): Problem {
  const { field = null, expected = null, found = null } = details;
  return { line, field, expected: shallow(expected), found: shallow(found), message };
}
