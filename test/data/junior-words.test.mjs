import { expect } from 'chai';
import { ENGLISH_1, loadBuiltIn } from '#src/words/built-ins';
import { familiarWords, isSayable, pictureOf, rarityOf } from '#src/words/child-words';

const split = (text) => text.trim().split(/\s+/);

describe("what the program knows of children's words", () => {
  it('has over 1,000 familiar words, and no form of another word among them', () => {
    const forms = split('ran feet better left evening dogs said men rose saw');
    expect(familiarWords().size).to.be.above(1000);
    expect(forms.filter((word) => familiarWords().has(word))).to.eql([]);
  });

  it('never says a harsh or rude word, in any form', () => {
    const unfit = split(`
      kill killed killer gun guns dead died dying war wars ugly uglier fat fattest hate hating poo
      pooped butt butts god gods shot stole stupid murderous beer drunken bitch`);
    expect(unfit.filter(isSayable)).to.eql([]);
  });

  it('says harmless words that look like those', () => {
    const harmless = split('butter button warm skill father hat diet pool danger peer sing');
    expect(harmless.filter((word) => !isSayable(word))).to.eql([]);
  });

  it('has pictures by exact name and by choice, but no wrong or recent one', () => {
    expect(split('egg apple sun').map(pictureOf)).to.eql(['🥚', '🍎', '☀️']);
    expect(split('pick kiss cinema goose teacher').filter(pictureOf)).to.eql([]);
  });

  it("ranks words by how well a child knows them, and a user's own word as known", () => {
    const english = loadBuiltIn(ENGLISH_1);
    const rarities = split('said zebra falcon tariff sedge').map((w) => rarityOf(w, english));
    expect(rarities).to.eql([...new Set(rarities)].sort((first, second) => first - second));
    expect(rarityOf('zorp', english.changed([['zorp', 1]]))).to.equal(rarities[2]);
  });
});
