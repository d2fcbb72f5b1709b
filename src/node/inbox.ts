import type { Stop } from '../engine/play/game.js';
import { monotonicMs } from './host.js';
import type { Interruption } from './interruption.js';

/** Input that has arrived and waits to be taken, so that none is dropped when it comes at once. */
export class Inbox<T> {
  isClosed = false;
  private items: T[] = [];
  private taken = 0;

  constructor(private readonly interruption: Interruption) {}

  get isEmpty(): boolean {
    return this.taken === this.items.length;
  }

  add(items: readonly T[]): void {
    this.items = this.items.slice(this.taken).concat(items);
    this.taken = 0;
    this.interruption.wake();
  }

  close(): void {
    this.isClosed = true;
    this.interruption.wake();
  }

  /** Undefined if nothing comes within the time. */
  async take(timeoutMs: number): Promise<T | Stop | undefined> {
    const deadline = monotonicMs() + timeoutMs;
    // A signal is noticed only between turns of the event loop, which a full inbox would not give.
    await new Promise(setImmediate);
    for (;;) {
      if (this.interruption.cause !== undefined) return { stop: 'interrupted' };
      if (!this.isEmpty) return this.items[this.taken++];
      if (this.isClosed) return { stop: 'input-ended' };
      if (monotonicMs() >= deadline) return undefined;
      await this.interruption.sleep(deadline - monotonicMs());
    }
  }
}
