import { expect } from 'chai';
import { runBinary, runShell, startBinary } from '../support/binary.mjs';
import { BOARD, fixture, read, useSandbox, wordgames, write } from '../support/sandbox.mjs';
import { needs } from '../support/tools.mjs';

describe('the real binary, with no terminal', () => {
  useSandbox();

  it('solves, plays and verifies in one pipeline', async () => {
    const { status, stdout } = await runShell(
      'set -o pipefail; wordgames lineword solve --seed 42 --best 20 | wordgames lineword play --seed 42 --json | wordgames replay',
    );
    expect([status, stdout]).to.satisfy(
      ([code, text]) => code === 0 && text.includes('verified: score 1'),
    );
  });

  it('takes three moves piped at once, the last with no line end', async () => {
    const { records } = await runBinary(
      'wordlink play --dict classic --players 2 --json',
      '\ufefftea\r\nand\ndog',
    );
    expect(records.slice(1).map(({ input, word, reason }) => input ?? word ?? reason)).to.eql([
      'tea',
      'and',
      'dog',
      'input-ended',
    ]);
  });

  it('ends on time with stdin open and silent', async () => {
    const { status, records } = await startBinary('lineword play --seconds 1 --json').finished;
    expect([status, records.at(-1)]).to.eql([
      0,
      { type: 'end', at: 1000, reason: 'time-up', score: 0 },
    ]);
  });

  it('ends at a word with no possible reply, and waits for no more input', async () => {
    write('words.txt', 'box\ncat');
    const game = startBinary('wordlink play --dict words.txt --players 2 --json');
    game.child.stdin.write('box\n');
    expect((await game.finished).records.at(-1)).to.eql({
      type: 'end',
      reason: 'no-word',
      winner: 1,
    });
  });

  for (const command of [
    'dict list --dict english',
    'lineword solve --seeds 1..999999999 --json',
  ]) {
    it(`ends "${command} | head -1" quietly, with 141`, async () => {
      const { lines, stderr } = await runShell(
        `wordgames ${command} | head -1; echo \${PIPESTATUS[0]}`,
      );
      expect([lines[1], stderr]).to.eql(['141', '']);
    });
  }

  it('gives a slow reader all of a large output', async () => {
    const { stdout } = await runShell('wordgames dict list --dict english --json | (sleep 1; cat)');
    expect(stdout).to.equal((await wordgames('dict list --dict english --json')).stdout);
  });

  it('tells of an output that cannot be written', async () => {
    needs('/dev/full');
    const { status, stderr } = await runShell('wordgames dict export > /dev/full');
    expect([status, stderr]).to.eql([2, 'wordgames: Cannot write the output: the disk is full.\n']);
  });

  it('deals the same board for seed 0 after dict add, and in another locale', async () => {
    const boardFor = async (env) =>
      (await runBinary('lineword play --seed 0 --json', '', env)).records[0];
    const before = await boardFor();
    await runBinary('dict add zorp');
    const after = await boardFor({ LANG: 'tr_TR.UTF-8', LC_ALL: 'tr_TR.UTF-8' });
    expect(after).to.deep.include({ seed: '0', board: before.board });
    expect((await runBinary('dict list --level', '', { LC_ALL: 'de_DE.UTF-8' })).stderr).to.include(
      'needs a value',
    );
  });

  it('takes a 3-letter word at 5,000 ms, and not at 5,001', async () => {
    const faultsAt = async (at) =>
      (
        await runBinary(
          `lineword play --board ${BOARD} --clock script --json`,
          JSON.stringify({ word: 'mar', at }),
        )
      ).records[1].faults;
    expect([await faultsAt(5000), await faultsAt(5001)]).to.eql([[], ['too-slow']]);
  });

  it('names the S when mars has none', async () => {
    const { stdout } = await runBinary(`lineword play --board marte${BOARD.slice(5)}`, 'mars\n');
    expect(stdout).to.include('the open rows have no S.');
  });

  it('does not read the file that its output goes to', async () => {
    write('games/a.jsonl', read(fixture('games', 'wordlink-quit.jsonl')));
    expect((await runShell('wordgames grade games --json > games/grades.jsonl')).status).to.equal(
      0,
    );
  });

  it('completes a command in bash', async () => {
    const { lines } = await runShell(`eval "$(wordgames completion)"
      COMP_WORDS=(wordgames lineword play --se); COMP_CWORD=3
      $(complete -p wordgames | sed 's/.*-F \\([^ ]*\\).*/\\1/'); printf '%s\\n' "\${COMPREPLY[@]}"`);
    expect(lines).to.eql(['--seed', '--seconds']);
  });
});
