import { badOption } from '../../core/errors.js';
import { isBlank } from '../../core/lines.js';
import type { ReplayedGame } from '../../engine/kind.js';
import { replayServices } from '../../engine/replay/rerun.js';
import { Resumption } from '../../engine/tournament/resume.js';
import type { Schedule } from '../../engine/tournament/schedule.js';
import type { Tournament } from '../../engine/tournament/tournament.js';
import { errorCode, readChunks, statOf } from '../../node/files.js';
import { takeLock } from '../../node/lock.js';
import { changeFile, followLinks, replaceFile } from '../../node/safe-write.js';
import { Spool } from '../../node/spool.js';
import type { TranscriptFile } from '../../node/transcript-file.js';
import { fileLines } from '../../node/transcript-sources.js';
import type { Context } from '../context.js';
import { replaySources } from '../review/sources.js';

/** Enough for one of two matches that start at once to get ahead. */
const PATIENCE_MS = 500;

/** The --transcript of a match. It ends up with each game once, in the order of the schedule. */
export class MatchTranscript {
  readonly resumption: Resumption;
  /** Games that were played again. They wait here, so that the file keeps the old ones until all are in. */
  private readonly replacements = new Map<number, string>();
  private latest = -1;
  private isInOrder = true;

  constructor(
    private readonly file: TranscriptFile,
    private readonly tournament: Tournament,
    schedule: Schedule,
    redo: readonly string[],
    private readonly context: Context,
  ) {
    this.resumption = new Resumption(tournament, schedule, redo);
  }

  /** Keeps other matches out of the file. Resolves to the function that lets them in again. */
  async claim(): Promise<(() => void) | undefined> {
    const { path } = this.file;
    if (statOf(path)?.isFile() === false) return undefined;
    try {
      return await takeLock(followLinks(path), { timeoutMs: PATIENCE_MS }, 'match');
    } catch (error) {
      // A folder that takes no lock may still hold a file that takes games.
      if (errorCode(error) === undefined) throw error;
      return undefined;
    }
  }

  /** Hands over the games that are there. It refuses any but those of this very match, and changes nothing then. */
  async resume(isAllowed: boolean, take: (game: ReplayedGame) => void): Promise<void> {
    const { path } = this.file;
    const { games, shelf, io } = this.context;
    if (statOf(path)?.isFile() !== true || !hasText(path)) return;
    if (!isAllowed) {
      throw badOption(
        `${path} already holds games. Add --resume to go on with that match, or choose another file.`,
      );
    }
    const sources = [{ name: path, chunks: readChunks(path) }];
    const services = replayServices(games, shelf, { given: this.tournament.words.dictionary });
    for await (const verdicts of replaySources(sources, services, io.notify)) {
      for (const verdict of verdicts) {
        const index = this.resumption.take(verdict);
        if (index === undefined || verdict.recording === null) continue;
        this.note(index);
        if (this.resumption.held.has(index)) take(verdict.recording);
      }
    }
    const cutOff = this.resumption.findCutOff(() => textLines(path));
    if (cutOff === undefined) return;
    await this.rewrite(cutOff);
    io.notify(`The last game in ${path} was cut off, and is played again.`);
  }

  async append(index: number, text: string): Promise<void> {
    if (this.resumption.outdated.has(index)) {
      this.replacements.set(index, text);
      return;
    }
    const game = new Spool();
    game.add(text);
    await this.file.append(game).finally(() => game.close());
    this.note(index);
  }

  /** An interrupted match keeps games that finished ahead of their turn, so a resumed one may need sorting. */
  async finish(): Promise<void> {
    if (!this.isInOrder || this.replacements.size > 0) await this.rewrite(Infinity);
  }

  private note(index: number): void {
    this.isInOrder &&= index > this.latest;
    this.latest = index;
  }

  /** Saves the games above a line again, in the order of the schedule. */
  private rewrite(endLine: number): Promise<void> {
    const { io } = this.context;
    return changeFile(this.file.path, { makeFolder: false, io }, (target) => {
      const games = this.resumption.inOrder(textLines(target), endLine);
      replaceFile(
        target,
        games.map(({ index, text }) => Buffer.from(this.replacements.get(index) ?? text)),
      );
    });
  }
}

function textLines(path: string): Generator<string> {
  // With no limit, no line is too long.
  return fileLines(path, Infinity) as Generator<string>;
}

function hasText(path: string): boolean {
  for (const line of textLines(path)) if (!isBlank(line)) return true;
  return false;
}
