import { spawnSync } from 'node:child_process';
import {
  chmodSync,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  utimesSync,
} from 'node:fs';
import { join, resolve } from 'node:path';
import { expect } from 'chai';
import { fromRoot } from '../../scripts/paths.mjs';
import { useSandbox, write } from '../support/sandbox.mjs';
import { needs } from '../support/tools.mjs';

const CACHES = join('cache', 'wordgames');

/** Starts the launcher as if `process` had the properties in the variable PRETEND. */
const STARTER = `
  for (const [name, value] of Object.entries(JSON.parse(process.env.PRETEND))) {
    Object.defineProperty(process, name, { value });
  }
  const { launch, makeBuildCache } = require('./dist/launch.js');
  if (process.argv[2] === 'build') makeBuildCache((program) => program.main(['one']));
  else launch();`;

/**
 * V8 checks only the length of a source. So when a bundle that says "old" is replaced by one that
 * says "new" under the same hash, the output shows whether a function came from a cache.
 */
function writeBundle(word, hash = 'aaaa') {
  const source = `// ${hash}
    const commands = {
      one() { return '${word}'; },
      two() { return '${word}'; },
      sibling() { return require('./sibling.js'); },
    };
    module.exports.main = async ([name]) => {
      require('node:fs').writeSync(1, commands[name]());
      return 7;
    };`;
  write('package/dist/main.js', source);
}

function node(args, env) {
  const cacheHome = resolve('cache');
  return spawnSync(process.execPath, args, {
    // An empty NODE_OPTIONS keeps nyc out of the child.
    env: { XDG_CACHE_HOME: cacheHome, LOCALAPPDATA: cacheHome, NODE_OPTIONS: '', ...env },
    encoding: 'utf8',
    timeout: 30_000,
  });
}

function run(command, { pretend = {}, flags = [], env } = {}) {
  const { status, stdout, stderr } = node([...flags, 'package/start.js', ...command.split(' ')], {
    PRETEND: JSON.stringify(pretend),
    ...env,
  });
  expect({ status, stderr }).to.eql({ status: command === 'build' ? 0 : 7, stderr: '' });
  return stdout;
}

/** Caches "old" by running the command, and leaves a bundle that says "new". */
function cacheBy(command, options) {
  run(command, options);
  writeBundle('new');
}

const cachePaths = () => readdirSync(CACHES).map((name) => join(CACHES, name));

function flipByte(bytes, fraction) {
  bytes[Math.floor(bytes.length * fraction)] ^= 1;
  return bytes;
}

