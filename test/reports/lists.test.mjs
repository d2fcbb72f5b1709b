import { expect } from 'chai';
import { parse } from 'csv-parse/sync';
import { read, useSandbox, wordgames, write } from '../support/sandbox.mjs';
import { spell } from '../support/spelling.mjs';
import { lineWord, pupilGame, report, wordLink } from './games.mjs';

const game = async (name, day, list, tries) =>
  (await spell(list, tries, `--name ${name} --date 2026-${day}`)).stdout;
const listsOf = async (games, options = '') =>
  Object.fromEntries(
    (await report(games, `--json ${options}`)).records
      .slice(0, -1)
      .map(({ name, wordlink }) => [name, wordlink?.lists]),
  );
const results = ({ words }) => words.map(({ result }) => result);
const pagesOf = async (games, options = '') => [
  (await report(games, options)).stdout,
  (await report(games, `--html ${options}`)).stdout,
];

describe("the report on the weeks' lists", () => {
  useSandbox();

  it('has each word as it was answered, and nothing for an unfinished turn', async () => {
    const tries = {
      girl: ['gril'],
      house: ['hose', 'hows'],
      rabbit: ['?'],
      said: ['/x'],
      when: ['wen', '?'],
    };
    const games = [
      await game('A', '12-07', Object.keys(tries), tries),
      await game('B', '12-08', ['when'], { when: ['wen', null] }),
    ];
    const { A, B } = await listsOf(games);
    expect(results(A.at(-1))).to.eql(['corrected', 'copied', 'copied', 'right', 'copied']);
    expect(A.at(-1).words[1]).to.eql({ word: 'house', result: 'copied', typed: ['hose', 'hows'] });
    expect(B).to.eql([
      { date: '2026-12-08', words: [{ word: 'when', result: null, typed: ['wen'] }] },
    ]);
  });

  it('keeps the latest list when a pupil catches up, also for one pupil or since a day', async () => {
    const games = [
      await game('B', '12-16', ['cat']),
      await game('A', '12-07', ['cat']),
      await game('A', '12-14', ['dog']),
      await game('B', '12-15', ['dog']),
    ];
    for (const options of ['', '--name B', '--since 2026-12-15']) {
      expect(
        (await listsOf(games, options)).B.map(({ date }) => date),
        options,
      ).to.eql(['2026-12-14', '2026-12-07']);
    }
  });

  it('erases nothing when a typo in the list is mended, and goes by the latest answer', async () => {
    const games = [
      await game('A', '12-07', ['dog', 'frend'], { dog: ['dg'] }),
      await game('B', '12-07', ['dog', 'friend']),
      await game('B', '12-08', ['dog', 'friend'], { dog: ['?'] }),
    ];
    const { A, B } = await listsOf(games);
    expect([A[0], B[0]].map(results)).to.eql([
      ['corrected', null],
      ['copied', 'right'],
    ]);
    const rows = parse((await report(games, '--csv')).stdout);
    expect(rows.map((row) => row.slice(-2).join())).to.eql(['list.right,list.size', '0,2', '1,2']);
  });

  it("keeps a pupil's own list, and its remark, when a newer list brings back one word", async () => {
    const words = ['said', 'girl', 'house', 'when', 'they', 'frog'];
    const games = [
      await game('A', '12-01', words, Object.fromEntries(words.map((word) => [word, ['?']]))),
      await game('B', '12-08', ['said', 'cat', 'dog', 'sun']),
    ];
    expect((await listsOf(games)).A.map(({ date }) => date)).to.eql(['2026-12-01']);
    const [text, html] = await pagesOf(games);
    expect(text).to.include('Right first time on 0 of the 6 words');
    expect(html).to.include(
      'The list of 8 Dec 2026 has no game yet. Its words: cat, dog, said, sun.',
    );
  });

  it('takes a line that was no move for no try, in every figure', async () => {
    const { records } = await report(
      [await game('A', '12-07', ['said'], { said: ['/x'] })],
      '--json',
    );
    expect(records[0].wordlink.firstTry).to.equal(1);
  });

  it("puts one day's games of the page in order by their ids, however they arrive", async () => {
    const withId = (text, id) => text.replace('"type":"start",', `"type":"start","id":"${id}",`);
    const first = withId(await game('A', '12-07', ['said'], { said: ['?'] }), '1796630000000-b');
    const second = withId(await game('A', '12-07', ['said']), '1796630600000-a');
    for (const games of [
      [first, second],
      [second, first],
    ]) {
      expect(results((await listsOf(games)).A[0])).to.eql(['right']);
    }
  });

  it('gives a parent the words that were copied with no slip, and those that were missed by absence', async () => {
    write('class.txt', 'A\nB\n');
    const games = [await game('A', '12-07', ['said'], { said: ['?'] })];
    const [, copier] = await pagesOf(games, '--class class.txt --name A');
    expect(copier)
      .to.match(/Words to practise[^]*said<\/b> <span>copied/)
      .and.not.include('None so far');
    const [, absent] = await pagesOf(games, '--class class.txt --name B');
    expect(absent).to.include('Its words: said.');
  });

  it('never saves the report over the class list', async () => {
    write('class.csv', 'A\n');
    const games = [await game('A', '12-07', ['said'])];
    const { status, stderr } = await report(games, '--class class.csv --output class.csv');
    expect([status, stderr.includes('one of the inputs'), read('class.csv')]).to.eql([
      2,
      true,
      'A\n',
    ]);
  });

  it('counts a --focus word only as far as the game shows', async () => {
    write('week.txt', 'said\nsun');
    const resultsAfter = async (lines) => {
      const { stdout } = await wordgames(
        'wordlink junior --players 2 --json --focus week.txt --seed 1',
        lines,
      );
      return results((await listsOf([stdout])).null[0]);
    };
    expect(await resultsAfter(['said'])).to.eql(['right', null]);
    expect(await resultsAfter(['sed', 'said'])).to.eql(['copied', null]);
    expect(await resultsAfter(['qqq', 'said'])).to.eql([null, null]);
    const hinted = (await wordgames('wordlink junior --json --focus week.txt --seed 1', ['?']))
      .records[1].hint;
    expect(await resultsAfter(['?', hinted])).to.have.members(['right', null]);
    expect(await resultsAfter(['?', '?', hinted])).to.have.members(['copied', null]);
  });

  it("never calls easy words of one's own choice good spelling", async () => {
    for (const options of [{}, { focus: ['rhythm', 'yacht'] }]) {
      const [, html] = await pagesOf([pupilGame('r'.repeat(12), options)]);
      expect(html)
        .to.include(options.focus ? 'Has answered 0 of the 2' : 'own choice')
        .and.not.include('Spelling well');
    }
    expect((await pagesOf([await game('A', '12-07', ['cat', 'dog'])]))[1]).to.include(
      'Spelling well',
    );
  });

  it("pins a slip only on the speller's first choice", async () => {
    const practise = async (...moves) =>
      (await report([wordLink(moves)], '--json')).records[0].wordlink.practise[0].word;
    expect([await practise('sno', 'sun'), await practise('sno', 'snow')]).to.eql([null, 'snow']);
    const [, html] = await pagesOf([wordLink(['sno', 'sun'])]);
    expect(html).to.include('after another try').and.not.include('>corrected<');
  });

  it('hides what is rude or is not one word, but not the words of the list', async () => {
    const rude = ['shit', 'stupid', 'b is a loser', 'bisstupid', 'f*ck'];
    const games = [
      await game('A', '12-07', ['church', 'said'], { said: rude }),
      wordLink([...rude, 'idiot', 'turd'], { name: 'B' }),
      lineWord(rude, { name: 'B' }),
    ];
    for (const page of await pagesOf(games)) {
      expect(page)
        .to.include('(hidden)')
        .and.include('church')
        .and.not.match(/shit|stupid|loser|f\*ck|idiot|turd/);
    }
  });

  it('names first those who need help most, and nobody who stopped long ago', async () => {
    const list = ['cat', 'dog', 'pig', 'hen'];
    const missing = (count) =>
      Object.fromEntries(list.slice(0, count).map((word) => [word, ['zz']]));
    const games = [await game('Gone', '09-07', list, missing(4))];
    for (const name of 'ABCDEFGHZ') {
      games.push(await game(name, '12-07', list, missing(name === 'Z' ? 4 : 2)));
    }
    const [text, html] = await pagesOf(games);
    expect(text)
      .to.match(/Could use some help\n {2}Z:/)
      .and.not.include('Gone:');
    const [note] = /Could use some help[^]*?<\/ul>/.exec(html);
    expect(note.match(/(?<=<bdi>)\w+/g).join('')).to.equal('ZABCDEFG');
    expect(html).to.include('Last played 7 Sep');
  });

  it('shows every word that a remark names', async () => {
    const old = [...'abcdefgh'].map((letter) => `z${letter}`);
    const games = [
      await game(
        'A',
        '09-07',
        old,
        Object.fromEntries(old.map((word) => [word, Array(5).fill('q')])),
      ),
    ];
    for (const day of ['07', '08', '09']) {
      games.push(await game('A', `12-${day}`, ['said'], { said: ['sed'] }));
    }
    expect((await pagesOf(games))[1]).to.match(
      /Misspelled &quot;said&quot;[^]*class="words"><li><b>said/,
    );
  });

  it('with --class has exactly its pupils, under any of their spellings', async () => {
    write('class.txt', "O'Pupil = Opupl, O Pupil\nAbsent\n");
    const games = ['O’Pupil', 'opupl', 'Visitor', undefined].map((name) =>
      wordLink(['cat'], { name }),
    );
    games.push(await game('Visitor', '12-07', ['dog']));
    const { records, stderr } = await report(games, '--class class.txt --json');
    expect(
      records.map(({ name, wordlink, games: count }) => count ?? [name, wordlink?.games]),
    ).to.eql([['Absent', undefined], ["O'Pupil", 2], 2]);
    expect(stderr).to.include('"Visitor", (no name)');
    const [text, html] = await pagesOf(games, '--class class.txt');
    expect([text.includes('The list'), html.includes('No games in this report')]).to.eql([
      false,
      true,
    ]);
    expect(
      (await report(games, '--class class.txt --name opupl --json')).records[0].wordlink.games,
    ).to.equal(2);
  });
});
