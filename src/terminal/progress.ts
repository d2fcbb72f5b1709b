import { countOf, formatNumber } from '../core/text.js';
import { isDumb, monotonicMs } from '../node/host.js';
import type { Io } from '../node/io.js';

const SILENT_FOR_MS = 1000;
const UPDATE_EVERY_MS = 200;
const ERASE_LINE = '\r\x1b[K';

/** A count of the games done, on stderr at a terminal, once the work has taken long. */
export class Progress {
  private nextUpdateAt = monotonicMs() + SILENT_FOR_MS;
  private isShown = false;

  constructor(private readonly io: Io) {}

  get isDue(): boolean {
    return monotonicMs() >= this.nextUpdateAt;
  }

  show(games: number, total?: number): void {
    if (!this.isDue) return;
    this.nextUpdateAt = monotonicMs() + UPDATE_EVERY_MS;
    if (!this.io.stderr().isTTY || isDumb(this.io.host)) return;
    const count =
      total === undefined
        ? countOf(games, 'game')
        : `${formatNumber(games)} of ${countOf(total, 'game')}`;
    this.io.stderr().write(`${ERASE_LINE}${count} done ...`);
    this.isShown = true;
  }

  /** Call before any other output, which may go to the same terminal. */
  clear(): void {
    if (this.isShown) this.io.stderr().write(ERASE_LINE);
    this.isShown = false;
  }
}
