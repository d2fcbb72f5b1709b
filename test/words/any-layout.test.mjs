import { expect } from 'chai';
import fc from 'fast-check';
import { WordGamesError } from '#src/core/errors';
import { KIDS_1, loadBuiltIn } from '#src/words/built-ins';
import { check } from '../support/properties.mjs';
import { docx, inlineRows, listed, paragraph, run, wordTable, xlsx } from './office-files.mjs';
import { inRowsOf, lines, readFrom, wordsOf } from './reading.mjs';

const RUNS = 100;

const KIDS = loadBuiltIn(KIDS_1).words(1);
const word = fc.nat(KIDS.length - 1).map((index) => KIDS[index]);
const phrase = fc
  .tuple(fc.constantFrom('a', 'the', 'to'), word, fc.constantFrom(' of ', ', ', ' and '), word)
  .map(([opener, first, link, last]) => `${opener} ${first}${link}${last}`);

/** Some meanings are one word. The first two are not, or nobody could tell the cards from a grid. */
const deck = fc.record({
  cards: fc
    .uniqueArray(fc.tuple(word, phrase, fc.option(word, { freq: 2 })), {
      selector: ([front]) => front,
      minLength: 3,
      maxLength: 12,
    })
    .map((cards) =>
      cards.map(([front, long, short], index) => [front, (index > 1 && short) || long]),
    ),
  heading: fc.tuple(
    fc.constantFrom('word', 'Word', 'WORD', 'headword', 'Term', 'Spelling words'),
    fc.constantFrom('meaning', 'Definition', 'NOTES', 'Remarks', 'hint'),
  ),
  cardHeading: fc.constantFrom(
    [],
    [['key', 'value']],
    [['Front', 'Back']],
    [['question', 'answer']],
  ),
  note: fc.constantFrom('', '# checked in March\n', 'Week 4\n', 'Learn these words at home.\n\n'),
  delimiter: fc.constantFrom(',', ';', '\t', '|'),
  separator: fc.constantFrom(' - ', ': ', ' = ', ' – ', '/////', '\t', '    '),
  marker: fc.constantFrom('', '- ', '* ', '• ', 'N. ', 'N) '),
});

const fronts = (cards) => cards.map(([front]) => front);
const marked = (marker, index) => marker.replace('N', index + 1);
const quoted = (cell) => (/[,\n]/.test(cell) ? `"${cell}"` : cell);
const table = (rows, delimiter) => lines(rows, (cells) => cells.map(quoted).join(delimiter));
const records = ({ cards, heading }) =>
  cards.map(([front, back]) => ({ [heading[1]]: back, [heading[0]]: front }));

const LAYOUTS = {
  'a word a line': ({ cards, note, marker }) =>
    note + lines(cards, ([front], at) => marked(marker, at) + front),
  'words and meanings': ({ cards, note, marker, separator }) =>
    note + lines(cards, (card, at) => marked(marker, at) + card.join(separator)),
  'some words with meanings': ({ cards, note }) =>
    note + lines(cards, (card, at) => (at % 2 ? card[0] : card.join(' - '))),
  'words above sentences': ({ cards, note }) =>
    note + lines(cards, ([front, back]) => `${front}\nWe saw ${back} today.\n`),
  'Scrabble definitions': ({ cards }) =>
    lines(cards, ([front, back]) => `${front.toUpperCase()} a ${back} [n -S]`),
  counts: ({ cards, note }) => note + lines(cards, ([front], at) => `${front} ${900 - 70 * at}`),
  'a grid': ({ cards, note, delimiter }) => note + table(inRowsOf(3, fronts(cards)), delimiter),
  'a table with a heading': ({ cards, note, heading, delimiter }) =>
    note + table([heading, ...cards], delimiter),
  'a table with the words last': ({ cards, note, heading, delimiter }) =>
    note +
    table(
      [heading, ...cards].map(([front, back], at) => [at ? `${at}` : 'No', back, front]),
      delimiter,
    ),
  'flash cards': ({ cards, note, cardHeading, delimiter }) =>
    note + table([...cardHeading, ...cards], delimiter),
  'cards whose backs span lines': ({ cards, delimiter }) =>
    table(
      cards.map(([front, back]) => [front, `${back}\n${back}`]),
      delimiter,
    ),
  Anki: ({ cards, delimiter }) =>
    `#separator:${delimiter}\n#html:true\n${table(
      cards.map(([front, back]) => [`<b>${front}</b>`, back]),
      delimiter,
    )}`,
  Markdown: ({ cards, note, heading }) =>
    `# Words\n\n${note}\n${lines([heading, ['---', '---'], ...cards], (cells) => `| ${cells.join(' | ')} |`)}`,
  'JSON records': (given) => JSON.stringify({ title: given.note, entries: records(given) }),
  'JSON keyed by word': ({ cards }) => JSON.stringify(Object.fromEntries(cards)),
  YAML: (given) =>
    lines(
      records(given),
      (record) =>
        `- ${Object.entries(record)
          .map((field) => field.join(': '))
          .join('\n  ')}`,
    ),
  Hunspell: ({ cards }) => `${cards.length}\n${lines(cards, ([front]) => `${front}/SM`)}`,
  Excel: ({ cards, note, heading }) =>
    xlsx([{ rows: inlineRows([[note.replace('# ', '')], heading, ...cards]) }]),
  'a table in Word': ({ cards, note, heading }) =>
    docx(paragraph(run(note)) + wordTable([heading, ...cards])),
  'a list in Word': ({ cards, note }) =>
    docx(paragraph(run(note)) + lines(cards, (card) => paragraph(run(card.join(' – ')), listed()))),
};

describe('known words, with random meanings, headings and notes, come back exactly from', () => {
  for (const [name, write] of Object.entries(LAYOUTS)) {
    it(name, () => {
      let refusals = 0;
      const comesBack = (given) => {
        let words;
        try {
          words = wordsOf(readFrom(write(given), 'the list'));
        } catch (error) {
          if (!(error instanceof WordGamesError)) throw error;
          refusals++;
          return;
        }
        expect(words, `${write(given)}`).to.equal(fronts(given.cards).sort().join(' '));
      };
      check(fc.property(deck, comesBack), RUNS);
      // A refusal is allowed, but refusing everything would be no reader.
      expect(refusals).to.be.at.most(RUNS / 20);
    });
  }
});
