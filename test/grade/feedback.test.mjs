import { expect } from 'chai';
import { parseDictionary, solveLineWord } from '#src/index';
import { fixture, read, useSandbox, wordgames } from '../support/sandbox.mjs';
import { duel, lineWord, report } from '../reports/games.mjs';

/** Whoever plays `ab` loses to the reply `bc`. Playing `ac` wins at once, as the first word or after `da`. */
const dict = parseDictionary('ab\nac\nbc\nda');
const game = (names, ...moves) => duel(names, moves, { dict });
const forfeited = (text) =>
  text.replace('"resign","faults":[]', '"resign","faults":[],"forfeit":"timeout"');
const GAMES = [
  game(['rival', 'me'], 'da', 'ab', 'bc'),
  game(['rival', 'me'], 'ab', 'bc'),
  game(['other', 'rival'], 'ac'),
  game(['other', 'me'], 'ac'),
  forfeited(game(['other', 'me'], 'da', '/x', '/giveup')),
  game(['me', 'other'], 'ab', 'bc'),
].join('');

describe('grade --name', () => {
  useSandbox();
  const gradesOf = async (options, games = GAMES) =>
    (await wordgames(`grade --json ${options}`, games)).records.slice(0, -1);

  it("gives that player's games, each from their seat", async () => {
    const grades = await gradesOf('--name ME');
    const column = (name) => grades.map((grade) => grade[name]);
    expect(column('line')).to.eql([1, 6, 13, 16, 21]);
    expect(column('name')).to.eql(Array(5).fill('me'));
    expect(column('opponentName')).to.eql(['rival', 'rival', 'other', 'other', 'other']);
    expect(column('winner')).to.eql([2, 1, 2, 2, 2]);
    expect(column('words')).to.eql([1, 1, 0, 0, 1]);
    expect(column('blunders')).to.eql([1, 0, 0, 1, 1]);
    expect(column('opponentBlunders')).to.eql([1, 1, 0, 1, 0]);
    expect(column('held')).to.eql([0, 1, 0, 0, 0]);
    expect(grades[3]).to.include({ forfeit: 'timeout', invalid: 1 });
    const failed = (await gradesOf('--name me --require forfeit=null')).filter(
      ({ passed }) => !passed,
    );
    expect(failed.map(({ line }) => line)).to.eql([16]);
  });

  it('names the last blunder of each loss as the deciding move', async () => {
    expect((await gradesOf('--name me')).map(({ deciding }) => deciding)).to.eql([
      { n: 2, word: 'ab', better: 'ac' },
      null,
      null,
      { n: 3, word: null, better: 'ac' },
      { n: 1, word: 'ab', better: 'ac' },
    ]);
    const twice = game(['me', 'rival'], 'da', 'ab', '/giveup');
    const [{ moves, deciding }] = await gradesOf('', twice);
    expect(moves.map(({ mark }) => mark)).to.eql(Array(3).fill('blunder'));
    expect(deciding).to.eql({ n: 3, word: null, better: 'bc' });
  });

  it('is a page to act on', async () => {
    const { stdout, status } = await wordgames('grade --name me', GAMES);
    expect(status).to.equal(0);
    expect(stdout).to.match(
      /you won 1.*\n\nagainst +won +lost\nrival +1 +1\nother +0 +3\n\nForfeits:\n {2}timeout, 1 game: it gave no answer/,
    );
    expect(stdout.match(/^-:\d+ .*/gm)).to.eql([
      '-:1  (against rival) move 2, "ab" threw away a win that "ac" keeps',
      '-:13  (against other) never yours to win',
      '-:16  (against other) forfeit (timeout) at move 3; 1 line was no move; move 3, stopping threw away a win that "ac" keeps',
      '-:21  (against other) move 1, "ab" threw away a win that "ac" keeps',
    ]);
  });

  it('never calls a game unwinnable that the solver has not decided', async () => {
    const hard = parseDictionary(read(fixture('hard-lists', '500-a.txt')));
    const { stdout } = await wordgames(
      'grade --name a --budget 1',
      duel(['a', 'b'], ['/giveup'], { dict: hard }),
    );
    expect(stdout).to.include('no blunder is proven').and.not.include('never yours');
  });

  it("gives LineWord's costliest move, and none for a game at par", async () => {
    const best = solveLineWord({ seed: '42', best: 3 }).words.map(({ word }) => word);
    const games = [['guts', 'city', best[2]], best].map((moves) =>
      lineWord(moves, { name: 'me', maxMoves: 3, untimed: true }),
    );
    expect((await gradesOf('', games.join(''))).map(({ deciding }) => deciding)).to.eql([
      { n: 2, word: 'city', better: 'styptic' },
      null,
    ]);
    expect((await wordgames('grade --name me', games.join(''))).stdout.match(/^-:\d+ .*/gm)).to.eql(
      ['-:1  (seed 42) 8 points of 14; move 2, "city" cost most, as "styptic" scores 6'],
    );
  });

  it("fails for a name with no game, and for that player's damaged game", async () => {
    const nobody = await wordgames('grade --name rivel', GAMES);
    expect([nobody.status, nobody.stdout]).to.eql([1, '']);
    expect(nobody.stderr).to.include('Did you mean "rival"?');
    const damaged = `notes\n${GAMES.replace('"n":2', '"n":7')}`;
    const { status, stdout, stderr } = await wordgames('grade --name me', damaged);
    expect([
      status,
      /Not verified\n-:2 {2}line 4/.test(stdout),
      stderr.includes('Left out 1 piece'),
    ]).to.eql([1, true, true]);
    expect((await wordgames('grade --name other', damaged.replace('notes', ''))).status).to.equal(
      0,
    );
  });

  it('finds no second player in LineWord, whatever field of its own a game has', async () => {
    const claimed = lineWord(['gusty'], { name: 'Sam' }).replace(
      '"name"',
      '"names":["Sam","Pam"],"name"',
    );
    expect((await gradesOf('--name Sam', claimed)).map(({ status }) => status)).to.eql([
      'verified',
    ]);
    expect(await gradesOf('--name Pam', claimed)).to.eql([]);
    const { records } = await report([claimed], '--json');
    expect(records.slice(0, -1).map(({ name }) => name)).to.eql(['Sam']);
  });

  it("fails if a game is too damaged to show whose it was, since it may be that player's", async () => {
    expect((await wordgames('grade --name me', GAMES.slice(1))).status).to.equal(1);
  });

  it('says that a loss came by a refused word, also in a game that was lost already', async () => {
    const { stdout } = await wordgames('grade --name me', game(['rival', 'me'], 'da', 'debug: 1'));
    expect(stdout).to.include(
      'lost at move 2, as "debug: 1" was refused (wrong-letter, unknown-word)',
    );
    expect(stdout).not.to.include('FILE:LINE');
  });

  it('suggests no other name when the name was right', async () => {
    for (const command of ['select --where words>99', 'report - --since 2030-01-01']) {
      const both = game(['Sam', 'Pam'], 'ac') + game(['Pam', 'Tam'], 'ac');
      const { status, stderr } = await wordgames(`${command} --name Sam`, both);
      expect([status, stderr.includes('Did you mean')], command).to.eql([1, false]);
    }
  });
});

