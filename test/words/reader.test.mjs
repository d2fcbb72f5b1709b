// What docs/dictionaries.md promises of a word list, layout by layout.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expect } from 'chai';
import fc from 'fast-check';
import { WordGamesError } from '#src/core/errors';
import { formatLevelFile, Dictionary } from '#src/words/dictionary';
import { hasLevelLine, readList } from '#src/words/reader/read-list';
import { check, entriesOf, plainEntries, wordOf } from '../support/properties.mjs';
import { fixture, read } from '../support/sandbox.mjs';
import { lines, readFrom, wordsOf } from './reading.mjs';

// A 2 marks a hard word.
const FLAT = 'cafe cat dog zebra';
const LEVELLED = 'cafe cat dog zebra2';
const WORDS = ['cat', 'dog', 'zebra', 'cafe'];

/** A line for each word, in which W stands for the word, N for its number and L for its level. */
const each = (form) =>
  lines(WORDS, (word, at) =>
    form.replace(/\b[WNL]\b/g, (mark) => ({ W: word, N: at + 1, L: at === 2 ? 2 : 1 })[mark]),
  );
const json = (value) => JSON.stringify(value, null, 1);

function expectWords(words, texts, name) {
  for (const text of texts) expect(wordsOf(readFrom(text, name)), text).to.equal(words);
}

