import { fstatSync, readdirSync, type Stats, statSync } from 'node:fs';
import { sep } from 'node:path';
import { StringDecoder } from 'node:string_decoder';
import { MAX_RECORD_BYTES } from '../core/limits.js';
import { type Line, LineSplitter, sniffEncoding } from '../core/lines.js';
import { describeFailure, readChunks } from './files.js';
import type { Host } from './host.js';

export const STDIN = '-';

/** A place that should hold games: its bytes, or why it has none. */
export type TranscriptSource =
  | { readonly name: string; readonly chunks: Iterable<Buffer> | AsyncIterable<Buffer> }
  | { readonly name: string; readonly failure: string };

/** Expands folders, in order. Nothing is opened until its chunks are asked for. */
export function* transcriptSources(
  paths: readonly string[],
  host: Host,
): Generator<TranscriptSource> {
  for (const path of paths) {
    if (path === STDIN) yield { name: STDIN, chunks: host.stdin };
    else if (statOf(path)?.isDirectory() === true) yield* folderSources(path, outputFile(host));
    else yield fileSource(path);
  }
}

export function cannotRead(error: unknown): string {
  return `it cannot be read: ${describeFailure(error)}`;
}

function fileSource(name: string): TranscriptSource {
  return { name, chunks: readChunks(name) };
}

function folderSources(folder: string, output: Stats | undefined): TranscriptSource[] {
  const sources = [...walk(folder, output)].sort((a, b) => (a.name < b.name ? -1 : 1));
  return sources.length > 0
    ? sources
    : [{ name: folder, failure: 'the folder has no .jsonl file' }];
}

function* walk(folder: string, output: Stats | undefined): Generator<TranscriptSource> {
  let entries;
  try {
    entries = readdirSync(folder, { withFileTypes: true });
  } catch (error) {
    yield { name: folder, failure: cannotRead(error) };
    return;
  }
  for (const entry of entries) {
    const path = folder.endsWith(sep) ? folder + entry.name : folder + sep + entry.name;
    if (entry.isDirectory()) {
      if (!entry.name.startsWith('.') && entry.name !== 'node_modules') yield* walk(path, output);
    } else if (/\.jsonl$/i.test(entry.name)) {
      const stats = statOf(path);
      // A broken link is kept, so that it is reported.
      if (stats === undefined || (stats.isFile() && !isSameFile(stats, output))) {
        yield fileSource(path);
      }
    }
  }
}

function statOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

function outputFile({ stdout }: Host): Stats | undefined {
  return 'fd' in stdout ? fstatSync(stdout.fd) : undefined;
}

function isSameFile(stats: Stats, other: Stats | undefined): boolean {
  return stats.ino === other?.ino && stats.dev === other.dev;
}

type Decode = (bytes: Buffer) => string;

const BYTES_TO_TELL_ENCODING = 2;

/** The lines of a transcript in UTF-8 or UTF-16, in batches as they arrive. */
export async function* transcriptLines(
  chunks: Iterable<Buffer> | AsyncIterable<Buffer>,
): AsyncGenerator<Line[]> {
  const splitter = new LineSplitter(MAX_RECORD_BYTES);
  let decode: Decode | undefined;
  let head = Buffer.alloc(0);
  for await (const chunk of chunks) {
    if (decode !== undefined) {
      yield splitter.push(decode(chunk));
      continue;
    }
    head = Buffer.concat([head, chunk]);
    if (head.length < BYTES_TO_TELL_ENCODING) continue;
    decode = decoderFor(head);
    yield splitter.push(decode(head));
  }
  yield [...(decode === undefined ? splitter.push(head.toString()) : []), ...splitter.end()];
}

function decoderFor(head: Buffer): Decode {
  const encoding = sniffEncoding(head);
  if (encoding === 'utf-8') {
    // Several times faster than a streaming TextDecoder.
    const decoder = new StringDecoder('utf8');
    return (bytes) => decoder.write(bytes);
  }
  const decoder = new TextDecoder(encoding);
  return (bytes) => decoder.decode(bytes, { stream: true });
}
