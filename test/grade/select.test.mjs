import { existsSync, mkdirSync, readdirSync } from 'node:fs';
import { expect } from 'chai';
import { COLUMNS } from '#src/grade/columns';
import { duel, lineWord, wordLink } from '../reports/games.mjs';
import { fixture, read, useSandbox, wordgames, write } from '../support/sandbox.mjs';

const FIXTURES = readdirSync(fixture('games')).map((name) => read(fixture('games', name)));
const A = lineWord(['gusty'], { name: 'Pupil A', date: '2026-11-30' });
const B = lineWord(['gusty', 'guts'], { name: 'b', date: '2026-12-01', maxMoves: 3 });
const DUEL = duel(['b', 'pupil  a'], ['start', 'tea', 'and', '/giveup'], { dict: 'kids' });

describe('select', () => {
  useSandbox();
  beforeEach(() => write('g.jsonl', A + B + DUEL));
  const select = (...args) => wordgames(['select', ...args]);

  for (const [options, chosen] of [
    [[], [A, B, DUEL]],
    [
      ['--name', 'PUPIL A'],
      [A, DUEL],
    ],
    [
      ['--where', 'name=b'],
      [B, DUEL],
    ],
    [['--where', 'date>=2026-12-01'], [B]],
    [['--where', 'date<2026-12-01'], [A]],
    [['--where', 'date=null'], [DUEL]],
    [['--where', 'score>2'], [B]],
    [['--where', 'seed=42', '--where', 'score<3'], [A]],
    [['--where', 'ratio<1'], [B]],
    [['--name', 'b', '--where', 'winner=1'], [DUEL]],
    [['--name', 'pupil a', '--where', 'winner=2', '--where', 'opponentName=b'], [DUEL]],
    [['--name', 'pupil a', '--where', 'winner=1'], []],
  ]) {
    it(options.join(' ') || 'prints every game', async () => {
      expect(await select('g.jsonl', ...options)).to.include({
        stdout: chosen.join(''),
        status: chosen.length > 0 ? 0 : 1,
      });
    });
  }

  it('agrees with grade on every column of every fixture', async () => {
    const games = [...FIXTURES, DUEL];
    write('g.jsonl', games.join(''));
    const grades = (await wordgames('grade --json g.jsonl')).records.slice(0, -1);
    for (const column of COLUMNS.filter((name) => name !== 'problem')) {
      const value = grades.findLast((grade) => grade[column] !== null)?.[column] ?? null;
      const expected = games.filter((_, place) => grades[place][column] === value).join('');
      expect((await select('g.jsonl', '--where', `${column}=${value}`)).stdout, column).to.equal(
        expected,
      );
    }
  });

  it('keeps a game that it cannot rule out, and says how to drop it', async () => {
    const forged = A.replace('"score":2', '"score":9');
    write('g.jsonl', forged + B + DUEL);
    for (const test of ['score>0', 'passed=true', 'problem=null']) {
      const { status, stdout, stderr } = await select(
        'g.jsonl',
        '--where',
        test,
        '--where',
        'game=lineword',
      );
      expect([status, stdout], test).to.eql([0, forged + B]);
      expect(stderr).to.include('Kept 1 game').and.include('--where status=verified');
    }
    expect((await select('g.jsonl', '--where', 'status=mismatch')).stdout).to.equal(forged);
    expect((await select('g.jsonl', '--where', 'score>0', '--where', 'name=b')).stdout).to.equal(B);
  });

  it('prints the rest, and exits 1, for text that belongs to no game and for an empty file', async () => {
    write('notes.jsonl', `notes\n${B}`);
    write('empty.jsonl', '');
    expect(await select('notes.jsonl')).to.include({ status: 1, stdout: B });
    expect(await select('empty.jsonl', 'g.jsonl:1')).to.include({ status: 1, stdout: A });
  });

  it('saves with --output, but never over games, and nothing if none fits', async () => {
    expect((await select('g.jsonl', '--name', 'b', '--output', 'b.jsonl')).status).to.equal(0);
    expect((await select('g.jsonl', '--output', 'b.jsonl')).status).to.equal(2);
    expect(read('b.jsonl')).to.equal(B + DUEL);
    const none = await select('g.jsonl', '--name', 'Pupil E', '--output', 'none.jsonl');
    expect([none.status, none.stderr, existsSync('none.jsonl')]).to.eql([
      1,
      'No game has the name "Pupil E". Did you mean "Pupil A"?\nNo game fits.\n',
      false,
    ]);
  });

  for (const [args, cause] of [
    ['g.jsonl --where scor>1', 'Did you mean score>1?'],
    ['g.jsonl --where date>May', 'YYYY-MM-DD'],
    ['g.jsonl --where name>a', 'is text'],
    ['g.jsonl --where score', 'a test is'],
    ['missing.jsonl', 'no such file'],
    ['empty', 'no .jsonl file'],
  ]) {
    it(`refuses ${args}`, async () => {
      mkdirSync('empty');
      const { status, stdout, stderr } = await wordgames(`select ${args}`);
      expect([status, stdout]).to.eql([2, '']);
      expect(stderr).to.include(cause);
    });
  }
});

describe('FILE:LINE', () => {
  useSandbox();
  // A is on lines 1 to 3, and B on 6 to 9.
  beforeEach(() => write('g.jsonl', `${A}\nnotes\n${B}${wordLink(['cat'])}`));

  it('is the game at that line, for every command that reads games', async () => {
    for (const line of [6, 7, 9]) {
      expect((await wordgames(`select g.jsonl:${line}`)).stdout).to.equal(B);
    }
    for (const command of ['replay', 'grade']) {
      const { records } = await wordgames(`${command} --json g.jsonl:7 g.jsonl:1`);
      expect(records.map(({ source, line, games }) => games ?? `${source}:${line}`)).to.eql([
        'g.jsonl:6',
        'g.jsonl:1',
        2,
      ]);
    }
    expect((await wordgames('report --json g.jsonl:6')).records[0].name).to.equal('b');
    expect((await wordgames('grade g.jsonl:6 --output g.jsonl')).status).to.equal(2);
  });

  it('is refused for a line that is in no game', async () => {
    for (const line of [0, 4, 5, 99]) {
      for (const command of ['select', 'grade']) {
        const { status, stderr } = await wordgames(`${command} g.jsonl:${line}`);
        expect([status, stderr.includes(`Line ${line} of g.jsonl is in no game`)]).to.eql([
          2,
          true,
        ]);
      }
    }
  });

  it('gives way to a file that has such a name', async () => {
    write('g.jsonl:1', B);
    expect((await wordgames('select g.jsonl:1')).stdout).to.equal(B);
  });
});
