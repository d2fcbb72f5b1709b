import { setMaxListeners } from 'node:events';
import { lazy } from '../core/cache.js';
import { badFile, type Notify } from '../core/errors.js';
import { wrap } from '../core/layout.js';
import { escapeControls } from '../core/text.js';
import { waitFor } from './clock.js';
import { describeFailure, errorCode } from './files.js';

/** What the program needs of its process. Tests pass in one of their own. */
export type Host = Pick<
  NodeJS.Process,
  'stdin' | 'stdout' | 'stderr' | 'env' | 'platform' | 'pid' | 'on' | 'off' | 'kill'
>;

/** As a path, this stands for a standard stream. */
export const STDIN = '-';

/** Whether a person is typing and reading at a terminal. */
export function isInteractive(host: Host): boolean {
  return host.stdout.isTTY && host.stdin.isTTY;
}

/** Whether that terminal can also move its cursor. */
export function isFullTerminal(host: Host): boolean {
  return isInteractive(host) && !isDumb(host);
}

export function wantsColour(host: Host): boolean {
  return host.stdout.isTTY && !host.env.NO_COLOR && !isDumb(host);
}

const FIRST_BUILD_OF_WINDOWS_11 = 22_000;

/**
 * Whether output goes to the console of Windows 10, which draws an emoji as a box. Newer terminals
 * name themselves in the environment, except on Windows 11, where Windows Terminal is the default.
 */
export function isOldConsole({ platform, stdout, env }: Host): boolean {
  if (platform !== 'win32' || !stdout.isTTY || env.WT_SESSION || env.TERM_PROGRAM) return false;
  const [, , build = ''] = process.getBuiltinModule('node:os').release().split('.');
  return Number.parseInt(build) < FIRST_BUILD_OF_WINDOWS_11;
}

/** Whether the terminal, if there is one, obeys no escape sequence. */
export function isDumb({ env }: Host): boolean {
  return env.TERM === 'dumb';
}

/** What must stay on one line: a command that ends the notice and may be pasted, a quotation, or a word. */
const UNBROKEN = /(?<=: )wordgames .*|(?:"[^"]*"|[^ ])+/g;

/** SIGBREAK is Ctrl-Break on Windows. No other system sends it. */
const SIGNAL_NUMBERS = { SIGHUP: 1, SIGINT: 2, SIGQUIT: 3, SIGPIPE: 13, SIGTERM: 15, SIGBREAK: 21 };
const CAUGHT_SIGNALS = ['SIGHUP', 'SIGINT', 'SIGQUIT', 'SIGTERM', 'SIGBREAK'] as const;

/** Ends a command quietly, with the exit code that a shell gives for the signal. */
export class Interrupted extends Error {
  readonly exitCode: number;

  constructor(signal: keyof typeof SIGNAL_NUMBERS) {
    super(signal);
    this.exitCode = 128 + SIGNAL_NUMBERS[signal];
  }
}

/** The standard streams of one command, and the means to stop it. */
export class Io {
  private readonly controller = new AbortController();
  /** Aborting ends every wait, so that a game can record its end and restore the terminal. */
  readonly signal: AbortSignal = this.controller.signal;
  readonly out: Output;
  /** Opened on first use, since most commands never need it. Its own failures cannot be reported. */
  readonly stderr = lazy(() => this.host.stderr.on('error', () => undefined));
  /** Whether the rest of a paste may be waiting: the terminal was read, and has not been quiet since. */
  hasKeysComing = false;
  /** What a line-by-line game last drew on the terminal's alternate screen, while it is there. */
  alternateScreen: string | undefined;
  /** The notices shown on that screen, which go with it when it is erased. */
  readonly erasedNotices = new Set<string>();
  /** What `fail` was given. The user is told of it even if a signal came first. */
  failure: unknown;
  /** Resolves when stderr has taken every notice. */
  lastNotice: Promise<unknown> | undefined;

  constructor(readonly host: Host) {
    // Each bot of a match waits on the signal, and Node would warn of a leak past ten.
    setMaxListeners(0, this.signal);
    this.out = new Output(host.stdout, this.controller);
  }

  readonly notify: Notify = (notice) => {
    const stderr = this.stderr();
    if (stderr.isTTY && this.alternateScreen !== undefined) this.erasedNotices.add(notice);
    const text = escapeControls(notice);
    // A script reads each notice as one line. A terminal would break a long one in mid-word.
    const lines = stderr.isTTY
      ? wrap(text.match(UNBROKEN) ?? [], stderr.columns || undefined)
      : [text];
    this.lastNotice = new Promise((resolve) => stderr.write(`${lines.join('\n')}\n`, resolve));
  };

  interrupt(signal: keyof typeof SIGNAL_NUMBERS): void {
    this.controller.abort(new Interrupted(signal));
  }

  fail(error: unknown): void {
    this.failure = error;
    this.controller.abort(error);
  }

  /**
   * While `work` runs, a signal aborts the command in good order. At any other time it ends the
   * process at once, which is the only way to stop a long search.
   */
  async catchingSignals<T>(work: () => Promise<T>): Promise<T> {
    const handlers = CAUGHT_SIGNALS.map((name) => [name, () => this.interrupt(name)] as const);
    for (const [name, handle] of handlers) this.host.on(name, handle);
    try {
      return await work();
    } finally {
      for (const [name, handle] of handlers) this.host.off(name, handle);
    }
  }
}

const CLOSED_CODES = ['EPIPE', 'ECONNRESET', 'ENOTCONN', 'EOF'];

/** Standard output. A write never throws: a failure aborts the command. */
class Output {
  private lastWrite: Promise<unknown> = Promise.resolve();
  private hasFailed = false;

  constructor(
    private readonly stream: NodeJS.WritableStream,
    private readonly controller: AbortController,
  ) {
    stream.on('error', (error) => this.fail(error));
  }

  write(text: string): void {
    if (text === '' || this.hasFailed) return;
    this.lastWrite = new Promise<void>((resolve) =>
      this.stream.write(text, (error) => {
        if (error) this.fail(error);
        resolve();
      }),
    );
  }

  lines(lines: readonly string[]): void {
    if (lines.length > 0) this.write(`${lines.join('\n')}\n`);
  }

  line(line = ''): void {
    this.write(`${line}\n`);
  }

  /** Waits until a slow reader has taken everything. After an abort it waits only `graceMs` more. */
  async drain(graceMs = 0): Promise<void> {
    await waitFor(this.lastWrite, Infinity, this.controller.signal);
    if (graceMs > 0) await waitFor(this.lastWrite, graceMs);
  }

  /** For long output: waits for the reader, and throws if it has gone. */
  async flush(): Promise<void> {
    await this.drain();
    this.controller.signal.throwIfAborted();
  }

  private fail(error: unknown): void {
    this.hasFailed = true;
    const code = errorCode(error) ?? '';
    if (CLOSED_CODES.includes(code)) this.controller.abort(new Interrupted('SIGPIPE'));
    else if (code === 'EIO') this.controller.abort(new Interrupted('SIGHUP'));
    else this.controller.abort(badFile(`Cannot write the output: ${describeFailure(error)}.`));
  }
}
