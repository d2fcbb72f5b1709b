import { badOption, type WordGamesError } from '../../core/errors.js';
import { isJsonObject, type JsonObject, parseJson } from '../../core/json.js';
import { isBlank } from '../../core/lines.js';
import { isValid } from '../../core/schema.js';
import type { Recording } from '../../engine/kind.js';
import type { GameTypes } from '../../engine/records.js';
import type { GameReport } from '../../engine/report.js';
import { replayServices } from '../../engine/rerun.js';
import { describeFixture, type Schedule } from '../../engine/schedule.js';
import { fixtureOf } from '../../engine/standings.js';
import { errorCode, readChunks, statOf } from '../../node/files.js';
import { LineDecoder } from '../../node/line-decoder.js';
import { takeLock } from '../../node/lock.js';
import { changeFile, followLinks, replaceFile } from '../../node/safe-write.js';
import { Spool } from '../../node/spool.js';
import type { TranscriptFile } from '../../node/transcript-file.js';
import type { Context } from '../context.js';
import { replaySources } from '../review/review.js';
import type { MatchEvent } from './event.js';

/** Enough for one of two matches that start at once to get ahead. */
const PATIENCE_MS = 500;

/** The --transcript of a match. It ends up with each game once, in the order of the schedule. */
export class MatchTranscript {
  /** The places in the schedule of the games that it held at the start. */
  readonly held = new Set<number>();
  private latest = -1;
  private isInOrder = true;

  constructor(
    private readonly file: TranscriptFile,
    private readonly event: MatchEvent<GameTypes>,
    private readonly schedule: Schedule,
    private readonly context: Context,
  ) {}

  /** Keeps other matches out of the file. Resolves to the function that lets them in again. */
  async claim(): Promise<(() => void) | undefined> {
    const { path } = this.file;
    if (statOf(path)?.isFile() === false) return undefined;
    try {
      return await takeLock(followLinks(path), { patienceMs: PATIENCE_MS }, 'match');
    } catch (error) {
      // A folder that takes no lock may still hold a file that takes games.
      if (errorCode(error) === undefined) throw error;
      return undefined;
    }
  }

  /** Hands over the games that are there. It refuses any but those of this very match, and changes nothing then. */
  async resume(isAllowed: boolean, take: (recording: Recording) => void): Promise<void> {
    const { path } = this.file;
    const { games, shelf, io } = this.context;
    if (statOf(path)?.isFile() !== true || !hasText(path)) return;
    if (!isAllowed) {
      throw badOption(
        `${path} already holds games. Add --resume to go on with that match, or choose another file.`,
      );
    }
    let torn: GameReport | undefined;
    const sources = [{ name: path, chunks: readChunks(path) }];
    for await (const reports of replaySources(
      sources,
      replayServices(games, shelf, { given: this.event.words.dictionary }),
      io.notify,
    )) {
      for (const report of reports) {
        if (torn !== undefined) throw this.refusal(torn);
        const index =
          report.recording === null ? undefined : this.placeOf(report, report.recording);
        if (report.status !== 'verified') torn = report;
        else if (index !== undefined && report.recording !== null) {
          this.held.add(index);
          this.note(index);
          take(report.recording);
        }
      }
    }
    if (torn === undefined) return;
    if (!isCutOff(torn, path)) throw this.refusal(torn);
    await this.rewrite(torn.line);
    io.notify(`The last game in ${path} was cut off, and is played again.`);
  }

  async append(index: number, text: string): Promise<void> {
    const game = new Spool();
    game.add(text);
    await this.file.append(game).finally(() => game.close());
    this.note(index);
  }

  /** An interrupted match keeps games that finished ahead of their turn, so a resumed one may need sorting. */
  async finish(): Promise<void> {
    if (!this.isInOrder) await this.rewrite(Infinity);
  }

  private note(index: number): void {
    this.isInOrder &&= index > this.latest;
    this.latest = index;
  }

  private placeOf(report: GameReport, { start }: Recording): number {
    const fixture = fixtureOf(start);
    const index = fixture && this.schedule.indexOf(fixture);
    if (fixture === undefined || index === undefined) {
      throw this.refusal(
        report,
        `${fixture ? describeFixture(fixture) : 'this game'} is not among these bots and seeds`,
      );
    }
    if (this.held.has(index)) {
      throw this.refusal(report, `${describeFixture(fixture)} stands twice`);
    }
    const wanted: JsonObject = { ...this.event.open(fixture).match.start };
    const found: JsonObject = { ...start };
    const term = Object.keys(wanted).find(
      (field) => JSON.stringify(wanted[field]) !== JSON.stringify(found[field]),
    );
    if (term !== undefined) throw this.refusal(report, `it has other terms: "${term}" differs`);
    return index;
  }

  private refusal(
    { source, line, problem }: GameReport,
    why = problem?.message ?? '',
  ): WordGamesError {
    return badOption(
      `Cannot resume from ${source}, line ${line}: ${why}. Repeat the match's options, or choose another file.`,
    );
  }

  /** Saves the games above a line again, in the order of the schedule. */
  private rewrite(endLine: number): Promise<void> {
    const { interruption } = this.context.io;
    return changeFile(this.file.path, { makeFolder: false, interruption }, (target) => {
      const games: { index: number; text: string }[] = [];
      let number = 0;
      for (const line of fileLines(target)) {
        if (++number >= endLine) break;
        const record = parseJson(line.trim());
        if (isJsonObject(record) && record.type === 'start') {
          games.push({ index: this.indexOfStart(record), text: '' });
        }
        const game = games.at(-1);
        if (game !== undefined) game.text += `${line}\n`;
      }
      games.sort((first, second) => first.index - second.index);
      replaceFile(
        target,
        games.map(({ text }) => Buffer.from(text)),
      );
    });
  }

  /** A game that another command has added meanwhile goes last. */
  private indexOfStart(record: JsonObject): number {
    const fixture = isValid(this.event.kind.records.start, record) ? fixtureOf(record) : undefined;
    return (fixture && this.schedule.indexOf(fixture)) ?? this.schedule.size;
  }
}

function* fileLines(path: string): Generator<string> {
  const decoder = new LineDecoder(Infinity);
  for (const bytes of readChunks(path)) yield* decoder.push(bytes).map(String);
  yield* decoder.end().map(String);
}

function hasText(path: string): boolean {
  for (const line of fileLines(path)) if (!isBlank(line)) return true;
  return false;
}

/** Whether the last game of a file is what a kill in mid-write leaves: right up to a last line that is no JSON. */
function isCutOff({ status, problem }: GameReport, path: string): boolean {
  if (status === 'incomplete') return true;
  let [count, last] = [0, ''];
  for (const line of fileLines(path)) [count, last] = [count + 1, line];
  return problem?.line === count && last.startsWith('{') && parseJson(last) === undefined;
}
