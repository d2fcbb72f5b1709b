import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect } from 'chai';
import { fromRoot } from '../../scripts/paths.mjs';
import { read, useSandbox, write } from '../support/sandbox.mjs';

/** Starts the launcher as if `process` had the properties in the variable PRETEND. */
const STARTER = `
  for (const [name, value] of Object.entries(JSON.parse(process.env.PRETEND))) {
    Object.defineProperty(process, name, { value });
  }
  const { launch, makeCache } = require('./dist/launch.js');
  if (process.argv[2] === 'build') makeCache((program) => program.main(['--help']));
  else launch();`;

function run(args, { pretend = {}, flags = [] } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [...flags, 'start.js', ...args], {
    // An empty NODE_OPTIONS keeps nyc out of the child.
    env: { NODE_OPTIONS: '', PRETEND: JSON.stringify(pretend), NODE_COMPILE_CACHE: resolve('own') },
    encoding: 'utf8',
    timeout: 30_000,
  });
  expect({ status, stderr }).to.eql({ status: 0, stderr: '' });
  return stdout;
}

describe('the code cache', () => {
  useSandbox();
  const usesCache = (options) => run(['--help'], options).includes('Two word games');

  // V8 checks only the length of a source. So once the bundle's text has been changed for another of
  // the same length, the output shows whether the code came from the cache.
  beforeEach(() => {
    for (const name of ['launch.js', 'main.js']) cpSync(fromRoot('dist', name), `dist/${name}`);
    cpSync(fromRoot('package.json'), 'package.json');
    write('start.js', STARTER);
    run(['build']);
    write('dist/main.js', read('dist/main.js').replace('Two word games', 'Ten word games'));
  });

  it('is one file, which the Node that made it uses', () => {
    expect(usesCache()).to.equal(true);
    expect(readdirSync('dist')).to.have.length(3);
  });

  const OTHERS = {
    'patch of Node': { pretend: { version: 'v20.0.1' } },
    platform: { pretend: { platform: 'aix' } },
    architecture: { pretend: { arch: 's390x' } },
    'build of the same Node': { pretend: { execPath: fromRoot('package.json') } },
    'flag of V8': { flags: ['--no-opt'] },
  };
  for (const [name, other] of Object.entries(OTHERS)) {
    it(`is not used with another ${name}, and nothing is written beside it`, () => {
      expect(usesCache(other)).to.equal(false);
      expect(readdirSync('dist')).to.have.length(3);
    });
  }
});
