import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expect } from 'chai';
import fc from 'fast-check';
import { WordGamesError } from '#src/core/errors';
import { isWord } from '#src/core/word';
import { readList } from '#src/words/reader/read-list';
import { check, entriesOf, plainEntries, wordOf } from '../support/properties.mjs';
import { fixture } from '../support/sandbox.mjs';

const FLAT = 'cafe1 cat1 dog1 zebra1';
const LEVELLED = 'cafe1 cat1 dog1 zebra2';

const readText = (content, name = 'list.txt', level = 1) =>
  readList(Buffer.from(content), { source: name, level });
const summary = ({ dictionary }) =>
  dictionary
    .entries()
    .map(({ word, level }) => word + level)
    .join(' ');
const eachLine = (format) =>
  ['cat', 'dog', 'zebra', 'cafe'].map((word, index) => format(word, index + 1)).join('\n');
const eachPair = (format) => eachLine((word) => format(word, word === 'zebra' ? 2 : 1));
const underHeadings = (format) => `${format(1)}\ncafe cat dog\n${format(2)}\nzebra\n`;

describe('the word-list reader', () => {
  describe('on the sample files', () => {
    const REFUSALS = {
      'bad-level.txt': /line 3.*no level "3"/,
      'bad-no-words.txt': /no words of the letters a-z/,
    };
    for (const name of readdirSync(fixture('word-lists'))) {
      it(name, () => {
        const reading = () => readText(readFileSync(fixture('word-lists', name)), name);
        if (name.startsWith('bad')) expect(reading).to.throw(WordGamesError, REFUSALS[name]);
        else expect(summary(reading())).to.equal(name.startsWith('flat') ? FLAT : LEVELLED);
      });
    }
  });

  describe('skips nothing in', () => {
    const BULLETS = [
      '- ',
      '-',
      '* ',
      '• ',
      '◦\t',
      '– ',
      '\uf0b7\t',
      'o\t',
      '[ ] ',
      '- [x] ',
      '☐ ',
      '★ ',
    ];
    const NUMBERINGS = [
      'N. ',
      'N.',
      'N) ',
      '(N) ',
      'N - ',
      'N: ',
      'N ',
      'N\t',
      'N,',
      'N.\t',
      '1. ',
      'a) ',
    ];
    const HEADINGS = [
      'level N',
      'LEVEL N:',
      '[Level N]',
      '**Level N**',
      '## Level N',
      '--- Level N ---',
      'N:',
      ' N ',
      'N,,',
      '"N"',
    ];
    const PAIRS = [
      'W N',
      'W,N',
      'W, N',
      'W;N',
      'W\tN',
      '"W","N"',
      'W: N',
      'W - N',
      'W (N)',
      'W,N.0',
      'W\tN.00E+00',
      'N,W',
      'N W',
      '- W N',
      'W,N,,',
    ];
    const CASES = [
      ...BULLETS.map((bullet) => [eachLine((word) => bullet + word), FLAT]),
      ...NUMBERINGS.map((mark) => [eachLine((word, n) => mark.replace('N', n) + word), FLAT]),
      ...['"W"', "'W'", '“W”', '‘W’', '«W»', ' W\u00a0', 'W # a note', 'W\u200b', 'W,'].map(
        (form) => [eachLine((word) => form.replace('W', word)), FLAT],
      ),
      ...HEADINGS.map((form) => [underHeadings((level) => form.replace('N', level)), LEVELLED]),
      ...PAIRS.map((form) => [
        eachPair((word, level) => form.replace('W', word).replace('N', level)),
        LEVELLED,
      ]),
      ['cat; dog; zebra; cafe', FLAT],
      ['"cat", "dog", "zebra", "café".', FLAT],
      ['cat\tdog\nzebra\tcafe', FLAT],
      ['1. cat   3. zebra\n2. dog   4. cafe', FLAT],
      ['```json\n["cat", "dog",\n "Zebra", "caf\\u00e9"]\n```', FLAT],
      ['Level 1: cafe, cat, dog\nLevel 2: zebra', LEVELLED],
      ['Level One\n- cafe\n- cat\n- dog\nLevel Two\n- zebra', LEVELLED],
      ['2\nzebra cat\n1\ncafe cat dog', LEVELLED],
      ['cafe cat dog\n2\nzebra', LEVELLED],
      ['1\ncafe cat dog\n# Level 1\n2\n# Level 1\nzebra', LEVELLED],
      ['cat,\ndog,\nzebra,2\ncafe,', LEVELLED],
      [
        'sep=;\nNote;Word;Level\n"a;\nb";cat;1\n;dog;\n;zebra;Level 2\nNote;Word;Level\n;cafe;1',
        LEVELLED,
      ],
      [
        `| Word | Level |\n|---|---|\n${eachPair((word, level) => `| ${word} | ${level} |`)}`,
        LEVELLED,
      ],
      [eachPair((word, level) => JSON.stringify({ word, level })), LEVELLED],
      ['#,Word,Word level\n#1,cat,1\n#2,dog,1\n# a note\n3,zebra,2\n4,cafe,1', LEVELLED],
      ['Level 1,Level 2\ncat,zebra\ndog,\ncafe,', LEVELLED],
      ['cafe\ncat 1\ndog 1\nzebra 2', LEVELLED],
      ['1\nant bee cat\ndog\nemu\n2\nzebra', 'ant1 bee1 cat1 dog1 emu1 zebra2'],
      ['i. cat ____\nii. dog ____\niii. ﬁsh ____', 'cat1 dog1 fish1'],
      ['cat, dog, zebra, and cafe.', FLAT],
      ['noun, verb\nword, sentence', 'noun1 sentence1 verb1 word1'],
      ['{"words": ["cat"]}', 'cat1'],
      ['level 1\nword 2\ncat 1', 'cat1 level1 word2'],
      ['cat, level, word\ndog', 'cat1 dog1 level1 word1'],
      ['1\nlevel one\n2\nword', 'level1 one1 word2'],
      ['help\ntrue\nnull\nconstructor', 'constructor1 help1 null1 true1'],
      ...['', '\n\n', '1\n2\n', '# nothing yet\n', 'Level 1\nLevel 2\n', '[]', 'word,level\n'].map(
        (text) => [text, ''],
      ),
    ];
    for (const [text, words] of CASES) {
      it(JSON.stringify(text), () => {
        const reading = readText(text);
        expect(summary(reading)).to.equal(words);
        expect(reading.skipped).to.equal(undefined);
      });
    }
  });

  describe('tells what it left out of', () => {
    const CASES = [
      [
        'Week 1\ncat\nWeek 2\ndog',
        'cat1 dog1',
        /2 entries.*"Week 1" \(line 1\), "Week 2" \(line 3\)/,
      ],

      ['word,level,note\ncat,1,"a\ndog,1,b\nemu,1,c"', 'cat1', /left out .*dog.*emu/],
      [
        'Level 1\ncat\nice cream\ndog\nLevel 2\nWild Animals\nzebra',
        'cat1 dog1 zebra2',
        /2 entries/,
      ],
      ['1\ncat\ndog\nemu\nPlease learn these', 'cat1 dog1 emu1', /Please learn/],

      ['Monday: cat, dog\nWeek 2: ant, bee', 'ant1 bee1 cat1 dog1', /left out 1 more \(monday\)/],
      ['Week 1\n1. cat\n2. dog\n1\n3. emu', 'cat1 dog1 emu1', /"1" \(line 4\)/],
      ['Animals\n- cat\n- dog', 'cat1 dog1', /left out 1 more \(animals\)/],
      [`["cat", ${'['.repeat(20_000)}"r2d2"${']'.repeat(20_000)}]`, 'cat1', /1 entry/],
      ['Week 1\ncat 1\nzebra 2', 'cat1 zebra2', /"Week 1"/],
      ['Spring 2026\ncat,1\nzebra,2', 'cat1 zebra2', /"Spring 2026"/],
      ['Animals\n=======\ncat', 'cat1', /left out 1 more \(animals\)/],
      ['My spelling words\ncat\ndog', 'cat1 dog1', /"My spelling words"/],
      ['Week 1 - spring\ncat, dog', 'cat1 dog1', /"Week 1 - spring"/],
      ['2026\n1\ncat dog', 'cat1 dog1', /"2026"/],
      ['cat, ice cream, dog', 'cat1 dog1', /"ice cream"/],
      ['Level 1 (easy)\ncat', 'cat1', /easy/],
      ['1\ncat\nice cream\ndog\ncafe', 'cafe1 cat1 dog1', /"ice cream" \(line 3\)/],
      ['cat\ndog\n42\ncafe', 'cafe1 cat1 dog1', /"42"/],

      ['[\n"cat",\n7,\n"r2d2"\n]', 'cat1', /"7" \(line 3\), "r2d2" \(line 4\)/],
      [`cat\n${'a'.repeat(65)}`, 'cat1', /line 2, over 64 letters/],
      [`1\ncat dog cafe ${'a'.repeat(65)}`, 'cafe1 cat1 dog1', /over 64 letters/],
      ['cat\n\x1b[2J', 'cat1', /\\u001b/],
      [`cat\n${"don't\n".repeat(1200)}`, 'cat1', /1,200 entries.*and 1,195 more/],
    ];
    for (const [text, words, notice] of CASES) {
      it(JSON.stringify(text.slice(0, 50)), () => {
        const reading = readText(text);
        expect(summary(reading)).to.equal(words);
        expect(`${reading.skipped}; ${reading.shortfall}`).to.match(notice);
      });
    }
  });

  describe('tells what it chose in', () => {
    const CASES = [
      ['Word,Note\ncat,a pet\ndog,', 'cat1 dog1', 'from column 1 of 2 ("Word")'],
      ['Term\tDefinition\ncat\tpet', 'cat1', 'from column 1 of 2 ("Term")'],
      ['word, sentence\nnoun, verb', 'noun1 sentence1 verb1 word1', 'from every cell'],
      [
        '1. cat - a small pet\n2. dog: barks, a lot\n3. emu (noun)',
        'cat1 dog1 emu1',
        'from column 1 of 2',
      ],
      ['cat dog zebra\ncafe', FLAT, 'from between the spaces'],
      ['cat,dog\nzebra,cafe', FLAT, 'from every cell'],
      [
        'cat,1,a pet\nzebra,2,stripes',
        'cat1 zebra2',
        'from column 1 of 3, with levels from column 2',
      ],
    ];
    for (const [text, words, method] of CASES) {
      it(JSON.stringify(text), () => {
        const reading = readText(text);
        expect(summary(reading)).to.equal(words);
        expect(reading).to.include({ method, skipped: undefined });
      });
    }
  });

  describe('refuses', () => {
    const CASES = [
      ['3\ncat dog', /line 1.*no level "3"/],
      ['Level 0\ncat', /no level "0"/],
      ['cat 1\ndog 1\nzebra 3', /line 3.*no level "3"/],
      ['1,cat\n1,dog\n3,zebra', /no level "3"/],
      ['word,level\ncat,easy', /line 2.*no level "easy"/],
      ['word,level\n"cat,1\ndog,1', /not valid CSV/],
      ['["cat", ', /not valid JSON/],

      ["don't\nice cream\nhot dog", /no words/],
      ['cat\n\0\0\0dog\n', /binary/],
      ['PK\x03\x04word', /Excel or Word/],
      ['%PDF-1.7\nobj', /PDF/],
    ];
    for (const [text, cause] of CASES) {
      it(JSON.stringify(text), () => expect(() => readText(text)).to.throw(WordGamesError, cause));
    }

    it('more than a million words', () => {
      const letters = (number) =>
        number
          .toString(26)
          .padStart(5, '0')
          .replace(/./g, (digit) => String.fromCharCode(97 + parseInt(digit, 26)));
      const text = Array.from({ length: 1_000_001 }, (_, number) => letters(number)).join('\n');
      expect(() => readText(text)).to.throw(WordGamesError, /1,000,000 words/);
    });
  });

  describe('in each encoding, with each line end', () => {
    const utf16 = (text) => Buffer.from(text, 'utf16le');
    const ENCODINGS = {
      'UTF-8': (text) => text,
      'UTF-8 with a BOM': (text) => `\ufeff${text}`,
      'UTF-16LE': utf16,
      'UTF-16LE with a BOM': (text) => utf16(`\ufeff${text}`),
      'UTF-16BE': (text) => utf16(text).swap16(),
      'UTF-16BE with a BOM': (text) => utf16(`\ufeff${text}`).swap16(),
      'Windows-1252': (text) => Buffer.from(text.replace('•', '\x95'), 'latin1'),
    };
    for (const [name, encode] of Object.entries(ENCODINGS)) {
      it(name, () => {
        for (const end of ['\n', '\r\n', '\r']) {
          expect(
            summary(readText(encode(['1', '• Café cat dog', '2', 'zebra'].join(end)))),
          ).to.equal(LEVELLED);
        }
      });
    }
  });

  it('gives the default level only to words that carry none', () => {
    expect(summary(readText('cat\ndog', 'list.txt', 2))).to.equal('cat2 dog2');
    expect(summary(readText('word,level\ncat,1\ndog,', 'list.csv', 2))).to.equal('cat1 dog2');
  });

  it('knows which files can be saved over without loss', () => {
    const texts = [
      '1\ncat dog\n2\n',
      '1\r\ndog\r\ncat\r\n',
      '',
      '1\n# mine\ncat',
      '1\ncafé',
      'cat\ndog',
      'Level 1\ncat',
    ];
    expect(texts.map((text) => readText(text).isOwnLayout)).to.eql([
      true,
      true,
      true,
      false,
      false,
      false,
      false,
    ]);
  });

  it('reads a clean list as it does line by line', () =>
    check(
      fc.property(entriesOf(wordOf('abc', 1, 4), 0, 30), (entries) => {
        const at = (level) =>
          entries.filter((entry) => entry.level === level).map(({ word }) => word);
        for (const text of [at(1).join('\n'), `1\n${at(1).join(' ')}\n2\n${at(2).join('\n')}`]) {
          expect(plainEntries(readText(text).dictionary)).to.eql(
            plainEntries(readText(`# slow\n${text}`).dictionary),
          );
        }
      }),
    ));

  it('gives a dictionary or a clear error for any bytes', () => {
    const pieces = [
      'cat',
      'word',
      'Level',
      'level',
      '1',
      '2',
      '3',
      ' ',
      '\n',
      '\r',
      ',',
      ';',
      '\t',
      '"',
      '[',
      ']',
      '{',
      '#',
      '-',
      '.',
      'é',
      '/',
    ];
    const content = fc.oneof(fc.uint8Array({ size: 'medium' }), wordOf(pieces, 0, 25));
    check(
      fc.property(content, fc.constantFrom('a.txt', 'a.csv', 'a.dic', 'a.json'), (bytes, name) => {
        let entries;
        try {
          entries = readText(bytes, name).dictionary.entries();
        } catch (error) {
          expect(error)
            .to.be.instanceOf(WordGamesError)
            .with.property('message')
            .that.includes(name);
          return;
        }
        expect(entries.filter(({ word }) => !isWord(word))).to.eql([]);
      }),
      5000,
    );
  });

  for (const path of ['/usr/share/dict/american-english', '/usr/share/hunspell/en_US.dic']) {
    it(`loads Debian's ${path}, with a short notice`, function () {
      if (!existsSync(path) && !process.env.CI) this.skip();
      const { dictionary, skipped } = readText(readFileSync(path), path);
      expect(dictionary.size).to.be.above(40_000);
      expect(dictionary.levelOf('zebra')).to.equal(1);
      expect(skipped)
        .to.match(/skipped/)
        .and.have.length.below(400);
    });
  }
});
