import { isUtf8 } from 'node:buffer';
import { accessSync, constants, fstatSync, readSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { badFile } from '../core/errors.js';
import { attempt, readHead, withFile } from './files.js';
import { requireWritable } from './safe-write.js';

const BYTES_CHECKED = 64 * 1024;
const FIRST_BYTES = '{"type":"start"';
const RECORD = /^\{.*"type" ?: ?"(?:start|move|end)"/m;
const NEWLINE = 0x0a;

/** The file of --transcript, which parallel games may share. */
export class TranscriptFile {
  /** Refuses a file that is something else, or cannot be written. It creates nothing. */
  constructor(private readonly path: string) {
    this.attempt(() => {
      const stats = statSync(path, { throwIfNoEntry: false });
      if (stats === undefined) accessSync(dirname(path), constants.W_OK);
      else if (stats.isFile() || stats.isDirectory()) this.checkExisting();
    });
  }

  /** The last check before a game: only opening the file proves that it can be written. */
  create(): void {
    this.attempt(() => {
      if (statSync(this.path, { throwIfNoEntry: false }) === undefined) {
        withFile(this.path, 'a', () => undefined);
      }
    });
  }

  /** One write in append mode, so that games never interleave. */
  append(game: string): void {
    this.attempt(() =>
      withFile(this.path, 'a+', (descriptor) => {
        writeFileSync(descriptor, endsInTornLine(descriptor) ? `\n${game}` : game);
      }),
    );
  }

  private checkExisting(): void {
    requireWritable(this.path);
    if (isTranscript(readHead(this.path, BYTES_CHECKED))) return;
    throw badFile(
      `${this.path} is not a transcript in UTF-8, so no game is added to it. Choose another --transcript file.`,
    );
  }

  private attempt(work: () => void): void {
    attempt(`write the transcript ${this.path}`, work);
  }
}

function isTranscript(head: Buffer): boolean {
  const text = head.toString('utf8').trim();
  if (FIRST_BYTES.startsWith(text)) return true;
  return text.startsWith('{') && RECORD.test(text) && !text.includes('\0') && isUtf8Lines(head);
}

/** A torn line may end inside a character, which is no reason to refuse the file. */
function isUtf8Lines(bytes: Buffer): boolean {
  const wholeLines = bytes
    .toString('latin1')
    .split('\n')
    .filter((line) => /\}\s*$/.test(line));
  return isUtf8(Buffer.from(wholeLines.join('\n'), 'latin1'));
}

function endsInTornLine(descriptor: number): boolean {
  const stats = fstatSync(descriptor);
  if (!stats.isFile() || stats.size === 0) return false;
  const last = Buffer.alloc(1);
  readSync(descriptor, last, 0, 1, stats.size - 1);
  return last[0] !== NEWLINE;
}
