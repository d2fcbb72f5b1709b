import { isUtf8 } from 'node:buffer';
import {
  type BigIntStats,
  fstatSync,
  lstatSync,
  statSync,
  truncateSync,
  writeFileSync,
  writeSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { sniffEncoding } from '../../core/encoding.js';
import { badFile, type Notify, WordGamesError } from '../../core/errors.js';
import { MAX_RECORD_BYTES } from '../../core/limits.js';
import {
  attempt,
  ensureFolder,
  fileError,
  OWNER_ONLY,
  readChunks,
  readHead,
  removeFile,
  statOf,
  temporaryPath,
  unlessRefused,
  withFile,
} from '../../node/files.js';
import { LineDecoder } from '../../node/input.js';
import { takeLock } from '../../node/lock.js';
import { followLinks, requireWritable } from '../../node/safe-write.js';
import type { Spool } from '../../node/spool.js';
import { GameSplitter, splitGames, type StoredGame } from '../splitter.js';

const BYTES_CHECKED = 64 * 1024;
/** How the first record of every game that we write begins. */
const GAME_START = '{"type":"start"';
const RECORD = /^\{.*"type" ?: ?"(?:start|move|end)"/m;
const NEWLINE = 0x0a;
const LONGEST_TRIAL_NAME = 60;
/** Short, since a lock is held only while one game is written, and a player may be waiting. */
const LOCK_TIMEOUT_MS = 2000;

/** A file of games, which parallel games may share. */
export class TranscriptFile {
  private isLockLost = false;

  constructor(
    readonly path: string,
    private readonly notify: Notify,
  ) {}

  /**
   * Refuses a file that cannot be written, or that is not a transcript. `isOurs` is for the data folder's
   * saved games, which take new games however damaged they are. The check leaves no file behind.
   */
  check({ isOurs = false } = {}): void {
    const { path } = this;
    attempt(`write the transcript ${path}`, () => {
      const stats = statSync(path, { throwIfNoEntry: false });
      if (stats === undefined) checkCreatable(followLinks(path));
      if (!stats?.isFile() && !stats?.isDirectory()) return;
      requireWritable(path);
      if (isOurs) requireAppendable(path);
      if (isOurs || isTranscript(readHead(path, BYTES_CHECKED))) return;
      throw badFile(
        `${path} is not a transcript in UTF-8, so no game is added to it. Choose another --transcript file.`,
      );
    });
  }

  /** Adds all of a game, or none of it. On failure it goes to a temporary file, unless the sender `hasCopy` of it. */
  async append(game: string | Spool, { makeFolder = false, hasCopy = false } = {}): Promise<void> {
    let release;
    try {
      if (makeFolder) ensureFolder(dirname(this.path));
      release = await this.lock();
      appendWhole(this.path, game);
    } catch (error) {
      const failure = fileError(error, `write the transcript ${this.path}`);
      throw failure instanceof WordGamesError && !hasCopy
        ? badFile(failure.message + saveElsewhere(game))
        : failure;
    } finally {
      release?.();
    }
  }

  /** Undefined if the file cannot be locked. The game is then written anyway, so as not to lose it. */
  private async lock(): Promise<(() => void) | undefined> {
    if (this.isLockLost || statOf(this.path)?.isFile() === false) return undefined;
    try {
      return await takeLock(followLinks(this.path), { timeoutMs: LOCK_TIMEOUT_MS });
    } catch (error) {
      this.isLockLost = true;
      if (error instanceof WordGamesError) this.notify(`Saving without a lock. ${error.message}`);
      return undefined;
    }
  }
}

export function holdsGames(path: string): boolean {
  if (statOf(path)?.isFile() !== true) return false;
  const head = readHead(path, BYTES_CHECKED).toString('utf8').trim();
  // A start record may be longer than the part that is read.
  return head.startsWith(GAME_START) || splitGames(head).some(({ start }) => start !== undefined);
}

/** Makes a trial file beside it, since the real one would be left empty if the game were killed. */
function checkCreatable(path: string): void {
  const trial = join(
    dirname(path),
    `.${basename(path).slice(0, LONGEST_TRIAL_NAME)}.${process.pid}`,
  );
  writeFileSync(trial, '');
  removeFile(trial);
}

function appendWhole(path: string, game: string | Spool): void {
  const isNew = lstatSync(path, { throwIfNoEntry: false }) === undefined;
  if (statOf(path)?.isFile() === true) requireAppendable(path);
  withFile(path, 'a+', (descriptor) => {
    const before = fstatSync(descriptor);
    let written = 0;
    const write = (bytes: Buffer): void => {
      for (const start = written; written - start < bytes.length;) {
        written += writeSync(descriptor, bytes, written - start);
      }
    };
    try {
      if (before.isFile() && endsInTornLine(path, before.size)) write(Buffer.of(NEWLINE));
      const chunks = typeof game === 'string' ? [Buffer.from(game)] : game.chunks();
      for (const bytes of chunks) write(bytes);
    } catch (error) {
      // Undo the write, unless the size shows that someone without the lock has added a game too.
      if (before.isFile() && fstatSync(descriptor).size === before.size + written) {
        if (isNew && before.size === 0) removeFile(path);
        else truncateSync(path, before.size);
      }
      throw error;
    }
  });
}

/** Replay still finds a game that is added to a damaged file, but not one added as UTF-8 to a file in UTF-16. */
function requireAppendable(path: string): void {
  requireWritable(path);
  if (sniffEncoding(readHead(path, BYTES_CHECKED)) === 'utf-8') return;
  throw badFile(`${path} is in UTF-16, so no game is added to it. Save it as UTF-8.`);
}

/** Saves the game in a temporary file, and returns a sentence that names it, or else ''. */
function saveElsewhere(game: string | Spool): string {
  const path = temporaryPath('jsonl');
  try {
    writeFileSync(path, '', { flag: 'wx', mode: OWNER_ONLY });
    appendWhole(path, game);
    return ` The game is kept in ${path}.`;
  } catch {
    removeFile(path);
    return '';
  }
}

function isTranscript(head: Buffer): boolean {
  const text = head.toString('utf8').trim();
  if (GAME_START.startsWith(text)) return true;
  return text.startsWith('{') && RECORD.test(text) && !text.includes('\0') && isUtf8Lines(head);
}

/** Ignores a character that is cut at the edge of a line, since a chunk or a torn write may end inside one. */
export function isUtf8Lines(bytes: Buffer): boolean {
  if (isUtf8(bytes)) return true;
  const cutCharacters = /^[\x80-\xbf]{1,3}|[\xc0-\xff][\x80-\xbf]{0,2}$/gm;
  return isUtf8(Buffer.from(bytes.toString('latin1').replace(cutCharacters, ''), 'latin1'));
}

function endsInTornLine(path: string, size: number): boolean {
  const [last] = size === 0 ? [] : readChunks(path, size - 1);
  return last !== undefined && last[0] !== NEWLINE;
}

/**
 * Returns a function that reads the games that the file holds now, without any that are added later.
 * A file that cannot be read gives no games, since a missing best score should not stop a game.
 */
export function gamesSoFar(path: string): () => string {
  const size = Number(statOf(path)?.size ?? 0);
  return () => (size === 0 ? '' : (unlessRefused(() => readHead(path, size).toString()) ?? ''));
}

/** Enough for the last few records. */
const TAIL_BYTES = 1024;

/** Follows a file of games that this program and others add to, and reads each game in it once. */
export class GrowingFile {
  private readonly decoder = new LineDecoder(MAX_RECORD_BYTES);
  private readonly splitter: GameSplitter;
  private bytesRead = 0;
  private tail = Buffer.alloc(0);
  private lastSeen: BigIntStats | undefined;

  constructor(private readonly path: string) {
    this.splitter = new GameSplitter(path);
  }

  /** Whether it has been deleted, cut short or saved anew, so that what was read of it may no longer hold. */
  get isReplaced(): boolean {
    const { path, lastSeen, bytesRead, tail } = this;
    if (bytesRead === 0) return false;
    const stats = statOf(path);
    if (stats === undefined || stats.ino !== lastSeen?.ino || stats.size < bytesRead) return true;
    if (Number(stats.size) === bytesRead) return stats.mtimeNs !== lastSeen.mtimeNs;
    // An editor may save a longer text in place. What was read last has then moved.
    const hasMoved = unlessRefused(() => {
      const [bytes] = readChunks(path, bytesRead - tail.length);
      return bytes?.subarray(0, tail.length).equals(tail) !== true;
    });
    return hasMoved ?? false;
  }

  /** The games that have been completed since the last call. A file that cannot be read has none, so that play goes on. */
  *newGames(): Generator<StoredGame> {
    this.lastSeen = statOf(this.path);
    if (this.lastSeen?.isFile() !== true || this.lastSeen.size <= this.bytesRead) return;
    if (unlessRefused(() => readHead(this.path, 1)) === undefined) return;
    for (const bytes of readChunks(this.path, this.bytesRead)) {
      this.bytesRead += bytes.length;
      this.tail = Buffer.concat([this.tail, bytes]).subarray(-TAIL_BYTES);
      yield* this.splitter.take(this.decoder.push(bytes));
    }
  }
}
