import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { type DescribedDictionary, isHashOnly } from '../words/description.js';
import type { Dictionary } from '../words/dictionary.js';
import { formatLevelFile } from '../words/format.js';
import { readList } from '../words/reader/read-list.js';
import { attempt } from './files.js';
import { readListBytes } from './list-file.js';
import { replaceFile } from './safe-write.js';

const SHA256 = /^[0-9a-f]{64}$/;

/** Copies of the lists that saved games know only by their hash, so that no later edit loses a game. */
export class KeptLists {
  constructor(private readonly folder: string) {}

  keep({ dictionary, description }: DescribedDictionary): void {
    const path = this.pathOf(description.sha256);
    if (!isHashOnly(description) || existsSync(path)) return;
    attempt(`save ${path}`, () => {
      mkdirSync(this.folder, { recursive: true });
      replaceFile(path, formatLevelFile(dictionary));
    });
  }

  find(sha256: string): Dictionary | undefined {
    const source = this.pathOf(sha256);
    if (!SHA256.test(sha256) || !existsSync(source)) return undefined;
    return readList(readListBytes(source), { source }).dictionary;
  }

  private pathOf(sha256: string): string {
    return join(this.folder, `${sha256}.txt`);
  }
}