describe('a word list', () => {
  it('gives the words of each sample of a kind', () => {
    for (const name of readdirSync(fixture('word-lists'))) {
      if (/^bad|1252/.test(name)) continue;
      const reading = readFrom(readFileSync(fixture('word-lists', name)), name);
      expect(wordsOf(reading), name).to.equal(name.startsWith('flat') ? FLAT : LEVELLED);
    }
  });

  it('gives the words of each sample of a published layout, however it is saved', () => {
    const resavings = [
      (text) => text,
      (text) => text.replaceAll('\n', '\r\n\r\n'),
      (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
    ];
    const samples = JSON.parse(read(fixture('real-lists', 'expected.json')));
    for (const [name, { words }] of Object.entries(samples)) {
      const contents = resavings.map((resave) => resave(read(fixture('real-lists', name))));
      for (const content of words ? contents : []) {
        for (const source of [name, 'standard input']) {
          expect(wordsOf(readFrom(content, source)).replaceAll('2', ''), name).to.equal(
            words.join(' '),
          );
        }
      }
    }
  });

  it('may have bullets, numbers, quotes, comments and marks, and none is named as skipped', () => {
    const before = ['- W', '• W', '\uf0b7\tW', '- [x] W', 'N. W', '(N) W', 'N W', 'N\tW', 'a) W'];
    const after = ['“W”', 'W\u00a0', 'W # a note', 'W\u200b', 'W,', 'W*', 'W ____', 'W.', '**W**'];
    for (const text of [...before, ...after].map(each)) {
      const reading = readFrom(`# checked in March\n${text}`);
      expect([wordsOf(reading), reading.skipped], text).to.eql([FLAT, undefined]);
    }
  });

  it('may have several words on a line', () =>
    expectWords(FLAT, [
      'cat, dog, zebra, and café.',
      'cat; dog\nzebra; cafe',
      'cat\tdog\nzebra\tcafe',
      'cat dog\nzebra cafe',
      '1. cat   3. zebra\n2. dog   4. cafe',
      'cat/dog\nzebra\ncafe',
      'Week 1,cat,dog\nWeek 2,zebra,cafe',
    ]));

  it('gives the words between spaces, among which a few entries are odd', () => {
    const line = 'because grown-ups colour OR color and the mr/mrs accident(ally) don’t of';
    for (const text of [line, `B${line.slice(1)}`, `Our spelling words\n${line}`]) {
      const reading = readFrom(text);
      expect(wordsOf(reading), text).to.equal('accident and because color colour mr mrs of the');
      expect(reading.skipped).to.include('"grown-ups"');
    }
  });

  it('gives a word, and not the meaning that follows it', () =>
    expectWords(
      FLAT,
      [
        'W - a thing, or two',
        'W: thing',
        'W = thing',
        'W (noun)',
        'W n. a thing',
        'W 动物',
        'W a thing to know',
        'W\nWe saw it at the zoo.',
        'W,a thing,noun',
        'a thing to know,W',
        'W,noun',
        'W 5120',
      ].map(each),
    ));

  it('gives the list below a title, a sentence or a label', () =>
    expectWords(FLAT, [
      'Name: ______\nSpelling words\n\nWeek 1\ncat\ndog\nWeek 2\nzebra\ncafe',
      'Dear families,\nHere are the words for this week.\ncat, dog\nzebra, cafe\nThank you,',
      'Pets:\ncat\ndog\nOthers:\nzebra\ncafe',
      'Pets: cat, dog\nOthers: zebra, cafe',
      'Animals\n1. cat\n2. dog\n3. zebra\nBonus word: cafe',
      'Spellings,,\n,,\ncat,dog\nzebra,cafe',
    ]));

  it('gives the column that a heading names', () =>
    expectWords(FLAT, [
      `topic;word\n${each('pets;W')}`,
      `Made by,us\nNo,Word,Count\n${each('N,W,50')}`,
      `Term,Spellings\nAutumn,"cat, dog"\nSpring,"zebra\ncafe"`,
      `Word,Look,Cover\n${each('W,,')}`,
      `front,back\n${each('W,thing')}`,
      'Pets,Others\ncat,zebra\ndog,cafe',
      'word,pos\ncat,noun\ndog,noun\nword,pos\nzebra,noun\ncafe,noun',
    ]));

  it('may be cards from Anki, Markdown, JSON or YAML, whatever its name', () =>
    expectWords(FLAT, [
      `#separator:tab\n#deck column:1\n${each('Pets\t<b>W</b>[sound:a.mp3]\tthing')}`,
      `---\ntitle: pets\n---\n### Pets\n\n${each('- [W](https://example.org)')}\n\`\`\`sh\nmake\n\`\`\``,
      `Our words.\n\n# | Word | Meaning\n--|--|--\n${each('N | `W` | thing')}`,
      json({
        about: 'Pets',
        data: { weeks: [{ week: 1, list: WORDS.map((word) => ({ word })) }] },
      }),
      json(WORDS.map((name, id) => ({ id, name, kind: 'thing' }))),
      json(Object.fromEntries(WORDS.map((word) => [word, ['a thing to know']]))),
      json(Object.fromEntries(WORDS.map((word) => [word, { pos: 'noun', like: ['thing'] }]))),
      each('- word: W\n  note: thing'),
      'pets: [cat, dog]\nothers: [zebra, cafe]',
    ]));

  it('may give levels in each of the documented ways', () => {
    const above = ['N', 'level N', 'LEVEL N:', '## Level N', '**Level N**', 'N,,'];
    expectWords(LEVELLED, [
      ...above.map(
        (form) => `${form.replace('N', 1)}\ncafe cat dog\n${form.replace('N', 2)}\nzebra`,
      ),
      ...['W L', 'W,L', 'L,W', 'W - L', 'W (L)', '"W";"L.00"', '{"word":"W","level":L}'].map(each),
      'Level 1: cafe, cat, dog\nLevel 2: zebra',
      'Level 1,Level 2\ncat,zebra\ndog,\ncafe,',
      'word,level\ncat,A1\ndog,a2\nzebra,C1\ncafe,',
      '## Level 1\n|Word|\n|-|\n|cat|\n|dog|\n|cafe|\n## Level 2\n|Word|\n|-|\n|zebra|',
      json([
        { level: 1, words: ['cat', 'dog', 'cafe'] },
        { level: 2, words: ['zebra'] },
      ]),
    ]);
    expectWords('cat level', [
      'cat 40\nlevel 2\ncat 3',
      '{"word":"cat","level":1}\n{"word":"level","level":1}',
    ]);
    const { dictionary } = readList(Buffer.from('word,level\ncat,1\ndog,'), {
      source: 'a',
      level: 2,
    });
    expect(wordsOf({ dictionary })).to.equal('cat dog2');
  });

  it('names what it skipped, by the lines of the file', () => {
    for (const [text, named] of [
      [
        'cat,"a pet,\n\nsmall"\nice cream,a cold treat\ndog,r2d2',
        /1 entry .*: "ice cream" \(line 4\)$/,
      ],
      ['[\n"cat",\n"r2d2"\n]', /"r2d2" \(line 3\)/],
      [`cat\n${'a'.repeat(65)}`, /line 2, over 64 letters/],
      ['cat\n\x1b[2J', /\\u001b/],
      [`cat\n${"don't\n".repeat(1200)}`, /1,200 entries.*and 1,195 more/],
    ]) {
      expect(readFrom(text).skipped).to.match(named);
    }
  });

  it('in an old encoding loses only the words with such a byte, and says how to mend it', () => {
    const inLatin1 = (text) => readFrom(Buffer.from(text, 'latin1'));
    const reading = inLatin1(`${"don't\n".repeat(9)}caf\xe9\n\xe9clair\nna\xefve\ncat`);
    expect(wordsOf(reading)).to.equal('cat');
    expect(reading.skipped).to.match(
      /"caf\ufffd" \(line 10\).*not UTF-8.*Excel or Word.*"CSV UTF-8"/,
    );
    const beside = inLatin1('\x95 cat \x96 a pet\n\x95 dog \x96 seen in a caf\xe9');
    expect([wordsOf(beside), beside.skipped]).to.eql(['cat dog', undefined]);
  });

  it('gives the column that is asked for, or names those that it has', () => {
    const pairs = 'German,English\nHund,dog\nKatze,cat';
    expect(wordsOf(readFrom(pairs, 'a.csv', 'english'))).to.equal('cat dog');
    expect(wordsOf(readFrom('Katze - cat\nHund - dog', 'a.txt', '2'))).to.equal('cat dog');
    expect(wordsOf(readFrom('word,level\ncat,2\ndog,7', 'a.csv', 'word'))).to.equal('cat dog');
    for (const column of [undefined, '3', 'French']) {
      expect(() => readFrom(pairs, 'a.csv', column)).to.throw('1 ("German") or 2 ("English")');
    }
  });

  it('is refused with the cause', () => {
    for (const [text, cause, name] of [
      ['1\ncat\n9\ndog', /line 3: there is no level "9"\. Use level 1 or 2, or add --all/],
      ['word,level\ncat,easy', /line 2: there is no level "easy".*--column/],
      ['Level 1,Level 3\ncat,dog', /line 1: there is no level "3"/],
      ['word,level\n"cat,1\ndog,1', /not valid CSV: check the quotes from line 2/],
      ['["cat", ', /not valid JSON/],
      ['words:\n  - cat\n - dog: [', /not valid YAML: check line 3/, 'a.yaml'],
      ['a: &a [cat]\nb: *a', /aliases/, 'a.yaml'],
      ['word,pos\n,noun\n,verb', /gives no words from column 1 of 2.*--all/],
      ['кошка\nсобака', /no words of the letters a-z/],
      [Buffer.from('cat\ndog', 'utf16le'), /not UTF-8/],
      ['%PDF-1.7\nobj', /PDF/],
      ['<!DOCTYPE html>\n<li>cat</li>', /web page/],
    ]) {
      expect(() => readFrom(text, name)).to.throw(WordGamesError, cause);
    }
  });

  it('is refused over each of its limits', () => {
    const wordAt = (_, number) =>
      number.toString(16).replace(/\d/g, (digit) => 'ghijklmnop'[digit]);
    for (const [text, limit, name] of [
      [Array.from({ length: 1_000_001 }, wordAt).join('\n'), '1,000,000 words'],
      ['a\n'.repeat(1_500_001), '1,500,000 lines'],
      [`word,level\ncat${','.repeat(4_000_000)}`, '4,000,000 cells'],
      ['a|b\n-|-\n'.repeat(5001), '5,000 tables'],
      ['- word: cat\n'.repeat(40_000), '1 MiB, or 100,000 lines', 'a.yaml'],
      [`a:\n ${'['.repeat(6000)}é`, '100 levels of nesting', 'a.yaml'],
    ]) {
      expect(() => readFrom(text, name)).to.throw(WordGamesError, `limit of ${limit}`);
    }
    expectWords('cat dog', [`cat${'\n'.repeat(2_000_000)}Dog`]);
  });

  it('gives a dictionary or a clear error for any bytes', () => {
    const pieces = ['cat', 'word', 'Level', ...'123 \n\r,;\t"[]{#-.é/|:'];
    const content = fc.oneof(fc.uint8Array({ size: 'medium' }), wordOf(pieces, 0, 25));
    const name = fc.constantFrom('a.txt', 'a.csv', 'a.dic', 'a.md', 'a.yaml');
    const isRead = (bytes, source) => {
      try {
        readFrom(bytes, source);
      } catch (error) {
        expect(error)
          .to.be.instanceOf(WordGamesError)
          .with.property('message')
          .that.includes(source);
      }
    };
    check(fc.property(content, name, isRead), 3000);
  });

  for (const path of ['/usr/share/dict/american-english', '/usr/share/hunspell/en_US.dic']) {
    it(`may be Debian's ${path}, which gets a short notice`, function () {
      if (!existsSync(path) && !process.env.CI) this.skip();
      const { dictionary, skipped } = readFrom(readFileSync(path), path);
      expect([dictionary.size > 40_000, dictionary.levelOf('zebra')]).to.eql([true, 1]);
      expect(skipped).to.have.length.below(400);
    });
  }
});

describe('a dictionary file', () => {
  it('opens whole as it was saved, and after a comment is added', () => {
    const word = fc.oneof(
      wordOf('abc', 1, 4),
      fc.constantFrom('the', 'to', 'level', 'word', 'noun'),
    );
    const opensWhole = (entries) => {
      const saved = Dictionary.fromEntries(entries);
      for (const text of [formatLevelFile(saved), `# mine\n${formatLevelFile(saved)}`]) {
        expect(plainEntries(readFrom(text).dictionary), text).to.eql(plainEntries(saved));
      }
    };
    check(fc.property(entriesOf(word, 0, 30), opensWhole), 1000);
  });

  it('keeps the words that were added to it by hand', () =>
    expectWords('ant bee cat dog emu fox gnu zebra2', [
      '1\nant bee cat\ndog\nemu\nfox\ngnu\n2\nzebra',
      '1\nAnt bee cat\ndog\temu\nfox, gnu\n2\nzebra - a striped horse',
    ]));

  it('is saved over with no backup only if nothing would be lost', () => {
    const isOwn = (text) => readFrom(text).isOwnLayout;
    expect(['1\ncat dog\n2\n', '1\r\ndog\r\ncat\r\n', ''].filter(isOwn)).to.have.length(3);
    expect(['1\n# mine\ncat', '1\ncafé', 'cat\ndog', 'Level 1\ncat'].filter(isOwn)).to.eql([]);
  });

  it('is told from other files by a level line', () => {
    const texts = ['1\ncat', 'Mine\nLevel 2,,\ncat', 'cat\ndog', '# Level 1\ncat', '1\n\0'];
    expect(texts.filter((text) => hasLevelLine(Buffer.from(text)))).to.eql(texts.slice(0, 2));
  });
});

describe('a dictionary that someone has edited with tabs', () => {
  it('keeps every word, but takes no word of a meaning', () => {
    expect(wordsOf(readFrom('1\nant\tbee cow\nfox\then pig\n2\nyak\temu elk\n'))).to.equal(
      'ant bee cow elk2 emu2 fox hen pig yak2',
    );
    expect(wordsOf(readFrom('1\ncat\ta small pet\ndog\ta loyal pet\nhen\ta farm bird\n'))).to.equal(
      'cat dog hen',
    );
  });
});
