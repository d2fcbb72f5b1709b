import type { Stop } from '../engine/play/game.js';
import { monotonicMs, waitFor } from './host.js';

/** Input that has arrived and waits to be taken, so that none is dropped when it comes at once. */
export class Inbox<T> {
  isClosed = false;
  private items: T[] = [];
  private taken = 0;
  private wake: (() => void) | undefined;

  constructor(private readonly signal: AbortSignal) {}

  get isEmpty(): boolean {
    return this.taken === this.items.length;
  }

  add(items: readonly T[]): void {
    this.items = this.items.slice(this.taken).concat(items);
    this.taken = 0;
    this.wake?.();
  }

  close(): void {
    this.isClosed = true;
    this.wake?.();
  }

  /** Undefined if nothing comes within the time. */
  async take(timeoutMs: number): Promise<T | Stop | undefined> {
    const deadline = monotonicMs() + timeoutMs;
    // A signal is noticed only between turns of the event loop, which a full inbox would not give.
    await new Promise(setImmediate);
    for (;;) {
      if (this.signal.aborted) return { stop: 'interrupted' };
      if (!this.isEmpty) return this.items[this.taken++];
      if (this.isClosed) return { stop: 'input-ended' };
      if (monotonicMs() >= deadline) return undefined;
      const arrival = new Promise<void>((resolve) => (this.wake = resolve));
      await waitFor(arrival, deadline - monotonicMs(), this.signal);
    }
  }
}
