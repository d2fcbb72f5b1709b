import { createHash } from 'node:crypto';
import { rm } from 'node:fs/promises';
import { expect } from 'chai';
import { DictionaryResolver } from '#src/transcript/dictionary-resolver';
import { findBuiltIn, loadBuiltIn } from '#src/words/built-ins';
import { described } from '#src/words/description';
import { BOARD, useSandbox, wordgames, write } from '../support/sandbox.mjs';

const statusOf = async ({ stdout }, options = '') =>
  (await wordgames(`replay --json ${options}`, stdout)).records[0].status;
const madeUpWords = (count) =>
  Array.from(
    { length: count },
    (_, index) => `zq${`${index}`.replace(/\d/g, (digit) => 'abcdefghij'[digit])}`,
  ).join('\n');

describe('the dictionary in a transcript', () => {
  useSandbox();

  it('is the changes to a built-in list, and replays in an empty home', async () => {
    for (const command of ['add zorp mesar', 'level cat 2', 'remove dog']) {
      await wordgames(`dict ${command}`);
    }
    const wordlink = await wordgames('wordlink play --json --retries 9', ['cat', 'dog', 'zorp']);
    const lineword = await wordgames(`lineword play --json --board ${BOARD}`, ['mesar']);
    expect(wordlink.records[0].dictionary).to.deep.include({
      base: 'kids@1',
      add: { 1: ['mesar', 'zorp'], 2: ['cat'] },
      remove: ['dog'],
    });
    expect(lineword.records[0].dictionary)
      .to.deep.include({ base: 'english@1', add: { 1: ['mesar', 'zorp'], 2: [] } })
      .and.not.have.property('remove');
    expect(lineword.records.at(-1).score).to.equal(2);
    await rm('home', { recursive: true });
    expect([await statusOf(wordlink), await statusOf(lineword)]).to.eql(['verified', 'verified']);
    expect(await statusOf({ stdout: wordlink.stdout.replace('"mesar",', '') })).to.equal(
      'mismatch',
    );
  });

  it('lists every word of a short list, and hashes its sorted lines', async () => {
    write('words.txt', '1\ndog\n2\ncat\n');
    const { records } = await wordgames('wordlink play --json --dict words.txt');
    const sha256 = createHash('sha256').update('cat 2\ndog 1\n').digest('hex');
    expect(records[0].dictionary).to.eql({ add: { 1: ['dog'], 2: ['cat'] }, sha256 });
  });

  it('may be empty, under focus words', async () => {
    write('empty.txt', '');
    write('week.txt', 'cat');
    expect(
      await statusOf(await wordgames('wordlink play --json --dict empty.txt --focus week.txt')),
    ).to.equal('verified');
  });

  it('names a built-in list for a copy of it', async () => {
    write('words.txt', (await wordgames('dict export --dict classic')).stdout);
    const game = await wordgames('wordlink play --json --dict words.txt');
    expect(game.records[0].dictionary)
      .to.have.keys('base', 'sha256')
      .and.include({ base: 'classic@1' });
    expect([await statusOf(game, '--dict classic'), await statusOf(game, '--dict kids')]).to.eql([
      'verified',
      'mismatch',
    ]);
  });

  it('is only a hash past 5,000 changes, and then needs --dict', async () => {
    write('words.txt', madeUpWords(5000));
    expect(
      (await wordgames('wordlink play --json --dict words.txt')).records[0].dictionary,
    ).to.have.keys('add', 'sha256');
    write('words.txt', madeUpWords(5001));
    const game = await wordgames('wordlink play --json --dict words.txt');
    expect(game.records[0].dictionary).to.have.keys('sha256');
    expect(game.stderr).to.include('Keep a copy');
    expect([await statusOf(game), await statusOf(game, '--dict words.txt')]).to.eql([
      'needs-dictionary',
      'verified',
    ]);
  });

  it('fits english plus the file, for LineWord', async () => {
    write('dictionary.txt', `1\n${madeUpWords(5001)}`);
    const game = await wordgames('lineword play --json');
    expect([await statusOf(game), await statusOf(game, '--dict dictionary.txt')]).to.eql([
      'needs-dictionary',
      'verified',
    ]);
  });

  it('is told apart from one that differs only in the words removed', async () => {
    const games = [];
    for (const word of ['dog', 'cat']) {
      await wordgames(`dict remove ${word}`);
      games.push((await wordgames('wordlink play --json', ['cat'])).stdout);
    }
    expect((await wordgames('replay --json', games.join(''))).records.at(-1)).to.include({
      games: 2,
      verified: 2,
    });
  });

  it('is hashed once for each of a class of dictionaries, however their games are mixed', () => {
    const classic = loadBuiltIn(findBuiltIn('classic'));
    const words = madeUpWords(1500).split('\n');
    const descriptions = words.map((word) => described(classic.changed([[word, 1]])).description);
    const resolver = new DictionaryResolver();
    const crypto = process.getBuiltinModule('node:crypto');
    const original = crypto.createHash;
    let hashes = 0;
    crypto.createHash = (algorithm) => {
      hashes++;
      return original(algorithm);
    };
    try {
      for (const round of [1, 2]) {
        const levels = words.map((word, at) =>
          resolver.resolve(descriptions[at], false).levelOf(word),
        );
        expect(levels, `round ${round}`).to.eql(Array(1500).fill(1));
      }
    } finally {
      crypto.createHash = original;
    }
    expect(hashes).to.equal(1500);
  });

  it('is rebuilt once for each of a class of dictionaries, however their games are mixed', () => {
    const resolver = new DictionaryResolver();
    const descriptions = madeUpWords(500)
      .split('\n')
      .map(
        (word) => described(loadBuiltIn(findBuiltIn('classic')).changed([[word, 1]])).description,
      );
    const resolveAll = () =>
      descriptions.map((description) => resolver.resolve(description, false));
    expect(new Set([...resolveAll(), ...resolveAll()]).size).to.equal(500);
  });
});
