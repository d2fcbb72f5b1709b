import type { Notify } from '../core/errors.js';
import { MAX_DICTIONARY_BYTES } from '../core/limits.js';
import type { Dictionary } from '../words/dictionary.js';
import { checkSizeLimit, type ListOptions, readList } from '../words/reader/read-list.js';
import { attempt, readHead } from './files.js';

/** For --dict. It tells what was skipped, and what was taken if the reader had to choose. */
export function loadList(bytes: Uint8Array, options: ListOptions, notify: Notify): Dictionary {
  const { dictionary, notice } = readList(bytes, { ...options, columnOption: '--column' });
  if (notice !== undefined) notify(notice);
  return dictionary;
}

/** For --focus and `dict import`. It always tells what was taken. */
export const loadListAloud = loadList;

export function readListBytes(path: string): Buffer {
  const bytes = attempt(`read ${path}`, () => readHead(path, MAX_DICTIONARY_BYTES + 1));
  checkSizeLimit(bytes.length, path);
  return bytes;
}

export async function readListStream(
  stream: AsyncIterable<Buffer>,
  source: string,
): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    checkSizeLimit((size += chunk.length), source);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
