import { spawnSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { resolve } from 'node:path';
import { expect } from 'chai';
import { fromRoot } from '../../scripts/paths.mjs';
import { linesOf, read, useSandbox, write } from '../support/sandbox.mjs';

const STAND_IN_NPM = `
  const fs = require('node:fs');
  fs.appendFileSync('steps', 'npm ' + process.argv[2] + '\\n');
  const { version } = require('./package-lock.json').packages['node_modules/inner'];
  fs.mkdirSync('node_modules/inner', { recursive: true });
  fs.writeFileSync('node_modules/inner/package.json', JSON.stringify({ version }));`;

const STAND_IN_BUILD = `
  import fs from 'node:fs';
  export function build() {
    fs.appendFileSync('steps', 'build\\n');
    for (const folder of ['build', 'dist']) fs.mkdirSync(folder, { recursive: true });
    fs.writeFileSync('dist/launch.js', '');
  }`;

/** `inner` is not in package.json, like a dependency of a dependency. */
function lock(version) {
  const packages = {
    '': {},
    'node_modules/inner': { version },
    'node_modules/for-another-system': { version, optional: true },
  };
  write('package-lock.json', JSON.stringify({ packages }));
}

/** Runs the script, and returns the steps that it took. */
function ensureBuilt(...args) {
  write('steps', '');
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ['scripts/ensure-built.mjs', ...args],
    { env: { npm_execpath: resolve('npm-cli.js') }, encoding: 'utf8', timeout: 30_000 },
  );
  expect({ status, stdout }, stderr).to.eql({ status: 0, stdout: '' });
  return linesOf(read('steps'));
}

describe('ensure-built', () => {
  useSandbox();
  beforeEach(() => {
    for (const name of ['ensure-built.mjs', 'npm.mjs', 'paths.mjs']) {
      cpSync(fromRoot('scripts', name), `scripts/${name}`);
    }
    for (const path of ['package.json', 'tsconfig.json', 'src/a.ts', 'data/a.txt']) {
      write(path, '{}');
    }
    write('npm-cli.js', STAND_IN_NPM);
    write('scripts/build/build.mjs', STAND_IN_BUILD);
    lock('1.0.0');
    expect(ensureBuilt()).to.eql(['npm ci', 'build']);
  });

  it('does nothing more until it is forced', () => {
    expect(ensureBuilt()).to.eql([]);
    expect(ensureBuilt('--force')).to.eql(['build']);
  });

  it('installs and then bundles again when the lock file changes', () => {
    lock('1.0.1');
    expect(ensureBuilt()).to.eql(['npm ci', 'build']);
    expect(ensureBuilt()).to.eql([]);
  });

  it('only bundles when the update is installed already', () => {
    lock('1.0.1');
    write('node_modules/inner/package.json', '{"version":"1.0.1"}');
    expect(ensureBuilt()).to.eql(['build']);
  });

  it('only installs when a package is missing', async () => {
    await rm('node_modules', { recursive: true });
    expect(ensureBuilt()).to.eql(['npm ci']);
  });

  for (const path of ['src/a.ts', 'data/a.txt', 'data/new.txt']) {
    it(`builds again when ${path} is written`, () => {
      write(path, 'changed');
      expect(ensureBuilt()).to.eql(['build']);
    });
  }
});
