import { existsSync, unlinkSync } from 'node:fs';
import { expect } from 'chai';
import { startBinary } from '../support/binary.mjs';
import { bot, botProcesses, match, quitter, runningBots } from '../support/bots.mjs';
import { until } from '../support/until.mjs';
import { read, toArgs, useSandbox, wordgames, write } from '../support/sandbox.mjs';
import { needs } from '../support/tools.mjs';

const MATCH = 'lineword match --seeds 1..4 --json --transcript t.jsonl';
const gamesIn = (text) => text.split(/(?=\{"type":"start")/);

describe("a match's transcript", () => {
  useSandbox();

  async function playWhole(...bots) {
    const { stdout } = await match(MATCH, ...bots);
    const text = read('t.jsonl');
    unlinkSync('t.jsonl');
    return { stdout, text };
  }

  it('is the same at any --jobs', async () => {
    const bots = [bot('random'), quitter('quick')];
    const whole = await playWhole(...bots);
    expect((await match(`${MATCH} --jobs 4`, ...bots)).stdout).to.equal(whole.stdout);
    expect(read('t.jsonl')).to.equal(whole.text);
  });

  for (const [signal, status, kept] of [
    ['SIGINT', 130, 7],
    ['SIGKILL', null, 2],
  ]) {
    it(`is the same after ${signal} and --resume, and no bot outlives the referee`, async () => {
      needs('Unix signals');
      const bots = [bot('slow 2', 'slow'), ['--bot', 'quick=echo q&& echo x>> quick.txt']];
      const whole = await playWhole(...bots, '--move-seconds=60');
      unlinkSync('quick.txt');
      write('wait', '');
      const { child, finished } = startBinary([
        ...toArgs(`${MATCH} --jobs 2 --move-seconds 60`),
        ...bots.flat(),
      ]);
      await until(
        () =>
          botProcesses().length === 1 &&
          existsSync('quick.txt') &&
          read('quick.txt').match(/x/g)?.length === 4,
      );
      child.kill(signal);
      expect((await finished).status).to.equal(status);
      await until(() => runningBots().length === 0);
      // The signal may have caught the last game.
      expect(gamesIn(read('t.jsonl')).length).to.be.within(Math.max(2, kept - 1), kept);
      unlinkSync('wait');
      expect((await match(`${MATCH} --resume`, ...bots)).stdout).to.equal(whole.stdout);
      expect(read('t.jsonl')).to.equal(whole.text);
    });
  }

  it('starts no other game once it is interrupted', async () => {
    needs('Unix signals');
    await match(`${MATCH} --logs logs`, ['--bot', 'a=echo first >&2; echo q']);
    const { child, finished } = startBinary([
      ...toArgs(`${MATCH} --logs logs --resume --move-seconds 10`),
      ...bot('hang', 'a'),
    ]);
    await until(() => botProcesses().length === 1);
    child.kill('SIGINT');
    expect((await finished).status).to.equal(130);
    // A game that starts removes its old log.
    expect(read('logs/a-seed-2-game-2-player-1.log')).to.equal('first\n');
  });

  it('keeps its time for a move, and refuses another', async () => {
    await match('lineword match --seeds 1 --transcript t.jsonl --move-seconds 7', quitter('a'));
    const resume = 'lineword match --seeds 1..2 --transcript t.jsonl';
    const before = read('t.jsonl');
    for (const flag of ['--resume', '--redo a']) {
      const { status, stderr } = await match(`${resume} ${flag} --move-seconds 1`, quitter('a'));
      expect([status, read('t.jsonl')]).to.eql([2, before]);
      expect(stderr).to.include('--move-seconds 7');
    }
    await match(`${resume} --resume`, quitter('a'));
    expect(read('t.jsonl').match(/"moveSeconds":\d+/g)).to.eql(Array(2).fill('"moveSeconds":7'));
  });

  for (const game of ['wordlink', 'lineword']) {
    it(`goes on without a ${game} bot that is withdrawn as the docs say`, async () => {
      const command = `${game} match --seeds 1 --json --resume --transcript`;
      const staying = [quitter('a'), quitter('b')];
      await match(`${command} t.jsonl`, ...staying, quitter('broken'));
      await wordgames(
        'select t.jsonl --where name!=broken --where opponentName!=broken --output kept.jsonl',
      );
      const { stderr, records } = await match(`${command} kept.jsonl`, ...staying);
      expect(stderr).to.include('Kept 2 games, and played 0.');
      expect(records.at(-1)).to.include({ players: 2 });
    });
  }

  it('is mended wherever a kill has cut it, and only what it lacks is played', async () => {
    const bots = [['--bot', 'a=echo q&& echo x>> played.txt']];
    const { text } = await playWhole(...bots);
    const [first, second] = gamesIn(text);
    const cuts = [0, 5, 200, second.indexOf('\n'), second.indexOf('\n') + 1, second.length - 9];
    for (const cut of cuts) {
      write('t.jsonl', first + second.slice(0, cut));
      write('played.txt', '');
      expect((await match(`${MATCH} --resume`, ...bots)).status, `${cut}`).to.equal(0);
      expect([read('t.jsonl'), read('played.txt').match(/x/g).length]).to.eql([text, 3]);
    }
  });

  it('takes a late entry', async () => {
    const { text } = await playWhole(quitter('a'), quitter('b'));
    await match(MATCH, quitter('b'));
    await match(`${MATCH} --resume`, quitter('a'), quitter('b'));
    expect(read('t.jsonl')).to.equal(text);
  });

  it('is refused, and left alone, if it holds anything but games of this match', async () => {
    const { text } = await playWhole(quitter('a'));
    const CASES = [
      [text, '--max-moves 5', '"maxMoves" differs'],
      [text, '--dict kids', '"dictionary" differs'],
      [text + gamesIn(text)[0], '', 'stands twice'],
      [text.replace('"name":"a"', '"name":"z"'), '', 'not among these bots'],
      [text.replace('"score":0', '"score":9'), '', '"score" is 9'],
      [`${text}notes`, '', 'not JSON'],
    ];
    for (const [content, options, cause] of CASES) {
      write('t.jsonl', content);
      const { status, stderr } = await match(`${MATCH} --resume ${options}`, quitter('a'));
      expect([status, read('t.jsonl')]).to.eql([2, content]);
      expect(stderr).to.include(cause);
    }
  });
});
