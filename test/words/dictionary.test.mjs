import { createHash } from 'node:crypto';
import { expect } from 'chai';
import fc from 'fast-check';
import { BUILT_INS, findBuiltIn, loadBuiltIn } from '#src/words/built-ins';
import { Dictionary, formatCanonical, ListOfNodes } from '#src/words/dictionary';
import { fromRoot } from '../../scripts/paths.mjs';
import { check, plainEntries, wordOf } from '../support/properties.mjs';
import { read } from '../support/sandbox.mjs';

const word = wordOf('abz', 1, 3);
const sha256 = (text) => createHash('sha256').update(text).digest('hex');
const sorted = (map) => [...map.keys()].sort().map((key) => ({ word: key, level: map.get(key) }));

describe('Dictionary', () => {
  it('links its nodes in alphabetical order, both levels in one list', () => {
    const list = new ListOfNodes();
    list.insertInOrder('sea', 1);
    list.insertInOrder('sad', 2);
    list.insertInOrder('say', 1);
    expect(list.search('sad')).to.nested.include({
      level: 2,
      'next.word': 'say',
      'next.next.word': 'sea',
      'next.next.next': null,
    });
  });

  it('behaves as a sorted map under any changes, and leaves the dictionary before them alone', () => {
    const changes = fc.array(fc.tuple(word, fc.constantFrom(1, 2, null)), { maxLength: 4 });
    const words = fc.array(word, { maxLength: 30, size: 'max' });
    check(
      fc.property(words, words, fc.array(changes), word, (easy, hard, edits, other) => {
        const model = new Map([...hard.map((one) => [one, 2]), ...easy.map((one) => [one, 1])]);
        const versions = [[Dictionary.fromLevels(easy, hard), new Map(model)]];
        for (const edit of edits) {
          for (const [target, level] of edit) {
            if (level === null) model.delete(target);
            else model.set(target, level);
          }
          versions.push([versions.at(-1)[0].changed(edit), new Map(model)]);
        }
        for (const [dictionary, map] of versions) {
          expect([dictionary.size, dictionary.levelOf(other)]).to.eql([map.size, map.get(other)]);
          expect(plainEntries(dictionary)).to.eql(sorted(map));
          expect(plainEntries(new Dictionary(dictionary.packed()))).to.eql(sorted(map));
          expect(formatCanonical(dictionary)).to.equal(
            sorted(map)
              .map((entry) => `${entry.word} ${entry.level}\n`)
              .join(''),
          );
        }
      }),
    );
  });

  it('takes no text that it could not find again', () => {
    for (const text of ['Dog', 'a b', 'a2', '']) {
      expect(() => Dictionary.fromLevels([], []).changed([[text, 1]])).to.throw('only words');
    }
  });

  it('has no level for text that is no word', () => {
    const dictionary = Dictionary.fromLevels(['cat'], []);
    for (const text of ['', '1', '{', 'é', 'constructor']) {
      expect(dictionary.levelOf(text)).to.equal(undefined);
    }
  });
});

describe('the built-in lists', () => {
  const RELEASED = {
    'classic@1': '97fa6cc3de4707d87499209a597271a2fff8e38c0aebe11abe2a9f559b7953a3',
    'kids@1': 'c69d7d4fda9cd555c8e8d1dd293e53a879cb4214add55c6a73ffed9ed6f601ab',
    'english@1': 'eb5d29c7b8aed18222f3d2ebd7f63f86941a7132748f314933c5e92c9585ba05',
    'blocklist@1': '0068c396e934ac478cf856a19056f571ab6503df9eb2cf147354d59bc1245bb0',
  };

  it('never change', () => {
    for (const [id, hash] of Object.entries(RELEASED)) {
      expect(sha256(read(fromRoot('data', `${id}.txt`))), id).to.equal(hash);
    }
  });

  it('have the size and the hash that the catalogue gives', () => {
    for (const builtIn of BUILT_INS) {
      const dictionary = loadBuiltIn(builtIn);
      expect({
        size: dictionary.size,
        sha256: sha256(formatCanonical(dictionary)),
        id: builtIn.id,
      }).to.eql(builtIn);
    }
  });

  it('are found by name, with or without a version', () => {
    expect(['kids', 'kids@1', 'kids@2', 'kid'].map((name) => findBuiltIn(name)?.id)).to.eql([
      'kids@1',
      'kids@1',
      undefined,
      undefined,
    ]);
  });
});
