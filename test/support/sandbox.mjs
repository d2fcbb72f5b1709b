import { mkdirSync, mkdtempSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join, sep } from 'node:path';
import { runInProcess } from '../../scripts/in-process.mjs';
import { fromRoot, ROOT } from '../../scripts/paths.mjs';

/** Gives each test of a suite an empty current folder, with the data folder `home` inside it. */
export function useSandbox() {
  let folder;
  beforeEach(() => {
    folder = realpathSync(mkdtempSync(join(tmpdir(), 'wordgames-test-')));
    process.chdir(folder);
  });
  afterEach(async () => {
    process.chdir(ROOT);
    // A test that an earlier hook skipped has had no folder made.
    if (folder !== undefined) await rm(folder, { recursive: true, force: true, maxRetries: 10 });
    folder = undefined;
  });
}

export const sandboxEnv = () => ({ WORDGAMES_HOME: join(process.cwd(), 'home') });
export const fixture = (...parts) => fromRoot('fixtures', ...parts);
export const read = (path) => readFileSync(path, 'utf8');
/** A path as Unix writes it, so that a test can expect the same on Windows. */
export const withSlashes = (path) => path.replaceAll(sep, '/');
export const linesOf = (text) => text.split('\n').slice(0, -1);
export const jsonLines = (records) =>
  records.map((record) => `${JSON.stringify(record)}\n`).join('');
export const recordsOf = (text) => linesOf(text).map((line) => JSON.parse(line));

export function write(path, content) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}

/** A command line as words, split at spaces; pass an array for words that hold spaces. */
export const toArgs = (command) =>
  Array.isArray(command) ? command : command.split(' ').filter(Boolean);

export function withViews(result) {
  return Object.defineProperties(result, {
    lines: { get: () => linesOf(result.stdout) },
    records: { get: () => recordsOf(result.stdout) },
  });
}

/** Runs the command in this process. An array as input is a line for each item. */
export async function wordgames(command, input = '', options = {}) {
  const text = Array.isArray(input) ? input.map((line) => `${line}\n`).join('') : input;
  const env = { ...sandboxEnv(), ...options.env };
  return withViews(await runInProcess(toArgs(command), { input: text, ...options, env }));
}

/** A board on which the top row spells MAR, and the second has no S. */
export const BOARD = 'marsetilonedcaupghirtebos';
