import { fstatSync } from 'node:fs';
import { badFile, type Notify } from '../core/errors.js';
import { MAX_DICTIONARY_BYTES } from '../core/limits.js';
import type { Dictionary } from '../words/dictionary.js';
import {
  checkSizeLimit,
  describeReading,
  type ListOptions,
  type ListReading,
  readList,
} from '../words/reader/read-list.js';
import { attempt, readHead } from './files.js';

/** Reads a list for a command, and tells what was skipped. */
export function readListFile(bytes: Uint8Array, options: ListOptions, notify: Notify): ListReading {
  const reading = readList(bytes, { ...options, columnOption: '--column' });
  if (reading.notice !== undefined) notify(reading.notice);
  return reading;
}

/** For --dict. It also tells what was taken, if the reader had to choose. */
export function loadList(bytes: Uint8Array, options: ListOptions, notify: Notify): Dictionary {
  const reading = readListFile(bytes, options, notify);
  if (reading.hadToChoose) notify(`${options.source}: took ${describeReading(reading)}`);
  return reading.dictionary;
}

/** For --focus. It always tells what was taken. */
export function loadListAloud(bytes: Uint8Array, options: ListOptions, notify: Notify): Dictionary {
  const reading = readListFile(bytes, options, notify);
  notify(`${options.source}: took ${describeReading(reading)}`);
  return reading.dictionary;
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
