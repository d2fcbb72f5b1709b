import fs, {
  chmodSync,
  existsSync,
  linkSync,
  lstatSync,
  readdirSync,
  statSync,
  symlinkSync,
} from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'chai';
import { takeLock } from '#src/node/lock';
import { BINARY, fromRoot } from '../../scripts/paths.mjs';
import { runBinary, runShell, start, startBinary } from '../support/binary.mjs';
import { read, useSandbox, wordgames, write } from '../support/sandbox.mjs';
import { needs } from '../support/tools.mjs';

const visible = () => readdirSync('.').filter((name) => name !== '.bin');

/** Another process, which takes the lock of words.txt and keeps it. */
async function startLockHolder() {
  const code = `require(process.argv[1]).takeLock(process.cwd() + '/words.txt').then(() => {
    require('fs').writeSync(1, 'locked');
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 30000);
  })`;
  const holder = start(process.execPath, ['-e', code, fromRoot('build', 'node', 'lock.js')]);
  await holder.until('locked');
  return holder.child;
}

describe('saving a dictionary', () => {
  useSandbox();
  const add = (file, word = 'emu') => wordgames(`dict add ${word} --dict ${file}`);

  it('creates a missing file, and says so', async () => {
    expect((await add('new.txt')).stderr).to.equal('Created new.txt.\n');
    expect(visible()).to.eql(['new.txt']);
    expect((await add('no/folder.txt')).stderr).to.include('no such file or folder');
  });

  it("keeps the file's mode and a link to it, even a link to nothing yet", async () => {
    needs('Unix file modes', 'symbolic links');
    write('real/words.txt', '1\ncat\n');
    chmodSync('real/words.txt', 0o640);
    symlinkSync('real/words.txt', 'link.txt');
    symlinkSync('real/later.txt', 'dangling.txt');
    await add('link.txt');
    await add('dangling.txt');
    expect([lstatSync('link.txt').isSymbolicLink(), statSync('link.txt').mode & 0o777]).to.eql([
      true,
      0o640,
    ]);
    expect([read('real/words.txt'), read('real/later.txt')]).to.eql([
      '1\ncat emu\n2\n',
      '1\nemu\n2\n',
    ]);
  });

  it('first backs up a file that would lose something, and overwrites no older backup', async () => {
    const originals = ['cat\ndog\n', '1\n# mine\ncat\n', "1\ncat don't\n"];
    for (const original of originals) {
      write('words.txt', original);
      expect((await add('words.txt')).stderr).to.include('backup');
    }
    await add('words.txt', 'owl');
    expect(visible()).to.eql(['words.txt', 'words.txt.bak', 'words.txt.bak2', 'words.txt.bak3']);
    expect(visible().slice(1).map(read)).to.eql(originals);
  });

  it("never rewrites another program's file, or a built-in list", async () => {
    for (const name of ['a.csv', 'a.TSV', 'a.json', 'a.dic']) {
      write(name, 'cat');
      expect((await add(name)).stderr).to.include(`dict import ${name}`);
      expect(read(name)).to.equal('cat');
    }
    expect(await add('kids'))
      .to.include({ status: 2 })
      .and.have.property('stderr')
      .that.includes('dict export');
  });

  it('refuses a read-only file, even to root', async () => {
    write('words.txt', '1\ncat\n');
    chmodSync('words.txt', 0o444);
    expect(await add('words.txt'))
      .to.include({ status: 2 })
      .and.have.property('stderr')
      .that.includes('read-only');
    expect(read('words.txt')).to.equal('1\ncat\n');
  });

  it('leaves the old file whole after a short write', async () => {
    const before = (await wordgames('dict export --dict kids')).stdout;
    write('words.txt', before);
    const { status, stderr } = await runShell(
      'ulimit -f 8; wordgames dict add zorp --dict words.txt',
    );
    expect([status, read('words.txt'), visible()]).to.eql([2, before, ['words.txt']]);
    expect(stderr).to.include('Cannot save words.txt');
    expect((await add('words.txt', 'zorp')).status).to.equal(0);
  });

  it('never writes into the old file, which a reader may have open', async () => {
    write('words.txt', '1\ncat\n');
    linkSync('words.txt', 'old.txt');
    await add('words.txt');
    expect([read('old.txt'), read('words.txt')]).to.eql(['1\ncat\n', '1\ncat emu\n2\n']);
  });

  it('gives up on a lock that can never be taken, and names it', async () => {
    needs('symbolic links');
    symlinkSync('nowhere', '.words.txt.lock');
    const refusal = await takeLock(`${process.cwd()}/words.txt`, {
      timeoutMs: 50,
    }).catch((error) => error.message);
    expect(refusal).to.include('.words.txt.lock');
  });

  it('leaves the old file or the new after a kill at any moment', async () => {
    const before = (await wordgames('dict export --dict english')).stdout;
    write('words.txt', before);
    await add('words.txt', 'zzz');
    const after = read('words.txt');
    for (const delayMs of [0, 10, 30, 60, 90, 120]) {
      write('words.txt', before);
      const { child, finished } = startBinary('dict add zzz --dict words.txt');
      while (!existsSync('.words.txt.lock') && child.exitCode === null) await sleep(1);
      await sleep(delayMs);
      child.kill('SIGKILL');
      await finished;
      expect([before, after].includes(read('words.txt'))).to.equal(true);
      expect((await add('words.txt', 'zorp')).status).to.equal(0);
      expect(visible()).to.eql(['words.txt']);
    }
  });

  it('keeps the words of twenty commands at once, with a menu open beside them', async () => {
    const menu = startBinary('wordlink');
    await menu.until('Select a function');
    const words = [...'abcdefghijklmnopqrst'].map((letter) => `zq${letter}`);
    const commands = words.map((word) => runBinary(`dict add ${word}`));
    menu.child.stdin.write('C\nzqearly\n1\n');
    expect((await Promise.all(commands)).map(({ status }) => status)).to.eql(Array(20).fill(0));
    menu.child.stdin.end('C\nzqlate\n2\nE\n');
    await menu.finished;
    expect((await wordgames('dict list --plain')).lines).to.include.members([
      ...words,
      'zqearly',
      'zqlate',
      'pizza',
    ]);
    expect(readdirSync('home')).to.eql(['dictionary.txt']);
  });

  it("never takes a live process's lock, and clears a dead one's", async () => {
    const path = `${process.cwd()}/words.txt`;
    const holder = await startLockHolder();
    const refusal = await takeLock(path, { timeoutMs: 100 }).catch((error) => error.message);
    holder.kill('SIGKILL');
    expect(refusal).to.include(`locked by process ${holder.pid}`);
    const release = await takeLock(path);
    release();
    expect(visible()).to.eql([]);
  });

  it('names a plain file that is in the place of the lock', async () => {
    write('.words.txt.lock', '');
    expect((await add('words.txt')).stderr).to.match(/the file .*\.words\.txt\.lock .*Delete it/);
  });

  describe('when the rename', () => {
    const { renameSync } = fs;
    afterEach(() => (fs.renameSync = renameSync));
    const failWith = (...codes) => {
      fs.renameSync = (from, to) => {
        if (codes.length > 0) throw Object.assign(new Error('failed'), { code: codes.shift() });
        renameSync(from, to);
      };
    };

    it('fails for a moment, tries again', async () => {
      failWith('EPERM', 'EBUSY', 'EPERM');
      expect((await add('words.txt')).status).to.equal(0);
      expect(read('words.txt')).to.include('emu');
    });

    it('fails for good, leaves no draft', async () => {
      failWith('EIO');
      expect([(await add('words.txt')).status, visible()]).to.eql([2, []]);
    });

    it('meets a signal, finishes and leaves no draft or lock', async () => {
      needs('Unix signals');
      write(
        'signal.cjs',
        `const fs = require('fs'), { renameSync } = fs;
        fs.renameSync = (...paths) => (process.kill(process.pid, 'SIGTERM'), renameSync(...paths));`,
      );
      const args = [
        '--require',
        './signal.cjs',
        BINARY,
        'dict',
        'add',
        'emu',
        '--dict',
        'words.txt',
      ];
      const { status } = await start(process.execPath, args).finished;
      expect([status, visible(), read('words.txt')]).to.eql([
        143,
        ['signal.cjs', 'words.txt'],
        '1\nemu\n2\n',
      ]);
    });
  });
});
