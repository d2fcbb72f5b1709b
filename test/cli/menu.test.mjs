import { chmodSync } from 'node:fs';
import { expect } from 'chai';
import { runBinary, startBinary } from '../support/binary.mjs';
import {
  fixture,
  linesOf,
  read,
  recordsOf,
  useSandbox,
  wordgames,
  write,
} from '../support/sandbox.mjs';

describe('the WordLink menu', () => {
  useSandbox();
  beforeEach(() => write('dictionary.txt', read(fixture('menu', 'dictionary.txt'))));

  for (const sample of ['one-player', 'two-players']) {
    it(`gives the ${sample} sample run, piped to the real binary`, async () => {
      const { status, lines } = await runBinary('wordlink', read(fixture('menu', `${sample}.in`)));
      const isAdded = (line) => /^(?:$|Type \/hint|Did you mean|No word is left)/.test(line);
      expect(lines.filter((line) => !isAdded(line))).to.eql(
        linesOf(read(fixture('menu', `${sample}.out`))),
      );
      expect(status).to.equal(0);
    });
  }

  it('explains a wrong key, level or word, and takes the end of input as E', async () => {
    const { stdout } = await wordgames('wordlink', [
      'x\x1b',
      '',
      'a',
      '3',
      '2',
      'c',
      'r2d2',
      'c',
      'emu',
    ]);
    expect(stdout).to.match(
      /"x\\u001b" is not on the menu[^]*no level "3"[^]*set as 2[^]*"r2d2" is not a word[^]*Updating dictionary.txt ... Bye\n$/,
    );
  });

  it('plays with a word as soon as it is inserted, and records each game', async () => {
    await wordgames('wordlink --transcript t.jsonl --goal 1', [
      'C',
      'emu',
      '1',
      'D',
      'emu',
      'F',
      '/quit',
    ]);
    const ends = recordsOf(read('t.jsonl')).filter(({ type }) => type === 'end');
    expect(ends.map(({ reason }) => reason)).to.eql(['goal', 'quit']);
    expect(read('dictionary.txt')).to.include('emu');
  });

  it('refuses to change a built-in list, and says just Bye', async () => {
    const { lines, stderr } = await wordgames('wordlink --dict classic', ['C', 'emu', '1', 'E']);
    expect(stderr).to.include('dict export');
    expect(lines.at(-1)).to.equal('Bye');
  });

  it('goes on when a game cannot start', async () => {
    write('dictionary.txt', '2\ncat\n');
    const { stdout, stderr } = await wordgames('wordlink', ['D', 'A', '2', 'D', 'cat']);
    expect(stderr).to.include('no words at level 1');
    expect(stdout).to.include('Well done!');
  });

  it('tries a failed save again at E', async () => {
    chmodSync('dictionary.txt', 0o444);
    const failed = await wordgames('wordlink', ['C', 'emu', '1', 'E']);
    expect(failed.status).to.equal(2);
    expect(failed.stderr).to.match(/read-only.*Not saved: "emu"/);

    const menu = startBinary('wordlink');
    menu.child.stdin.write('C\nemu\n1\nA\n');
    await menu.until('Type the new level');
    chmodSync('dictionary.txt', 0o644);
    menu.child.stdin.end('1\nE\n');
    expect((await menu.finished).status).to.equal(0);
    expect(read('dictionary.txt')).to.include('emu');
  });
});
