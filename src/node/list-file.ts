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

/** For a command that has --column. */
export const GIVE_COLUMN = 'Give --column';

/** Reads a list for a command, and tells what was skipped. */
export function readListFile(bytes: Uint8Array, options: ListOptions, notify: Notify): ListReading {
  const reading = readList(bytes, {
    askForColumn: 'Bring it in with "dict import" and --column',
    ...options,
  });
  if (reading.notice !== undefined) notify(reading.notice);
  return reading;
}

/** Also tells what was taken: always if `isAloud`, or else if the reader had to choose. */
export function loadList(options: ListOptions, notify: Notify, isAloud = false): Dictionary {
  const reading = readListFile(readListBytes(options.source), options, notify);
  if (isAloud || reading.hadToChoose) notify(`${options.source}: took ${describeReading(reading)}`);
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
