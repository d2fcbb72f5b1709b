import { existsSync, readdirSync, statSync } from 'node:fs';
import { expect } from 'chai';
import { parse } from 'csv-parse/sync';
import { solveWordLink } from '#src/index';
import { fromRoot } from '../../scripts/paths.mjs';
import { bot, botProcesses, match, quitter, runningBots, standingsOf } from '../support/bots.mjs';
import { until } from '../support/until.mjs';
import { fixture, read, recordsOf, useSandbox, wordgames, write } from '../support/sandbox.mjs';
import { needs } from '../support/tools.mjs';

const SAVED = '--json --transcript t.jsonl';
const saved = () => recordsOf(read('t.jsonl'));
const graded = async () => (await wordgames('grade --json t.jsonl')).records.slice(0, -1);

async function expectSameFromFile({ stdout }) {
  expect(await wordgames('grade --standings --json t.jsonl')).to.include({ status: 0, stdout });
}

describe('a match', () => {
  useSandbox();

  it('ranks a class at LineWord, and leaves no process', async () => {
    needs('process trees');
    const names = [
      'random',
      'good',
      'crash',
      'quitter',
      'stubborn',
      'flood-words',
      'deaf',
      'debug',
      'cheat',
    ];
    const result = await match(
      `lineword match --seeds 1..2 --max-moves 6 --jobs 2 ${SAVED}`,
      ...names.map((name) => bot(name)),
      ['--bot', 'absent=no-such-program'],
    );
    const table = standingsOf(result);
    expect(result.status).to.equal(0);
    expect(result.records[0]).to.eql({
      type: 'standing',
      rank: 1,
      name: 'good',
      games: 2,
      score: 1,
      low: 1,
      high: 1,
      forfeits: 0,
      invalid: 0,
      rejected: 0,
    });
    expect(result.records.at(-1)).to.eql({ type: 'summary', games: 20, players: 10, seeds: 2 });
    expect(table.crash.score).to.equal(table.quitter.score).and.be.within(0.01, 0.5);
    expect(table.debug).to.include({ rank: 5, forfeits: 2, invalid: 4 });
    expect(table['flood-words']).to.include({ rank: 5, forfeits: 0, rejected: 12 });
    const forfeits = (await graded())
      .slice(0, 10)
      .flatMap(({ name, forfeit }) => (forfeit ? `${name} ${forfeit}` : []));
    expect(forfeits).to.eql(['crash exit', 'debug invalid', 'cheat help', 'absent exit']);
    expect(read('t.jsonl')).to.not.include('"cheat","faults"');
    expect(result.stderr).to.include('exit code 3');
    await expectSameFromFile(result);
    expect(botProcesses()).to.have.length(22);
    await until(() => runningBots().length === 0);
  });

  it('says once that a bot plays its debug text, and keeps no time that a bot gives', async () => {
    write('bot.cjs', `console.log('DEBUG 1\\nDEBUG 2\\n{"word":"guts","at":9000}\\nq');`);
    const { stderr } = await match(`lineword match --seeds 42..42 ${SAVED}`, [
      '--bot',
      `a="${process.execPath}" bot.cjs`,
    ]);
    expect(stderr).to.equal(
      '"a", on seed 42, played "debug 1" as a word. Debug text belongs on stderr.\n',
    );
    expect(saved().at(-1)).to.include({ at: 0, score: 1 });
  });

  it('leaves no log of an earlier run', async () => {
    const run = (command) =>
      match('lineword match --seeds 1..1 --logs logs', ['--bot', `a=${command}`]);
    expect((await run('echo oops 1>&2')).stderr).to.match(/"oops"\. It is in logs.a-seed-1/);
    expect((await run('exit 0')).stderr).to.include('It wrote nothing');
    expect(readdirSync('logs')).to.eql([]);
  });

  it('refuses a transcript that another match is writing', async () => {
    const lock = `.t.jsonl.match/${process.ppid}--@elsewhere`;
    write(lock, '');
    const { status, stderr } = await match(`lineword match --seeds 1..1 ${SAVED}`, quitter('a'));
    expect([status, existsSync('t.jsonl')]).to.eql([2, false]);
    expect(stderr).to.include(`is locked by process ${process.ppid}`);
  });

  it('times out bots that hang, never flush or flood', async () => {
    needs('process trees');
    const names = ['hang', 'unflushed', 'flood-blanks', 'flood-line', 'flood-stderr'];
    const result = await match(
      `lineword match --seeds 1..1 --move-seconds 1.5 --jobs 5 ${SAVED}`,
      ...names.map((name) => bot(name)),
    );
    expect((await graded()).map(({ forfeit, reason }) => `${reason} ${forfeit}`)).to.eql(
      Array(5).fill('quit timeout'),
    );
    expect(result.records[0]).to.include({ score: 0, low: null, high: null });
    expect(result.stderr).to.include('flush stdout');
    await until(() => runningBots().length === 0);
  });

  it('keeps the first MiB of a log, under a name that stays in the folder', async () => {
    // The bot moves only once all is written, so the size does not depend on how fast it runs.
    write('bot.cjs', `process.stderr.write('z'.repeat(3e6), () => console.log('q'));`);
    await match('lineword match --seeds 1..1 --move-seconds 60 --logs logs', [
      '--bot',
      `../noisy="${process.execPath}" bot.cjs`,
    ]);
    expect(readdirSync('logs')).to.eql(['_noisy-seed-1-game-1-player-1.log']);
    expect(statSync(`logs/${readdirSync('logs')[0]}`).size).to.equal(2 ** 20);
  });

  it('says when an exit code is that of a command that is not found', async () => {
    const run = (command) => match('lineword match --seeds 1..1', ['--bot', `a=${command}`]);
    expect((await run('no-such-program')).stderr).to.include('not found');
    expect((await run('exit 3')).stderr).to.not.include('not found');
  });

  it('plays each pair of WordLink bots from both seats, and a bot that stops loses', async () => {
    needs('process trees');
    const result = await match(
      `wordlink match --seeds 3..3 --jobs 2 ${SAVED}`,
      bot('good'),
      bot('random'),
      bot('stubborn'),
      bot('cheat'),
    );
    const table = standingsOf(result);
    expect(table.good).to.include({ rank: 1, games: 6, score: 1 });
    // `cheat` never moves, so it gets nothing for the game that `stubborn` gave up to it.
    expect([table.random.score, table.stubborn.score, table.cheat.score]).to.eql([
      0.666666666667, 0.166666666667, 0,
    ]);
    const games = await graded();
    expect(games.filter(({ winner, maxMoves }) => winner === null || maxMoves !== null)).to.eql([]);
    expect(games.slice(0, 2).map(({ name, opponentName }) => [name, opponentName])).to.eql([
      ['good', 'random'],
      ['random', 'good'],
    ]);
    expect(saved().filter(({ action }) => action === 'quit' || action === 'hint')).to.eql([]);
    await expectSameFromFile(result);
  });

  it('sets only puzzles that are won, and scores how long a bot holds one', async () => {
    const result = await match(
      `wordlink match --puzzles --seeds 1..4 --max-moves 4 --jobs 2 ${SAVED}`,
      bot('crash'),
      bot('good'),
      bot('random'),
    );
    const openings = saved().flatMap(({ opening }) => (opening ? [opening] : []));
    expect(openings.map((opening) => solveWordLink(opening).verdict)).to.eql(Array(12).fill('win'));
    expect(Math.max(...openings.map(({ length }) => length))).to.be.above(4);
    const { good, crash, random } = standingsOf(result);
    expect(good).to.include({ rank: 1, score: 1 });
    expect(crash.score).to.equal(0.25);
    expect(random.score).to.be.below(0.25);
    await expectSameFromFile(result);
  });

  it('tells a bot what play --json prints, and adds a prompt only to its own turns', async () => {
    await match(`wordlink match --seeds 1..1 --max-moves 2 --prompts ${SAVED}`, bot('echo'));
    const heard = recordsOf(read('heard-1.jsonl'));
    expect(heard.map(({ prompt }) => prompt !== undefined)).to.eql(
      heard.map(({ next }) => next?.player === 1),
    );
    expect(heard[0].prompt).to.include(heard[0].opening.join(', ')).and.include('Moves left: 2');
    expect(heard.map((record) => JSON.stringify({ ...record, prompt: undefined }))).to.eql(
      read('t.jsonl').trim().split('\n'),
    );
  });

  it('takes no notice of personal files', async () => {
    await wordgames('dict add zorp');
    await wordgames('dict level 2');
    await match(`wordlink match --seeds 1..1 ${SAVED}`, quitter('a'));
    expect(saved()[0])
      .to.include({ level: 1 })
      .and.have.property('dictionary')
      .with.keys('base', 'sha256');
  });

  it('prints a table, or CSV', async () => {
    const run = (options) =>
      match(`lineword match --seeds 1..2 ${options}`, quitter('b'), quitter('a'));
    expect((await run('')).stdout).to.match(
      /^rank {2}name .*\n {3}1 {2}a .* 0\.000 .*\n {3}1 {2}b .*\n\n4 games, 2 players, 2 seeds\.\n$/,
    );
    expect(parse((await run('--csv')).stdout)[0].join()).to.equal(
      'rank,name,games,score,low,high,forfeits,invalid,rejected',
    );
  });

  describe('refuses, before any bot starts,', () => {
    const CASES = {
      'lineword match': 'needs seeds',
      'lineword match --seeds 2..1': 'rising range',
      'lineword match --seeds 1..9999999': 'limit',
      'lineword match --seeds 1..2 --bot spy=x': 'given twice',
      'lineword match --seeds 1..2 --bot plain': 'NAME=COMMAND',
      'lineword match --seeds 1..2 --bot =x': 'NAME=COMMAND',
      'lineword match --seeds 1..2 --bot x=': 'NAME=COMMAND',
      'lineword match --seeds 1..2 --bot x=python3 x.py': 'in quotes',
      'lineword match --seeds 1..2 --move-seconds 0': 'above 0',
      'lineword match --seeds 1..2 --resume': '--transcript',
      'lineword match --seeds 1..2 --logs other.jsonl/x': 'not a folder',
      'lineword match --seeds 1..2 --transcript other.jsonl': '--resume',
      'lineword match --seeds 1..2 --transcript other.jsonl --resume': 'Cannot resume',
      'wordlink match --seeds 1..2 --bot b=x --max-moves 5': '--puzzles',
      'wordlink match --seeds 1..2 --opening 0': '1 or more',
      'wordlink match --seeds 1..2 --opening 70 --dict classic': 'too small',
      'wordlink match --seeds 1..2 --dict hard.txt': 'unknown',
    };
    for (const [command, cause] of Object.entries(CASES)) {
      it(command, async () => {
        const other = read(fixture('games', 'wordlink-quit.jsonl'));
        write('other.jsonl', other);
        write('hard.txt', read(fixture('hard-lists', '3000.txt')));
        const { status, stdout, stderr } = await match(command, ['--bot', 'spy=echo q > started']);
        expect([status, stdout, existsSync('started'), read('other.jsonl')]).to.eql([
          2,
          '',
          false,
          other,
        ]);
        expect(stderr).to.include(cause);
      });
    }
  });

  describe('runs the example', () => {
    const example = (name, program, file) => [
      '--bot',
      `${name}="${program}" "${fromRoot('examples', file)}"`,
    ];
    for (const game of ['lineword', 'wordlink']) {
      it(`bots at ${game}, with no forfeit and no wrong word`, async () => {
        needs('python3');
        const result = await match(
          `${game} match --seeds 1..2 --prompts --json`,
          example('js', process.execPath, 'bot.mjs'),
          example('py', 'python3', 'bot.py'),
          example('model', process.execPath, 'model-bot.mjs'),
        );
        expect(
          result.records
            .slice(0, -1)
            .map(({ name, forfeits, invalid, rejected }) => [name, forfeits + invalid + rejected]),
        ).to.eql([
          ['js', 0],
          ['py', 0],
          ['model', 0],
        ]);
      });
    }
  });
});
