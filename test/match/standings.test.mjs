import { expect } from 'chai';
import { estimateMean } from '#src/match/standings';
import { grade, solveLineWord, startLineWord, startWordLink } from '#src/index';
import { BOARD, useSandbox, wordgames } from '../support/sandbox.mjs';

function played(game, lines) {
  for (const line of lines) if (game.next) game.play(line);
  game.stop();
  return game.transcript();
}

function lineWord(name, seed, words = 1, options = {}) {
  const best = solveLineWord({ seed, best: 3 }).words.map(({ word }) => word);
  return played(
    startLineWord({ name, seed, untimed: true, maxMoves: 3, ...options }),
    best.slice(0, words),
  );
}

const puzzle = (name, seed, options = {}) =>
  played(startWordLink({ name, seed, opponent: 'perfect', opening: 4, maxMoves: 5, ...options }), [
    '/giveup',
  ]);

const duel = (names, seed) =>
  played(startWordLink({ name: names[0], seed, players: 2, opening: 4 }), ['/giveup']).replace(
    '"name"',
    `"names":${JSON.stringify(names)},"name"`,
  );

const standings = (games, options = '') =>
  wordgames(`grade --standings --json ${options}`, games.join(''));

describe('grade --standings', () => {
  useSandbox();

  it('ranks equal scores 1, 1, 3, whatever the order of the games', async () => {
    const games = ['1', '2', '3'].flatMap((seed) => [
      lineWord('c', seed, 1),
      lineWord('b', seed, 2),
      lineWord('a', seed, 2),
    ]);
    const { records, stdout } = await standings(games);
    expect(records.slice(0, -1).map(({ rank, name }) => rank + name)).to.eql(['1a', '1b', '3c']);
    const ratios = grade(games.join(''))
      .filter(({ name }) => name === 'a')
      .map(({ ratio }) => ratio);
    const { mean, margin } = estimateMean(ratios);
    expect(records[0].score).to.be.closeTo(mean, 1e-9);
    expect(records[0].low).to.be.closeTo(mean - margin, 1e-9);
    expect((await standings(games.toReversed())).stdout).to.equal(stdout);
  });

  it('gives an interval as wide above the score as below it', async () => {
    const games = ['1', '2', '3', '4', '5', '6'].map((seed) => lineWord('a', seed, 2));
    const { mean, margin } = estimateMean(grade(games.join('')).map(({ ratio }) => ratio));
    const [{ low, high }] = (await standings(games)).records;
    expect(margin).to.be.within(0.01, Math.min(mean, 1 - mean));
    expect(low).to.be.closeTo(mean - margin, 1e-9);
    expect(high).to.be.closeTo(mean + margin, 1e-9);
  });

  it("has Student's interval", () => {
    // For these samples the standard error is 1, so the margin is the t of the tables.
    const margin = (count) => {
      const step = Math.sqrt(count - 1);
      return estimateMean(Array.from({ length: count }, (_, index) => (index % 2 ? step : -step)))
        .margin;
    };
    expect([2, 4, 6, 10, 50].map((count) => margin(count).toFixed(2))).to.eql([
      '12.71',
      '3.18',
      '2.57',
      '2.26',
      '2.01',
    ]);
  });

  describe('gives no ranking, and names the cause, for', () => {
    const CASES = {
      'not verified': () => [lineWord('a', '1').replace('"points":', '"points":1')],
      'focus words': () => [puzzle('a', '1', { focus: ['zorp'] })],
      'a goal': () => [puzzle('a', '1', { goal: 1 })],
      'chosen board': () => [lineWord('a', '1', 0, { board: BOARD })],
      'no name': () => [lineWord(undefined, '1')],
      'the game has no move limit': () => [lineWord('a', '1', 0, { maxMoves: undefined })],
      'no move limit': () => [puzzle('a', '1', { maxMoves: undefined })],
      'another kind': () => [puzzle('a', '1', { opponent: 'first' })],
      'differ in players': () => [puzzle('a', '1'), duel(['a', 'b'], '1')],
      'differ in dictionary': () => [lineWord('a', '1'), lineWord('b', '1', 0, { dict: 'kids' })],
      'differ in level': () => [puzzle('a', '1'), puzzle('b', '1', { level: 2 })],
      'differ in retries': () => [puzzle('a', '1'), puzzle('b', '1', { retries: 1 })],
      'differ in maxMoves': () => [puzzle('a', '1'), puzzle('b', '1', { maxMoves: 1 })],
      'differ in clock': () => [lineWord('a', '1'), lineWord('b', '1').replace('script', 'real')],
      'differ in seconds': () => [lineWord('a', '1'), lineWord('b', '1', 0, { untimed: false })],
      'differ in opening': () => [puzzle('a', '1'), puzzle('b', '1', { opening: 5 })],
      'both seats': () => [duel(['a', 'a'], '1')],
      'stands twice': () => [lineWord('a', '1'), lineWord('a', '1', 2)],
      '"a" on seed "1" stands twice': () => [
        lineWord('a', '1'),
        lineWord('b', '1'),
        lineWord('a', '1', 3).replace('"name"', '"names":["a","b"],"name"'),
      ],
      'and 39 more': () => Array(50).fill(lineWord('a', '1')),
      '"b" on seed "2" is missing': () => [
        lineWord('a', '1'),
        lineWord('b', '1'),
        lineWord('a', '2'),
      ],
      '"b" against "a" on seed "1" is missing': () => [duel(['a', 'b'], '1')],
      'holds no game': () => [],
    };
    for (const [cause, games] of Object.entries(CASES)) {
      it(cause, async () => {
        const { status, stdout, stderr } = await standings(games());
        expect([status, stdout]).to.eql([1, '']);
        expect(stderr).to.include(cause);
      });
    }
  });

  it('wants the seeds of --seeds, however many', async () => {
    const games = [lineWord('a', '1'), lineWord('a', '2')];
    expect((await standings(games, '--seeds 1..2')).status).to.equal(0);
    expect((await standings(games, '--seeds 2..999999999999')).stderr).to.match(
      /seed "3" is missing[^]*999,999,999,987 more/,
    );
    expect((await wordgames('grade --seeds 1..2')).status).to.equal(2);
  });

  it('fails a game against first that is relabelled perfect, by its blunders', async () => {
    const game = startWordLink({ name: 'a', seed: '1', opening: 4, maxMoves: 8 });
    while (game.next) game.play(game.legalWords()[0]);
    const relabelled = game.transcript().replace('"first"', '"perfect"');
    const { status, stderr } = await standings([relabelled], '--require opponentBlunders=0');
    expect(status).to.equal(1);
    expect(stderr).to.include('missed opponentBlunders=0');
  });
});

