import { existsSync, fstatSync } from 'node:fs';
import { join } from 'node:path';
import { badFile, type Notify, WordGamesError } from '../core/errors.js';
import { MAX_DICTIONARY_BYTES } from '../core/limits.js';
import { countOf } from '../core/text.js';
import {
  type DescribedDictionary,
  hashDictionary,
  isHashOnly,
  SHA256,
} from '../words/description.js';
import { type Dictionary, formatLevelFile } from '../words/dictionary.js';
import { listWords } from '../words/reader/gather.js';
import { type DictionaryOptions, type ListReading, readList } from '../words/reader/read-list.js';
import { checkSizeLimit } from '../words/reader/table.js';
import { attempt, ensureFolder, readHead } from './files.js';
import { replaceFile } from './safe-write.js';

/** Which part of a list the user has asked for, and the advice on how to ask for another part. */
export type ListChoice = Pick<DictionaryOptions, 'column' | 'all' | 'advise'>;

/**
 * Reads a list for a command, and tells what was skipped or left out. With `wordsShown`, it always
 * tells what was taken, and shows a list of up to that many words in full.
 */
export function readListFile(
  bytes: Uint8Array,
  options: DictionaryOptions,
  notify: Notify,
  wordsShown = 0,
): ListReading {
  const reading = readList(bytes, options);
  const { skipped, shortfall } = reading;
  if (skipped !== undefined) notify(`${options.source}: ${skipped}.`);
  if (shortfall !== undefined || reading.isUnusual || wordsShown > 0) {
    const taken = `${options.source}: took ${describeReading(reading, wordsShown)}`;
    notify(shortfall === undefined ? taken : `${taken}; ${shortfall}`);
  }
  return reading;
}

/** `3 words from column 1 of 2: cat, dog, zebra`. */
export function describeReading(reading: ListReading, most: number): string {
  const { dictionary, firstWords, method } = reading;
  const words = most > 0 ? `: ${listWords(firstWords, dictionary.size, most)}` : '';
  return `${countOf(dictionary.size, 'word')} ${method}${words}`;
}

export function readListBytes(path: string): Buffer {
  const bytes = attempt(`read ${path}`, () => readHead(path, MAX_DICTIONARY_BYTES + 1));
  checkSizeLimit(bytes.length, path);
  return bytes;
}

export async function readListStream(
  stream: AsyncIterable<Buffer> & { readonly fd?: number },
  source: string,
): Promise<Buffer> {
  // Node gives a folder on standard input as a stream with nothing in it.
  const { fd } = stream;
  if (fd !== undefined && attempt(`read ${source}`, () => fstatSync(fd).isDirectory())) {
    throw badFile(`Cannot read ${source}: it is a folder.`);
  }
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    checkSizeLimit((size += chunk.length), source);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Copies of the lists that saved games record only by hash, so that they replay after a list is edited. */
export class KeptLists {
  constructor(
    private readonly folder: string,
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
    if (copy !== undefined && hashDictionary(copy) === sha256) return copy;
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
