import { MAX_INPUT_LINE_BYTES } from '../core/limits.js';
import { type Line, LineSplitter } from '../core/lines.js';
import { escapeControls } from '../core/text.js';
import type { Stop } from '../engine/game.js';
import { isInteractive } from '../node/host.js';
import type { Io } from '../node/io.js';
import { Inbox } from './inbox.js';
import { withoutKeySequences } from './key-decoder.js';

export interface LineReader {
  /** Whether some input, or its end, has been read ahead. */
  readonly hasAnswer: boolean;
  /** Undefined if no line comes within the time. An empty prompt means that nothing is shown. */
  read(prompt: string, timeoutMs: number): Promise<Line | Stop | undefined>;
  /** Drops keys that were typed ahead at a terminal. */
  forget?(): void;
  /** Lets go of the input until the next read. */
  release(): void;
}

/** Reads a pipe, a file, or a terminal that edits its own lines. */
export class StreamLineReader implements LineReader {
  private readonly inbox: Inbox<Line>;
  private isListening = false;

  constructor(private readonly io: Io) {
    this.inbox = new Inbox(io.interruption);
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

  release(): void {
    if (this.isListening) this.io.host.stdin.pause();
  }

  private listen(): void {
    const { stdin } = this.io.host;
    const decoder = new TextDecoder();
    const splitter = new LineSplitter(MAX_INPUT_LINE_BYTES);
    const end = (): void => {
      this.inbox.add([...splitter.push(decoder.decode()), ...splitter.end()]);
      this.inbox.close();
    };
    stdin.on('end', end).on('error', end);
    stdin.on('data', (bytes: Buffer) => {
      const text = decoder.decode(bytes, { stream: true });
      this.inbox.add(splitter.push(stdin.isTTY ? withoutKeySequences(text) : text));
      // Reading no further than needed keeps memory flat behind a fast writer.
      if (!this.inbox.isEmpty) stdin.pause();
    });
    this.isListening = true;
  }
}
