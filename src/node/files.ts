import {
  type BigIntStats,
  closeSync,
  fstatSync,
  mkdirSync,
  openSync,
  readSync,
  statSync,
  unlinkSync,
} from 'node:fs';
import { join } from 'node:path';
import { badFile, messageOf, WordGamesError } from '../core/errors.js';
import { freshSeed } from '../core/random.js';

const CHUNK_BYTES = 64 * 1024;
const FIRST_PAUSE_MS = 5;
const LONGEST_PAUSE_MS = 1000;

const CAUSES: Readonly<Record<string, string>> = {
  EACCES: 'permission is denied',
  EBUSY: 'it is open in another program, such as Excel. Close it there, and try again',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file would be larger than the system allows',
  EISDIR: 'it is a folder',
  ELOOP: 'its links go round in a loop',
  ENAMETOOLONG: 'the name is too long',
  ENOENT: 'there is no such file or folder',
  ENOSPC: 'the disk is full',
  ENOTDIR: 'a part of the path is not a folder',
  // Windows gives this code also for replacing a file that another program has open.
  EPERM: 'permission is denied. If it is open in another program, such as Excel, close it there',
  EROFS: 'the disk is read-only',
};

/** The system's code for a failure, such as ENOENT. */
export function errorCode(error: unknown): string | undefined {
  const isSystemError = error instanceof Error && !(error instanceof WordGamesError);
  return isSystemError ? (error as NodeJS.ErrnoException).code : undefined;
}

export function describeFailure(error: unknown): string {
  return CAUSES[errorCode(error) ?? ''] ?? messageOf(error);
}

/** Turns a failure of the system into an error that says what could not be done, and why. */
export function fileError(error: unknown, action: string): unknown {
  if (errorCode(error) === undefined) return error;
  return badFile(`Cannot ${action}: ${describeFailure(error)}.`);
}

export function attempt<T>(action: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw fileError(error, action);
  }
}

/** Gives undefined if the system refuses the work. It is for failures that the user need not hear of. */
export function unlessRefused<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (errorCode(error) === undefined) throw error;
    return undefined;
  }
}

/** Tries again for about a second after any of these failures, which on Windows are often brief. */
export function retrying(passingCodes: readonly string[], work: () => void): void {
  for (let pauseMs = FIRST_PAUSE_MS; ; pauseMs *= 2) {
    try {
      work();
      return;
    } catch (error) {
      if (!passingCodes.includes(errorCode(error) ?? '') || pauseMs > LONGEST_PAUSE_MS) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pauseMs);
    }
  }
}

/**
 * Removes a file if it is there. `rmSync` will not do: on Windows, in Node 23 to 24.13, it does
 * nothing or aborts when the path is not ASCII (https://github.com/nodejs/node/issues/61067).
 */
export function removeFile(path: string): void {
  try {
    unlinkSync(path);
  } catch (error) {
    if (errorCode(error) !== 'ENOENT') throw error;
  }
}

/** Makes a folder and its parents. It looks first, since Windows refuses to "make" a drive's root. */
export function ensureFolder(path: string): void {
  if (statOf(path)?.isDirectory() !== true) mkdirSync(path, { recursive: true });
}

export function withFile<T>(path: string, flags: string, work: (descriptor: number) => T): T {
  const descriptor = openSync(path, flags);
  try {
    return work(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** Each chunk is valid until the next is asked for. A pipe cannot seek, so give it no `start`. */
export function* readChunks(path: string, start: number | null = null): Generator<Buffer> {
  const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
  const descriptor = openSync(path, 'r');
  try {
    for (let at = start, size; (size = readSync(descriptor, buffer, 0, CHUNK_BYTES, at)) > 0;) {
      if (at !== null) at += size;
      yield buffer.subarray(0, size);
    }
  } finally {
    closeSync(descriptor);
  }
}

/** The first `maxBytes` of a file, which may also be a pipe or a device that never ends. */
export function readHead(path: string, maxBytes: number): Buffer {
  const chunks: Buffer[] = [];
  let size = 0;
  for (const bytes of readChunks(path)) {
    chunks.push(Buffer.from(bytes));
    if ((size += bytes.length) >= maxBytes) break;
  }
  return Buffer.concat(chunks, Math.min(size, maxBytes));
}

export const OWNER_ONLY = 0o600;

/** A name that is free in the system's temporary folder. */
export function temporaryPath(ending: string): string {
  const folder = process.getBuiltinModule('node:os').tmpdir();
  return join(folder, `wordgames-${freshSeed()}${freshSeed()}.${ending}`);
}

/** Undefined for a path that cannot be looked at, whatever the cause. File ids on Windows need big integers. */
export function statOf(path: string): BigIntStats | undefined {
  return unlessRefused(() => statSync(path, { bigint: true }));
}

/** What a standard stream leads to. */
export function statOfStream(stream: object): BigIntStats | undefined {
  return 'fd' in stream && typeof stream.fd === 'number'
    ? fstatSync(stream.fd, { bigint: true })
    : undefined;
}

/** Some file systems give every file the id 0, so that id proves nothing. */
export function isSameFile(
  first: BigIntStats | undefined,
  second: BigIntStats | undefined,
): boolean {
  return (
    first !== undefined && first.ino !== 0n && first.ino === second?.ino && first.dev === second.dev
  );
}
