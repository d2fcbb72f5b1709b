// Invented files, in layouts that a teacher might use. Each must give these twelve words, and no others, with no option.
import { expect } from 'chai';
import { docx, inlineRows, line, listed, wordTable, xlsx } from './office-files.mjs';
import { capital, inRowsOf, lines, readFrom, wordsIn } from './reading.mjs';

const WORDS = 'answer because could friend house laugh money name often people school water'.split(
  ' ',
);
const [FIRST, SECOND] = [WORDS.slice(0, 6), WORDS.slice(6)];
const BOLD = '<w:b/>';

const rowsOf = (width, items = WORDS) => inRowsOf(width, items);
const numbered = (words, from = 1) => lines(words, (word, at) => `${at + from}. ${word}`);
const bullets = (words) => lines(words, (word) => line(word, listed()));
const sheet = (name, rows) => ({ name, rows: inlineRows(rows) });
const sentence = (word) => `Can you spell ${word} for me?`;

const FILES = {
  'a letter with rows.txt': `Dear families,\n\nHere are the words for this week. Please practise them every day.\n\n${lines(rowsOf(4), (row) => row.join(', '))}\n\nThank you,\nMrs Patel`,
  'two groups.txt': `Red group: ${FIRST.join(', ')}\nBlue group: ${SECOND.join(', ')}`,
  'days.txt': lines(
    rowsOf(4),
    (row, at) => `${['Monday', 'Tuesday', 'Friday'][at]}: ${row.join(', ')}`,
  ),
  'a bonus line.txt': `Spellings - Week 9\n${numbered(WORDS.slice(0, 11))}\nBonus word: water`,
  'extra words.txt': `${numbered(WORDS.slice(0, 9))}\nExtra: ${WORDS.slice(9).join(', ')}\nGood luck!`,
  'ticks and stars.txt': lines(
    WORDS,
    (word, at) => `- ${word}${[' ✓', '', ' *', ' ·', '…', ' -'][at % 6]}`,
  ),
  'full stops.txt': numbered(WORDS.map((word) => `${capital(word)}.`)),
  'one lost its number.txt': numbered(WORDS).replace('5. ', ''),
  'pasted pages.txt': `${numbered(FIRST)}\nPage 1 of 2\n${numbered(SECOND, 7)}\nPage 2 of 2`,
  'four pages.txt': lines(rowsOf(3), (row, at) => `${numbered(row, 3 * at + 1)}\n${at + 1}`),
  'numbered columns.txt': lines(
    FIRST,
    (word, at) => `${at + 1}. ${word}\t\t${at + 7}. ${SECOND[at]}`,
  ),
  'pairs with spaces.txt': lines(rowsOf(2), (row) => row.join(' ')),
  'a title above spaces.txt': `Year 2 Common Exception Words\n\n${lines(rowsOf(4), (row) => row.join(' '))}`,
  'a phrase in each week.txt': lines(
    rowsOf(3),
    (row, at) =>
      `Week ${at + 1}\n${row.join(', ')}, ${['ice cream', 'a lot of', 'thank you', 'in front of'][at]}\n`,
  ),
  'a phrase first.txt': `once upon a time, ${FIRST.join(', ')}\n${SECOND.join(', ')}`,
  'a phrase among tabs.txt': `${lines(rowsOf(3), (row) => row.join('\t'))}\nas well as`,
  'one meaning.txt': lines(WORDS, (word) =>
    word === 'often' ? 'often - many times, a lot' : word,
  ),
  'sentences beside.txt': numbered(WORDS.map((word) => `${word} - ${sentence(word)}`)),
  'slashes.txt': lines(rowsOf(2), (row, at) => (at % 2 ? row.join('/') : row.join('\n'))),
  'look cover write.csv': `Word,Look,Cover,Write,Check\n${lines(WORDS, (word) => `${word},,,,`)}`,
  'weeks across.csv': `Autumn spellings,,\nWeek 1,Week 2,Week 3\n${lines(rowsOf(3), (row) => row.join())}`,
  'weeks down.csv': `Week,Rule,Words\n${lines(rowsOf(4), (row, at) => `${at + 1},silent letters,"${row.join(', ')}"`)}`,
  'one odd cell.csv': lines(rowsOf(2), (row) => row.join()).replace(
    'could,friend',
    'could,a lot of\nfriend,',
  ),
  'a list and a table.md': `# Spellings\n\n${lines(FIRST, (word) => `- ${word}`)}\n\n| Word | Sentence |\n|-|-|\n${lines(SECOND, (word) => `| ${word} | ${sentence(word)} |`)}`,
  'a grid with a rule.md': lines(rowsOf(3), (row) => `| ${row.join(' | ')} |`).replace(
    '\n',
    '\n|-|-|-|\n',
  ),
  'settings.yaml': `app:\n  shuffle_words: yes\n  voice: slow\nlists:\n  autumn: [${FIRST}]\n  spring: [${SECOND}]`,
  'terms.json': JSON.stringify({
    school: 'Oak Lane',
    terms: rowsOf(4).map((list, at) => ({ week: at + 1, focus: 'silent letters', list })),
  }),
  'topics.json': JSON.stringify({ home: FIRST, town: SECOND }),
  'name and date.docx': docx(
    wordTable([['Name: ________', 'Date: ________']]) +
      line('Look, say, cover, write and check each word.') +
      bullets(WORDS),
  ),
  'all in a box.docx': docx(
    wordTable([
      [`This week we are learning these words.\n${lines(rowsOf(4), (row) => row.join(', '))}`],
    ]),
  ),
  'a merged title.docx': docx(wordTable([['Spellings'], ...rowsOf(3)], BOLD)),
  'practice columns.docx': docx(
    line('Spelling homework') +
      wordTable([['Spellings', 'Monday', 'Tuesday'], ...WORDS.map((word) => [word, '', ''])], BOLD),
  ),
  'look in the first column.docx': docx(
    wordTable(
      [['Look', 'Say', 'Cover', 'Write'], ...WORDS.map((word) => [word, '', '', ''])],
      BOLD,
    ),
  ),
  'two lists in cells.docx': docx(
    wordTable([
      ['Group A', 'Group B'],
      [numbered(FIRST), numbered(SECOND)],
    ]),
  ),
  'numbered cells.docx': docx(
    wordTable(FIRST.map((word, at) => [`${at + 1}.`, word, `${at + 7}.`, SECOND[at]])),
  ),
  'meanings side by side.docx': docx(
    wordTable(rowsOf(2).map((row) => row.flatMap((word) => [word, sentence(word)]))),
  ),
  'capitals with spaces.docx': docx(lines(rowsOf(3), (row) => line(capital(row.join(' '))))),
  'flash cards as headings.docx': docx(
    lines(WORDS, (word) => line(capital(word), '<w:pStyle w:val="Heading1"/>')),
  ),
  'a table and a challenge.docx': docx(
    wordTable([['Word', 'Sentence'], ...WORDS.slice(0, 10).map((word) => [word, sentence(word)])]) +
      line('Challenge words: school, water') +
      line('Thanks,'),
  ),
  'two tables.docx': docx(
    line('Easy') + wordTable(rowsOf(3, FIRST)) + line('Harder') + wordTable(rowsOf(2, SECOND)),
  ),
  'a cover with details.xlsx': xlsx([
    sheet('Cover', [['Spellings'], ['Class 3'], ['Autumn 2026']]),
    sheet('List', rowsOf(1, WORDS.map(capital))),
  ]),
  'a sheet of marks.xlsx': xlsx([
    sheet('Words', [['No', 'Word'], ...WORDS.map((word, at) => [at + 1, word])]),
    sheet('Marks', [
      ['Pupil', 'Score'],
      ['Ann', 9],
      ['Ben', 7],
      ['Cai', 10],
    ]),
  ]),
  'a heading on one sheet.xlsx': xlsx([
    sheet('Week 1', rowsOf(1, ['Words', ...FIRST])),
    sheet('Week 2', rowsOf(1, SECOND)),
  ]),
  'a row for each day.xlsx': xlsx([
    sheet(
      'Plan',
      rowsOf(4).map((row, at) => [['Monday', 'Tuesday', 'Friday'][at], ...row]),
    ),
  ]),
};

describe("a teacher's file gives its words:", () => {
  for (const [name, content] of Object.entries(FILES)) {
    it(name, () => expect(wordsIn(readFrom(content, name))).to.eql(WORDS));
  }
});
