// What the rows of the benchmark are made of. A measure is a function that gives one number.
import { spawnSync } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { BINARY, fromRoot } from '../paths.mjs';

export const BIG_LIST = fromRoot('node_modules', 'word-list', 'words.txt');

export const folder = mkdtempSync(join(tmpdir(), 'wordgames-bench-'));
export const env = {
  ...process.env,
  WORDGAMES_HOME: folder,
  PATH: `${process.env.PATH}${delimiter}/usr/games`,
};
// Loading these certificates would triple the time of `node -e 0`, and flatter every ratio.
delete env.NODE_EXTRA_CA_CERTS;

export function execute([program, ...args], input) {
  const start = performance.now();
  const stdio = [input === undefined ? 'ignore' : 'pipe', 'ignore', 'pipe'];
  const { status, stderr } = spawnSync(program, args, { cwd: folder, env, input, stdio });
  if (status !== 0) throw new Error(`${args.join(' ')} failed: ${stderr}`);
  return { ms: performance.now() - start, stderr };
}

export const node = (...args) => [process.execPath, ...args];
export const wordgames = (line, ...more) => node(BINARY, ...line.split(' '), ...more);

export const time =
  (command, per = 1) =>
  () =>
    execute(command).ms / per;

/** In MiB. */
export const peakMemory =
  ([program, ...args]) =>
  () => {
    const preload = ['--require', fromRoot('scripts', 'bench', 'report-memory.cjs')];
    return Number(/\d+$/.exec(execute([program, ...preload, ...args]).stderr)) / 1024;
  };
