import { expect } from 'chai';
import fc from 'fast-check';
import { isNear, suggest } from '#src/words/speller';
import { measureSpeller } from '../../scripts/junior-figures.mjs';
import { check, wordOf } from '../support/properties.mjs';

const pairs = (text) => text.split(' ').map((pair) => pair.split('/'));

describe('the speller', () => {
  it("finds a word near a child's spelling of it, and near a plain typo", () => {
    const slips = pairs(
      "sed/said ple/play wnt/went bcuz/because jrum/drum chrane/train tbl/table dgo/dog dox/dog ca't/cat",
    );
    expect(slips.filter(([typed, word]) => !isNear(typed, word))).to.eql([]);
  });

  it('finds no word near an unrelated one, a held key or a number', () => {
    const slips = pairs('zzz/zoo tbl/tiger cat/cup sed/sun elefnt/egg eee/eye a123/at /a');
    expect(slips.filter(([typed, word]) => isNear(typed, word))).to.eql([]);
  });

  it('ranks a likely slip above an unlikely one, and gives no more than three', () => {
    const candidates = ['kit', 'cot', 'cat', 'coat', 'zebra'];
    expect(suggest('kat', candidates)).to.have.length(3).and.not.include('zebra');
    expect(suggest('kat', candidates)[0]).to.equal('cat');
  });

  it('prefers a common word, and wants a rare one to be nearer', () => {
    const rarity = (word) => (word === 'sedge' ? 26 : 0);
    expect(suggest('sej', ['sage', 'sedge'])[0]).to.equal('sedge');
    expect(suggest('sej', ['sage', 'sedge'], { rarity })).to.eql(['sage']);
  });

  it('judges a word among others just as it does alone', () =>
    check(
      fc.property(
        wordOf('aeghst', 1, 4),
        fc.uniqueArray(wordOf('aeghstz', 1, 9), { maxLength: 40, size: 'max' }),
        (typed, words) => {
          const sorted = words.toSorted();
          const near = sorted.filter((word) => isNear(typed, word));
          const asked = [];
          const rarity = (word) => {
            asked.push(word);
            return 0;
          };
          suggest(typed, sorted, { rarity });
          expect(asked).to.eql(near);
        },
      ),
      60,
    ));

  it('has the word first for most invented spellings, among all of english', () => {
    const { count, first, topThree } = measureSpeller();
    expect(count).to.be.above(300);
    expect(first).to.be.above(0.9);
    expect(topThree).to.be.above(0.97);
  });
});
