import { type BigIntStats, readdirSync } from 'node:fs';
import { sep } from 'node:path';
import { isSameFile, readChunks, statOf, statOfStream, unlessRefused } from '../../node/files.js';
import { type Host, STDIN } from '../../node/io.js';

// Finds the files of games that the paths of a command line stand for.

export const NO_TRANSCRIPTS = 'the folder has no .jsonl file';
const FILE_AND_LINE = /^(.+):(\d+)$/s;
/** macOS leaves a `._NAME` beside each file that it copies to a memory stick or into a zip. */
const TRANSCRIPT_NAME = /^(?!\._).*\.jsonl$/is;

/** A place that should hold games. One that cannot be read throws when its chunks are asked for. */
export interface TranscriptSource {
  readonly name: string;
  readonly chunks: Iterable<Buffer> | AsyncIterable<Buffer>;
  /** For a path given as FILE:LINE, which stands for the game at that line alone. */
  readonly line?: number;
  /** Why it holds no game, if that is known before it is read. */
  readonly whyEmpty?: string;
}

/** Expands patterns and folders, in order. Nothing is opened until its chunks are asked for. */
export function* transcriptSources(
  paths: readonly string[],
  host: Host,
): Generator<TranscriptSource> {
  const output = statOfStream(host.stdout);
  for (const path of paths) {
    if (path === STDIN) {
      yield { name: STDIN, chunks: host.stdin };
      continue;
    }
    const [, file, line] = FILE_AND_LINE.exec(path) ?? [];
    if (file !== undefined && statOf(path) === undefined && statOf(file)?.isFile() === true) {
      yield { name: file, chunks: readChunks(file), line: Number(line) };
      continue;
    }
    for (const match of expand(path, output, host.platform === 'win32')) {
      const names = statOf(match)?.isDirectory() ? [...walk(match, output)].sort() : [match];
      if (names.length === 0) yield { name: match, chunks: [], whyEmpty: NO_TRANSCRIPTS };
      for (const name of names) yield { name, chunks: readChunks(name) };
    }
  }
}

/** Expands `*`, which cmd and PowerShell do not. A pattern that matches nothing is returned, so that it is reported. */
function expand(path: string, output: BigIntStats | undefined, isWindows: boolean): string[] {
  if (!path.includes('*') || statOf(path) !== undefined) return [path];
  let matches = [''];
  for (const part of path.split(isWindows ? /([/\\])/ : /(\/)/)) {
    matches = matches.flatMap((start) =>
      part.includes('*')
        ? namesLike(part, start, isWindows).map((name) => start + name)
        : start + part,
    );
  }
  const existing = matches.filter((match) => {
    const stats = statOf(match);
    return stats !== undefined && !isSameFile(stats, output);
  });
  return existing.length > 0 ? existing : [path];
}

/** As in a shell, `*` does not stand for a leading dot. */
function namesLike(pattern: string, folder: string, ignoresCase: boolean): string[] {
  const pieces = pattern.split(/\*+/).map((piece) => piece.replace(/[$()+.?[\\\]^{|}]/g, '\\$&'));
  const fits = new RegExp(
    `^${pattern.startsWith('*') ? '(?!\\.)' : ''}${pieces.join('.*')}$`,
    ignoresCase ? 'is' : 's',
  );
  const names = unlessRefused(() => readdirSync(folder || '.')) ?? [];
  return names.filter((name) => fits.test(name)).sort();
}

function* walk(folder: string, output: BigIntStats | undefined): Generator<string> {
  const entries = unlessRefused(() => readdirSync(folder, { withFileTypes: true }));
  // A folder that cannot be listed cannot be read as a file either, and so is reported.
  if (entries === undefined) yield folder;
  for (const entry of entries ?? []) {
    const path = folder.endsWith(sep) ? folder + entry.name : folder + sep + entry.name;
    if (entry.isDirectory()) {
      if (!entry.name.startsWith('.') && entry.name !== 'node_modules') yield* walk(path, output);
    } else if (TRANSCRIPT_NAME.test(entry.name)) {
      const stats = statOf(path);
      // A broken link is kept, so that it is reported.
      if (stats === undefined || (stats.isFile() && !isSameFile(stats, output))) yield path;
    }
  }
}
