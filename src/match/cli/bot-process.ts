import { writeFileSync } from 'node:fs';
import { badFile } from '../../core/errors.js';
import { isBlank, type Line } from '../../core/json-lines.js';
import { MAX_INPUT_LINE_BYTES } from '../../core/limits.js';
import { attempt, describeFailure, removeFile } from '../../node/files.js';
import { monotonicMs, waitFor } from '../../node/clock.js';
import { Inbox, LineDecoder } from '../../node/input.js';
import type { Io } from '../../node/io.js';
import type { LineSource } from '../../transcript/play.js';
import type { Bot } from '../referee.js';
import { type Child, ignore, type ProcessGroups } from './process-groups.js';

export const MOST_LOG_BYTES = 1024 * 1024;
/** A bot that is this far behind does not read, and is sent no more. */
const MOST_UNREAD_BYTES = 4 * 1024 * 1024;
const TAIL_BYTES = 4096;
const MOST_BYTES_AFTER_END = 16 * 1024;
/** How long a bot gets to read the end of its game and exit. */
const EXIT_WAIT_MS = 500;
/** How long to wait for the last output of a bot that has exited, since a process that it started may hold its pipe open. */
const LAST_OUTPUT_MS = 200;

/** How a bot is started. With no `folder`, it runs in the current one. */
export interface BotProgram {
  readonly command: string;
  readonly folder?: string;
}

interface BotOptions extends BotProgram {
  /** The file of the playable words, if one could be made. */
  readonly wordsPath: string | undefined;
  readonly player: number;
  /** Where its stderr goes, if anywhere. */
  readonly logPath: string | undefined;
}

/** A program that plays one game. Nothing that it does can hold up the referee or fill its memory. */
export class BotProcess implements Bot {
  readonly logPath: string | undefined;
  private readonly child: Child;
  /** Resolves when it has exited, and its output has all been read. */
  private readonly closed: Promise<unknown>;
  private readonly inbox: Inbox<Line>;
  private readonly decoder = new LineDecoder(MAX_INPUT_LINE_BYTES);
  private hasExited = false;
  private hasTimedOut = false;
  private isLeaving = false;
  private wasKilled = false;
  private stderrTail = Buffer.alloc(0);
  private bytesLogged = 0;
  private bytesAfterEnd = 0;

  constructor(
    { command, folder, wordsPath, player, logPath }: BotOptions,
    private readonly groups: ProcessGroups,
    private readonly io: Io,
  ) {
    this.logPath = logPath;
    // Remove the log of an earlier run, which would be mistaken for this one's.
    if (logPath !== undefined) attempt(`write ${logPath}`, () => removeFile(logPath));
    this.inbox = new Inbox(io.signal);
    this.child = groups.start(
      command,
      { WORDGAMES_PLAYER: String(player), WORDGAMES_WORDS: wordsPath },
      folder,
    );
    this.closed = new Promise((resolve) => this.child.on('close', resolve));
    // A shell that cannot start is no fault of the bot's, so the match stops and nobody forfeits.
    this.child.on('error', (error) =>
      io.fail(badFile(`Cannot start a bot: ${describeFailure(error)}.`)),
    );
    if (this.child.pid === undefined) return;
    this.child.on('exit', () => {
      this.hasExited = true;
      groups.end(this.child);
    });
    this.child.stdin.on('error', ignore);
    this.child.stdout
      .on('data', this.receive)
      .on('end', this.endOutput)
      .on('error', this.endOutput);
    this.child.stderr.on('error', ignore).on('data', (bytes: Buffer) => {
      this.stderrTail = Buffer.concat([this.stderrTail, bytes.subarray(-TAIL_BYTES)]).subarray(
        -TAIL_BYTES,
      );
      if (logPath !== undefined) this.log(bytes, logPath);
    });
  }

