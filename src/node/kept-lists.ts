import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { type Notify, WordGamesError } from '../core/errors.js';
import type { Shelf } from '../words/built-ins.js';
import { type DescribedDictionary, hashDictionary, isHashOnly } from '../words/description.js';
import type { Dictionary } from '../words/dictionary.js';
import { formatLevelFile } from '../words/format.js';
import { readList } from '../words/reader/read-list.js';
import { attempt, ensureFolder } from './files.js';
import { readListBytes } from './list-file.js';
import { replaceFile } from './safe-write.js';

const SHA256 = /^[0-9a-f]{64}$/;

/** Copies of the lists that saved games record only by hash, so that they replay after a list is edited. */
export class KeptLists {
  constructor(
    private readonly folder: string,
    private readonly shelf: Shelf,
    private readonly notify: Notify,
  ) {}

  /** Makes the copy, or mends one that is damaged. */
  keep({ dictionary, description }: DescribedDictionary): void {
    if (!isHashOnly(description)) return;
    const path = this.pathOf(description.sha256);
    const text = formatLevelFile(dictionary);
    if (unlessDamaged(() => readListBytes(path).toString()) === text) return;
    attempt(`save ${path}`, () => {
      ensureFolder(this.folder);
      replaceFile(path, text);
    });
  }

  /** The list that has this hash. A damaged copy is named in a notice, and counts as none. */
  find(sha256: string): Dictionary | undefined {
    const source = this.pathOf(sha256);
    if (!SHA256.test(sha256) || !existsSync(source)) return undefined;
    const copy = unlessDamaged(() => readList(readListBytes(source), { source }).dictionary);
    if (copy !== undefined && hashDictionary(copy, this.shelf) === sha256) return copy;
    this.notify(`${source} is a damaged copy of a word list. A new game on that list mends it.`);
    return undefined;
  }

  private pathOf(sha256: string): string {
    return join(this.folder, `${sha256}.txt`);
  }
}

function unlessDamaged<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof WordGamesError) return undefined;
    throw error;
  }
}
