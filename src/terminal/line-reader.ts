import { MAX_INPUT_LINE_BYTES } from '../core/limits.js';
import { type Line, OVERLONG } from '../core/lines.js';
import { escapeControls } from '../core/text.js';
import type { Stop } from '../engine/play/game.js';
import { isInteractive } from '../node/host.js';
import { Inbox } from '../node/inbox.js';
import type { Io } from '../node/io.js';
import { LineDecoder } from '../node/line-decoder.js';
import { withoutKeySequences } from './key-decoder.js';

export interface LineReader {
  /** Whether some input, or its end, has been read ahead. */
  readonly hasAnswer: boolean;
  /** Undefined if no line comes within the time. An empty prompt means that nothing is shown. */
  read(prompt: string, timeoutMs: number): Promise<Line | Stop | undefined>;
  /** Drops keys that were typed ahead at a terminal. */
  forget?(): void;
  /** Lets go of the input until the next read. */
  release(): Promise<void>;
}

/** Reads a pipe, a file, or a terminal that edits its own lines. */
export class StreamLineReader implements LineReader {
  private readonly inbox: Inbox<Line>;
  private readonly decoder = new LineDecoder(MAX_INPUT_LINE_BYTES);
  private hasBegun = false;
  private isListening = false;

  constructor(private readonly io: Io) {
    this.inbox = new Inbox(io.signal);
  }

  get hasAnswer(): boolean {
    return !this.inbox.isEmpty || this.inbox.isClosed;
  }

  async read(prompt: string, timeoutMs: number): Promise<Line | Stop | undefined> {
    const { host, out } = this.io;
    out.write(prompt);
    if (!this.isListening) this.listen();
    if (this.inbox.isEmpty) host.stdin.resume();
    const line = await this.inbox.take(timeoutMs);
    const isEchoedByTerminal = isInteractive(host) && typeof line === 'string';
    if (prompt !== '' && !isEchoedByTerminal) {
      out.line(typeof line === 'string' ? escapeControls(line) : '');
    }
    return line;
  }

  async release(): Promise<void> {
    if (!this.isListening) return;
    this.io.host.stdin.pause().off('data', this.receive);
    this.isListening = false;
    // A paused stream stops its read a tick later.
    await new Promise(setImmediate);
  }

  private listen(): void {
    const { stdin } = this.io.host;
    if (!this.hasBegun) stdin.on('end', this.end).on('error', this.end);
    stdin.on('data', this.receive);
    this.hasBegun = this.isListening = true;
    this.io.hasKeysComing = stdin.isTTY;
  }

  private readonly receive = (bytes: Buffer): void => {
    const { stdin } = this.io.host;
    const lines = this.decoder.push(bytes);
    this.inbox.add(
      stdin.isTTY
        ? lines.map((line) => (line === OVERLONG ? line : withoutKeySequences(line)))
        : lines,
    );
    // Reading no further than needed keeps memory flat behind a fast writer.
    if (!this.inbox.isEmpty) stdin.pause();
  };

  private readonly end = (): void => {
    this.inbox.add(this.decoder.end());
    this.inbox.close();
    this.io.hasKeysComing = false;
  };
}
