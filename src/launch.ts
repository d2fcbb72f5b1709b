import { closeSync, statSync, writeFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';
import type * as Program from './main.js';
import {
  type Cache,
  formatCache,
  readCache,
  readUserCache,
  readWrapped,
  saveUserCache,
  unlessItFails,
} from './node/code-cache.js';

// Loads the command's bundle, and runs it. Compiling it is the largest part of a short command, so
// V8's compiled form is cached: by the build for the Node that ran it, and for any other by the user.

const COMMANDS_REMEMBERED = 64;

interface Bundle {
  readonly program: typeof Program;
  readonly script: Script;
  /** All that compiled code depends on. */
  readonly identity: string;
  /** The cache that V8 accepted, if any. */
  readonly cache: Cache | undefined;
}

type ModuleFunction = (module: object, require: NodeJS.Require, dirname: string) => void;

/** Exits without waiting for input that is still open. */
export async function launch(): Promise<void> {
  const args = process.argv.slice(2);
  const bundle = loadBundle(findCache);
  const status = await bundle.program.main(args);
  unlessItFails(() => extendUserCache(bundle, args));
  [0, 1, 2].forEach(closeIfHungUp);
  process.exit(status);
}

/**
 * As it exits, Node restores the modes of each terminal that is still open, and it aborts if that
 * terminal's window has been closed. Writing nothing finds out, and has no other effect.
 */
function closeIfHungUp(descriptor: number): void {
  try {
    if (process.platform !== 'win32') writeSync(descriptor, '');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EIO') closeSync(descriptor);
  }
}

/** For the build. Its cache lies outside `dist/`, so that no package holds one. */
export async function makeBuildCache(
  runTypicalCommands: (program: typeof Program) => Promise<void>,
): Promise<void> {
  const { program, script, identity } = loadBundle(() => undefined);
  await runTypicalCommands(program);
  const code = script.createCachedData();
  writeFileSync(buildCachePath(), formatCache(identity, { code, commands: 'typical' }));
}

function loadBundle(cacheFor: (identity: string) => Cache | undefined): Bundle {
  const filename = join(__dirname, 'main.js');
  const source = readWrapped('(function (module, require, __dirname) {', filename, '\n})');
  const bundleHash = source.slice(source.indexOf('// '), source.indexOf('\n'));
  const identity = JSON.stringify([bundleHash, ...describeNode()]);
  const cache = cacheFor(identity);
  const script = new Script(source, { filename, cachedData: cache?.code });
  const loaded = { exports: {} };
  (script.runInThisContext() as ModuleFunction)(loaded, require, __dirname);
  const program = loaded.exports as typeof Program;
  return { program, script, identity, cache: script.cachedDataRejected ? undefined : cache };
}

/** Two builds of one version may differ, so the executable itself counts. */
function describeNode(): unknown[] {
  const { versions, platform, arch, execPath, execArgv, env } = process;
  const executable = unlessItFails(() => statSync(execPath));
  const build = [versions.node, versions.v8, execPath, executable?.size, executable?.mtimeMs];
  return [...build, platform, arch, execArgv, env.NODE_OPTIONS ?? ''];
}

function findCache(identity: string): Cache | undefined {
  // The build's cache is as trusted as the bundle.
  return readUserCache(identity) ?? readCache(buildCachePath(), identity, () => true);
}

function buildCachePath(): string {
  return join(__dirname, '..', 'build', 'code.cache');
}

/** Saves what this command compiled, with what the cache held, the first time that it is run. */
function extendUserCache({ script, identity, cache }: Bundle, args: readonly string[]): void {
  const command = nameCommand(args);
  if (cache?.commands === 'typical' || cache?.commands.includes(command)) return;
  const known = cache?.commands ?? [];
  saveUserCache(identity, () => {
    const code = script.createCachedData();
    // In a long run V8 drops code that lies unused. The earlier commands must then add theirs again.
    const earlier = code.length >= (cache?.code.length ?? 0) ? known : [];
    return { code, commands: [...earlier, command].slice(-COMMANDS_REMEMBERED) };
  });
}

/** The words and options that decide which code runs, with none of their values. */
function nameCommand(args: readonly string[]): string {
  const words = args.slice(0, args[0]?.startsWith('-') || args[1]?.startsWith('-') ? 1 : 2);
  const options = args.flatMap((arg) => /^--[a-z-]+/.exec(arg) ?? []);
  return [...words.filter((word) => /^[a-z]+$/.test(word)), ...options].join(' ');
}
