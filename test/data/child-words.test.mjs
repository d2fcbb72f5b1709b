import { expect } from 'chai';
import { KIDS_1, loadBuiltIn } from '#src/words/built-ins';
import { fixture, read } from '../support/sandbox.mjs';

describe('level 1 of kids', () => {
  it('has all but two of 600 everyday words that were listed apart from it', () => {
    const words = read(fixture('child-words.txt')).replace(/#.*/, '').match(/[a-z]+/g);
    const kids = loadBuiltIn(KIDS_1);
    expect(words).to.have.length(600);
    expect(words.filter((word) => kids.levelOf(word) !== 1)).to.eql(['untie', 'zucchini']);
  });
});
