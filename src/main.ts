import { join } from 'node:path';
import { run } from './cli/run.js';
import { PackageFiles } from './node/package-files.js';

/** Runs a command line in this process, and resolves to its exit code. */
export function main(argv: readonly string[]): Promise<number> {
  return run(argv, process, new PackageFiles(join(__dirname, '..')));
}