describe('many games of a match', () => {
  useSandbox();

  it('have their opponent, seed and reason in the table', async () => {
    const { lines } = await wordgames('grade', GAMES + lineWord(['q']));
    expect(lines[0]).to.match(/name +opponent +seed .* reason /);
    expect(lines[5]).to.match(/other +me .* forfeit: timeout /);
    expect(lines[7]).to.match(/ 42 .* quit /);
  });

  it('are each reviewed with --moves', async () => {
    const { stdout } = await wordgames('grade --moves', GAMES);
    expect(stdout.match(/^WordLink at/gm)).to.have.length(6);
    expect(stdout).to.match(/2 +P2 +ab +blunder +better: ac[^]*Total: 6 games/);
    expect(stdout).to.include('played by "rival" (P1) and "me" (P2)');
    expect(stdout).to.match(/2 +P2 +\(a line that was no move\)\n +3 +P2 +\(forfeit\)/);
  });

  it('count in the report for the player in either seat', async () => {
    const { records } = await report([GAMES], '--json');
    expect(
      records.map(
        ({ name, wordlink, games }) => games ?? `${name} ${wordlink.games} ${wordlink.words}`,
      ),
    ).to.eql(['me 5 3', 'other 4 4', 'rival 3 3', 6]);
    const own = (await report([GAMES], '--json --name me')).records;
    expect([own[0], own[1].players, own[1].games]).to.eql([records[0], 1, 5]);
  });
});
