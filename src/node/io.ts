import type { Notify } from '../core/errors.js';
import { lazy } from '../core/lazy.js';
import { escapeControls } from '../core/text.js';
import type { Host } from './host.js';
import { Interruption } from './interruption.js';
import { Output } from './output.js';

/** The standard streams of one command. */
export class Io {
  readonly interruption: Interruption;
  readonly out: Output;
  /** Opened on first use, which most commands never reach. Its failures have nowhere to go. */
  readonly stderr = lazy(() => this.host.stderr.on('error', () => undefined));
  private lastNotice: Promise<unknown> | undefined;

  constructor(readonly host: Host) {
    this.interruption = new Interruption(host);
    this.out = new Output(host.stdout, this.interruption);
  }

  readonly notify: Notify = (notice) => {
    const line = `${escapeControls(notice)}\n`;
    this.lastNotice = new Promise((resolve) => this.stderr().write(line, resolve));
  };

  async drainNotices(): Promise<void> {
    await this.lastNotice;
  }
}
