// Installs the committed project from a clone, a tarball and a git URL, and uses each result.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { npm } from './npm.mjs';
import { ROOT } from './paths.mjs';

const scratch = mkdtempSync(join(tmpdir(), 'wordgames-install-'));
const clone = join(scratch, 'clone');
const url = `git+${pathToFileURL(clone)}`;
const env = { ...process.env, WORDGAMES_HOME: join(scratch, 'home') };
const within = (cwd, input) => ({ cwd, env, input, encoding: 'utf8', stdio: 'pipe' });
const listing = (folder) => readdirSync(folder, { recursive: true }).sort();

function newProject(name) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "private": true }');
  return folder;
}

function checkUse(name, run) {
  const wordgames = (line, input) => run(line.split(' '), input);
  const words = wordgames('lineword solve --seed 42 --best 5');
  const games =
    wordgames('lineword play --seed 42 --max-moves 5 --untimed --json', words) +
    wordgames('wordlink play --opponent perfect --json', 'cat\n/giveup\n');
  const [lineword, , summary] = wordgames('grade --json', games).trim().split('\n').map(JSON.parse);
  assert.equal(lineword.ratio, 1);
  assert.equal(summary.passed, 2);
  console.log(`ok: ${name}`);
}

function checkInstall(name, ...installArgs) {
  const folder = newProject(name.replaceAll(' ', '-'));
  const isGlobal = installArgs.includes('--global');
  npm(['install', '--prefix', folder, ...installArgs], within(folder));
  const binary = join(folder, ...(isGlobal ? ['bin'] : ['node_modules', '.bin']), 'wordgames');
  const before = listing(folder);
  checkUse(name, (args, input) => execFileSync(binary, args, within(scratch, input)));
  assert.deepEqual(listing(folder), before, 'it wrote beside itself');
}

try {
  execFileSync('git', ['clone', '--quiet', ROOT, clone]);
  checkUse('npm start in a fresh clone', (args, input) =>
    npm(['start', '--silent', '--', ...args], within(clone, input)),
  );

  const [{ filename, files }] = Object.values(JSON.parse(npm(['pack', '--json'], within(clone))));
  const paths = files.map(({ path }) => path);
  for (const needed of [
    'data/NOTICES.md',
    'dist/LICENSES.txt',
    'dist/schemas/transcript.schema.json',
  ]) {
    assert(paths.includes(needed), `the package lacks ${needed}`);
  }
  assert.deepEqual(paths.filter((path) => !/^(?:bin|data|dist)\//.test(path)).sort(), [
    'LICENSE',
    'README.md',
    'package.json',
  ]);

  checkInstall('from the tarball', join(clone, filename));
  checkInstall('globally from the tarball', '--global', join(clone, filename));
  checkInstall('from a git URL', url);
  checkInstall('globally from a git URL', '--global', '--install-links', url);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
