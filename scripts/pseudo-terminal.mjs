// Runs a shell command in a real pseudo-terminal, through util-linux's `script`, and reads its
// screen with a terminal emulator. Neither needs a native build.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import xterm from '@xterm/headless';

const PATIENCE_MS = 20_000;

export const shellQuote = (text) => `'${text.replaceAll("'", `'\\''`)}'`;

/** A screen to read and a keyboard to type on. A subclass says where the keys go. */
export class Terminal {
  /** Every byte that the program has written. */
  output = '';

  constructor({ columns = 80, rows = 24 } = {}) {
    this.emulator = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
  }

  receive(text) {
    this.output += text;
    this.emulator.write(text);
  }

  get isOnAlternateScreen() {
    return this.emulator.buffer.active.type === 'alternate';
  }

  get lines() {
    const buffer = this.emulator.buffer.active;
    return Array.from({ length: buffer.length }, (_, row) =>
      buffer.getLine(row).translateToString(true),
    );
  }

  get text() {
    return this.lines.join('\n').trimEnd();
  }

  /** Waits for text, a pattern, or a function to hold. */
  async until(wanted) {
    const holds = () => {
      if (typeof wanted === 'function') return wanted(this);
      return typeof wanted === 'string' ? this.text.includes(wanted) : wanted.test(this.text);
    };
    for (const deadline = Date.now() + PATIENCE_MS; !holds(); await sleep(5)) {
      if (Date.now() > deadline) throw new Error(`never saw ${wanted} on:\n${this.text}`);
    }
  }

  async settled() {
    await new Promise((resolve) => this.emulator.write('', resolve));
  }

  /** What a terminal sends for a press and a release of the left button. */
  static clickAt({ column, row }) {
    return `\x1b[<0;${column + 1};${row + 1}M\x1b[<0;${column + 1};${row + 1}m`;
  }

  /** Where some text last stands on the screen. */
  find(text) {
    const row = this.lines.findLastIndex((line) => line.includes(text));
    if (row === -1) throw new Error(`no "${text}" on:\n${this.text}`);
    return { column: this.lines[row].indexOf(text), row };
  }
}

export class PseudoTerminal extends Terminal {
  constructor(command, { cwd, env, ...size } = {}) {
    super(size);
    const { cols, rows } = this.emulator;
    // The window's title is a place to report the terminal's device that leaves the screen alone.
    const setUp = `stty cols ${cols} rows ${rows}; printf '\\033]0;%s %s\\007' "$(tty)" $$`;
    this.emulator.onTitleChange((title) => ([this.device, this.pid] = title.split(' ')));
    this.child = spawn('script', ['-qefc', `${setUp}; ${command}`, '/dev/null'], {
      cwd,
      env: { ...env, SHELL: '/bin/sh' },
      // Every process in the terminal inherits the fourth pipe, so 'close' waits for the last one.
      stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
    });
    this.child.stdout.setEncoding('utf8').on('data', (text) => this.receive(text));
    this.exited = once(this.child, 'close').then(async ([code]) => {
      await this.settled();
      return code;
    });
  }

  type(keys) {
    this.child.stdin.write(keys);
  }

  resize(columns, rows) {
    this.emulator.resize(columns, rows);
    execFileSync('stty', ['-F', this.device, 'cols', `${columns}`, 'rows', `${rows}`]);
  }

  /** For a command that starts with `exec`, and so has the shell's process id. */
  signal(name) {
    process.kill(Number(this.pid), name);
  }

  get isRaw() {
    return execFileSync('stty', ['-F', this.device, '-a'], { encoding: 'utf8' }).includes(
      '-icanon',
    );
  }

  /** Hangs up, and resolves once all is over: a game still writes its transcript on the way out. */
  dispose() {
    this.child.kill('SIGKILL');
    return this.exited;
  }
}
