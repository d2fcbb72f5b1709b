import { mkdirSync, readFileSync } from 'node:fs';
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
    expect(stderr).to.include('the disk is full');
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
});
