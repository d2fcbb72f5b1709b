import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import fc from 'fast-check';
import { WordGamesError } from '#src/core/errors';
import { ClassList } from '#src/report/class-list';
import { readNames } from '#src/words/reader/names';
import { check, wordOf } from '../support/properties.mjs';
import { fixture, read, useSandbox, wordgames, write } from '../support/sandbox.mjs';
import { docx, inlineRows, line, listed, wordTable, xlsx } from './office-files.mjs';
import { lines } from './reading.mjs';

const classOf = (content, source = 'class.csv') =>
  new ClassList(readNames(Buffer.from(content), source), source);

const NAMES = ['Alpha One', 'Bravo Two', 'Délta Three'];
/** A row for each pupil, in which G stands for the given name, F for the family name and N for a number. */
const each = (form) =>
  lines(NAMES, (name, at) => {
    const [G, F] = name.split(' ');
    return form.replace(/[GFN](?![a-z])/g, (mark) => ({ G, F, N: at + 1 })[mark]);
  });

/** The columns that school systems export, with invented pupils. */
const EXPORTS = {
  OneRoster: `sourcedId,role,username,givenName,familyName,middleName\nt1,teacher,et,Echo,Four,\n${each('uN,student,uN,G,F,x')}`,
  Clever: `School_id,Student_id,Last_name,Middle_name,First_name,Contact_name\n${each('7,10N,F,,G,Echo F')}`,
  'School Data Sync': `SIS ID,School SIS ID,Username,First Name,Last Name\n${each('10N,7,uN,G,F')}`,
  Seesaw: `Teacher First Name,Teacher Last Name,Class Name,Student Name,Student ID\n${each('Echo,Four,Oak,G F,N')}`,
  'Google Classroom': `Last Name,First Name,Email Address,Quiz\nDate,,,4 May\nPoints,,,10\nClass average,,,7\n${each('F,G,uN@school.example,7')}`,
  Canvas: `Student,ID,SIS User ID,Section\n    Points Possible,,,\n${each('G F,10N,uN,Oak')}\n"Student, Test",9,,Oak`,
  SIMS: `Class list report,Oak\nPrinted,4 May\n,\nLegal Surname,Legal Forename,Reg Group\n${each('F,G,Oak')}\nTotal: 3,,`,
  'a preferred name': `Forename,Surname,Preferred Name\n${each('G,F,x')}`,
  'Name beside Surname': `Surname,NAME,Parent name\n${each('F,G,Echo F')}`,
  'a full name too': `First name,Last name,Pupil's name\n${each('x,y,G F')}`,
  'numbers under Student': `Student,Name (first),Name (last)\n${each('10N,G,F')}`,
  'no heading': `Oak,,\n${each('N,G F,2019-05-0N')}`,
};