describe('the fields that a match needs', () => {
  useSandbox();

  it('follow the older columns', async () => {
    const { lines } = await wordgames('grade --csv', lineWord('a', '1', 0, { date: '2026-02-03' }));
    expect(lines[0]).to.match(
      /,cheats,date,invalid,forfeit,focus,opening,held,opponentName,opponentBlunders,unproven,opponentForfeit$/,
    );
    expect(lines[1]).to.match(/,0,2026-02-03,0,,,,,,,,$/);
  });

  it('count invalid lines, focus words and the words held', () => {
    const game = played(startWordLink({ dict: 'classic', focus: ['zebra'] }), [
      '/x',
      '{',
      'web',
      'eat',
      '/giveup',
    ]);
    const [{ moves, ...fields }] = grade(game);
    const own = moves.filter(({ player }) => player === 1).map(({ mark }) => mark);
    expect(fields).to.include({
      invalid: 2,
      focus: 1,
      opening: 0,
      forfeit: null,
      opponentName: null,
    });
    expect(fields.held)
      .to.equal(own.findIndex((mark) => mark !== 'best'))
      .and.be.above(0);
    expect(grade(puzzle('a', '1', { goal: 3 }))[0]).to.include({
      held: null,
      opponentBlunders: null,
      opening: 4,
    });
  });

  it('cannot be put on a record where they mean nothing', () => {
    const statusOf = (text) => grade(text)[0].status;
    expect(
      statusOf(lineWord('a', '1').replace('"faults":[]', '"faults":[],"forfeit":"exit"')),
    ).to.equal('mismatch');
    expect(statusOf(puzzle('a', '1').replace('"name"', '"names":["a","b"],"name"'))).to.equal(
      'mismatch',
    );
    expect(statusOf(duel(['a', 'b'], '1').replace('"name":"a"', '"name":"b"'))).to.equal(
      'mismatch',
    );
  });
});
