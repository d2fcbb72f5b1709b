import { type Io, isFullTerminal, isInteractive } from '../node/io.js';
import type { Stop } from '../transcript/play.js';
import { type InputEvent, isKey } from './key-decoder.js';
import { ALTERNATE_SCREEN, Keyboard } from './keyboard.js';

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

const HIDDEN_CURSOR = { on: '\x1b[?25l', off: '\x1b[?25h' };
const NO_WRAPPING = { on: '\x1b[?7l', off: '\x1b[?7h' };
const MOUSE_REPORTS = { on: '\x1b[?1000h\x1b[?1006h', off: '\x1b[?1006l\x1b[?1000l' };
const MODES = [ALTERNATE_SCREEN, HIDDEN_CURSOR, NO_WRAPPING, MOUSE_REPORTS];
const ERASE_TO_END_OF_LINE = '\x1b[K';
/** For a terminal that does not know its size. */
const USUAL_SIZE: Size = { columns: 80, rows: 24 };

/** The whole terminal, with its keys and mouse, from `open` to `close`. */
export class Screen extends Keyboard {
  private shown: readonly string[] = [];

  get size(): Size {
    const { columns, rows } = this.io.host.stdout;
    return columns > 0 && rows > 0 ? { columns, rows } : USUAL_SIZE;
  }

  override open(): void {
    const { host, out } = this.io;
    // The exit handler is for a crash outside any `finally`.
    host.on('exit', this.restore).on('SIGTSTP', this.stopAlone).on('SIGCONT', this.refresh);
    host.stdout.on('resize', this.refresh);
    super.open();
    out.write(MODES.map((mode) => mode.on).join(''));
    this.refresh();
  }

  override close(): void {
    if (!this.isOpen) return;
    const { host, out } = this.io;
    out.write(MODES.reduce((text, mode) => mode.off + text, ''));
    super.close();
    host.stdout.off('resize', this.refresh);
    host.off('exit', this.restore).off('SIGTSTP', this.stopAlone).off('SIGCONT', this.refresh);
  }

  override async take(timeoutMs: number): Promise<InputEvent | Stop | undefined> {
    const event = await super.take(timeoutMs);
    if (isKey(event, 'ctrl-l')) this.refresh();
    return event;
  }

  /** Writes over the lines that changed, in one write. Clearing them first would flicker. */
  paint(lines: readonly string[]): void {
    if (!this.isOpen) return;
    const changes = lines.map((line, row) =>
      line === this.shown[row] ? '' : `\x1b[${row + 1};1H${line}${ERASE_TO_END_OF_LINE}`,
    );
    this.io.out.write(changes.join(''));
    this.shown = lines;
  }

  /** Wakes whoever waits, with a key that does nothing, so that they paint again. That paint writes every line. */
  private readonly refresh = (): void => {
    this.shown = [];
    this.inbox.add([{ kind: 'key', name: 'other' }]);
  };

  private readonly restore = (): void => this.close();

  /** A stop signal from outside is meant for this process alone, and not for its whole job. */
  private readonly stopAlone = (): void => void this.suspend(this.io.host.pid);
}

/** This erases from the top down. Some terminals would move a screen that is erased whole into their scrollback. */
const ERASE_ALL = '\x1b[H\x1b[J';
const BLANK_LINES_TO_COVER = 100;

/**
 * Runs a game whose words must be covered. The alternate screen cannot be scrolled back, and leaves the user's
 * own as it was. A signal is caught throughout, so that the terminal is always given back.
 */
export async function onAlternateScreen(io: Io, work: () => Promise<void>): Promise<void> {
  if (!isFullTerminal(io.host)) return work();
  io.out.write(ALTERNATE_SCREEN.on);
  io.alternateScreen = '';
  await io.catchingSignals(work).finally(() => {
    io.alternateScreen = undefined;
    io.out.write(ALTERNATE_SCREEN.off);
    for (const notice of io.erasedNotices) io.notify(notice);
  });
}

/** Shows these lines and nothing else. A terminal that cannot erase is filled with blank lines first. */
export function showAlone(lines: readonly string[], io: Io): void {
  const blank = isInteractive(io.host) ? '\n'.repeat(BLANK_LINES_TO_COVER) : '';
  const text = lines.map((line) => `${line}\n`).join('');
  if (io.alternateScreen !== undefined) io.alternateScreen = ERASE_ALL + text;
  io.out.write(io.alternateScreen ?? blank + text);
}
