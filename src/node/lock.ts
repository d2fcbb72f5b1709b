import {
  chmodSync,
  mkdirSync,
  readdirSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { UserError } from '../core/errors.js';
import { monotonicMs, sleep } from './clock.js';
import { errorCode } from './files.js';
import { describeOwner, isDead, isOwnerName, ownName } from './lock-owner.js';

// A lock is a folder, where a process leaves a file with its name and then looks for others. Of two
// that come at once at least one sees the other, and steps back. Clearing a dead owner removes only
// that owner's file, so it can never take a live lock, as clearing a lock by its age can.

const PATIENCE_MS = 10_000;
const LONGEST_PAUSE_MS = 40;
const PERMISSION_BITS = 0o777;
const UNKNOWN_OWNER = '?';

/** Runs `work` while no other process holds the lock of this file. */
export async function withLock<T>(
  path: string,
  work: () => T,
  patienceMs = PATIENCE_MS,
): Promise<T> {
  const folder = join(dirname(path), `.${basename(path)}.lock`);
  const self = ownName();
  let waitingFor = { owner: '', since: 0 };
  for (let owner; (owner = tryToLock(folder, self)) !== undefined;) {
    // Patience is for each owner, so a long queue that moves is no failure.
    if (owner !== waitingFor.owner) waitingFor = { owner, since: monotonicMs() };
    if (monotonicMs() - waitingFor.since > patienceMs) {
      throw new UserError(
        `${path} is locked by ${describeOwner(owner)}. Try again when it is done, or if it is gone, delete ${folder}.`,
      );
    }
    await sleep(Math.random() * LONGEST_PAUSE_MS);
  }
  try {
    return work();
  } finally {
    unlock(folder, self);
  }
}

/** Undefined on success; else the owner in the way. */
function tryToLock(folder: string, self: string): string | undefined {
  makeFolder(folder);
  try {
    const earlier = liveRival(folder, self);
    if (earlier !== undefined) return earlier;
    writeFileSync(join(folder, self), '');
    const rival = liveRival(folder, self);
    if (rival !== undefined) unlock(folder, self);
    return rival;
  } catch (error) {
    // The last owner has just removed the folder, or its maker has yet to open it to others.
    if (errorCode(error) === 'ENOENT' || errorCode(error) === 'EACCES') return UNKNOWN_OWNER;
    throw error;
  }
}

/** It is as open as the folder around it, so that whoever may save there can clear a dead lock. */
function makeFolder(folder: string): void {
  try {
    mkdirSync(folder);
  } catch (error) {
    if (errorCode(error) === 'EEXIST') return;
    throw error;
  }
  try {
    chmodSync(folder, statSync(dirname(folder)).mode & PERMISSION_BITS);
  } catch {
    // It is gone again, or this file system has no modes.
  }
}

function liveRival(folder: string, self: string): string | undefined {
  for (const owner of readdirSync(folder).filter(isOwnerName)) {
    if (owner === self) continue;
    if (!isDead(owner)) return owner;
    rmSync(join(folder, owner), { force: true });
  }
  return undefined;
}

function unlock(folder: string, self: string): void {
  rmSync(join(folder, self), { force: true });
  try {
    rmdirSync(folder);
  } catch {
    // Another process has entered, and will remove it.
  }
}
