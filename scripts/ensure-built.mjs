// Installs and builds whatever is missing or stale. It prints to stderr only, so that it can run
// before a command whose output is piped.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { npm } from './npm.mjs';
import { fromRoot, ROOT } from './paths.mjs';

const STAMP = fromRoot('build', 'inputs.sha256');
const INPUT_FILES = ['package.json', 'package-lock.json', 'tsconfig.json'];
const INPUT_FOLDERS = ['data', 'src', 'scripts/build'];

const readJson = (...parts) => JSON.parse(readFileSync(fromRoot(...parts), 'utf8'));

function hashInputs() {
  const filesIn = (folder) =>
    readdirSync(fromRoot(folder), { recursive: true }).map((name) => join(folder, name));
  const hash = createHash('sha256');
  for (const path of [...INPUT_FILES, ...INPUT_FOLDERS.flatMap(filesIn)].sort()) {
    if (statSync(fromRoot(path)).isFile()) hash.update(path).update(readFileSync(fromRoot(path)));
  }
  return hash.digest('hex');
}

/** It asks the packages themselves, so an install that anyone else made is not made again. */
function isInstalledAsLocked() {
  return Object.entries(readJson('package-lock.json').packages).every(([folder, locked]) => {
    if (folder === '') return true;
    // Optional packages are those for other systems, such as esbuild's binaries.
    if (!existsSync(fromRoot(folder, 'package.json'))) return locked.optional === true;
    return readJson(folder, 'package.json').version === locked.version;
  });
}

function install() {
  console.error('Installing dependencies ...');
  // Inside `npm install --global` or `npm pack --dry-run`, npm would inherit those settings.
  const local = ['--global=false', '--location=project', '--dry-run=false', '--prefix', '.'];
  npm(['ci', ...local, '--ignore-scripts', '--include=dev'], {
    cwd: ROOT,
    stdio: ['ignore', 2, 2],
  });
}

// The build and mocha load ES modules with require(), so they need a newer Node than the command does.
if (!process.features.require_module) {
  console.error(
    `Building wordgames needs Node 20.19 or a later 20, or 22.12 or later, and this is ${process.versions.node}.`,
  );
  process.exit(2);
}
if (!isInstalledAsLocked()) install();
const inputs = hashInputs();
const isBuilt = existsSync(STAMP) && existsSync(fromRoot('dist', 'launch.js'));
if (process.argv[2] === '--force' || !isBuilt || readFileSync(STAMP, 'utf8') !== inputs) {
  console.error('Building wordgames ...');
  const { build } = await import('./build/build.mjs');
  await build();
  writeFileSync(STAMP, inputs);
}
