import { existsSync, readdirSync, unlinkSync } from 'node:fs';
import { expect } from 'chai';
import fc from 'fast-check';
import { dataFolder } from '#src/node/data-folder';
import { Dictionary, formatLevelFile } from '#src/words/dictionary';
import { check, entriesOf, wordOf } from '../support/properties.mjs';
import {
  BOARD,
  fixture,
  read,
  useSandbox,
  wordgames,
  withSlashes,
  write,
} from '../support/sandbox.mjs';

describe('dict', () => {
  useSandbox();

  describe('on a dictionary in the current folder', () => {
    beforeEach(() => write('dictionary.txt', '1\ncat dog\n2\nzebra\n'));

    it("makes no new file whose bare name is one slip from a built-in's", async () => {
      for (const name of ['kid', 'Kids', 'kdis', 'engish', 'kid@1']) {
        const { status, stderr } = await wordgames(`dict add foo --dict ${name}`);
        expect([status, existsSync(name)], name).to.eql([2, false]);
        expect(stderr).to.include('leave out --dict').and.include(`--dict ./${name}`);
      }
      for (const name of ['./kid', 'kid', 'birds']) {
        expect(
          (await wordgames(`dict add ${name.replace(/\W+/, 'z')} --dict ${name}`)).status,
          name,
        ).to.equal(0);
      }
    });

    it('lists by level, for people and for scripts, and names its source', async () => {
      const { stdout, stderr } = await wordgames('dict list');
      expect(stdout).to.equal('Level 1\ncat dog\nLevel 2\nzebra\n');
      expect(stderr).to.include('dictionary.txt');
      expect((await wordgames('dict list --plain')).lines).to.eql(['cat', 'dog', 'zebra']);
      expect((await wordgames('dict list --json --level 2')).stdout).to.equal(
        '{"word":"zebra","level":2}\n',
      );
    });

    it('adds those that it can, and tells how to move the others', async () => {
      const { status, stdout, stderr } = await wordgames('dict add Ému cat zebra emu');
      expect(status).to.equal(1);
      expect(stdout).to.equal('Added "emu" at level 1. Saved dictionary.txt.\n');
      expect(stderr).to.match(/"cat" exists.*1\.\n"zebra" exists.*dict level zebra 1\n/);
      expect(read('dictionary.txt')).to.equal('1\ncat dog emu\n2\nzebra\n');
    });

    it('takes words with commas between them', async () => {
      expect((await wordgames('dict add ant, bee ,cow , elk,fox,')).status).to.equal(0);
      expect(read('dictionary.txt')).to.equal('1\nant bee cat cow dog elk fox\n2\nzebra\n');
      expect((await wordgames(['dict', 'remove', 'ant, bee, cow', 'elk,', 'fox'])).status).to.equal(
        0,
      );
      expect(read('dictionary.txt')).to.equal('1\ncat dog\n2\nzebra\n');
    });

    it('adds nothing if one is no word', async () => {
      expect((await wordgames('dict add emu r2d2')).status).to.equal(2);
      expect(read('dictionary.txt')).to.not.include('emu');
    });

    it("shows and changes a word's level", async () => {
      expect(await wordgames('dict level cat 2')).to.include({ status: 0, stdout: '2\n' });
      expect(await wordgames('dict level cat')).to.include({ status: 0, stdout: '2\n' });
      for (const command of ['dict level emu', 'dict level emu 2']) {
        expect(await wordgames(command)).to.include({ status: 1, stdout: '' });
      }
    });

    it('removes those that it has', async () => {
      const { status, stderr } = await wordgames('dict remove dog emu');
      expect([status, stderr]).to.eql([1, '"emu" is not in the dictionary.\n']);
      expect(read('dictionary.txt')).to.equal('1\ncat\n2\nzebra\n');
    });

    it('imports a list, and keeps the lower level', async () => {
      expect((await wordgames('dict import - --level 2', 'cat\nemu')).stdout).to.include(
        '1 new, 1 there already',
      );
      expect(
        (await wordgames(['dict', 'import', fixture('word-lists', 'flat.json')])).stdout,
      ).to.include('1 moved to level 1');
      expect(read('dictionary.txt')).to.equal('1\ncafe cat dog zebra\n2\nemu\n');
      expect(
        (await wordgames('dict import -', Buffer.alloc(2 ** 24 + 1, 'a\n'))).stderr,
      ).to.include('16 MiB');
    });
  });

  it('gets the same dictionary back from an export or a listing', () => {
    const word = fc.oneof(
      wordOf('abz', 1, 4),
      fc.constantFrom('level', 'word', 'one', 'two', 'note', 'o'),
    );
    return check(
      fc.asyncProperty(
        entriesOf(word, 1, 20),
        fc.constantFrom('export', 'list', 'list --json'),
        async (entries, command) => {
          const text = formatLevelFile(Dictionary.fromEntries(entries));
          write('from.txt', text);
          if (existsSync('to.txt')) unlinkSync('to.txt');
          await wordgames(
            'dict import - --dict to.txt',
            (await wordgames(`dict ${command} --dict from.txt`)).stdout,
          );
          expect(read('to.txt')).to.equal(text);
        },
      ),
    );
  });

  describe('looks a dictionary up', () => {
    const levelOf = async (word, options = '') =>
      (await wordgames(`dict level ${word} ${options}`)).stdout.trim();

    it('in kids, and reading writes nothing', async () => {
      expect(await wordgames('dict level pizza')).to.include({ stdout: '1\n', stderr: '' });
      await wordgames('wordlink', ['B', 'E']);
      expect(readdirSync('.')).to.eql([]);
    });

    it('in the data folder, made from kids by the first change, for both games', async () => {
      await wordgames('dict add mesar');
      expect(read('home/dictionary.txt')).to.include('mesar').and.include('pizza');
      const { lines, stderr } = await wordgames(`lineword solve --board ${BOARD} --rows 1 --plain`);
      expect(lines).to.include.members(['mesar', 'reams']);
      expect(withSlashes(stderr)).to.include('home/dictionary.txt');
    });

    it('in the current folder first, but only with a level line', async () => {
      await wordgames('dict add zorp');
      write('dictionary.txt', 'zorp\nblorp\n');
      expect((await wordgames('dict level blorp')).stderr).to.include('--dict dictionary.txt');
      expect([await levelOf('blorp'), await levelOf('zorp')]).to.eql(['', '1']);
      write('dictionary.txt', 'Level 2\nzorp\n');
      expect(await levelOf('zorp')).to.equal('2');
    });

    it('by a built-in name before a file of that name', async () => {
      write('kids', '2\npizza');
      expect([
        await levelOf('pizza', '--dict kids'),
        await levelOf('pizza', '--dict ./kids'),
      ]).to.eql(['1', '2']);
    });

    it("in each platform's own data folder", () => {
      const folder = (platform, env) =>
        withSlashes(dataFolder({ platform, env: { HOME: '/h', ...env } }));
      expect(folder('linux', { XDG_DATA_HOME: '/x' })).to.equal('/x/wordgames');
      expect(folder('linux', { XDG_DATA_HOME: 'relative', WORDGAMES_HOME: '' })).to.equal(
        '/h/.local/share/wordgames',
      );
      expect(folder('darwin')).to.equal('/h/Library/Application Support/wordgames');
      expect(folder('win32', { APPDATA: '/a' })).to.equal('/a/wordgames');
    });
  });

  it('stores the default difficulty, and names it when a game uses it', async () => {
    const start = (options = '') => wordgames(`wordlink play --json ${options}`);
    expect(await wordgames('dict level')).to.include({ stdout: '1\n' });
    expect(await wordgames('dict level 2')).to.include({ stdout: '2\n' });
    expect(existsSync('home/dictionary.txt')).to.equal(false);
    const [stored, overridden] = [await start(), await start('--level 1')];
    expect([stored.records[0].level, overridden.records[0].level, overridden.stderr]).to.eql([
      2,
      1,
      '',
    ]);
    expect(stored.stderr).to.match(/level 2.*settings\.json/);
  });

  it('names damaged settings, and mends them', async () => {
    write('home/settings.json', '{"level":');
    expect((await wordgames('dict level')).stderr).to.include('settings.json is damaged');
    await wordgames('dict level 1');
    expect(read('home/settings.json')).to.equal('{"level":1}\n');
  });

  it('keeps the settings that it does not know', async () => {
    write('home/settings.json', '{"level":1,"voice":"on"}');
    await wordgames('dict level 2');
    expect(JSON.parse(read('home/settings.json'))).to.eql({ level: 2, voice: 'on' });
  });
});