describe('the code cache', () => {
  useSandbox();
  beforeEach(() => {
    cpSync(fromRoot('dist', 'launch.js'), 'package/dist/launch.js');
    write('package/start.js', STARTER);
    mkdirSync('package/build');
    writeBundle('old');
  });

  it("of the build is used, and then nothing goes in the user's folder", () => {
    cacheBy('build');
    expect([run('one'), run('two')]).to.eql(['old', 'new']);
    expect(existsSync('cache')).to.equal(false);
    expect(readdirSync('package/dist')).to.have.members(['launch.js', 'main.js']);
  });

  it("is otherwise made in the user's folder, and nowhere else", () => {
    const before = readdirSync('package', { recursive: true });
    cacheBy('one');
    expect(run('one')).to.equal('old');
    expect(cachePaths()).to.have.length(1);
    expect(readdirSync('.')).to.have.members(['cache', 'package']);
    expect(readdirSync('package', { recursive: true })).to.eql(before);
  });

  it('grows with each new command, and is not saved again for a known one', () => {
    run('one --seed=1');
    cacheBy('two');
    const savedAt = () => statSync(cachePaths()[0], { bigint: true }).mtimeNs;
    const before = savedAt();
    expect([run('one --seed=2'), run('two')]).to.eql(['old', 'old']);
    expect(savedAt()).to.equal(before);
  });

  it('lets the bundle require the files beside it', () => {
    write('package/dist/sibling.js', "module.exports = 'beside';");
    expect([run('sibling'), run('sibling')]).to.eql(['beside', 'beside']);
  });

  describe('is not used with another', () => {
    const OTHERS = {
      'patch of Node': { pretend: { versions: { ...process.versions, node: '20.0.1' } } },
      V8: { pretend: { versions: { ...process.versions, v8: '11.0' } } },
      platform: { pretend: { platform: 'aix' } },
      architecture: { pretend: { arch: 's390x' } },
      flag: { flags: ['--no-deprecation'] },
      NODE_OPTIONS: { env: { NODE_OPTIONS: '--no-deprecation' } },
    };
    for (const [name, other] of Object.entries(OTHERS)) {
      it(`${name}, which gets its own`, () => {
        if (name === 'platform') needs('Unix file modes');
        cacheBy('build');
        expect(run('one', other)).to.equal('new');
        writeBundle('end');
        expect([run('one', other), run('one')]).to.eql(['new', 'old']);
      });
    }

    it('build of the same Node, in the same place', () => {
      const options = { pretend: { execPath: resolve('node') } };
      write('node', 'one build');
      cacheBy('one', options);
      expect(run('one', options)).to.equal('old');
      write('node', 'another build');
      expect(run('one', options)).to.equal('new');
    });

    it('bundle', () => {
      run('build');
      writeBundle('new', 'bbbb');
      expect(run('one')).to.equal('new');
    });
  });

  describe('is made again when it is', () => {
    const DAMAGE = {
      empty: () => '',
      'cut in half': (bytes) => bytes.subarray(0, bytes.length / 2),
      'a byte short': (bytes) => bytes.subarray(0, -1),
      zeroed: (bytes) => bytes.fill(0),
      'changed in its first half': (bytes) => flipByte(bytes, 0.45),
      'changed in its second half': (bytes) => flipByte(bytes, 0.95),
    };
    for (const [name, damage] of Object.entries(DAMAGE)) {
      it(name, () => {
        cacheBy('one');
        const [path] = cachePaths();
        write(path, damage(readFileSync(path)));
        expect(run('one')).to.equal('new');
        writeBundle('end');
        expect(run('one')).to.equal('new');
      });
    }

    it('refused by V8', () => {
      run('one');
      writeBundle('longer');
      expect(run('one')).to.equal('longer');
      writeBundle('latest');
      expect(run('one')).to.equal('longer');
    });
  });

  it('keeps only the four newest files of its own, drafts included', () => {
    const stale = [
      'code-a.cache',
      'code-b.cache',
      'code-c.cache',
      'code-d.cache.12',
      'code-e.cache',
    ];
    mkdirSync(CACHES, { recursive: true, mode: 0o700 });
    [...stale, 'notes.txt'].forEach((name, age) => {
      write(join(CACHES, name), '');
      utimesSync(join(CACHES, name), 1000 - age, 1000 - age);
    });
    run('one');
    expect(readdirSync(CACHES))
      .to.have.length(5)
      .and.include.members([...stale.slice(0, 3), 'notes.txt']);
  });

  it('is done without, in silence, where it cannot be saved', () => {
    write('cache', 'a file in the way');
    cacheBy('one');
    expect(run('one')).to.equal('new');
  });

  it('is never saved by a relative path', () => {
    run('one', { env: { XDG_CACHE_HOME: 'cache', LOCALAPPDATA: 'cache', HOME: '' } });
    expect(readdirSync('.')).to.eql(['package']);
  });

  describe('on a system with owners and modes', () => {
    needs('Unix file modes');

    const FOLDERS = { linux: 'me/.cache', darwin: 'me/Library/Caches', win32: 'cache' };
    for (const [platform, folder] of Object.entries(FOLDERS)) {
      it(`is private, in the usual folder of ${platform}`, () => {
        run('one', { pretend: { platform }, env: { XDG_CACHE_HOME: '', HOME: resolve('me') } });
        const caches = join(folder, 'wordgames');
        const paths = [caches, join(caches, readdirSync(caches)[0])];
        expect(paths.map((path) => statSync(path).mode & 0o777)).to.eql([0o700, 0o600]);
      });
    }

    it('is not saved in a folder that others can write', () => {
      mkdirSync(CACHES, { recursive: true });
      chmodSync(CACHES, 0o777);
      run('one');
      expect(cachePaths()).to.eql([]);
    });

    it('is not read from a file that others can write', () => {
      cacheBy('one');
      chmodSync(cachePaths()[0], 0o666);
      expect(run('one')).to.equal('new');
    });

    it("is neither read nor saved in another user's folder", () => {
      cacheBy('one');
      write('package/start.js', `process.geteuid = () => ${process.geteuid() + 1};${STARTER}`);
      expect(run('one')).to.equal('new');
      run('one', { env: { XDG_CACHE_HOME: resolve('theirs') } });
      expect(existsSync('theirs')).to.equal(false);
    });
  });

  it('of the real bundle is checked to its end', () => {
    for (const path of ['bin', 'dist', 'package.json']) {
      cpSync(fromRoot(path), join('real', path), { recursive: true });
    }
    const showLevel = () =>
      node(['real/bin/wordgames.js', 'dict', 'level'], { WORDGAMES_HOME: resolve('home') });
    showLevel();
    const [path] = cachePaths();
    const damaged = flipByte(readFileSync(path), 0.499);
    write(path, damaged);
    expect(showLevel()).to.include({ status: 0, stdout: '1\n', stderr: '' });
    expect(readFileSync(path).equals(damaged), 'the damaged cache is kept').to.equal(false);
  });
});
