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
