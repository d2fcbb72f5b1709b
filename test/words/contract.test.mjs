// Each word that stands alone in a file is taken, or else counted by a notice that names --all.
import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import fc from 'fast-check';
import { WordGamesError } from '#src/core/errors';
import { KIDS_1, loadBuiltIn } from '#src/words/built-ins';
import { readList } from '#src/words/reader/read-list';
import { check } from '../support/properties.mjs';
import { fixture, read } from '../support/sandbox.mjs';
import { docx, inlineRows, line, listed, wordTable, xlsx } from './office-files.mjs';
import { capital, inRowsOf, lines, readAll, readFrom, wordsIn } from './reading.mjs';

const KIDS = loadBuiltIn(KIDS_1);
const oneOf = (words) => fc.noBias(fc.nat(words.length - 1)).map((index) => words[index]);
const listOf = (word) => fc.uniqueArray(word, { minLength: 4, maxLength: 24, size: 'max' });

const ALL = wordsIn({ dictionary: KIDS });
/** The words that a reader is tempted to take for something else come up a third of the time. */
const TRICKY = `a the to of i monday total one word level list key front back question answer
  name date class year week lesson number note kind score spelling english french`.split(/\s+/);
const hardWord = fc.oneof(
  { arbitrary: oneOf(ALL), weight: 2 },
  { arbitrary: oneOf(TRICKY), weight: 1 },
);

const joined = (separator) => (words, width) =>
  lines(inRowsOf(width, words), (row) => row.join(separator));

/** Each writes words in rows of some width. People type these. */
const TYPED = {
  lines: (words) => words.join('\n'),
  bullets: (words) => lines(words, (word) => `• ${word}`),
  numbers: (words) => lines(words, (word, at) => `${at + 1}. ${word}`),
  commas: joined(', '),
  semicolons: joined('; '),
  spaces: joined(' '),
  gaps: joined('    '),
  tabs: joined('\t'),
  'bare commas': joined(','),
  weeks: (words, width) =>
    lines(inRowsOf(width, words), (row, at) => `Week ${at + 1}\n${row.join(', ')}\n`),
  levels: (words, width) => `1\n${joined(' ')(words, width)}\n2\n`,
};

/** By file name. */
const FORMATS = {
  ...Object.fromEntries(Object.entries(TYPED).map(([name, write]) => [`${name}.txt`, write])),
  'marks.txt': (words) =>
    lines(words, (word, at) => word + ['', ' •', '*', '.', ':', '!', ' ✓'][at % 7]),
  'slashes.txt': joined('/'),
  'dashes.txt': joined(' - '),
  'dots.txt': joined(' • '),
  'meanings.txt': (words) => lines(words, (word) => `${word} - a thing to know`),
  'counts.txt': (words) => lines(words, (word, at) => `${word} ${900 - at}`),
  'labels.txt': (words, width) =>
    lines(inRowsOf(width, words), ([label, ...row]) => `${label}: ${row.join(', ')}`),
  'nested.txt': (words, width) =>
    lines(words, (word, at) => `${at % width ? '    ' : ''}- ${word}`),
  'half bulleted.txt': (words, width) =>
    lines(words, (word, at) => (at % width ? `- ${word}` : word)),
  'paragraphs.txt': (words, width) =>
    lines(inRowsOf(width, words), (row) => `${row.join('\n')}\nWe like to learn these.\n`),
  'column.csv': TYPED.lines,
  'grid.csv': joined(','),
  'grid.tsv': joined('\t'),
  'headed.csv': (words, width) =>
    `Word,Meaning,Notes\n${lines(inRowsOf(width, words), ([word, ...row]) => `${word},a thing to know,"${row.join(', ')}"`)}`,
  'anki.txt': (words, width) => `#separator:tab\n#deck column:1\n${joined('\t')(words, width)}`,
  'stems.dic': (words) => `${words.length}\n${lines(words, (word) => `${word}/SM`)}`,
  'table.md': (words, width) => joined(' | ')(words, width).replace('\n', '\n---|---\n'),
  'headings.md': (words, width) =>
    lines(words, (word, at) => (at % width ? `- ${word}` : `## ${word}`)),
  'code.md': ([word, ...words]) => `- ${word}\n\n\`\`\`sh\n${words.join('\n')}\n\`\`\``,
  'rows.json': (words, width) => JSON.stringify(inRowsOf(width, words)),
  'records.json': (words, width) =>
    JSON.stringify(inRowsOf(width, words).map(([word, ...also]) => ({ word, more: { also } }))),
  'unnamed.json': (words, width) =>
    JSON.stringify(inRowsOf(width, words).map(([name, ...also]) => ({ name, also }))),
  'keyed.json': (words) =>
    JSON.stringify(Object.fromEntries(words.map((word) => [word, 'a thing to know']))),
  'groups.yaml': ([word, ...words], width) =>
    `config:\n  voice: ${word}\n  max_words: 7\n${lines(inRowsOf(width, words), (row, at) => `set${at}: [${row.join(', ')}]`)}`,
  'grid.xlsx': (words, width) => xlsx([{ rows: inlineRows(inRowsOf(width, words)) }]),
  'sheets.xlsx': (words, width) =>
    xlsx(
      inRowsOf(width, words).map((row, at) => ({
        rows: inlineRows(inRowsOf(1, row)),
        state: at === 1 ? 'hidden' : 'visible',
      })),
    ),
  'grid.docx': (words, width) => docx(wordTable(inRowsOf(width, words))),
  'bold.docx': (words, width) => docx(wordTable(inRowsOf(width, words), '<w:b/>')),
  'mixed.docx': ([title, caption, ...words], width) =>
    docx(
      line(title, '<w:pStyle w:val="Title"/>') +
        line(caption) +
        wordTable([[words.slice(0, width).join('\n')]]) +
        lines(words.slice(width), (word) => line(word, listed())),
    ),
};

