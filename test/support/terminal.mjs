import { PassThrough } from 'node:stream';
import { createHost, runOn, writableTo } from '../../scripts/in-process.mjs';
import { PseudoTerminal, Terminal } from '../../scripts/pseudo-terminal.mjs';
import { binaryEnv } from './binary.mjs';
import { sandboxEnv, toArgs, useSandbox } from './sandbox.mjs';
import { needs } from './tools.mjs';

const TERM = 'xterm-256color';

/** The same screen and keys as a pseudo-terminal, but in this process, where nyc sees the code. */
class SimulatedTerminal extends Terminal {
  isRaw = false;

  constructor(command, { env, platform, ...size }) {
    super(size);
    const stdin = Object.assign(new PassThrough(), { isTTY: true });
    stdin.setRawMode = (isRaw) => {
      this.isRaw = isRaw;
      return stdin;
    };
    const stdout = writableTo((text) => this.receive(text.replace(/\r?\n/g, '\r\n')));
    Object.assign(stdout, { isTTY: true, columns: this.emulator.cols, rows: this.emulator.rows });
    this.host = createHost({
      stdin,
      stdout,
      stderr: stdout,
      // The emulator is no old console of Windows, whatever the system that runs the tests.
      env: { TERM, TERM_PROGRAM: 'xterm.js', ...sandboxEnv(), ...env },
      platform,
    });
    this.exited = runOn(this.host, toArgs(command)).finally(() => this.settled());
  }

  type(keys) {
    this.host.stdin.write(keys);
  }

  resize(columns, rows) {
    this.emulator.resize(columns, rows);
    Object.assign(this.host.stdout, { columns, rows }).emit('resize');
  }

  signal(name) {
    this.host.emit(name);
  }

  dispose() {
    this.signal('SIGHUP');
    return this.exited;
  }
}

/** Gives a suite ways to open terminals, in a sandbox, and closes them after each test. */
export function useTerminals() {
  const terminals = [];
  afterEach(() => Promise.all(terminals.splice(0).map((terminal) => terminal.dispose())));
  // After the hook above, so that a game still running ends inside its folder.
  useSandbox();
  const keep = (terminal) => {
    terminals.push(terminal);
    return terminal;
  };
  const shell = (script, { env, ...size } = {}) => {
    needs('script', 'bash', 'stty', 'tty');
    return keep(new PseudoTerminal(script, { ...size, env: binaryEnv({ TERM, ...env }) }));
  };
  return {
    shell,
    real: (command, options) => shell(`exec wordgames ${command}`, options),
    simulated: (command, options = {}) => keep(new SimulatedTerminal(command, options)),
  };
}

export const KINDS = { real: 'the real binary in a pseudo-terminal', simulated: 'in this process' };
export const KEYS = {
  up: '\x1b[A',
  down: '\x1b[B',
  left: '\x1b[D',
  end: '\x1b[F',
  pageDown: '\x1b[6~',
  backspace: '\x7f',
  ctrlC: '\x03',
  ctrlD: '\x04',
  ctrlZ: '\x1a',
  escape: '\x1b',
};
