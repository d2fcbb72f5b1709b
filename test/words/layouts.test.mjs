import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import { WordGamesError } from '#src/core/errors';
import { hasLevelLine } from '#src/words/reader/read-list';
import { fixture, read } from '../support/sandbox.mjs';
import { DATA, MARKDOWN, TABLES, TYPED } from './layouts.mjs';
import { readFrom, wordsOf } from './reading.mjs';

const NO_NAME = 'the list';

describe('word lists', () => {
  describe('in the shapes of published ones', () => {
    const EXPECTED = JSON.parse(read(fixture('real-lists', 'expected.json')));
    const RESAVINGS = {
      'as it is': (text) => text,
      'in capitals': (text) => text.toUpperCase(),
      'in small letters': (text) => text.toLowerCase(),
      'with a title': (text) => `Spelling list for Class 3\n\n${text}`,
      'with empty rows': (text) => text.replaceAll('\n', '\n\n'),
      'with semicolons': (text) => text.replace(/,(?! )/g, ';'),
      'with tabs': (text) => text.replace(/,(?! )/g, '\t'),
      'as UTF-16': (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le'),
    };
    for (const [name, { words }] of Object.entries(EXPECTED)) {
      it(name, () => {
        const resavings = Object.entries(RESAVINGS).slice(
          0,
          /json|yaml/.test(name) ? 3 : undefined,
        );
        for (const [how, resave] of resavings) {
          for (const source of [name, NO_NAME]) {
            const reading = () => readFrom(resave(read(fixture('real-lists', name))), source);
            if (words === undefined) expect(reading, how).to.throw(/--column 1 .*german.* or 2 /i);
            else expect(wordsOf(reading()).replaceAll('2', ''), how).to.equal(words.join(' '));
          }
        }
      });
    }
  });

  for (const [kind, cases] of Object.entries({ TYPED, TABLES, MARKDOWN, DATA })) {
    describe(`of the kind ${kind}`, () => {
      for (const [text, words, name = 'a.txt', column] of cases) {
        it(JSON.stringify(text.slice(0, 80)), () => {
          // Only its name tells that a first line of "word" is a heading.
          const sources = name === 'a.csv' ? [name] : [name, NO_NAME];
          for (const source of cases === TABLES ? [...sources, 'a.csv'] : sources) {
            expect(wordsOf(readFrom(text, source, column)), source).to.equal(words);
          }
        });
      }
    });
  }

  describe('are refused, with the cause:', () => {
    const PROSE =
      'It was late, and the cat sat on the mat.\nIt looked at the dog and the dog\nlooked back at the cat.';
    const CASES = [
      [
        'German,English\nHund,dog\nKatze,cat',
        /--column 1 \("German"\) or 2 \("English"\), or add --all\.$/,
      ],
      ['[{"de": "Hund", "en": "dog"}]', /1 \("de"\) or 2 \("en"\)/],
      ['word,level\ncat,"1"\n"big\ndog",1\n\nemu,7', /line 6: there is no level "7".*--column/],
      ['Level 1,Level 3\ncat,dog', /line 1: there is no level "3".*--column/],
      [
        '1\ncat\n9\ndog',
        /line 3: there is no level "9"\. Use level 1 or 2, or add --all to ignore levels\.$/,
      ],
      ['[\n{"word": "cat"},\n{"word": "dog", "level": 4}\n]', /line 3: there is no level "4"/],
      ['word,pos\n,noun\n,verb', /gives no words from column 1 of 2.*--all/],
      ['Level,Word\n#DIV/0!,cat', /no level "#DIV\/0!"/],
      [`*ж ${'a'.repeat(12_000_000)}`, /holds no words/],
      [PROSE, /holds no words/],
      ['<!DOCTYPE html>\n<li>cat</li>', /web page/],
      ['words:\n  - cat\n - dog: [', /not valid YAML: check line 3/, 'a.yaml'],
      ['a: &a [cat]\nb: *a', /aliases/, 'a.yaml'],
      [`a: ${'['.repeat(50)}`, /not valid YAML/, 'a.yaml'],
      ...['[', '{&', '{a: ', '- ', '? '].map((opener) => [
        `a:\n ${opener.repeat(6000)}é`,
        /limit of 100 levels of nesting/,
        'a.yaml',
      ]),
      [`['a', ${'{&'.repeat(6000)}é`, /limit of 100 levels of nesting/],
      ['a\n'.repeat(1_500_001), /limit of 1,500,000 lines/],
      [`1\n${'a b c\n'.repeat(1_500_000)}`, /limit of 1,500,000 lines/],
      [`[\n${'"a",\n'.repeat(750_000).replaceAll(',', '\n,0')}"a"]`, /limit of 1,500,000 lines/],
      ['- word: cat\n'.repeat(40_000), /limit of 1 MiB, or 100,000 .* for YAML/, 'a.yaml'],
      ['A\n'.repeat(1_500_001), /limit of 1,500,000 lines/],
      [`word,level\ncat${','.repeat(4_000_000)}`, /limit of 4,000,000 cells/],
      ['a|b\n-|-\n'.repeat(5001), /limit of 5,000 tables/],
    ];
    for (const [text, cause, name] of CASES) {
      it(JSON.stringify(text.slice(0, 50)), () => {
        expect(() => readFrom(text, name))
          .to.throw(WordGamesError, cause)
          .that.includes({ code: 'bad-list' });
      });
    }
  });

  it('may have any number of blank lines', () => {
    expect(wordsOf(readFrom(`cat${'\n'.repeat(3_000_000)}dog`))).to.equal('cat dog');
  });

  it('name their columns when asked for one that they lack', () => {
    for (const column of ['3', '0', 'French', '']) {
      expect(() => readFrom('German,English\nHund,dog', 'a.csv', column))
        .to.throw(WordGamesError, /no column .* 1 \("German"\) or 2 \("English"\)/)
        .that.includes({ code: 'bad-option' });
    }
  });

  it('give the keys of a long glossary, whatever the keys within its entries', () => {
    const words = [...'abc'].flatMap((first) =>
      [...'abcdefghijklmnopqrst'].map((last) => `z${first}${last}`),
    );
    const glossary = Object.fromEntries(
      words.map((word) => [word, { meaning: 'a pet', lemma: 'cat' }]),
    );
    expect(wordsOf(readFrom(JSON.stringify(glossary)))).to.equal(words.join(' '));
  });

  it('give levels for the grades A1 to C2, and none for counts', () => {
    const real = (name) => wordsOf(readFrom(readFileSync(fixture('real-lists', name)), name));
    expect(real('cefr-level-column.csv')).to.equal('bread honest2 invite reluctant2');
    expect(wordsOf(readFrom('cat 40\ndog 2\nemu 1'))).to.equal('cat dog emu');
  });

  it('report skips in the column of words only, by the lines of the file', () => {
    const { skipped } = readFrom('cat,"a pet,\n\nsmall"\nice cream,a cold treat\ndog,r2d2');
    expect(skipped).to.match(/skipped 1 entry .*: "ice cream" \(line 4\)$/);
  });

  it('are told apart in Mac Roman and in Windows-1252', () => {
    const fromBytes = (text) => wordsOf(readFrom(Buffer.from(text, 'latin1'), 'a.csv'));
    expect(fromBytes('caf\x8e\nna\x95ve\ncat')).to.equal('cafe cat naive');
    expect(fromBytes('\x8eclair\r\n\xd2cat\xd3')).to.equal('cat eclair');
    expect(fromBytes('CAF\x83\nCAT')).to.equal('cafe cat');
    expect(fromBytes('pi\x96ata\rcat')).to.equal('cat pinata');
    expect(fromBytes('caf\xe9\rna\xefve\r\x93cat\x94')).to.equal('cafe cat naive');
    expect(fromBytes('don\x92t\ncat \x96 a pet')).to.equal('cat');
  });

  it('count as meant for WordLink only with a level line', () => {
    const texts = ['1\ncat', 'Mine\nLevel 2,,\ncat', 'cat\ndog', '# Level 1\ncat', '1\n\0'];
    expect(texts.map((text) => hasLevelLine(Buffer.from(text)))).to.eql([
      true,
      true,
      false,
      false,
      false,
    ]);
  });
});
