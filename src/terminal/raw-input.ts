import { sleep } from '../node/host.js';
import type { Io } from '../node/io.js';

const WHOLE_JOB = 0;
const SIGNAL_DELIVERY_MS = 30;

/** A terminal's input in raw mode, from `open` to `close`, as text. */
export abstract class RawInput {
  private readonly decoder = new TextDecoder();
  private isOpen = false;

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
   * Closes, for a reader outside this process. Windows answers a change of mode in mid-read by
   * starting to read a whole line, which would take that reader's, so reading must stop first.
   */
  async release(): Promise<void> {
    if (!this.isOpen) return;
    this.io.host.stdin.pause();
    // A paused stream stops its read a tick later.
    await new Promise(setImmediate);
    this.close();
  }

  /** Does what Ctrl-Z does outside raw mode, and resolves after `fg`. */
  async suspend(): Promise<void> {
    this.close();
    if (await suspend(this.io)) this.open();
  }

  private readonly hangUp = (): void => this.io.interrupt('SIGHUP');

  private readonly decode = (bytes: Buffer): void =>
    this.receive(this.decoder.decode(bytes, { stream: true }));
}

/**
 * Stops until continued, and then tells whether to take the terminal again: `kill` continues a job
 * only to end it. By default the whole job stops, or the shell would go on waiting for a wrapper
 * such as `npm start`.
 */
export async function suspend({ host, signal }: Io, pid = WHOLE_JOB): Promise<boolean> {
  if (host.platform !== 'win32') host.kill(pid, 'SIGTSTP');
  await sleep(SIGNAL_DELIVERY_MS);
  // On a busy machine the timer may fire before the event loop has looked for signals.
  await new Promise(setImmediate);
  return !signal.aborted;
}