/** The words that were not taken. Any that there are must be counted, and --all must give them. */
function lostFrom(content, name, words) {
  const all = wordsIn(readAll(content, name));
  expect(all, `${content}`).to.include.members(words);
  let reading;
  try {
    reading = readFrom(content, name);
  } catch (error) {
    expect(error).to.be.instanceOf(WordGamesError).with.property('message').that.includes('--all');
    return words;
  }
  const { leftOut, shortfall } = reading;
  expect([...wordsIn(reading), ...leftOut].sort(), `${content}`).to.eql(all);
  if (leftOut.length > 0) {
    expect(shortfall).to.match(RegExp(`^left out ${leftOut.length} more .*: add --all$`));
  }
  return words.filter((word) => leftOut.includes(word));
}

describe('no word is lost unsaid', () => {
  const width = fc.integer({ min: 2, max: 6 });

  for (const [name, write] of Object.entries(FORMATS)) {
    it(`from ${name}`, () => {
      let emptyReadings = 0;
      check(
        fc.property(listOf(hardWord), width, fc.boolean(), (words, width, hasCapitals) => {
          const lost = lostFrom(
            write(hasCapitals ? words.map(capital) : words, width),
            name,
            words,
          );
          if (lost.length === words.length) emptyReadings++;
        }),
        60,
      );
      // Refusing every file would keep the contract too, and be of no use.
      expect(emptyReadings).to.be.at.most(3);
    });
  }

  it('and at most 4 in 2,000 typed lists of easy words need --all', () => {
    let short = 0;
    const layout = fc.constantFrom(...Object.values(TYPED));
    check(
      fc.property(listOf(oneOf(KIDS.words(1))), width, layout, (words, width, write) => {
        if (lostFrom(write(words, width), 'list.txt', words).length > 0) short++;
      }),
      2000,
    );
    expect(short).to.be.at.most(4);
  });

  it('and the samples that once lost words need no option', () => {
    const samples = JSON.parse(read(fixture('lost-words', 'expected.json')));
    for (const [name, { words }] of Object.entries(samples)) {
      const bytes = readFileSync(fixture('lost-words', name));
      const reading = () => wordsIn(readList(bytes, { source: name, needsWords: true }));
      if (words === undefined) expect(reading, name).to.throw(WordGamesError, /holds no words/);
      else expect(reading(), name).to.eql(words);
    }
  });
});
