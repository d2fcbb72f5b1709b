import { expect } from 'chai';
import { nearest, countOf, escapeControls, listOf, quote, shellArgument } from '#src/core/text';
import { RecentCache } from '#src/core/cache';
import { widthOf } from '#src/core/layout';
import { isWord, normalise } from '#src/core/word';

describe('words and text', () => {
  it('trims, lowers and drops accents', () => {
    const typed = ['Café ', 'cafe\u0301', '\tNAÏVE', 'İt', 'I say yes'];
    expect(typed.map(normalise)).to.eql(['cafe', 'cafe', 'naive', 'it', 'i say yes']);
  });

  it('never hands a run of accents to the normaliser, which sorts one in quadratic time', () => {
    const { normalize } = String.prototype;
    const lengths = [];
    String.prototype.normalize = function (form) {
      lengths.push(this.length);
      return normalize.call(this, form);
    };
    try {
      expect(normalise(`Cafe${'\u0301\u0316'.repeat(1000)}`)).to.equal('cafe');
    } finally {
      String.prototype.normalize = normalize;
    }
    expect(lengths).to.eql([4]);
  });

  it('takes up to 64 letters as a word', () => {
    const texts = ['a'.repeat(64), 'a'.repeat(65), 'r2d2', '', 'cat\n'];
    expect(texts.map(isWord)).to.eql([true, false, false, false, false]);
  });

  it('escapes what a terminal would obey', () => {
    expect(escapeControls('\x1b[2J\x9b\u202eé')).to.equal('\\u001b[2J\\u009b\\u202eé');
    expect(quote('😀'.repeat(9), 5)).to.equal('"😀😀..."');
  });

  it('formats counts, lists and shell words', () => {
    expect([countOf(1, 'word'), countOf(1234567, 'word')]).to.eql(['1 word', '1,234,567 words']);
    expect(listOf(['a', 'b', 'c'], 'or')).to.equal('a, b or c');
    expect(['a.txt', "it's", 'C:\\My words.txt', "$5's"].map(shellArgument)).to.eql([
      'a.txt',
      `"it's"`,
      '"C:\\My words.txt"',
      "'$5'\\''s'",
    ]);
  });

  it('quotes a Windows path in the only way that cmd knows', () => {
    for (const path of ['\\\\school\\staff\\a b.txt', '\\\\pc\\c$\\a.txt', 'C:\\Well done!.txt']) {
      expect(shellArgument(path)).to.equal(`"${path}"`);
    }
    expect(shellArgument('D:\\')).to.equal('"D:\\\\"');
    expect(shellArgument('C:\\$(x)')).to.equal("'C:\\$(x)'");
  });

  it('gives a mark that joins a letter no column', () => {
    expect(['प्रिया', 'Zoe\u0308', '李明', '🐈'].map(widthOf)).to.eql([4, 3, 4, 2]);
  });

  it('finds the nearest word, and none that is far', () => {
    expect(nearest('doog', ['doll', 'dog', 'door'])).to.equal('dog');
    expect(nearest('form', ['farm', 'from'])).to.equal('from');
    expect(nearest('cat', ['cow', 'zebra'])).to.equal(undefined);
  });

  it('keeps only the newest cached values', () => {
    const cache = new RecentCache(2);
    const made = [];
    for (const key of 'abacba') cache.get(key, () => [made.push(key)]);
    expect(made.join('')).to.equal('abca');
  });
});
