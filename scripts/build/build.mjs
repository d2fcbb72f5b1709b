// build/ gets a module for each source file, for tests and coverage. dist/ gets what ships.
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fromRoot, ROOT } from '../paths.mjs';
import { writeBundle } from './bundle.mjs';
import { writeValidators } from './validators.mjs';

const require = createRequire(import.meta.url);

export async function build() {
  for (const folder of ['build', 'dist']) {
    rmSync(fromRoot(folder), { recursive: true, force: true });
  }
  runNode(require.resolve('typescript/bin/tsc'));
  writeValidators(require(fromRoot('build', 'engine', 'schemas.js')));
  writeSchemas(require(fromRoot('build', 'cli', 'schema.js')));
  await writeBundle();
  copyFileSync(fromRoot('build', 'launch.js'), fromRoot('dist', 'launch.js'));
  runNode(fromRoot('scripts', 'build', 'code-cache.mjs'), 'ignore');
}

function runNode(script, stdout = 2) {
  execFileSync(process.execPath, [script], { cwd: ROOT, stdio: ['ignore', stdout, 2] });
}

function writeSchemas({ SCHEMA_NAMES, formatSchema }) {
  mkdirSync(fromRoot('dist', 'schemas'), { recursive: true });
  for (const name of SCHEMA_NAMES) {
    writeFileSync(fromRoot('dist', 'schemas', `${name}.schema.json`), formatSchema(name));
  }
}
