import type { Stop } from '../engine/game.js';
import { monotonicMs, sleep } from '../node/host.js';
import { Interrupted } from '../node/interruption.js';
import type { Io } from '../node/io.js';
import { Inbox } from './inbox.js';
import { decodeInput, ESCAPE, type InputEvent, isKey } from './key-decoder.js';
import { RawInput } from './raw-input.js';

/** How long a lone escape waits for the rest of a sequence before it counts as the Esc key. */
const ESCAPE_WAIT_MS = 150;

/** The keys and clicks of a terminal in raw mode, from `open` to `close`. */
export class Keyboard {
  private readonly inbox: Inbox<InputEvent>;
  private readonly input: RawInput;
  private unfinished = '';
  private escapeTimer: NodeJS.Timeout | undefined;
  private hasEscapeExpired = false;
  private lastInputAt = -Infinity;

  constructor(private readonly io: Io) {
    this.inbox = new Inbox(io.interruption);
    this.input = new RawInput(io, (text) => this.receive(text));
  }

  get hasEvent(): boolean {
    return !this.inbox.isEmpty;
  }

  /** Makes a waiting `take` return, with a key that does nothing. */
  nudge(): void {
    this.inbox.add([{ kind: 'key', name: 'other' }]);
  }

  open(): void {
    this.input.open();
  }

  close(): void {
    clearTimeout(this.escapeTimer);
    this.input.close();
  }

  /** Holds the keyboard while `work` runs. */
  async during<T>(work: () => Promise<T>): Promise<T> {
    this.open();
    try {
      return await work();
    } finally {
      this.close();
    }
  }

  suspend(): Promise<void> {
    return this.input.suspend();
  }

  /** Undefined if nothing comes within the time. Ctrl-C and Ctrl-D do what they always do. */
  async take(timeoutMs: number): Promise<InputEvent | Stop | undefined> {
    const event = await this.inbox.take(timeoutMs);
    if (isKey(event, 'ctrl-d')) return { stop: 'input-ended' };
    if (!isKey(event, 'ctrl-c')) return event;
    this.io.interruption.raise(new Interrupted('SIGINT'));
    return { stop: 'interrupted' };
  }

  /** Swallows input until none has come for `quietMs`, so that it does not reach what comes next. */
  async awaitQuiet(quietMs: number, longestMs: number): Promise<void> {
    const start = monotonicMs();
    const quietAt = (): number =>
      Math.min(Math.max(start, this.lastInputAt) + quietMs, start + longestMs);
    while (monotonicMs() < quietAt()) await sleep(quietAt() - monotonicMs());
  }

  private receive(text: string): void {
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
