import { isJsonObject, type JsonObject, parseJson } from '../../core/json.js';
import { formatBytes, MAX_RECORD_BYTES } from '../../core/limits.js';
import { type Line, OVERLONG } from '../../core/lines.js';
import { listOf, shellArgument } from '../../core/text.js';
import { kindOf } from '../kind.js';
import { type GameTypes, NEWEST_FORMAT } from '../play/records.js';
import { type ReplayServices, Rerun } from './rerun.js';
import { absentGame, problemAt, Rejection, type ReplayVerdict } from './verdict.js';

/** Where one record follows another with no line end between them. */
const JOINED_RECORDS = /\}\s*\{"type":/;
/** How the first record of every game that we write begins. */
export const GAME_START = '{"type":"start"';

/** A game whose lines are still coming in, or a run of lines outside any game. */
interface OpenGame {
  readonly line: number;
  readonly start: JsonObject | undefined;
  rerun?: Rerun<GameTypes>;
  failure?: Pick<ReplayVerdict, 'status' | 'problem'>;
}

/** Replays the games in one source as its lines come in, holding one game at a time. */
export class SourceReplay {
  private lineNumber: number;
  private lastRecordLine = 0;
  private open: OpenGame | undefined;

  constructor(
    private readonly source: string,
    private readonly services: ReplayServices,
    firstLine = 1,
  ) {
    this.lineNumber = firstLine - 1;
  }

  /** The verdicts on the games that these lines complete. */
  take(lines: readonly Line[]): ReplayVerdict[] {
    const verdicts: ReplayVerdict[] = [];
    for (const line of lines) this.takeLine(line, verdicts);
    return verdicts;
  }

  /** The verdict on the game left open, if any, or one that says that the source held none. */
  finish(): ReplayVerdict[] {
    if (this.lastRecordLine === 0) return [absentGame(this.source, 'it holds no game')];
    const verdicts: ReplayVerdict[] = [];
    this.close(verdicts);
    return verdicts;
  }

  /** Adds the verdicts on any games that the line completes. */
  private takeLine(line: Line, verdicts: ReplayVerdict[]): void {
    this.lineNumber++;
    // Trimming also drops a byte order mark, which joined files have in the middle.
    const text = line === OVERLONG ? line : line.trim();
    if (text === '') return;
    const value = text === OVERLONG ? undefined : parseJson(text);
    const start = isJsonObject(value) && value.type === 'start' ? value : undefined;
    if (value !== undefined || text === OVERLONG || !JOINED_RECORDS.test(text)) {
      if (start !== undefined) this.close(verdicts);
      if (this.extend(text, value, start).rerun?.recording.end) this.close(verdicts);
      return;
    }
    // The line spoils every game that has a record on it, and each of them is counted.
    text.split(GAME_START).forEach((piece, place) => {
      if (place > 0) this.close(verdicts);
      if (piece !== '') this.extend(text, value, start);
    });
  }

  /** Gives a line to the open game, or opens one with it. */
  private extend(text: Line, value: unknown, start: JsonObject | undefined): OpenGame {
    this.lastRecordLine = this.lineNumber;
    const game = (this.open ??= { line: this.lineNumber, start });
    if (game.failure === undefined) this.check(game, text, value);
    return game;
  }

  private check(game: OpenGame, text: Line, value: unknown): void {
    try {
      if (!isJsonObject(value)) throw new Rejection('invalid', this.whyNoRecord(game, text, value));
      if (game.rerun !== undefined) game.rerun.take(value);
      else game.rerun = this.begin(value);
    } catch (error) {
      if (!(error instanceof Rejection)) throw error;
      game.failure = { status: error.status, problem: problemAt(this.lineNumber, error) };
    }
  }

  private begin(value: JsonObject): Rerun<GameTypes> {
    const { type, format, game } = value;
    if (type !== 'start') {
      const message = 'this record is outside any game: no start record comes before it';
      throw new Rejection('invalid', message, { field: 'type', expected: 'start', found: type });
    }
    if (typeof format === 'number' && format > NEWEST_FORMAT) {
      const message = `format ${format} is newer than this release reads; upgrade wordgames`;
      throw new Rejection('invalid', message, {
        field: 'format',
        // Released programs see 1 here, and it is still a format that would be read.
        expected: 1,
        found: format,
      });
    }
    const kind = kindOf(value, this.services.games);
    if (kind !== undefined) return new Rerun(kind, value, this.services);
    const names = this.services.games.map(({ name }) => `"${name}"`);
    const message = `"game" must be ${listOf(names, 'or')}`;
    throw new Rejection('invalid', message, { field: 'game', found: game });
  }

  private whyNoRecord(game: OpenGame, text: Line, value: unknown): string {
    if (text === OVERLONG) {
      return `the record is over the limit of ${formatBytes(MAX_RECORD_BYTES)}`;
    }
    const file = this.source === '-' ? '' : ` ${shellArgument(this.source)}`;
    if (game.start === undefined && text.startsWith('[')) {
      return `this is a JSON array, not a record a line; mend it with: jq -c ".[]"${file}`;
    }
    if (text === '{') {
      return `this is pretty-printed JSON, not a record a line; mend it with: jq -c .${file}`;
    }
    if (value !== undefined) return 'the line is not a JSON object';
    if (JOINED_RECORDS.test(text)) {
      return `several records are joined on one line; mend it with: jq -c .${file}`;
    }
    const looksCutOff = text.startsWith('{') && !text.endsWith('}');
    return looksCutOff ? 'the line is not JSON: it looks cut off' : 'the line is not JSON';
  }

  private close(verdicts: ReplayVerdict[]): void {
    if (this.open === undefined) return;
    const { line, start, rerun, failure } = this.open;
    this.open = undefined;
    const recording = rerun?.recording ?? null;
    const { status, problem } = failure ?? (recording?.end ? VERIFIED : this.incomplete());
    const game = kindOf(start, this.services.games)?.name ?? null;
    verdicts.push({ source: this.source, line, game, start, status, problem, recording });
  }

  private incomplete(): Pick<ReplayVerdict, 'status' | 'problem'> {
    const rejection = new Rejection('incomplete', 'the game stops here, without an end record');
    return { status: rejection.status, problem: problemAt(this.lastRecordLine, rejection) };
  }
}

const VERIFIED = { status: 'verified', problem: null } as const;
