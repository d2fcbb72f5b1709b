import type { Host } from './host.js';

/** SIGBREAK is Ctrl-Break on Windows. No other system sends it. */
const SIGNAL_NUMBERS = {
  SIGHUP: 1,
  SIGINT: 2,
  SIGQUIT: 3,
  SIGPIPE: 13,
  SIGTERM: 15,
  SIGBREAK: 21,
} as const;
const CAUGHT_SIGNALS = ['SIGHUP', 'SIGINT', 'SIGQUIT', 'SIGTERM', 'SIGBREAK'] as const;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Ends a command quietly, with the exit code that a shell gives for the signal. */
export class Interrupted extends Error {
  readonly exitCode: number;

  constructor(signal: keyof typeof SIGNAL_NUMBERS) {
    super(signal);
    this.exitCode = 128 + SIGNAL_NUMBERS[signal];
  }
}

/**
 * Whether the command has been told to stop, by a signal or by output that failed. It cuts every
 * wait short, so that a game can record its end and restore the terminal before the exit.
 */
export class Interruption {
  cause: Error | undefined;
  private readonly sleepers = new Set<() => void>();
  private readonly handlers = CAUGHT_SIGNALS.map((signal) => ({
    signal,
    handle: () => this.raise(new Interrupted(signal)),
  }));

  constructor(private readonly host: Host) {}

  raise(cause: Error): void {
    this.cause ??= cause;
    this.wake();
  }

  /** For a failure that the user must hear of, even if a signal came first. */
  fail(error: Error): void {
    this.cause = error;
    this.wake();
  }

  throwIfRaised(): void {
    if (this.cause !== undefined) throw this.cause;
  }

  /** Outside this, a signal ends the process at once, even in the middle of a long search. */
  async catchingSignals<T>(work: () => Promise<T>): Promise<T> {
    for (const { signal, handle } of this.handlers) this.host.on(signal, handle);
    try {
      return await work();
    } finally {
      for (const { signal, handle } of this.handlers) this.host.off(signal, handle);
    }
  }

  /** For short work that must not be cut in two. A signal that came meanwhile is thrown after it. */
  async deferringSignals<T>(work: () => Promise<T>): Promise<T> {
    const result = await this.catchingSignals(() => work().finally(lookForSignals));
    this.throwIfRaised();
    return result;
  }

  /** Waits for `wake`, an interruption or the time, whichever comes first. */
  sleep(timeoutMs: number): Promise<void> {
    return new Promise((resolve) => {
      const finish = (): void => {
        clearTimeout(timer);
        this.sleepers.delete(finish);
        resolve();
      };
      const timer = setTimeout(finish, Math.min(timeoutMs, LONGEST_TIMER_MS));
      this.sleepers.add(finish);
    });
  }

  /** Tells whoever sleeps to look again at what they are waiting for. */
  wake(): void {
    for (const finish of this.sleepers) finish();
  }
}

/** Signals are noticed once in each turn of the event loop, and the present turn may be past that. */
async function lookForSignals(): Promise<void> {
  await new Promise(setImmediate);
  await new Promise(setImmediate);
}
