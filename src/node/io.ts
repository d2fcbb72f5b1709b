import { lazy } from '../core/cache.js';
import { badFile, type Notify } from '../core/errors.js';
import { wrap } from '../core/layout.js';
import { escapeControls } from '../core/text.js';
import { describeFailure, errorCode } from './files.js';
import { type Host, monotonicMs } from './host.js';
import { Interrupted, Interruption } from './interruption.js';

/** What must stay on one line: a command that ends the notice and may be pasted, a quotation, or a word. */
const UNBROKEN = /(?<=: )wordgames .*|(?:"[^"]*"|[^ ])+/g;

/** The standard streams of one command. */
export class Io {
  readonly interruption: Interruption;
  readonly out: Output;
  /** Opened on first use, which most commands never reach. Its failures have nowhere to go. */
  readonly stderr = lazy(() => this.host.stderr.on('error', () => undefined));
  /** Whether a terminal has been read since it last fell quiet, so that more of a paste may be waiting. */
  hasKeysComing = false;
  private lastNotice: Promise<unknown> | undefined;

  constructor(readonly host: Host) {
    this.interruption = new Interruption(host);
    this.out = new Output(host.stdout, this.interruption);
  }

  readonly notify: Notify = (notice) => {
    const stderr = this.stderr();
    const text = escapeControls(notice);
    // A script reads each notice as one line. A terminal would break a long one in mid-word.
    const lines = stderr.isTTY
      ? wrap(text.match(UNBROKEN) ?? [], stderr.columns || undefined)
      : [text];
    this.lastNotice = new Promise((resolve) => stderr.write(`${lines.join('\n')}\n`, resolve));
  };

  async drainNotices(): Promise<void> {
    await this.lastNotice;
  }
}

const CLOSED_CODES = ['EPIPE', 'ECONNRESET', 'ENOTCONN', 'EOF'];

/** Standard output. A write never throws: a failure raises the interruption. */
export class Output {
  private unfinishedWrites = 0;
  private hasFailed = false;

  constructor(
    private readonly stream: NodeJS.WritableStream,
    private readonly interruption: Interruption,
  ) {
    stream.on('error', (error) => this.fail(error));
  }

  write(text: string): void {
    if (text === '' || this.hasFailed) return;
    this.unfinishedWrites++;
    this.stream.write(text, (error) => {
      if (error) this.fail(error);
      if (--this.unfinishedWrites === 0) this.interruption.wake();
    });
  }

  lines(lines: readonly string[]): void {
    if (lines.length > 0) this.write(`${lines.join('\n')}\n`);
  }

  line(line = ''): void {
    this.write(`${line}\n`);
  }

  /** Waits until a slow reader has taken all, but only `graceMs` once there is an interruption. */
  async drain(graceMs = 0): Promise<void> {
    const isPending = (): boolean => this.unfinishedWrites > 0 && !this.hasFailed;
    while (isPending() && this.interruption.cause === undefined) {
      await this.interruption.sleep(Infinity);
    }
    const deadline = monotonicMs() + graceMs;
    while (isPending() && monotonicMs() < deadline) {
      await this.interruption.sleep(deadline - monotonicMs());
    }
  }

  /** For long output: waits for the reader, and throws if it has gone. */
  async flush(): Promise<void> {
    await this.drain();
    this.interruption.throwIfRaised();
  }

  private fail(error: unknown): void {
    this.hasFailed = true;
    const code = errorCode(error) ?? '';
    if (CLOSED_CODES.includes(code)) this.interruption.raise(new Interrupted('SIGPIPE'));
    else if (code === 'EIO') this.interruption.raise(new Interrupted('SIGHUP'));
    else {
      this.interruption.raise(badFile(`Cannot write the output: ${describeFailure(error)}.`));
    }
  }
}
