import { readdirSync, readFileSync } from 'node:fs';
import { expect } from 'chai';
import { WordGamesError } from '#src/core/errors';
import { fixture } from '../support/sandbox.mjs';
import { docx, inlineRows, line, paragraph, run, wordTable, xlsx, zipOf } from './office-files.mjs';
import { readFrom, wordsOf } from './reading.mjs';

const BOLD = '<w:b/>';
const readBytes = (bytes, column) => readFrom(bytes, 'the list', column);
const inDocument = (...body) => wordsOf(readBytes(docx(body.join(''))));
const sheet = (name, ...rows) => ({ name, rows: inlineRows(rows) });

describe('Word and Excel files', () => {
  it('give their words as LibreOffice saves them', () => {
    for (const name of readdirSync(fixture('office'))) {
      const words = name.startsWith('table') ? 'cafe cat dog zebra2' : 'cafe cat dog zebra';
      expect(wordsOf(readBytes(readFileSync(fixture('office', name)))), name).to.equal(words);
    }
  });

  describe('as Word saves them', () => {
    it('join the runs of a word, and part words at tabs and line breaks', () => {
      const tabStop = '<w:tabs><w:tab w:val="left" w:pos="720"/></w:tabs>';
      const runs = `${run('c')}<w:proofErr/>${run('at')}<w:r><w:tab/><w:t>dog</w:t><w:br/></w:r>${run('emu')}`;
      expect(inDocument(paragraph(runs, tabStop))).to.equal('cat dog emu');
    });

    it('leave out what is deleted, moved away, hidden or only a field', () => {
      const runs = [
        '<w:del><w:r><w:delText>ant</w:delText><w:tab/></w:r></w:del>',
        `<w:moveFrom>${run('bee')}</w:moveFrom><w:ins>${run('cat')}</w:ins>`,
        run('cow', '<w:vanish/>'),
        '<w:r><w:instrText>PAGE</w:instrText></w:r>',
      ];
      expect(inDocument(paragraph(runs.join('')))).to.equal('cat');
    });

    it('read a text box once', () => {
      const box = `<mc:Choice>${line('dog')}</mc:Choice><mc:Fallback>${line('copy')}</mc:Fallback>`;
      expect(inDocument(paragraph(`${run('cat')}<w:r>${box}</w:r>`))).to.equal('cat dog');
    });

    it('take no word from a heading in any language, or from a bold title', () => {
      const heading = (text) => line(text, '<w:pStyle w:val="Titre1"/>');
      const body = heading('Animals') + line('cat') + heading('Level 2') + line('emu');
      expect(wordsOf(readBytes(docx(body)))).to.equal('cat emu2');
      expect(inDocument(paragraph(run('Animals', BOLD)), line('Cat'), line('Dog'))).to.equal(
        'cat dog',
      );
    });

    it('read a grid under a caption and a bold heading', () => {
      const grid = wordTable(
        [
          ['Pets', 'Birds'],
          ['Cat\nDog', 'Emu\nOwl'],
        ],
        BOLD,
      );
      expect(inDocument(line('Animals'), grid)).to.equal('cat dog emu owl');
    });

    it('keep the columns of a table in place after a merged cell', () => {
      const merged = `<w:tr><w:tc><w:tcPr><w:gridSpan w:val="2"/></w:tcPr>${line('Both')}</w:tc><w:tc>${line('dog')}</w:tc></w:tr>`;
      const table = wordTable([
        ['Week', 'Topic', 'Word'],
        ['1', 'pets', 'cat'],
      ]);
      expect(inDocument(table.replace('</w:tbl>', `${merged}</w:tbl>`))).to.equal('cat dog');
    });
  });

  describe('as Excel saves them', () => {
    it('join rich text, leave out readings, and place cells by their references', () => {
      const strings = [
        '<t>Word</t>',
        '<r><t>c</t></r><r><t>at</t></r><rPh><t>neko</t></rPh>',
        '<t>dog_x000D_</t>',
      ];
      const rows = [
        '<row r="2"><c r="A2" t="str"><v>Note</v></c><c r="AB2" t="s"><v>0</v></c></row>',
        '<row r="3"><c r="AB3" t="s"><v>1</v></c></row>',
        '<row r="4"><c r="A4" t="b"><v>1</v></c><c r="AB4" t="s"><v>2</v></c></row>',
        '<row r="5"><c r="AB5" t="str"><f>LOWER(X1)</f><v>emu</v></c></row>',
        '<row r="9"><c r="AB9" t="str"><v>Q&amp;A</v></c></row>',
      ];
      const shared = `<sst>${strings.map((string) => `<si>${string}</si>`).join('')}</sst>`;
      const reading = readBytes(
        xlsx([{ rows: rows.join('') }], { 'xl/sharedStrings.xml': shared }),
      );
      expect(wordsOf(reading)).to.equal('cat dog emu');
      expect(reading.skipped).to.include('"Q&A" (line 9)');
    });

    it('read each sheet of words, but no hidden sheet and no sheet of notes', () => {
      const reading = readBytes(
        xlsx([
          sheet('About', ['These are the words for this year.'], ['Version 2 of 3']),
          sheet('Level 1', ['cat'], ['dog']),
          sheet('Level 2', ['emu'], ['r2d2']),
          { ...sheet('Old', ['yak']), state: 'hidden' },
        ]),
      );
      expect(wordsOf(reading)).to.equal('cat dog emu2');
      expect(reading.leftOut).to.eql(['yak']);
      expect(reading.skipped).to.include('(sheet "Level 2", line 2)');
    });

    it('take a bold first row for a heading', () => {
      const styles =
        '<s><fonts><font/><font><b/></font></fonts><cellXfs><xf fontId="0"/><xf fontId="1"/></cellXfs></s>';
      const rows = inlineRows([['Animals'], ['Cat'], ['Dog']]).replace('<c ', '<c s="1" ');
      expect(wordsOf(readBytes(xlsx([{ rows }], { 'xl/styles.xml': styles })))).to.equal('cat dog');
    });

    it('obey a choice of column', () => {
      const bytes = xlsx([sheet('A', ['German', 'English'], ['Hund', 'dog'])]);
      expect(() => readBytes(bytes)).to.throw(WordGamesError, /"German"/);
      expect(wordsOf(readBytes(bytes, 'English'))).to.equal('dog');
    });
  });

  describe('as zip files', () => {
    it('count the words of a footer as left out', () => {
      const reading = readBytes(
        docx(line('cat') + line('dog'), { 'Word/Footer1.xml': line('emu') }),
      );
      expect([wordsOf(reading), reading.leftOut]).to.eql(['cat dog', ['emu']]);
    });

    it('may have Zip64 records', () => {
      const bytes = readFileSync(fixture('zip64', 'list.docx'));
      expect(wordsOf(readBytes(bytes))).to.equal('cat dog');
    });

    it('give their words or a clear error, whichever byte is spoilt', () => {
      const bytes = docx(line('cat') + line('dog'));
      const outcomes = new Set();
      for (let at = 4; at < bytes.length; at++) {
        try {
          outcomes.add(wordsOf(readBytes(bytes.with(at, ~bytes[at]))));
        } catch (error) {
          outcomes.add(error.code);
        }
      }
      expect([...outcomes].sort()).to.eql(['bad-list', 'cat dog']);
    });
  });

  describe('are refused when', () => {
    const saved = readFileSync(fixture('office', 'list.docx'));
    const stored = () => Buffer.from(docx(line('cat'), {}, { level: 0 }));
    const changed = (bytes, text, offset, byte) =>
      bytes.fill(byte, bytes.indexOf(text) + offset, bytes.indexOf(text) + offset + 1);
    const repeatedString = {
      'xl/sharedStrings.xml': `<sst><si><t>${'a'.repeat(2 ** 20)}</t></si></sst>`,
    };
    const CASES = {
      'cut short': [() => saved.subarray(0, 2000), /damaged/],
      'one letter is changed': [() => changed(stored(), 'cat', 0, 'b'), /damaged/],
      'packed data is spoilt': [() => Buffer.from(docx(line('cat'))).fill(255, 50, 70), /damaged/],
      'the XML is unfinished': [() => zipOf({ 'word/document.xml': '<w:p><w:t>ca' }), /damaged/],
      'the XML has no bottom': [() => docx('<a>'.repeat(1000)), /damaged/],
      'a string is missing': [
        () => xlsx([{ rows: '<row><c t="s"><v>4</v></c></row>' }]),
        /damaged/,
      ],
      'a sheet is missing': [() => zipOf({ 'xl/workbook.xml': '<sheet r:id="r1"/>' }), /damaged/],
      'Office has encrypted them': [() => Buffer.from('d0cf11e0a1b11ae10000', 'hex'), /password/],
      'they are another zip file': [() => zipOf({ 'a.xml': '<a/>' }), /no Excel or Word/],
      'they are OpenDocument': [
        () => zipOf({ mimetype: 'application/vnd.oasis.opendocument.text', 'content.xml': '<a/>' }),
        /is an OpenDocument file\. Save it as \.docx/,
      ],
      'they inflate past the limit': [
        () => docx(' '.repeat(2 ** 24), {}, { level: 1 }),
        /when it is unpacked, is over the limit of 16 MiB/,
      ],
      'one long string is used over and over': [
        () => xlsx([{ rows: '<row><c t="s"><v>0</v></c></row>'.repeat(17) }], repeatedString),
        /when it is unpacked, is over the limit of 16 MiB/,
      ],
      'the cells of a sheet have too many lines': [
        () => xlsx([sheet('A', ['a\n'.repeat(1_500_001), 'b'])]),
        /1,500,000 lines/,
      ],
      'far columns add up': [
        () => xlsx([{ rows: '<row><c r="XFD1"><v>1</v></c></row>'.repeat(300) }]),
        /4,000,000 cells/,
      ],
    };
    for (const [name, [make, cause]] of Object.entries(CASES)) {
      it(name, () => expect(() => readBytes(make())).to.throw(WordGamesError, cause));
    }
  });
});
