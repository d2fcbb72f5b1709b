import { expect } from 'chai';
import { BOARD, useSandbox, wordgames } from '../support/sandbox.mjs';

const at = (ms, word) => JSON.stringify({ word, at: ms });

async function play(lines, options = '') {
  const { records } = await wordgames(
    `lineword play --json --clock script --board ${BOARD} ${options}`,
    lines,
  );
  const moves = records.slice(1, -1);
  return {
    start: records[0],
    moves,
    end: records.at(-1),
    faults: moves.map((move) => move.faults.join(' ')),
  };
}

describe('the rules of LineWord', () => {
  useSandbox();

  it('give MAR a point, and unlock row two', async () => {
    const { start, moves } = await play(['MAR']);
    expect(start).to.deep.include({
      seed: BOARD,
      boardFrom: 'option',
      seconds: 180,
      next: { rows: 1, letters: 'marse' },
    });
    expect(moves).to.eql([
      {
        type: 'move',
        n: 1,
        at: 0,
        action: 'word',
        input: 'MAR',
        word: 'mar',
        faults: [],
        points: 1,
        score: 1,
        next: { rows: 2, letters: 'marsetilon' },
      },
    ]);
  });

  it('score by length, and stay at five rows', async () => {
    const { moves, end } = await play([
      'mar',
      'mars',
      'smear',
      'master',
      'monster',
      'moun',
      'material',
    ]);
    expect(moves.map(({ points }) => points)).to.eql([1, 1, 2, 4, 6, 0, 6]);
    expect(moves.map(({ next }) => next.rows)).to.eql([2, 3, 4, 5, 5, 5, 5]);
    expect(end.score).to.equal(20);
  });

  it('list every fault in order', async () => {
    const { faults } = await play(
      ['zq', 'mama', 'mar', 'r', at(6000, 'mar'), '😀😀😀', '{"word":"r"}'],
      '--seed 42',
    );
    expect(faults).to.eql([
      'too-short missing-letters unknown-word',
      'missing-letters',
      '',
      '',
      'missing-letters repeated too-slow',
      'missing-letters unknown-word too-slow',
      'too-short missing-letters unknown-word',
    ]);
  });

  it('restart the five seconds at a word and a reset, but not at a fault or a cheat', async () => {
    const lines = [
      at(4000, 'mars'),
      at(8000, 'zzzz'),
      '{"action":"cheat","at":8500}',
      at(9001, 'ram'),
      at(9001, 'smear'),
      at(14_001, 'arm'),
    ];
    expect((await play(lines)).faults).to.eql([
      '',
      'missing-letters unknown-word',
      '',
      'too-slow',
      '',
      '',
    ]);
    const [word] = (await play(['r', 'c'])).moves[1].words.filter(({ length }) => length === 3);
    expect((await play(['{"action":"reset","at":60000}', at(65_000, word)])).faults).to.eql([
      '',
      '',
    ]);
  });

  it('take a move at 179,999 ms, and none at 180,000', async () => {
    const { moves, faults, end } = await play([
      at(179_999, 'mars'),
      '{"action":"reset","at":190000}',
      'smear',
    ]);
    expect(faults).to.eql(['', 'time-up']);
    expect(moves[1])
      .to.have.keys('type', 'n', 'at', 'action', 'faults', 'points', 'score')
      .and.include({ at: 190_000 });
    expect(end).to.eql({ type: 'end', at: 180_000, reason: 'time-up', score: 1 });
    expect((await play([at(180_000, 'zq')])).faults).to.eql(['time-up']);
  });

  it('drop the limit and too-slow when untimed', async () => {
    const { start, faults } = await play([at(1e9, 'mar')], '--untimed');
    expect([start.seconds, faults]).to.eql([null, ['']]);
  });

  it('keep the score at a reset, and deal from the seed and the resets alone', async () => {
    const { moves } = await play(['mars', 'r', 'R'], '--seed 7');
    expect(moves[1]).to.deep.include({ score: 1, next: { rows: 1, letters: moves[1].board[0] } });
    const other = await wordgames('lineword play --json --seed 7 --dict classic', ['r', 'r']);
    expect(other.records.slice(1, 3).map(({ board }) => board)).to.eql([
      moves[1].board,
      moves[2].board,
    ]);
  });

  it('cheat with the words not yet found', async () => {
    const { moves } = await play(['c', 'are', 'c'], '--dict classic');
    expect(moves[0].words).to.eql(['are', 'arm', 'ear', 'sea']);
    expect(moves[2].words).to.include('one').and.not.include('are');
  });

  it('hold the clock still for a move that is invalid', async () => {
    const { moves } = await play([
      at(500, 'mars'),
      at(499, 'arms'),
      at(1.5, 'arms'),
      '{"word":"arms","time":900}',
      '/quit',
      '{"word":" "}',
      '{}',
    ]);
    for (const move of moves.slice(1)) {
      expect(move).to.deep.include({ action: 'invalid', at: 500, faults: ['bad-input'] });
    }
    expect(moves).to.have.length(7);
    expect(moves[3].message).to.include('"time"');
  });

  it('allow "at" only on the script clock', async () => {
    const { records } = await wordgames(`lineword play --json --board ${BOARD}`, [at(1, 'mars')]);
    expect(records[1].message).to.include('--clock script');
  });

  it('count cheats and rejected words towards --max-moves', async () => {
    expect((await play(['c', 'zz', 'mars', 'arms'], '--max-moves 3')).end).to.include({
      reason: 'move-limit',
      score: 1,
    });
  });
});
