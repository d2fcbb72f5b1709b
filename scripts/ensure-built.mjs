// Installs and builds whatever is missing or stale. It prints to stderr only, so that it can run
// before a command whose output is piped.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { npm } from './npm.mjs';
import { fromRoot, ROOT } from './paths.mjs';

const STAMP = fromRoot('build', 'inputs.sha256');

function hashInputs() {
  const filesIn = (folder) =>
    readdirSync(fromRoot(folder), { recursive: true }).map((name) => join(folder, name));
  const paths = ['package.json', 'tsconfig.json', ...filesIn('src'), ...filesIn('scripts/build')];
  const hash = createHash('sha256');
  for (const path of paths.sort()) {
    if (statSync(fromRoot(path)).isFile()) hash.update(path).update(readFileSync(fromRoot(path)));
  }
  return hash.digest('hex');
}

function installIfMissing() {
  const { dependencies, devDependencies } = JSON.parse(readFileSync(fromRoot('package.json')));
  const names = Object.keys({ ...dependencies, ...devDependencies });
  if (names.every((name) => existsSync(fromRoot('node_modules', name)))) return;
  console.error('Installing dependencies ...');
  // Inside `npm install --global` or `npm pack --dry-run`, npm would inherit those settings.
  const local = ['--global=false', '--location=project', '--dry-run=false', '--prefix', '.'];
  npm(['ci', ...local, '--ignore-scripts', '--include=dev'], {
    cwd: ROOT,
    stdio: ['ignore', 2, 2],
  });
}

installIfMissing();
const inputs = hashInputs();
const isBuilt = existsSync(STAMP) && existsSync(fromRoot('dist', 'launch.js'));
if (process.argv[2] === '--force' || !isBuilt || readFileSync(STAMP, 'utf8') !== inputs) {
  console.error('Building wordgames ...');
  const { build } = await import('./build/build.mjs');
  await build();
  writeFileSync(STAMP, inputs);
}
