import { closeSync, existsSync, readFileSync, statSync, writeFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';
import type * as Program from './main.js';

// Loads the command's bundle, and runs it. Compiling it is the largest part of a short command, so
// the build saves V8's compiled form beside it. Any other Node keeps a cache of its own, if it can.

const BUNDLE = join(__dirname, 'main.js');

/** What the bundle evaluates to, when it is run as a script. */
type ModuleFunction = (module: object, require: NodeJS.Require, dirname: string) => void;

/** Exits without waiting for input that is still open. */
export async function launch(): Promise<void> {
  const status = await loadProgram().main(process.argv.slice(2));
  [0, 1, 2].forEach(closeIfHungUp);
  process.exit(status);
}

/** V8 compiles a function at its first call, so the cache is saved after some commands have run. */
export async function makeCache(
  runCommands: (program: typeof Program) => Promise<void>,
): Promise<void> {
  const script = compile();
  await runCommands(evaluate(script));
  writeFileSync(cachePath(), script.createCachedData());
}

function loadProgram(): typeof Program {
  const cache = cachePath();
  if (existsSync(cache)) return evaluate(compile(readFileSync(cache)));
  // Node has this from 22.8.
  (module.constructor as { enableCompileCache?: () => unknown }).enableCompileCache?.();
  return module.require(BUNDLE) as typeof Program;
}

/**
 * A cache from another Node can crash Node 20, so the name says which Node made it. The size of the
 * executable tells two builds of one version apart. V8 itself refuses a cache made with other flags.
 */
function cachePath(): string {
  const { version, platform, arch, execPath } = process;
  const size = statSync(execPath, { throwIfNoEntry: false })?.size ?? 0;
  return join(__dirname, `node-${version}-${platform}-${arch}-${size}.cache`);
}

function compile(cachedData?: Buffer): Script {
  return new Script(readFileSync(BUNDLE, 'latin1'), { filename: BUNDLE, cachedData });
}

function evaluate(script: Script): typeof Program {
  const loaded = { exports: {} };
  (script.runInThisContext() as ModuleFunction)(loaded, require, __dirname);
  return loaded.exports as typeof Program;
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
