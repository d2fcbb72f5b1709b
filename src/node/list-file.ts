import { type Notify, UserError } from '../core/errors.js';
import { formatBytes, MAX_DICTIONARY_BYTES } from '../core/limits.js';
import type { Dictionary } from '../words/dictionary.js';
import type { Level } from '../words/lexicon.js';
import { readList } from '../words/reader/read-list.js';
import { attempt, readHead } from './files.js';

export function loadList(bytes: Buffer, source: string, notify: Notify, level?: Level): Dictionary {
  const { dictionary, notice } = readList(bytes, source, level);
  if (notice !== undefined) notify(notice);
  return dictionary;
}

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

export function checkSizeLimit(bytes: number, source: string): void {
  if (bytes <= MAX_DICTIONARY_BYTES) return;
  const limit = formatBytes(MAX_DICTIONARY_BYTES);
  throw new UserError(
    `${source} is over the limit of ${limit} for a dictionary. Use a shorter list.`,
  );
}
