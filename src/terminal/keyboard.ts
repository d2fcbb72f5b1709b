import { monotonicMs, sleep } from '../node/clock.js';
import { Inbox } from '../node/input.js';
import type { Io } from '../node/io.js';
import type { Stop } from '../transcript/play.js';
import { decodeInput, ESCAPE, type InputEvent, isKey } from './key-decoder.js';

export const ALTERNATE_SCREEN = { on: '\x1b[?1049h', off: '\x1b[?1049l' };
const WHOLE_JOB = 0;
const SIGNAL_DELIVERY_MS = 30;

/** A terminal's input in raw mode, from `open` to `close`, as text. */
export abstract class RawInput {
  protected isOpen = false;
  private readonly decoder = new TextDecoder();

  constructor(protected readonly io: Io) {}

  protected abstract receive(text: string): void;

  open(): void {
    if (this.isOpen) return;
    const { stdin } = this.io.host;
    stdin.on('error', this.hangUp).on('end', this.hangUp).on('data', this.decode);
    stdin.setRawMode(true).resume();
    this.isOpen = true;
    this.io.hasKeysComing = true;
  }

  close(): void {
    if (!this.isOpen) return;
    const { stdin } = this.io.host;
    stdin.pause().setRawMode(false);
    stdin.off('error', this.hangUp).off('end', this.hangUp).off('data', this.decode);
    this.isOpen = false;
  }

  /**
   * Closes, so that something else can read the terminal. Reading must stop first: if the mode changes
   * in mid-read, Windows starts to read a whole line, and so takes the next reader's input.
   */
  async release(): Promise<void> {
    if (!this.isOpen) return;
    this.io.host.stdin.pause();
    // A paused stream stops its read a tick later.
    await new Promise(setImmediate);
    this.close();
  }

  /**
   * Does what Ctrl-Z does outside raw mode, and resolves after `fg`. By default the whole job stops, or the
   * shell would go on waiting for a wrapper such as `npm start`.
   */
  protected async suspend(pid = WHOLE_JOB): Promise<void> {
    const { host, signal, out, alternateScreen } = this.io;
    this.close();
    if (alternateScreen !== undefined) out.write(ALTERNATE_SCREEN.off);
    if (host.platform !== 'win32') host.kill(pid, 'SIGTSTP');
    await sleep(SIGNAL_DELIVERY_MS);
    // On a busy machine the timer may fire before the event loop has looked for signals.
    await new Promise(setImmediate);
    if (alternateScreen !== undefined) out.write(ALTERNATE_SCREEN.on + alternateScreen);
    // `kill` continues a process only to end it, and then it must not take the terminal again.
    if (!signal.aborted) this.open();
  }

  private readonly hangUp = (): void => this.io.interrupt('SIGHUP');

  private readonly decode = (bytes: Buffer): void =>
    this.receive(this.decoder.decode(bytes, { stream: true }));
}

/** How long a lone escape waits for the rest of a sequence before it counts as the Esc key. */
const ESCAPE_WAIT_MS = 150;

/** Input is quiet after `quietMs` with none, or `burstGapMs` after a burst. No wait passes `longestMs`. */
export interface Quiet {
  readonly quietMs: number;
  readonly burstGapMs: number;
  readonly longestMs: number;
}

export const QUIET = {
  /** Long enough for the rest of a paste, and too short to eat the next answer. */
  beforePrompt: { quietMs: 20, burstGapMs: 20, longestMs: 500 },
  /** Longer, since the shell would run whatever is left of a paste. */
  beforeExit: { quietMs: 60, burstGapMs: 300, longestMs: 10_000 },
  /** Someone whose game has ended by itself is still typing. */
  afterSurprise: { quietMs: 900, burstGapMs: 900, longestMs: 4000 },
} satisfies Record<string, Quiet>;

/** Keeps what is still being typed or pasted from reaching the shell. */
export async function swallowLateKeys(io: Io, quiet: Quiet): Promise<void> {
  if (!io.hasKeysComing || io.signal.aborted) return;
  await withKeyboard(io, (keyboard) => keyboard.awaitQuiet(quiet));
}

/** Holds the terminal in raw mode while `work` runs, and gives it back even after a signal. */
export function withKeyboard<T>(io: Io, work: (keyboard: Keyboard) => Promise<T>): Promise<T> {
  return io.catchingSignals(() => {
    const keyboard = new Keyboard(io);
    keyboard.open();
    return work(keyboard).finally(() => keyboard.release());
  });
}

/** The keys and clicks of a terminal in raw mode, from `open` to `close`. */
export class Keyboard extends RawInput {
  protected readonly inbox = new Inbox<InputEvent>(this.io.signal);
  private unfinished = '';
  private escapeTimer: NodeJS.Timeout | undefined;
  private hasEscapeExpired = false;
  private lastInputAt = -Infinity;

  get hasEvent(): boolean {
    return !this.inbox.isEmpty;
  }

  override close(): void {
    clearTimeout(this.escapeTimer);
    super.close();
  }

  /** Undefined if nothing comes within the time. Ctrl-C, Ctrl-D and Ctrl-Z do what they always do. */
  async take(timeoutMs: number): Promise<InputEvent | Stop | undefined> {
    const event = await this.inbox.take(timeoutMs);
    if (isKey(event, 'ctrl-z')) return this.suspend().then(() => undefined);
    if (isKey(event, 'ctrl-d')) return { stop: 'input-ended' };
    if (!isKey(event, 'ctrl-c')) return event;
    this.io.interrupt('SIGINT');
    return { stop: 'interrupted' };
  }

  /** Swallows input until it falls quiet, so that it does not reach what comes next. */
  async awaitQuiet({ quietMs, burstGapMs, longestMs }: Quiet): Promise<void> {
    const start = monotonicMs();
    let waitMs = quietMs;
    while (waitMs > 0) {
      await sleep(waitMs);
      // After a stall the timer fires before the input that has piled up is read.
      await new Promise(setImmediate);
      if (this.lastInputAt <= start) break;
      // Input that is still coming may be a long paste, which arrives in bursts.
      waitMs = Math.min(this.lastInputAt + burstGapMs, start + longestMs) - monotonicMs();
    }
    this.io.hasKeysComing = false;
  }

  protected receive(text: string): void {
    // On a slow link the rest of a sequence may come after its escape has expired.
    const start = this.hasEscapeExpired && text.startsWith('[') ? ESCAPE : this.unfinished;
    const { events, rest } = decodeInput(start + text);
    this.lastInputAt = monotonicMs();
    this.hasEscapeExpired = false;
    this.unfinished = rest;
    clearTimeout(this.escapeTimer);
    if (rest === ESCAPE) this.escapeTimer = setTimeout(this.expireEscape, ESCAPE_WAIT_MS);
    this.inbox.add(events);
  }

  private readonly expireEscape = (): void => {
    this.unfinished = '';
    this.hasEscapeExpired = true;
    this.inbox.add([{ kind: 'key', name: 'escape' }]);
  };
}
