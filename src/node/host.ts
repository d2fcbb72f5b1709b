import { localDate } from '../core/dates.js';

/** What the program needs of its process. Tests pass in one of their own. */
export type Host = Pick<
  NodeJS.Process,
  'stdin' | 'stdout' | 'stderr' | 'env' | 'platform' | 'pid' | 'on' | 'off' | 'kill'
>;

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

/** Gives the whole milliseconds since this call, on a clock that never goes back. */
export function startStopwatch(): () => number {
  const start = monotonicMs();
  return () => Math.floor(monotonicMs() - start);
}

export function monotonicMs(): number {
  return process.uptime() * 1000;
}

export function sleep(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Resolves at the event, the timeout or the abort, whichever comes first. */
export function waitFor(
  event: Promise<unknown>,
  timeoutMs: number,
  signal?: AbortSignal,
): Promise<void> {
  if (signal?.aborted) return Promise.resolve();
  return new Promise((resolve) => {
    const finish = (): void => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', finish);
      resolve();
    };
    // Node fires a longer timer at once.
    const timer = timeoutMs > LONGEST_TIMER_MS ? undefined : setTimeout(finish, timeoutMs);
    signal?.addEventListener('abort', finish);
    void event.then(finish);
  });
}

/** By this computer's calendar, as YYYY-MM-DD. */
export function today(): string {
  return localDate(new Date());
}
