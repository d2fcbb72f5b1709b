import { expect } from 'chai';
import fc from 'fast-check';
import { parseDictionary, replay, startLineWord, startWordLink } from '#src/index';
import { check } from '../support/properties.mjs';

/** Each number picks a legal word, a wrong one, or a command. */
function play(game, numbers) {
  for (const number of numbers) {
    if (game.end !== null) break;
    const words = game.legalWords();
    const command = 'chain' in game ? '/hint' : 'r';
    game.play(['zzz', command][number % 8] ?? words[number % words.length] ?? 'r');
  }
  return game;
}

describe('a game of the library', () => {
  const STARTS = {
    ...Object.fromEntries(
      ['first', 'random', 'perfect', 'friendly'].map((opponent) => [
        `WordLink against ${opponent}`,
        (seed) =>
          startWordLink({
            opponent,
            seed,
            retries: 2,
            goal: 12,
            opening: 2,
            focus: ['emu', 'tapir'],
            maxMoves: 14,
          }),
      ]),
    ),
    LineWord: (seed) => startLineWord({ seed, dict: 'kids', maxMoves: 14 }),
  };
  for (const [name, start] of Object.entries(STARTS)) {
    it(`has clones that go on as it would, and leave it alone: ${name}`, () => {
      const moves = fc.array(fc.nat(), { maxLength: 9, size: 'max' });
      const property = fc.property(fc.nat(), moves, moves, moves, (seed, before, own, other) => {
        const unbranched = (...parts) => play(start(`${seed}`), parts.flat()).transcript();
        const game = play(start(`${seed}`), before);
        const [copy, copyOfCopy] = [game.clone(), game.clone().clone()];
        expect(play(copy, other).transcript()).to.equal(unbranched(before, other));
        expect(play(game, own).transcript()).to.equal(unbranched(before, own));
        expect(play(copyOfCopy, own).transcript()).to.equal(game.transcript());
      });
      check(property, 20);
    });
  }

  it('tells its end, its chain, its board and its score, as copies', () => {
    const link = startWordLink({ dict: 'classic' });
    link.play('tea');
    link.chain.pop();
    expect([link.chain, link.end]).to.eql([['tea', 'and'], null]);
    link.play('/giveup');
    expect(link.end)
      .to.eql({ type: 'end', reason: 'resigned', winner: 2 })
      .and.eql(link.clone().end);

    const line = startLineWord({ seed: '42' });
    line.board.pop();
    expect(line.board).to.eql(line.records[0].board);
    const [, reset] = line.play('gusty\nr');
    expect([line.score, line.board]).to.eql([2, reset.board]);
  });

  it('stops LineWord at a time, which is time-up from the limit on, and replays so', () => {
    for (const [at, end] of [
      [5000, { at: 5000, reason: 'input-ended' }],
      [180_000, { at: 180_000, reason: 'time-up' }],
      [999_999, { at: 180_000, reason: 'time-up' }],
    ]) {
      const game = startLineWord({ seed: '42' });
      game.play({ word: 'gusty', at: 1000 });
      expect(game.stop({ at })).to.eql([{ type: 'end', ...end, score: 2 }]);
      expect(replay(game.transcript())[0].status).to.equal('verified');
    }
  });

  it('refuses a stop in the past, or at a time in WordLink, and goes on', () => {
    const line = startLineWord({ seed: '42' });
    line.play({ word: 'gusty', at: 1000 });
    for (const [game, at] of [
      [line, 999],
      [line, '2000'],
      [startWordLink(), 0],
    ]) {
      expect(() => game.stop({ at }))
        .to.throw('"at"')
        .with.property('code', 'bad-option');
      expect(game.end).to.equal(null);
    }
    expect(line.stop(new Event('click'))[0]).to.include({ at: 1000 });
  });

  it('works inside proxies, as Vue keeps state, and so does its dictionary', () => {
    const reactive = (target) =>
      typeof target === 'object' && target !== null
        ? new Proxy(target, { get: (...args) => reactive(Reflect.get(...args)) })
        : target;
    const state = reactive({ dict: parseDictionary('cat\ntea\nant') });
    expect([state.dict.size, state.dict.levelOf('Tea'), state.dict.words()]).to.eql([
      3,
      1,
      ['ant', 'cat', 'tea'],
    ]);
    const game = reactive(startWordLink(state));
    game.play('cat');
    expect(game.clone().chain).to.eql(['cat', 'tea']);
  });
});

describe('a game that starts from a chain', () => {
  it('goes on from those words, and replays', () => {
    const game = startWordLink({
      dict: 'classic',
      chain: ['Tea', 'and'],
      opponent: 'random',
      seed: '1',
    });
    expect([game.chain, game.next]).to.eql([['tea', 'and'], { player: 1, letter: 'd' }]);
    game.play('dad');
    game.stop();
    expect(replay(game.transcript())[0].status).to.equal('verified');
    const asDealt = game.transcript().replace('"format":3', '"format":1');
    expect(replay(asDealt)[0].status).to.equal('mismatch');
  });

  for (const [options, cause] of [
    [{ chain: ['tea', 'dad'] }, 'Word 2 of the chain'],
    [{ chain: ['tea'], opening: 2 }, 'cannot be used together'],
    [{ chain: ['box'], level: 2, dict: parseDictionary('box cat') }, 'No word is left'],
    [{ chain: 'tea' }, 'an array'],
  ]) {
    it(`is refused: ${cause}`, () => {
      expect(() => startWordLink({ dict: 'classic', ...options })).to.throw(cause);
    });
  }
});
