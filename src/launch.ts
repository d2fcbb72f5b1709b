import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';
import type * as Program from './main.js';

// Compiling the bundle is the largest part of a short command, so the build saves V8's compiled
// form beside it. Another version of Node rejects that, and simply compiles the source.

interface Loaded {
  readonly program: typeof Program;
  readonly script: Script;
  /** V8 checks only the length of the source, so the name holds the bundle's hash. */
  readonly cachePath: string;
}

type ModuleFunction = (module: object, require: NodeJS.Require, dirname: string) => void;

export function loadBundle(folder: string): Loaded {
  const filename = join(folder, 'main.js');
  const source = readFileSync(filename, 'latin1');
  const hash = source.slice('// '.length, source.indexOf('\n'));
  const cachePath = join(folder, `main.${hash}.cache`);
  const wrapped = `(function (module, require, __dirname) {${source}\n})`;
  const script = new Script(wrapped, { filename, cachedData: readIfThere(cachePath) });
  const bundle = { exports: {} };
  (script.runInThisContext() as ModuleFunction)(bundle, require, folder);
  return { program: bundle.exports as typeof Program, script, cachePath };
}

/** Exits without waiting for input that is still open. */
export async function launch(): Promise<void> {
  process.exit(await loadBundle(__dirname).program.main(process.argv.slice(2)));
}

function readIfThere(path: string): Buffer | undefined {
  try {
    return readFileSync(path);
  } catch {
    return undefined;
  }
}
