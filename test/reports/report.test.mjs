import { existsSync, readdirSync } from 'node:fs';
import { expect } from 'chai';
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { weekOf, weeksBetween } from '#src/core/dates';
import { widthOf } from '#src/core/layout';
import {
  HINT_COPIER,
  IMPROVER,
  playClass,
  REPEATER,
  STUBBORN_WORDS,
} from '../../scripts/seeded-class.mjs';
import { check } from '../support/properties.mjs';
import { fixture, read, useSandbox, wordgames, write } from '../support/sandbox.mjs';
import { hashOnlyList, lineWord, pupilGame, report, seededClass, wordLink } from './games.mjs';

const recordsOf = async (games, options = '') => (await report(games, `--json ${options}`)).records;
const playerOf = async (...games) => (await recordsOf(games))[0];
const rowsOf = async (games) => parse((await report(games, '--csv')).stdout, { columns: true });

describe('report', () => {
  useSandbox();

  it('keeps the games since a day', async () => {
    const games = [undefined, '2026-12-06', '2026-12-07'].map((date) => pupilGame('r', { date }));
    expect((await recordsOf(games, '--since 2026-12-07')).at(-1).games).to.equal(1);
    expect((await report(games, '--since 2027-01-01')).stderr).to.include('since 2027-01-01');
    expect((await report(games, '--since May')).status).to.equal(2);
  });

  it('says when a file is no longer UTF-8, and only then', async () => {
    const game = pupilGame('r', { name: 'Zoë' });
    const noticeFor = async (...parts) => {
      write('games.jsonl', Buffer.concat(parts.map((part) => Buffer.from(...[part].flat()))));
      return (await wordgames('report games.jsonl')).stderr;
    };
    expect(await noticeFor([game, 'latin1'], game)).to.match(
      /^games.jsonl is no longer UTF-8.*\n$/,
    );
    const torn = Buffer.from(game).subarray(0, game.indexOf('ë') + 1);
    for (const parts of [
      [[`\ufeff${game}`, 'utf16le']],
      [pupilGame('r', { name: '\ufffd' })],
      [pupilGame('r', { name: '李'.repeat(100_000) })],
      [torn, '\n', game],
    ]) {
      expect(await noticeFor(...parts)).to.not.include('UTF-8');
    }
  });

  it('helps with a mistyped name, and with a page given as an input', async () => {
    const games = [pupilGame('r', { name: 'Pupil' })];
    expect((await report(games, '--name Pupll')).stderr).to.include('Did you mean "Pupil"?');
    expect((await wordgames('report --html a.html')).stderr).to.include('--output a.html');
  });

  it('takes its format from the ending of --output, unless a flag gives one', async () => {
    const games = [pupilGame('r')];
    for (const options of ['a.HTML', 'a.csv', 'b.csv --json']) {
      await report(games, `--output ${options}`);
    }
    expect(['a.HTML', 'a.csv', 'b.csv'].map((file) => read(file)[0])).to.eql(['<', '\ufeff', '{']);
  });

  it('never replaces an office file, or a file of games', async () => {
    const game = pupilGame('r');
    for (const [file, text] of Object.entries({ 'a.xlsx': 'PK', 'b.pdf': '%', 'c.jsonl': game })) {
      write(file, text);
      expect([(await report([game], `--csv --output ${file}`)).status, read(file)]).to.eql([
        2,
        text,
      ]);
    }
  });

  describe('on the seeded class', () => {
    it('is given the same games every time', () => {
      expect([...playClass()]).to.eql(seededClass());
    });

    it('has the figures of each kind of pupil', async () => {
      const records = await recordsOf(seededClass());
      const of = (wanted) => records.find(({ name }) => name === wanted).wordlink;
      const [first, second, third] = of(IMPROVER).weeks.map(({ firstTry }) => firstTry);
      expect(second).to.be.within(first + 0.1, third - 0.1);
      expect(of(HINT_COPIER).words).to.equal(of(IMPROVER).words);
      expect(of(HINT_COPIER).firstTry).to.be.below(0.3);
      const worst = of(REPEATER).practise.slice(0, 2);
      expect(worst.map(({ word }) => word)).to.have.members(STUBBORN_WORDS);
      expect(records.at(-1)).to.include({ type: 'summary', players: 12, games: 144, skipped: 0 });
    });

    it('shows a row for each pupil, with a trend', async () => {
      const { stdout, stderr, status } = await report(seededClass());
      expect([status, stderr]).to.eql([0, '']);
      expect(stdout).to.match(/^12 players, 144 games, 30 Nov to 17 Dec 2026\n/);
      expect(stdout).to.match(/^ {2}Pupil 3 +9 +90 +\d\d% +\d+ +[▂▃▄][▅▆][▇█]$/m);
    });

    it('fits 80 columns, with a table for each game', async () => {
      const { lines } = await report([...playClass({ pupils: 10, weeks: 9 })]);
      expect(lines.filter((line) => widthOf(line) > 80)).to.eql([]);
      expect(lines.filter((line) => /^ {2}name +games/.test(line))).to.have.length(2);
    });
  });

  describe('players', () => {
    const namesOf = async (names, options) => {
      const records = await recordsOf(
        names.map((name) => wordLink(['cat'], { name })),
        options,
      );
      return records.slice(0, -1).map(({ name, wordlink }) => [name, wordlink.games]);
    };

    it('are one whatever the case and spacing, under the first spelling', async () => {
      const names = [undefined, 'Zoe\u0308', ' Pupil 10', 'pupil  10', 'ZOË', 'Pupil 2', ' \u200b'];
      expect(await namesOf(names)).to.eql([
        ['Pupil 2', 1],
        ['Pupil 10', 2],
        ['Zoe\u0308', 2],
        [null, 2],
      ]);
    });

    it('may have the names of built-in properties', async () => {
      const names = ['__proto__', 'constructor', 'null'];
      expect(await namesOf(names)).to.eql(names.map((name) => [name, 1]));
    });

    it('are kept to one by --name', async () => {
      expect(await namesOf(['A', 'B', 'b'], '--name b')).to.eql([['B', 2]]);
    });

    it('cannot drive the terminal or a spreadsheet', async () => {
      const games = [wordLink(['cat'], { name: '=1+1\x1b[2J' })];
      expect((await report(games)).stdout).to.include('=1+1\\u001b[2J');
      expect((await rowsOf(games))[0].name).to.equal("'=1+1\\u001b[2J");
    });
  });

  describe('firstTry', () => {
    const CASES = {
      "counts player 1's turns only": [['cat', 'zzz', 'tap', 'pig'], 1],
      'is not rounded': [['cat', 'tap', 'zzz', 'pig', 'gun', 'net'], 2 / 3],
      'is not raised by a copied hint': [['/hint', 'cat'], 0],
      'leaves out a turn that is only a quit': [['cat', 'tap', '/quit'], 1],
      'counts a turn that ends in a quit': [['cat', 'tap', 'pzz', '/quit'], 1 / 2],
      'counts giving up': [['cat', 'tap', '/giveup'], 1 / 2],
      'is null with no turns': [['/quit'], null],
    };
    for (const [title, [moves, share]] of Object.entries(CASES)) {
      it(title, async () => {
        expect((await playerOf(wordLink(moves))).wordlink.firstTry).to.equal(share);
      });
    }
  });

  describe('weeks', () => {
    it('start on Monday, across New Year too, and leave out games with no date', async () => {
      const dates = ['2027-01-04', '2027-01-03', undefined, '2026-12-28'];
      expect(await playerOf(...dates.map((date) => wordLink(['cat'], { date })))).to.eql({
        type: 'player',
        name: null,
        wordlink: {
          ...{ games: 4, words: 4, firstTry: 1, hints: 0, practise: [], lists: [] },
          weeks: [
            { week: '2026-12-28', games: 2, words: 2, firstTry: 1 },
            { week: '2027-01-04', games: 1, words: 1, firstTry: 1 },
          ],
        },
        lineword: null,
      });
    });

    it('hold every day in the seven that follow a Monday', () => {
      const range = { min: new Date('0001-01-01'), max: new Date('9999-12-31') };
      check(
        fc.property(fc.date({ ...range, noInvalidDate: true }), (day) => {
          const date = day.toISOString().slice(0, 10);
          expect(new Date(weekOf(date)).getUTCDay()).to.equal(1);
          expect(weeksBetween(weekOf(date), date)).to.be.within(0, 6 / 7);
        }),
      );
    });

    it('show a dot for one that a player missed', async () => {
      const played = [
        ['A', '2026-12-07'],
        ['B', '2026-12-14'],
        ['A', '2026-12-21'],
      ];
      const rows = await rowsOf(played.map(([name, date]) => wordLink(['cat'], { name, date })));
      expect(rows.map((row) => row['wordlink.weeks'])).to.eql(['█·█', '·█·']);
    });
  });

  describe('slips in free play', () => {
    const practiseOf = async (...games) => (await playerOf(...games)).wordlink.practise;

    it('are the words that ended the turns, commonest first', async () => {
      const games = [
        ['frend', 'friend'],
        ['sayd', 'sed', 'said'],
        ['sed', 'said'],
      ];
      expect(await practiseOf(...games.map((moves) => wordLink(moves)))).to.eql([
        { word: 'said', count: 3, tries: ['sed', 'sayd'] },
        { word: 'friend', count: 1, tries: ['frend'] },
      ]);
    });

    it('are not guessed from a near focus word where the turn ended otherwise', async () => {
      const game = wordLink(['elefant', 'egg'], { focus: ['elephant', 'tiger'] });
      expect(await practiseOf(game)).to.eql([{ word: null, count: 1, tries: ['elefant'] }]);
    });

    it('are never guessed', async () => {
      const game = wordLink(['elefant', 'xqzk', 'xqzk', 'egg'], { focus: ['tiger'] });
      expect(await practiseOf(game)).to.eql([
        { word: null, count: 2, tries: ['xqzk'] },
        { word: null, count: 1, tries: ['elefant'] },
      ]);
    });

    it("come from no other fault, from nothing but letters, and not from player 2's", async () => {
      const game = wordLink(['c4t', 'ca\u200bt', 'cat', 'tapp', 'tap', 'dog', 'tap', 'pig']);
      expect(await practiseOf(game)).to.eql([]);
    });

    it('count their players in the summary', async () => {
      const games = ['A', 'B', 'b'].map((name) => wordLink(['sed', 'said'], { name }));
      expect((await recordsOf(games)).at(-1).practise).to.eql([
        { word: 'said', count: 3, players: 2, tries: ['sed'] },
      ]);
    });

    it('show no rude word', async () => {
      const { stdout } = await report([wordLink(['shit', 'ab'.repeat(30), 'cat'])]);
      expect(stdout).to.match(
        /Word meant not known: (ab){30},\s+\(hidden\)\n\n\(hidden\) stands for/,
      );
    });
  });

  describe('LineWord', () => {
    it('scores only games of 180 seconds with no cheat', async () => {
      const { lineword } = await playerOf(
        lineWord(['gusty'], { date: '2026-12-22' }),
        lineWord(['guts', { action: 'cheat', at: 180_000 }], { date: '2026-12-23' }),
        lineWord(['c', 'gusty', 'guts'], { date: '2026-12-01' }),
        lineWord(['gusty', 'guts'], { seconds: 60 }),
        lineWord(['gusty', 'guts'], { untimed: true }),
      );
      const figures = { games: 2, best: 2, mean: 1.5 };
      expect(lineword).to.eql({
        ...figures,
        other: 3,
        weeks: [{ week: '2026-12-21', ...figures }],
      });
    });

    it('leaves out a chosen board, a move limit, and a game stopped with no word', async () => {
      const { lineword } = await playerOf(
        lineWord(['gusty'], { board: 'tysug'.repeat(5) }),
        lineWord(['gusty'], { maxMoves: 5 }),
        lineWord(['zzz', 'q']),
        lineWord([{ word: 'gusty', at: 180_000 }]),
      );
      expect(lineword).to.include({ games: 1, best: 0, other: 3 });
      const { stdout } = await report([lineWord(['q'])], '--html');
      expect(stdout).to.include('<dt>Other games</dt><dd>1').and.not.include('<dt>Games');
    });

    it('has no best or mean without such a game', async () => {
      const { lineword } = await playerOf(lineWord(['gusty'], { untimed: true }));
      expect(lineword).to.eql({ games: 0, best: null, mean: null, other: 1, weeks: [] });
    });
  });

  describe('input and output', () => {
    it('are the saved games by default, and not stdin', async () => {
      write('home/games.jsonl', wordLink(['cat'], { name: 'Saved' }));
      const { records } = await wordgames('report --json', wordLink(['cat'], { name: 'Piped' }));
      expect(records.map(({ name }) => name)).to.eql(['Saved', undefined]);
    });

    it('take every released game', async () => {
      const { records } = await wordgames(['report', '--json', fixture('games')]);
      expect(records.at(-1)).to.include({
        games: readdirSync(fixture('games')).length,
        skipped: 0,
      });
    });

    it('leave out games that do not verify, and say why', async () => {
      const forged = lineWord(['guts']).replaceAll('"score":1', '"score":99');
      const games = ['junk\n', forged, forged, forged, lineWord(['gusty'])];
      const { records, stderr, status } = await report(games, '--json');
      expect([status, records[0].lineword.best, records[1].skipped]).to.eql([0, 2, 4]);
      expect(stderr).to.match(/^Left out 4 games[^]*line 3: "score" is 99[^]*and 1 more/);
    });

    it('print nothing, and exit 2, if one of the paths is missing', async () => {
      write('a.jsonl', wordLink(['cat'], { name: 'A' }));
      for (const path of ['b.jsonl', 'b*.jsonl', 'b.jsonl:3']) {
        const { status, stdout, stderr } = await wordgames(`report a.jsonl ${path}`);
        expect([status, stdout]).to.eql([2, '']);
        expect(stderr).to.include(`${path}: it cannot be read`);
      }
    });

    it('say so when there is no game, with exit code 1, and write no file', async () => {
      write('a.jsonl', wordLink(['cat'], { name: 'A' }));
      for (const [options, notice] of [
        ['', 'none is saved in'],
        ['a.jsonl --name B', 'No games to report for "B".'],
      ]) {
        const { status, stdout, stderr } = await wordgames(`report ${options} --html --output out`);
        expect([status, stdout, existsSync('out')]).to.eql([1, '', false]);
        expect(stderr).to.include(notice);
      }
    });

    it('use --dict only for games stored as a hash', async () => {
      write('big.txt', hashOnlyList());
      const hashed = (await wordgames('wordlink play --json --dict big.txt', ['zzb'])).stdout;
      const summaryWith = async (options) =>
        (await recordsOf([hashed, wordLink(['cat']), lineWord(['guts'])], options)).at(-1);
      expect(await summaryWith('')).to.include({ games: 2, skipped: 1 });
      expect(await summaryWith('--dict big.txt')).to.include({ games: 3, skipped: 0 });
      expect(await summaryWith('--dict classic')).to.include({ games: 2, skipped: 1 });
    });

    it('save CSV that Excel reads, with the same columns whatever was played', async () => {
      await report([lineWord(['gusty'], { name: 'A' })], '--csv --output a.csv');
      expect(read('a.csv')).to.equal(
        '\ufeffname,wordlink.games,wordlink.words,wordlink.firstTry,wordlink.hints,wordlink.weeks,' +
          'lineword.games,lineword.best,lineword.mean,lineword.other,lineword.weeks,remarks,practise,list.right,list.size,list.first,list.asked,list.date\n' +
          'A,,,,,,1,2,2,0,,,,,,,,\n',
      );
    });

    it('never replace the saved games, and take one format', async () => {
      write('home/games.jsonl', wordLink(['cat']));
      const over = await wordgames('report --output home/games.jsonl');
      expect([over.status, read('home/games.jsonl')]).to.eql([2, wordLink(['cat'])]);
      expect((await wordgames('report --csv --html')).stderr).to.match(/--csv and --html/);
    });
  });

  it('leaves hints and cheats to be seen in the table of grade', async () => {
    const games = wordLink(['/hint', '/hint', 'cat']) + lineWord(['c', 'guts']);
    expect((await wordgames('grade', games)).stdout).to.match(
      /words +hints +cheats .*\n.*wordlink .* 1 +2 {8}.*\n.*lineword .* 1 {8,}1 /,
    );
  });
});
