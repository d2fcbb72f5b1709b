import { existsSync, mkdirSync, readFileSync, unlinkSync } from 'node:fs';
import { expect } from 'chai';
import { runBinary, runShell, startBinary } from '../support/binary.mjs';
import { read, recordsOf, useSandbox, wordgames, write } from '../support/sandbox.mjs';
import { needs } from '../support/tools.mjs';

const PLAY = 'wordlink play --dict classic --transcript t.jsonl';
const statuses = async () =>
  (await wordgames('replay --json t.jsonl')).records.slice(0, -1).map(({ status }) => status);

describe('--transcript', () => {
  useSandbox();

  it('gets the same bytes as --json', async () => {
    const { stdout } = await wordgames(`${PLAY} --json`, ['tea', 'Zürich\u2028']);
    expect(read('t.jsonl')).to.equal(stdout).and.not.include('\u2028');
  });

  it('first ends a torn last line', async () => {
    write('t.jsonl', '{"type":"sta');
    await wordgames(PLAY);
    await wordgames(PLAY);
    expect(await statuses()).to.eql(['invalid', 'verified', 'verified']);
  });

  it('is refused before play if it is something else', async () => {
    const start = '{"type":"start","name":"é"}\n';
    for (const content of [
      '1\ncat dog\n',
      '{\n  "type": "start"\n}\n',
      '{"name":"x"}\n',
      Buffer.from(start, 'utf16le'),
      Buffer.from(start, 'latin1'),
    ]) {
      write('t.jsonl', content);
      expect(await wordgames(PLAY)).to.include({ status: 2, stdout: '' });
      expect(readFileSync('t.jsonl')).to.eql(Buffer.from(content));
    }
  });

  it('is refused before play if it cannot be written', async () => {
    mkdirSync('folder');
    for (const path of ['folder', 'missing/t.jsonl']) {
      expect(await wordgames(`lineword play --transcript ${path}`)).to.include({
        status: 2,
        stdout: '',
      });
    }
  });

  it('tells of a disk that fills up, after the game has been shown to its end', async () => {
    needs('/dev/full');
    const { status, records, stderr } = await wordgames(
      'wordlink play --json --transcript /dev/full',
    );
    expect([status, records.at(-1).type]).to.eql([2, 'end']);
    const [, kept] = /the disk is full\. The game is kept in (.*)\.\n/.exec(stderr);
    expect(recordsOf(read(kept))).to.eql(records);
    unlinkSync(kept);
  });

  it('holds twenty games played at once', async () => {
    const play = (seed) =>
      runBinary(`lineword play --seed ${seed} --transcript t.jsonl`, 'c\nr\nc\n');
    await Promise.all(Array.from({ length: 20 }, (_, seed) => play(seed)));
    expect(await statuses()).to.eql(Array(20).fill('verified'));
  });

  for (const [signal, exitCode] of [
    ['SIGINT', 130],
    ['SIGTERM', 143],
    ['SIGHUP', 129],
  ]) {
    it(`gets a game ended by ${signal}`, async () => {
      needs('Unix signals');
      const game = startBinary(`${PLAY} --json`);
      game.child.stdin.write('tea\n');
      await game.until('"and"');
      game.child.kill(signal);
      const { status, stdout } = await game.finished;
      expect([status, stdout]).to.eql([exitCode, read('t.jsonl')]);
      expect(recordsOf(stdout).at(-1).reason).to.equal('interrupted');
    });
  }

  it('gets a game whose reader has gone', async () => {
    const { stdout, stderr } = await runShell(
      `yes /hint | wordgames ${PLAY} --json | head -1 >/dev/null; echo \${PIPESTATUS[1]}`,
    );
    expect([stdout, stderr, await statuses()]).to.eql(['141\n', '', ['verified']]);
    expect(recordsOf(read('t.jsonl')).at(-1).reason).to.equal('interrupted');
  });

  it('takes back a game that was written only in part', async () => {
    const long =
      'ulimit -f 2; printf "r\\n%.0s" {1..40} | wordgames lineword play --transcript t.jsonl';
    expect([(await runShell(long)).status, existsSync('t.jsonl')]).to.eql([2, false]);
    await wordgames(PLAY);
    const before = read('t.jsonl');
    expect([(await runShell(long)).status, read('t.jsonl')]).to.eql([2, before]);
  });

  it('is not made by a game that is killed before its end', async () => {
    const game = startBinary(`${PLAY} --json`);
    await game.until('"start"');
    game.child.kill('SIGKILL');
    await game.finished;
    expect(existsSync('t.jsonl')).to.equal(false);
  });

  it('gets a game even where no lock can be had', async () => {
    write('.t.jsonl.lock', '');
    await wordgames(PLAY);
    expect(await statuses()).to.eql(['verified']);
  });

  it('names a lock that another machine has left, and gets the game', async () => {
    write('.t.jsonl.lock/1-1-1@elsewhere', '');
    expect((await wordgames(PLAY)).stderr).to.match(/without a lock.*\.t\.jsonl\.lock/);
    expect(await statuses()).to.eql(['verified']);
  });

  it('gets all of a game that is too long to hold in memory', async () => {
    const { stdout } = await wordgames(
      `${PLAY} --json --retries 9999`,
      Array(1500)
        .fill('é'.repeat(2000))
        .concat(Array(1500).fill('z'.repeat(4000))),
    );
    expect(stdout.length).to.be.above(2 * 4 * 2 ** 20);
    expect(read('t.jsonl') === stdout).to.equal(true);
  });

  it('gets the same game from moves in UTF-16', async () => {
    const utf16 = (text) => Buffer.from(text, 'utf16le');
    const moves = 'tea\r\nZoë\r\n';
    const { stdout } = await wordgames(`${PLAY} --json`, moves);
    for (const bytes of [utf16(`\ufeff${moves}`), utf16(`\ufeff${moves}`).swap16()]) {
      expect((await wordgames(`${PLAY} --json`, bytes)).stdout).to.equal(stdout);
    }
  });
});
