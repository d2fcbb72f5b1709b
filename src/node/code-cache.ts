import {
  closeSync,
  existsSync,
  fstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  readSync,
  renameSync,
  type Stats,
  statSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';

// The files of V8's code cache. V8 runs what it is given: a damaged cache crashes it, and so does one
// from another patch of Node 20, so both are ruled out here. This is compiled afresh at every start,
// and so imports only Node's modules.

const COMPARED_BYTES = 64 * 1024;
const USER_CACHES_KEPT = 4;
const USER_CACHE_NAME = /^code-[0-9a-z]+\.cache(?:\.\d+)?$/;

export interface Cache {
  readonly code: Buffer;
  /** V8 compiles a function at its first call, so a cache serves only the commands that have run. */
  readonly commands: readonly string[] | 'typical';
}

/**
 * The source is read into this, and then the cache. Memory costs time only when it is first touched,
 * so sharing it pays for checking the cache. It is over ten times the size of either.
 */
const workspace = Buffer.allocUnsafeSlow(8 * 1024 * 1024);

/** Joining strings instead would copy the whole bundle once more. */
export function readWrapped(before: string, path: string, after: string): string {
  const start = workspace.write(before);
  const end = start + withFile(path, (file) => readInto(workspace.subarray(start), file, 0));
  return workspace.toString('latin1', 0, end + workspace.write(after, end));
}

/** A cache is code, so the user's must be theirs alone. */
export function readUserCache(identity: string): Cache | undefined {
  return readCache(userCachePath(identity), identity, isPrivate);
}

export function saveUserCache(identity: string, makeCache: () => Cache): void {
  const path = userCachePath(identity);
  if (path === undefined) return;
  const folder = dirname(path);
  if (!makeOwnFolder(folder) || !isPrivate(statSync(folder))) return;

  const draft = `${path}.${process.pid}`;
  try {
    // The draft comes first, so that a read-only folder costs no serializing.
    writeFileSync(draft, '', { flag: 'wx', mode: 0o600 });
    writeFileSync(draft, formatCache(identity, makeCache()));
    renameSync(draft, path);
  } finally {
    if (existsSync(draft)) unlinkSync(draft);
  }
  removeOldCaches(folder);
}

function userCachePath(identity: string): string | undefined {
  const folder = userCacheFolder();
  if (!isAbsolute(folder)) return undefined;
  // Two identities may share a name at no risk, since the file holds its identity in full.
  let hash = 0;
  for (let i = 0; i < identity.length; i++) hash = (hash * 31 + identity.charCodeAt(i)) >>> 0;
  return join(folder, 'wordgames', `code-${hash.toString(36)}.cache`);
}

/** Not an absolute path if the environment names no such folder. */
function userCacheFolder(): string {
  const { HOME = '', LOCALAPPDATA = '', XDG_CACHE_HOME = '' } = process.env;
  if (process.platform === 'win32') return LOCALAPPDATA;
  if (isAbsolute(XDG_CACHE_HOME)) return XDG_CACHE_HOME;
  return join(HOME, process.platform === 'darwin' ? 'Library/Caches' : '.cache');
}

/**
 * A line for the identity, a line for the commands and then the code, all written twice. Comparing
 * the halves finds damage in a tenth of the time that it takes to load zlib or crypto for a checksum.
 */
export function formatCache(identity: string, { code, commands }: Cache): Buffer {
  const lines = `${identity}\n${JSON.stringify(commands)}`;
  // V8 copies code that does not start at a multiple of 8 bytes.
  const header = Buffer.from(`${lines}${' '.repeat(7 - (Buffer.byteLength(lines) % 8))}\n`);
  return Buffer.concat([header, code, header, code]);
}

export function readCache(
  path: string | undefined,
  identity: string,
  isTrusted: (stats: Stats) => boolean,
): Cache | undefined {
  if (path === undefined || !existsSync(path)) return undefined;
  return unlessItFails(() =>
    withFile(path, (file) => {
      const stats = fstatSync(file);
      const half = isTrusted(stats) ? readRepeatedHalf(file, stats.size) : undefined;
      const identityEnd = Buffer.byteLength(identity) + 1;
      if (half?.toString('utf8', 0, identityEnd) !== `${identity}\n`) return undefined;
      const headerEnd = half.indexOf('\n', identityEnd) + 1;
      const commands = JSON.parse(
        half.toString('utf8', identityEnd, headerEnd),
      ) as Cache['commands'];
      return { code: half.subarray(headerEnd), commands };
    }),
  );
}

/** The first half of a file, if the second is the same. */
function readRepeatedHalf(file: number, size: number): Buffer | undefined {
  const half = workspace.subarray(0, size >>> 1);
  if (readInto(half, file, 0) * 2 !== size) return undefined;
  const chunk = workspace.subarray(half.length, half.length + COMPARED_BYTES);
  for (let start = 0; start < half.length; start += COMPARED_BYTES) {
    const repeated = chunk.subarray(0, readInto(chunk, file, half.length + start));
    if (!repeated.equals(half.subarray(start, start + COMPARED_BYTES))) return undefined;
  }
  return half;
}

/** Each update of Node or of the program leaves a cache behind, and a killed process a draft. */
function removeOldCaches(folder: string): void {
  const newestFirst = readdirSync(folder)
    .filter((name) => USER_CACHE_NAME.test(name))
    .map((name) => ({ path: join(folder, name), savedAt: statSync(join(folder, name)).mtimeMs }))
    .sort((a, b) => b.savedAt - a.savedAt);
  for (const { path } of newestFirst.slice(USER_CACHES_KEPT)) unlinkSync(path);
}

/** Makes nothing in a folder of someone else's: under `sudo`, HOME may still be the caller's. */
function makeOwnFolder(path: string): boolean {
  if (existsSync(path)) return isOwn(statSync(path));
  if (dirname(path) === path || !makeOwnFolder(dirname(path))) return false;
  mkdirSync(path, { mode: 0o700 });
  return true;
}

// Windows has no such owners or modes, and keeps LOCALAPPDATA to its user.
function isOwn({ uid }: Stats): boolean {
  return process.platform === 'win32' || uid === process.geteuid?.();
}

function isPrivate(stats: Stats): boolean {
  return process.platform === 'win32' || (isOwn(stats) && (stats.mode & 0o022) === 0);
}

function withFile<T>(path: string, use: (file: number) => T): T {
  const file = openSync(path, 'r');
  try {
    return use(file);
  } finally {
    closeSync(file);
  }
}

/** Reads until the buffer is full or the file ends, and returns the number of bytes. */
function readInto(buffer: Buffer, file: number, position: number): number {
  let filled = 0;
  while (filled < buffer.length) {
    const count = readSync(file, buffer, filled, buffer.length - filled, position + filled);
    if (count === 0) break;
    filled += count;
  }
  return filled;
}

/** The cache only saves time, so no trouble with it may fail a command or be worth a notice. */
export function unlessItFails<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
