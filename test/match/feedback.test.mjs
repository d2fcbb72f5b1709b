import { readdirSync } from 'node:fs';
import { expect } from 'chai';
import { bot, match, quitter, standingsOf } from '../support/bots.mjs';
import { linesOf, read, useSandbox, wordgames, write } from '../support/sandbox.mjs';

describe('match --feedback', () => {
  useSandbox();
  beforeEach(() =>
    write('crash.cjs', "console.error('\\x1b[2Jloading'); require('./no-such-file');"),
  );
  const crashing = ['--bot', `crash="${process.execPath}" crash.cjs`];
  const expectOneScreen = (page) => {
    const rows = linesOf(page).reduce((sum, line) => sum + (Math.ceil(line.length / 80) || 1), 0);
    expect(rows, page).to.be.below(24);
  };

  it("writes the marks and each bot's page, with true lines, also after a late entry", async () => {
    const command =
      'wordlink match --seeds 1..2 --transcript t.jsonl --output marks.csv --feedback pages --resume';
    await match(command, crashing, quitter('wrong'));
    expect((await match(command, bot('good'), crashing, quitter('wrong'))).status).to.equal(0);
    expect(read('marks.csv')).to.match(/^\ufeffrank,name,.*\n1,good,8,1,/);
    expect(readdirSync('pages')).to.eql(['crash.txt', 'good.txt', 'wrong.txt']);
    const [crash, wrong] = [read('pages/crash.txt'), read('pages/wrong.txt')];
    expect(crash).to.match(/^"crash": rank 3 of 3, score 0\.000, as it never moved\n/);
    expect(crash).to.match(/Forfeited 6 games \(exit\)[^]*stderr: Error: Cannot find module/);
    expect(wrong).to.match(/Lost by a word that was refused: 6 games[^]*"q" was refused/);
    [crash, wrong].forEach(expectOneScreen);
    const places = [...wrong.matchAll(/(t\.jsonl:\d+) +\(against (\w+), seed (\d)\)/g)];
    expect(places).to.have.length(3);
    for (const [, place, opponentName, seed] of places) {
      const { records } = await wordgames(`grade ${place} --name wrong --json`);
      expect(records[0]).to.include({ opponentName, seed, winner: 2 });
    }
  });

  it('quotes a crash from an earlier run, and changes no game for it', async () => {
    const command = 'lineword match --seeds 1..3 --transcript t.jsonl --resume';
    await match(command, crashing);
    const before = read('t.jsonl');
    const { stderr } = await match(`${command} --feedback pages`, crashing);
    expect(read('pages/crash.txt')).to.include('Cannot find module').and.not.include('\x1b');
    expect([read('t.jsonl'), stderr.includes('Kept 3 games, and played 0')]).to.eql([before, true]);
  });

  it('gives each bot a file of its own inside the folder, whatever its name', async () => {
    const names = ['../../out', '..', 'a/b', 'a\\b', 'A:b', 'con', 'Zoë'];
    await match('lineword match --seeds 1 --feedback deep/pages', ...names.map(quitter));
    const pages = readdirSync('deep/pages').map((file) => read(`deep/pages/${file}`));
    expect(pages.map((page) => /^"(.*)": rank/.exec(page)[1])).to.have.members(names);
    expect([readdirSync('.'), readdirSync('deep')]).to.eql([['crash.cjs', 'deep'], ['pages']]);
  });

  it("refuses, before play, a page that would replace the user's dictionary", async () => {
    write('home/dictionary.txt', '1\ncat\n');
    const { status } = await match(
      'lineword match --seeds 1 --feedback home',
      quitter('dictionary'),
    );
    expect([status, read('home/dictionary.txt')]).to.eql([2, '1\ncat\n']);
  });

  it("replaces neither the instructor's notes nor a student's code", async () => {
    write('notes/a.txt', 'mine');
    write('class/a/run.txt', 'echo q');
    for (const option of ['--feedback notes', '--output class/a/run.txt']) {
      expect((await match(`lineword match --seeds 1 --bots class ${option}`)).status).to.equal(2);
    }
    expect([read('notes/a.txt'), read('class/a/run.txt')]).to.eql(['mine', 'echo q']);
  });

  it('gives 0 to two bots that never moved', async () => {
    const { a, b } = standingsOf(
      await match('wordlink match --seeds 1 --json --bot a=exit --bot b=exit'),
    );
    expect([a.score, b.score]).to.eql([0, 0]);
  });
});
