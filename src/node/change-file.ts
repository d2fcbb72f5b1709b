import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileError } from './files.js';
import { withLock } from './lock.js';
import { followLinks, requireWritable } from './safe-write.js';

/** Runs `change` under the lock of the file that a path leads to, if that file may be saved. */
export async function changeFile<T>(
  path: string,
  { makeFolder }: { readonly makeFolder: boolean },
  change: (target: string) => T,
): Promise<T> {
  try {
    if (makeFolder) mkdirSync(dirname(path), { recursive: true });
    const target = followLinks(path);
    requireWritable(path);
    return await withLock(target, () => change(target));
  } catch (error) {
    throw fileError(error, `save ${path}`);
  }
}
