import { expect } from 'chai';
import { ENGLISH_1 } from '#src/words/built-ins';
import { childWordsOf } from '#src/words/child-words';
import { packageFiles } from '../../scripts/in-process.mjs';

const { builtIns } = packageFiles;
const words = childWordsOf(builtIns);
const split = (text) => text.trim().split(/\s+/);

describe("what the program knows of children's words", () => {
  it('has over 1,000 familiar words, and no form of another word among them', () => {
    const forms = split('ran feet better left evening dogs said men rose saw');
    expect(words.familiarWords.size).to.be.above(1000);
    expect(forms.filter((word) => words.familiarWords.has(word))).to.eql([]);
  });

  it('never says a harsh or rude word, in any form', () => {
    const unfit = split(`
      kill killed killer gun guns dead died dying war wars ugly uglier fat fattest hate hating poo
      pooped butt butts god gods shot stole stupid murderous beer drunken bitch`);
    expect(unfit.filter((word) => words.isSayable(word))).to.eql([]);
  });

  it('says harmless words that look like those', () => {
    const harmless = split('butter button warm skill father hat diet pool danger peer sing');
    expect(harmless.filter((word) => !words.isSayable(word))).to.eql([]);
  });

  it('has pictures by exact name and by choice, but no wrong or recent one', () => {
    expect(split('egg apple sun').map((word) => words.pictureOf(word))).to.eql(['🥚', '🍎', '☀️']);
    expect(split('pick kiss cinema goose teacher').filter((word) => words.pictureOf(word))).to.eql([]);
  });

  it("ranks words by how well a child knows them, and a user's own word as known", () => {
    const english = builtIns.load(ENGLISH_1);
    const rarities = split('said zebra falcon tariff sedge').map((w) => words.rarityOf(w, english));
    expect(rarities).to.eql([...new Set(rarities)].sort((first, second) => first - second));
    expect(words.rarityOf('zorp', english.changed([['zorp', 1]]))).to.equal(rarities[2]);
  });
});
