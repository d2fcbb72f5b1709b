import type { Context } from '../../cli/context.js';
import { badOption } from '../../core/errors.js';
import { isBlank } from '../../core/json-lines.js';
import { errorCode, readChunks, statOf } from '../../node/files.js';
import { takeLock } from '../../node/lock.js';
import { changeFile, followLinks, replaceFile } from '../../node/safe-write.js';
import { storedGames } from '../../transcript/cli/read-games.js';
import { fileLines } from '../../transcript/cli/sources.js';
import { Spool, type TranscriptFile } from '../../transcript/cli/transcript-file.js';
import type { AnyRecording, Replayer } from '../../transcript/replay.js';
import type { StoredGame } from '../../transcript/splitter.js';
import type { Resumption } from '../resume.js';

/** Enough for one of two matches that start at once to get ahead. */
const PATIENCE_MS = 500;

/** The --transcript of a match. It ends up with each game once, in the order of the schedule. */
export class MatchTranscript {
  /** Games that were played again. They wait here, so that the file keeps the old ones until all are in. */
  private readonly replacements = new Map<number, string>();
  private latest = -1;
  private isInOrder = true;

  constructor(
    private readonly file: TranscriptFile,
    readonly resumption: Resumption,
    private readonly context: Context,
  ) {}

  /** False for a pipe or a device, which cannot be locked or read back. */
  get isFile(): boolean {
    return statOf(this.file.path)?.isFile() !== false;
  }

  /** The games as they stand in the file now. */
  read(): AsyncGenerator<StoredGame[]> {
    const { path } = this.file;
    return storedGames({ name: path, chunks: readChunks(path) }, this.context.io.notify);
  }

  /** Keeps other matches out of the file. Resolves to the function that lets them in again. */
  async claim(): Promise<(() => void) | undefined> {
    const { path } = this.file;
    if (!this.isFile) return undefined;
    try {
      return await takeLock(followLinks(path), { timeoutMs: PATIENCE_MS }, 'match');
    } catch (error) {
      // A folder that takes no lock may still hold a file that takes games.
      if (errorCode(error) === undefined) throw error;
      return undefined;
    }
  }

  /** Hands over the games that are there. It refuses any but those of this very match, and changes nothing then. */
  async resume(
    isAllowed: boolean,
    replayer: Replayer,
    take: (game: AnyRecording, index: number) => void,
  ): Promise<void> {
    const { path } = this.file;
    const { io } = this.context;
    if (statOf(path)?.isFile() !== true || !hasText(path)) return;
    if (!isAllowed) {
      throw badOption(
        `${path} already holds games. Add --resume to go on with that match, or choose another file.`,
      );
    }
    for await (const games of this.read()) {
      for (const game of games) {
        const verdict = replayer.replay(game);
        const index = this.resumption.take(verdict);
        if (index === undefined || verdict.recording === null) continue;
        this.note(index);
        if (this.resumption.held.has(index)) take(verdict.recording, index);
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