describe('a class list', () => {
  const samples = JSON.parse(read(fixture('class-lists', 'expected.json')));
  for (const [name, { names, groups = [], refused }] of Object.entries(samples)) {
    it(`gives what is expected of ${name}`, () => {
      const reading = () => classOf(readFileSync(fixture('class-lists', name)), name);
      if (refused) expect(reading).to.throw(WordGamesError, refused);
      else expect([reading().names, [...reading().groups.values()]]).to.eql([names, groups]);
    });
  }

  for (const [system, text] of Object.entries(EXPORTS)) {
    it(`may be an export, in any format: ${system}`, () => {
      const rows = text
        .split('\n')
        .map((row) => row.split(/,(?! )/).map((cell) => cell.replaceAll('"', '')));
      for (const [content, source] of [
        [text],
        [text, 'class.txt'],
        [`sep=;\n${lines(rows, (cells) => cells.join(';'))}`],
        [
          Buffer.from(`\ufeff${lines(rows, (cells) => `${cells.join('\t')}\r`)}`, 'utf16le'),
          'a.txt',
        ],
        [xlsx([{ rows: inlineRows(rows) }, { rows: inlineRows(rows) }])],
        [docx(line('Oak') + wordTable(rows))],
      ]) {
        expect(classOf(content, source).names, `${source}`).to.eql(NAMES);
      }
    });
  }

  it('may be typed, with titles, headings, numbers or bullets', () => {
    for (const content of [
      `Oak\n${each('N. G F')}`,
      `Names:\n${each('N)\tG  F ')}`,
      `Oak class 2026-27\n\n${each('G F\n')}`,
      `# checked in March\nPupil\n${each('• G F')}`,
      `Oak class\n=========\n${each('G F\n-----')}\n______`,
      `\`\`\`\nName,Group\n${each('G F,red')}\n-,-\n\`\`\``,
      `Surname, First name\n${each('F, G')}`,
      each('10N, G F, uN@school.example'),
      `### Oak\n| No | Name |\n|-|-|\n${each('| N | **G F** |')}`,
      JSON.stringify({ class: 'Oak', students: NAMES }),
      JSON.stringify({ oak: NAMES }),
      each('- firstName: G\n  lastName: F'),
      docx(line('Oak') + lines(NAMES, (name) => line(name, listed()))),
      docx(wordTable([[NAMES.join('\n')]])),
    ]) {
      expect(classOf(content, 'class.txt').names, `${content}`).to.eql(NAMES);
    }
  });

  it('keeps names that look like something else', () => {
    for (const names of [
      ['Pupil 1', 'Pupil 2'],
      ['One, Alpha', 'Child, Bravo'],
      ['Table 1', 'Table 2'],
      ['Alpha List', 'Bravo Page', 'Délta Three'],
      ['Alpha (Year 2)', 'Alpha (Year 3)', 'Bravo'],
      ['1041', '1042'],
      ['🐱', '🐶'],
    ]) {
      expect(classOf(names.join('\n'), 'class.txt').names).to.eql(names);
    }
    expect(classOf('Name\nOne, Alpha\nTwo, Bravo').names).to.eql(['One, Alpha', 'Two, Bravo']);
  });

  it('finds a pupil by their other spellings, and by no name if told to', () => {
    for (const source of ['class.txt', 'class.csv']) {
      const pupils = classOf('Pupil 1 = Pupl 1,Pupil one\nBravo=(no name); B', source);
      expect(['pupil ONE', 'b', null, 'pupil'].map((name) => pupils.find(name))).to.eql([
        'Pupil 1',
        'Bravo',
        'Bravo',
        undefined,
      ]);
    }
  });

  it('minds an old encoding only within a name', () => {
    const inLatin1 = (text) => classOf(Buffer.from(text, 'latin1'));
    expect(inLatin1('Name,Note\nAlpha,caf\xe9').names).to.eql(['Alpha']);
    expect(() => inLatin1('Alpha\nD\xe9lta')).to.throw(
      /line 2: .*not UTF-8.*Excel or Word.*"CSV UTF-8"/,
    );
  });

  it('is refused with the cause', () => {
    for (const [text, cause] of [
      [`Student ID,Parent name\n${each('N,G F')}`, /which column has the pupils' names.*"Name"/],
      [`Username\n${each('G')}`, /which column has the pupils' names/],
      ['Name,Group,Name,Group\nAlpha,red,Bravo,red', /which column/],
      ['A\n= B', /line 2: there is no name/],
      ["O'Pupil\no’pupil", /line 2: .* on line 1 too/],
      ['Name\n', /has no names/],
      ['a'.repeat(201), /too long/],
      [Array.from({ length: 2001 }, (_, number) => `P${number}`).join('\n'), /limit of 2,000/],
    ]) {
      expect(() => classOf(text), text.slice(0, 30)).to.throw(WordGamesError, cause);
    }
  });

  it('gives names or a clear error for any text', () => {
    const text = wordOf(['Name', 'Surname', 'Alpha', 'class', ...'1 \n,;\t"=.-@'], 0, 20);
    const isRead = (content, source) => {
      try {
        expect(classOf(content, source).names).not.to.include('');
      } catch (error) {
        expect(error).to.be.instanceOf(WordGamesError);
      }
    };
    check(fc.property(text, fc.constantFrom('a.txt', 'a.csv'), isRead), 1000);
  });
});

describe('--class', () => {
  useSandbox();

  it('shows whoever starts a game or the page the names, and what was taken for none', async () => {
    write('class.txt', `Oak class\n${each('G F')}`);
    for (const command of [
      ['wordlink', 'junior'],
      ['web', '--output', 'page.html'],
    ]) {
      const { stderr } = await wordgames([...command, '--class', 'class.txt']);
      expect(stderr).to.include('3 names: "Alpha One", "Bravo Two", "Délta Three".');
      expect(stderr).to.include('not taken for a pupil: "Oak class"');
    }
  });
});
