import { existsSync, mkdirSync, readFileSync, renameSync, unlinkSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { expect } from 'chai';
import { lineWordForProgram } from '#src/games/lineword/rules/for-programs';
import { setUpLineWord } from '#src/games/lineword/rules/setup';
import { startLineWord, startWordLink } from '#src/index';
import { LINEWORD_BOTS, referee } from '#src/match/referee';
import { KIDS_1, loadBuiltIn } from '#src/words/built-ins';
import { described } from '#src/words/description';
import { startBinary } from '../support/binary.mjs';
import { bot, botProcesses, match, quitter, standingsOf } from '../support/bots.mjs';
import { until } from '../support/until.mjs';
import { read, toArgs, useSandbox, wordgames, write } from '../support/sandbox.mjs';
import { needs } from '../support/tools.mjs';

const NODE = `"${process.execPath}"`;
const MATCH = 'lineword match --bots class --seeds 42 --json';

/** A bot that plays the words of a file in its own folder. */
function enter(name, words, runFile = `${NODE} bot.cjs\n`) {
  write(
    `class/${name}/bot.cjs`,
    "console.log(require('fs').readFileSync('words.txt', 'utf8') + '\\nq');",
  );
  write(`class/${name}/words.txt`, words);
  if (runFile) write(`class/${name}/run.txt`, runFile);
}

describe('a folder of bots', () => {
  useSandbox();
  const ranking = (result) => Object.keys(standingsOf(result));

  it('enters each subfolder, in which it runs, however its run.txt was saved', async () => {
    enter('Zoë 2', 'gusty\nstyptic', Buffer.from(`\ufeff${NODE} bot.cjs\r\nnotes\r\n`, 'utf16le'));
    enter('a', 'gusty', `\ufeff ${NODE} bot.cjs`);
    for (const stray of ['.git/x', '__MACOSX/a/x', 'notes.txt']) write(`class/${stray}`, '');
    const result = await match(MATCH, quitter('late'));
    expect([ranking(result), result.stderr]).to.eql([['Zoë 2', 'a', 'late'], '']);
  });

  it('ranks bots in three languages, each of which reads a file of its own folder', async () => {
    needs('python3', 'cat');
    enter('javascript', 'guts');
    enter('python', 'gusty', 'python3 bot.py');
    write('class/python/bot.py', "print(open('words.txt').read() + '\\nq')");
    enter('shell', 'gusty\nstyptic\nq\n', 'cat words.txt');
    expect(ranking(await match(MATCH))).to.eql(['shell', 'python', 'javascript']);
  });

  it('takes --run for all', async () => {
    enter('a', 'guts', '');
    enter('b', 'gusty', 'exit 1');
    expect(ranking(await match(MATCH, ['--run', `${NODE} bot.cjs`]))).to.eql(['b', 'a']);
  });

  it('is refused before play, with every bot named that has no command', async () => {
    enter('a', '', 'echo q > started');
    enter('b', '', '');
    enter('c', '', ' \n');
    mkdirSync('empty/.git', { recursive: true });
    for (const [command, cause] of [
      [MATCH, /run\.txt.*"b" and "c"/],
      [`${MATCH} --run x --bot a=x`, /"a" is given twice/],
      ['lineword match --seeds 1 --bots empty', /empty holds no bots/],
      ['lineword match --seeds 1 --bots none', /none: there is no such/],
      ['lineword match --seeds 1 --bot a=x --run x', /--bots FOLDER/],
      [`${MATCH} --run x --redo a`, /--redo needs the --transcript/],
      [`${MATCH} --run x --redo aa --transcript t.jsonl`, /Did you mean a\?/],
      [`${MATCH} --run x --transcript t.jsonl --output t.jsonl`, /one of the inputs/],
    ]) {
      const { status, stderr } = await match(command);
      expect([status, existsSync('class/a/started')], command).to.eql([2, false]);
      expect(stderr).to.match(cause);
    }
  });

  it("gives each bot the match's playable words, in a file that is gone afterwards", async () => {
    write('class/a/run.txt', `${NODE} bot.cjs`);
    write(
      'class/a/bot.cjs',
      `const fs = require('fs'), path = process.env.WORDGAMES_WORDS;
      fs.writeFileSync('seen.json', JSON.stringify([path, fs.readFileSync(path, 'utf8')]));`,
    );
    write('words.txt', '1\nat cat tea toad\n2\nzebra');
    for (const [command, words] of [
      ['wordlink match --opening 1 --bot b=x', 'at\ncat\ntea\ntoad\n'],
      ['lineword match', 'cat\ntea\ntoad\nzebra\n'],
    ]) {
      await match(`${command} --bots class --seeds 1 --dict words.txt`);
      const [path, seen] = JSON.parse(readFileSync('class/a/seen.json'));
      expect([seen, existsSync(path)]).to.eql([words, false]);
    }
  });

  it('saves the standings with --output', async () => {
    enter('a', 'gusty');
    const { stdout } = await match(MATCH);
    expect((await match(`${MATCH} --output out.json`)).stdout).to.equal('');
    expect(read('out.json')).to.equal(stdout);
  });
});

describe('a bot that has changed', () => {
  useSandbox();
  const SAVED = 'lineword match --bots class --seeds 41..42 --json --transcript t.jsonl';

  it('has its games played again by --resume, which says so', async () => {
    enter('a', 'zzz');
    enter('b', 'guts');
    await match(SAVED);
    enter('a', 'gusty');
    enter('c', 'guts');
    const resumed = await match(`${SAVED} --resume`);
    expect(resumed.stderr).to.equal(
      '"a" has changed, so its games are played again.\nKept 2 games, and played 4.\n',
    );
    const text = read('t.jsonl');
    unlinkSync('t.jsonl');
    expect([(await match(SAVED)).stdout, read('t.jsonl')]).to.eql([resumed.stdout, text]);
    expect(standingsOf(resumed).a.rank).to.equal(1);
    expect((await match(`${SAVED} --redo a`)).stderr).to.equal('Kept 4 games, and played 2.\n');
  });

  it('is known by a file that is new or renamed, and not by what running it leaves behind', async () => {
    enter('a', 'guts');
    await match(SAVED);
    const playedAfter = async (change) => {
      change();
      return /played (\d+)/.exec((await match(`${SAVED} --resume`)).stderr)[1];
    };
    for (const left of ['__pycache__/bot.pyc', '.cache/x', '.DS_Store', 'debug.log']) {
      expect(await playedAfter(() => write(`class/a/${left}`, 'x')), left).to.equal('0');
    }
    expect(await playedAfter(() => write('class/a/lib/more.js', 'x'))).to.equal('2');
    expect(await playedAfter(() => renameSync('class/a/lib', 'class/a/src'))).to.equal('2');
  });

  it('is known by its command, which the file never holds', async () => {
    const command = 'lineword match --seeds 1 --transcript t.jsonl --resume';
    await match(command, ['--bot', 'a=echo q&& exit 0 secret-key']);
    expect(read('t.jsonl')).not.to.include('secret-key');
    expect((await match(command, quitter('a'))).stderr).to.include('"a" has changed');
  });

  for (const signal of ['SIGINT', 'SIGKILL']) {
    it(`keeps its old games whole if --redo meets ${signal}`, async () => {
      needs('Unix signals');
      const command = 'lineword match --seeds 1..3 --move-seconds 60 --transcript t.jsonl';
      await match(command, ['--bot', 'a=exit 1']);
      const old = read('t.jsonl');
      write('wait', '');
      const { child, finished } = startBinary([
        ...toArgs(`${command} --redo a`),
        ...bot('slow 3', 'a'),
      ]);
      await until(() => botProcesses().length === 1);
      child.kill(signal);
      expect((await finished).stderr.includes('No old game was replaced')).to.equal(
        signal === 'SIGINT',
      );
      expect(read('t.jsonl')).to.equal(old);
    });
  }
});

describe("a bot's author", () => {
  useSandbox();

  it('gains no time by an invalid line', async () => {
    let now = 0;
    const lines = ['/x', 'gusty', '/x', 'q'];
    const allowed = [];
    const nextLine = async (ms) => {
      allowed.push(ms);
      now += 400;
      return lines.shift();
    };
    const recorded = setUpLineWord(
      { seed: '42', seconds: null, clock: 'script' },
      described(loadBuiltIn(KIDS_1)),
    );
    await referee(lineWordForProgram(recorded), LINEWORD_BOTS, [{ send() {}, nextLine }], {
      terms: { moveSeconds: 1 },
      now: () => now,
    });
    expect(allowed).to.eql([2000, 1600, 1000, 600]);
  });

  it("is told the end of its stderr, with the cause of a crash of Node's", async () => {
    write('last.cjs', "console.error('first\\n\\x1b[2Jlast\\r\\n'); process.exitCode = 3;");
    write('crash.cjs', 'null.move;');
    const noticeOn = async (file) =>
      (await match('lineword match --seeds 1', ['--bot', `a=${NODE} ${file}`])).stderr;
    expect(await noticeOn('last.cjs')).to.include('Its stderr ends with "\\u001b[2Jlast".');
    expect(await noticeOn('crash.cjs')).to.match(/ends with "TypeError: .*move.*"/);
  });

  it('is told when too many jobs may have made it slow', async () => {
    needs('process trees');
    const cores = availableParallelism();
    const noticeWith = async (jobs) =>
      (await match(`lineword match --seeds 1 --move-seconds 0.05 --jobs ${jobs}`, bot('hang')))
        .stderr;
    expect(await noticeWith(cores + 1)).to.include(`--jobs ${cores + 1} is more than`);
    expect(await noticeWith(cores))
      .to.include('timeout')
      .and.not.include('--jobs');
  });

  it('is told when two names would be one player in a report', async () => {
    const { stderr } = await wordgames('wordlink match --seeds 1 --bot Sam=exit --bot sam=exit');
    expect(stderr).to.include('"Sam" and "sam" are ranked apart');
  });

  it('sees it marked if it never moved, and an interval only from five seeds', async () => {
    const run = (seeds) =>
      match(`lineword match --seeds ${seeds}`, quitter('a'), ['--bot', 'b=exit 1']);
    const [few, five] = [await run('1..4'), await run('1..5')];
    expect(few.lines.slice(1, 3).map((line) => line.endsWith('never moved'))).to.eql([false, true]);
    expect([few, five].map(({ stdout }) => /interval[^]* to /.test(stdout))).to.eql([false, true]);
  });

  it('reads in the help what a bot does, and in a prompt how the game is scored', async () => {
    for (const game of ['wordlink', 'lineword']) {
      expect((await wordgames(`${game} match --help`)).stdout).to.match(
        /stdin[^]*stdout[^]*WORDGAMES_WORDS/,
      );
    }
    const prompts = [
      startWordLink({ players: 2 }),
      startWordLink({ opponent: 'perfect', maxMoves: 8 }),
      startLineWord({ maxMoves: 8 }),
    ].map((game) => game.prompt());
    for (const prompt of prompts) {
      expect(prompt).to.include('ordinary English word that is not in that list');
    }
    expect(prompts.join()).to.match(/a loss 0[^]*1\/8 for each word[^]*points divided by/);
  });
});