  /** How it stopped answering, as the rest of a sentence that starts with "It". */
  get ending(): string {
    const { exitCode, signalCode } = this.child;
    if (this.wasKilled) return 'closed its stdout';
    if (exitCode === null) return `left with ${signalCode ?? 'no exit code'}`;
    const meaning = this.groups.isCodeForNotFound(exitCode)
      ? ', which the shell also gives for a command that is not found'
      : '';
    return `left with exit code ${exitCode}${meaning}`;
  }

  /** The last lines of its stderr, less the frames of a stack, and less what Node prints after the error that ended it. */
  get lastErrorLines(): string[] {
    const all = this.stderrTail
      .toString()
      .trimEnd()
      .split(/[\r\n]+/);
    const lines = all.filter((line) => !/^\s*$|^\s+at |^Node\.js v/.test(line));
    const isNodeCrash = all.at(-1)?.startsWith('Node.js v') === true;
    const error = isNodeCrash ? lines.findLastIndex((line) => /^\w*Error\b/.test(line)) : -1;
    return error === -1 ? lines : lines.slice(0, error + 1);
  }

  send(text: string): void {
    if (this.child.pid === undefined) return;
    const { stdin } = this.child;
    if (stdin.writableLength > MOST_UNREAD_BYTES) stdin.destroy();
    if (stdin.writable) stdin.write(text);
  }

  readonly nextLine: LineSource = async (timeoutMs) => {
    if (this.child.pid === undefined) return this.inbox.take(Infinity);
    const deadline = monotonicMs() + timeoutMs;
    if (this.inbox.isEmpty) this.child.stdout.resume();
    for (;;) {
      const hadExited = this.hasExited;
      const waitMs = hadExited
        ? LAST_OUTPUT_MS
        : Math.min(LAST_OUTPUT_MS, deadline - monotonicMs());
      const isLastLook = hadExited || waitMs <= 0;
      // The referee may have been busy with another game, so a last look comes after the deadline.
      const line = await this.inbox.take(waitMs);
      if (line !== undefined) return line;
      if (!isLastLook) continue;
      this.hasTimedOut = !hadExited;
      return hadExited ? { stop: 'input-ended' } : undefined;
    }
  };

  /** Closes its input, lets it leave, and then ends whatever is left of it. */
  async dismiss(): Promise<void> {
    const { child } = this;
    if (child.pid === undefined) return;
    const exit = new Promise((resolve) => child.on('exit', resolve));
    this.isLeaving = true;
    child.stdin.end();
    child.stdout.resume();
    if (!this.hasExited && !this.hasTimedOut) await waitFor(exit, EXIT_WAIT_MS, this.io.signal);
    this.wasKilled = !this.hasExited;
    this.groups.end(child);
    await waitFor(this.closed, LAST_OUTPUT_MS);
    for (const stream of [child.stdin, child.stdout, child.stderr]) stream.destroy();
  }

  private readonly receive = (bytes: Buffer): void => {
    if (this.isLeaving) {
      // Output after the game is ignored. A bot that floods would never exit unless its pipe is closed.
      this.bytesAfterEnd += bytes.length;
      if (this.bytesAfterEnd > MOST_BYTES_AFTER_END) this.child.stdout.destroy();
      return;
    }
    this.add(this.decoder.push(bytes));
    // Reading no further than needed keeps memory flat behind a flood.
    if (!this.inbox.isEmpty) this.child.stdout.pause();
  };

  private readonly endOutput = (): void => {
    this.add(this.decoder.end());
    this.inbox.close();
  };

  private add(lines: readonly Line[]): void {
    this.inbox.add(lines.filter((line) => !isBlank(line)));
  }

  /** Past the limit the pipe is still read, so that the bot is not held up. */
  private log(bytes: Buffer, path: string): void {
    const kept = bytes.subarray(0, MOST_LOG_BYTES - this.bytesLogged);
    if (kept.length === 0) return;
    try {
      attempt(`write ${path}`, () => writeFileSync(path, kept, { flag: 'a' }));
    } catch (error) {
      this.io.fail(error);
    }
    this.bytesLogged += kept.length;
  }
}
