import { expect } from 'chai';
import { startLineWord, startWordLink } from '#src/index';
import { useSandbox, wordgames, write } from '../support/sandbox.mjs';

/** Plays the first legal word to the end, after the moves that are given. */
function played(game, moves) {
  for (const move of moves) game.play(move);
  while (game.next) game.play(game.legalWords()[0]);
  return game.transcript();
}
const puzzle = (seed, options, moves = []) =>
  played(
    startWordLink({
      seed,
      opening: 4,
      maxMoves: 3,
      opponent: 'perfect',
      name: 'entry',
      ...options,
    }),
    moves,
  );
const board = (seed, options, moves = []) =>
  played(startLineWord({ seed, untimed: true, maxMoves: 2, ...options }), moves);

describe('grade --like', () => {
  useSandbox();
  beforeEach(() => write('ref.jsonl', puzzle('1', { name: 'teacher' }) + board('42')));
  const gradeLike = (entry, options = '--json') =>
    wordgames(`grade --like ref.jsonl ${options}`, entry);

  it('passes the same games by another player on another day, in any order', async () => {
    const { status, stdout } = await gradeLike(
      board('42', { date: '2026-12-01' }) + puzzle('1'),
      '',
    );
    expect([status, stdout.includes('2 passed')]).to.eql([0, true]);
  });

  const stopped = () => {
    const game = startLineWord({ seed: '42', untimed: true, maxMoves: 2 });
    game.play('gusty');
    game.stop();
    return game.transcript();
  };
  for (const [term, chain, words] of [
    ['retries=0', () => puzzle('1', { retries: 5 })],
    ['maxMoves=3', () => puzzle('1', { maxMoves: 1 })],
    ['opening=[', () => puzzle('1', { opening: 5 })],
    ['focus=null', () => puzzle('1', { focus: ['zzz'] })],
    ['players=[input,perfect]', () => puzzle('1', { opponent: 'first' })],
    [
      'opponentBlunders=0',
      () => puzzle('1', { opponent: 'first' }).replace('"first"', '"perfect"'),
    ],
    ['hints=0', () => puzzle('1', {}, ['/hint'])],
    ['words>=1', () => puzzle('1', {}, ['/giveup'])],
    [
      'forfeit=null',
      () => puzzle('1', {}, ['/giveup']).replace('"resign"', '"resign","forfeit":"exit"'),
    ],
    ['each game once', () => puzzle('1') + puzzle('1')],
    ['a seed of the reference', () => puzzle('1') + puzzle('2')],
    ['dictionary=english@1', undefined, () => board('42', { dict: 'kids' })],
    ['cheats=0', undefined, () => board('42', {}, ['c'])],
    ['reason!=quit', undefined, () => board('42', {}, ['gusty', 'q'])],
    ['reason!=input-ended', undefined, stopped],
    ['reason!=interrupted', undefined, () => stopped().replace('input-ended', 'interrupted')],
  ]) {
    it(`fails an entry by "${term}"`, async () => {
      const { status, records } = await gradeLike(
        (chain?.() ?? puzzle('1')) + (words?.() ?? board('42')),
      );
      const missed = records.flatMap((record) => record.missed ?? []);
      expect([status, missed.some((text) => text.startsWith(term))], missed.join()).to.eql([
        1,
        true,
      ]);
    });
  }

  it('fails a game that is missing, in every format', async () => {
    for (const format of ['', '--json', '--csv', '--junit']) {
      const { status, stdout } = await gradeLike(puzzle('1'), format);
      expect([status, stdout.includes('lacks this game of the reference, on seed 42')]).to.eql([
        1,
        true,
      ]);
    }
  });

  it("holds an entry to the reference's time for a move, if that has one", async () => {
    const timed = (seconds) => board('42').replace('"next"', `"moveSeconds":${seconds},"next"`);
    expect((await gradeLike(puzzle('1') + timed(99))).status).to.equal(0);
    write('ref.jsonl', timed(10));
    expect((await gradeLike(timed(99))).records[0].missed).to.eql(['moveSeconds=10']);
  });

  it('refuses a reference that is missing, empty or forged', async () => {
    for (const text of ['', board('42').replace('"points":', '"points":9')]) {
      write('ref.jsonl', text);
      expect(await gradeLike(board('42'))).to.include({ status: 2, stdout: '' });
    }
    expect((await wordgames('grade --like none.jsonl', board('42'))).status).to.equal(2);
  });
});
