// What only Windows does. Stand-ins for its failures let these run on any system.
import { once } from 'node:events';
import fs, { mkdirSync, readdirSync } from 'node:fs';
import os from 'node:os';
import { parse, resolve } from 'node:path';
import { expect } from 'chai';
import { ProcessGroups } from '#src/match/cli/process-groups';
import { ensureFolder } from '#src/node/files';
import { fixture, read, recordsOf, wordgames, write } from '../support/sandbox.mjs';
import { useTerminals } from '../support/terminal.mjs';
import { needs } from '../support/tools.mjs';

describe('on Windows', () => {
  const terminals = useTerminals();
  const restorers = [];
  afterEach(() => restorers.splice(0).forEach((restore) => restore()));

  function replace(module, name, standIn) {
    const real = module[name];
    restorers.unshift(() => (module[name] = real));
    module[name] = (...args) => standIn(real, ...args);
  }

  /** Has a function of `fs` fail so many times for the paths that match. */
  function fail(name, pattern, code, times = Infinity) {
    replace(fs, name, (real, ...args) => {
      if (pattern.test(args[0]) && times-- > 0) throw Object.assign(new Error(code), { code });
      return real(...args);
    });
  }

  it('a save leaves nothing behind in a folder whose name is not ASCII', async () => {
    replace(fs, 'rmSync', () => {});
    mkdirSync('Zoë');
    await wordgames('dict add emu --dict Zoë/words.txt');
    await wordgames('wordlink play --transcript Zoë/games.jsonl', ['cat']);
    expect(readdirSync('Zoë')).to.eql(['games.jsonl', 'words.txt']);
  });

  for (const [name, code, command] of [
    ['renameSync', 'EPERM', 'grade games.jsonl --csv --output open.csv'],
    ['renameSync', 'EBUSY', 'report games.jsonl --output open.csv'],
    ['openSync', 'EBUSY', 'dict import open.csv'],
  ]) {
    it(`${code} in "${command}" says to close the file`, async () => {
      write('games.jsonl', read(fixture('games', 'wordlink-quit.jsonl')));
      write('open.csv', 'cat');
      fail(name, /open\.csv/, code);
      const { status, stderr } = await wordgames(command);
      expect([status, readdirSync('.')]).to.eql([2, ['games.jsonl', 'open.csv']]);
      expect(stderr)
        .to.match(/open\.csv: .*Excel.*close it/i)
        .and.not.include(code);
    });
  }

  for (const name of ['mkdirSync', 'readdirSync', 'writeFileSync']) {
    it(`a lock is still taken after ${name} is denied for a moment`, async () => {
      fail(name, /\.lock/, 'EPERM', 2);
      expect((await wordgames('dict add emu --dict words.txt')).status).to.equal(0);
    });
  }

  it("a drive's root, which cannot be made, serves as a folder", () => {
    fail('mkdirSync', /./, 'EPERM');
    expect(() => ensureFolder(parse(resolve('.')).root)).to.not.throw();
    expect(() => ensureFolder('new')).to.throw('EPERM');
  });

  it('Ctrl-Break ends a game, which is saved', async () => {
    const respond = ({ type }, host) => void (type === 'start' && host.emit('SIGBREAK'));
    const { status } = await wordgames('wordlink play --json --transcript t.jsonl', '', {
      respond,
    });
    expect([status, recordsOf(read('t.jsonl')).at(-1).reason]).to.eql([149, 'interrupted']);
  });

  it('a bot is ended, with one notice, where taskkill cannot run', async () => {
    needs('shell scripts');
    const notices = [];
    const host = { platform: 'win32', env: { PATH: resolve('.') } };
    const groups = new ProcessGroups(host, (notice) => notices.push(notice));
    const bots = [1, 2].map(() => groups.start('read -r line', {}));
    const exits = bots.map((bot) => once(bot, 'exit'));
    for (const bot of bots) groups.end(bot);
    expect(await Promise.all(exits)).to.eql(Array(2).fill([null, 'SIGKILL']));
    expect(notices.join('\n')).to.match(/^taskkill failed.*$/);
    expect([1, 9009, 127].map((code) => groups.isCodeForNotFound(code))).to.eql([
      true,
      true,
      false,
    ]);
  });

  for (const [where, release, env, hasPictures] of [
    ["Windows 10's console", '10.0.19045', {}, false],
    ['Windows Terminal', '10.0.19045', { WT_SESSION: 'x' }, true],
    ['Windows 11', '10.0.22631', {}, true],
  ]) {
    it(`junior draws ${hasPictures ? 'its' : 'no'} pictures in ${where}`, async () => {
      replace(os, 'release', () => release);
      const terminal = terminals.simulated('wordlink junior', {
        platform: 'win32',
        env: { TERM_PROGRAM: '', ...env },
      });
      terminal.type('cat\r/quit\r');
      await terminal.exited;
      expect(terminal.output.includes('🐈')).to.equal(hasPictures);
      expect(terminal.output.includes('play in Windows Terminal')).to.equal(!hasPictures);
    });
  }
});
