import { setTimeout as sleep } from 'node:timers/promises';

/** Waits for something to be so. The deadline only keeps a failing test from hanging. */
export async function until(isSo) {
  for (const deadline = Date.now() + 40_000; !(await isSo()); await sleep(10)) {
    if (Date.now() > deadline) throw new Error(`it was never so that ${isSo}`);
  }
}
