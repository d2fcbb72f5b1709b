import { expect } from 'chai';
import { GameStore } from '#src/web/page/game-store';
import { keepSending } from '#src/web/page/outbox';
import { CLASS_ON_A_TABLET } from '../released/recordings.mjs';
import { useWindow } from '../support/window.mjs';

const gameOf = (id, more) => ({
  id,
  mode: 'wordlink',
  startedAt: 0,
  state: 'waiting',
  text: `start ${id}\nend\n`,
  ifInterrupted: '',
  heldUntil: 0,
  ...more,
});
const idsIn = (store, state) => store.inState(state).map(({ id }) => id);

describe("the page's store of games", () => {
  const window = useWindow();

  it("reads all of a release's storage", () => {
    Object.assign(window.storage, CLASS_ON_A_TABLET.storage);
    const store = new GameStore();
    const counts = ['sent', 'waiting', 'playing'].map((state) => idsIn(store, state).length);
    expect(counts).to.eql([3, 2, 1]);
  });

  it('gives the finished games oldest first, in whatever order they were stored', () => {
    const store = new GameStore();
    store.put(gameOf('late', { startedAt: 3, state: 'sent' }));
    store.put(gameOf('early', { startedAt: 1, state: 'refused' }));
    store.put(gameOf('open', { startedAt: 2, state: 'playing' }));
    expect(new GameStore().history()).to.equal('start early\nend\nstart late\nend\n');
  });

  it('does not take a game for stored when the browser would not store it', () => {
    const store = new GameStore();
    window.storage.fill();
    store.put(gameOf('a'));
    expect([store.canKeep, idsIn(store, 'waiting')]).to.eql([false, ['a']]);
  });

  it('ends an unfinished game that has a move, and drops one that has none', () => {
    const store = new GameStore();
    const open = { state: 'playing', ifInterrupted: 'interrupted\n' };
    const games = [
      gameOf('a', { ...open, text: 'start\nmove\n' }),
      gameOf('b', { ...open, text: 'start\n' }),
    ];
    for (const game of games) store.put(game);
    expect(store.toSave().map(({ text }) => text)).to.eql(['start\nmove\ninterrupted\n']);
    for (const game of games) store.interrupt(game);
    expect(new GameStore().inState('playing', 'waiting')).to.have.length(1);
    expect(store.history()).to.equal('start\nmove\ninterrupted\n');
  });

  it("follows another tab's changes, and leaves alone what it cannot read", () => {
    const store = new GameStore();
    new GameStore().put(gameOf('a'));
    window.storage.setItem('wordgames.game.b', '{"version":2}');
    for (const key of ['wordgames.game.a', 'wordgames.game.b']) window.fire('storage', { key });
    expect(idsIn(store, 'waiting')).to.eql(['a']);
    window.storage.removeItem('wordgames.game.a');
    window.fire('storage', { key: null });
    expect(idsIn(store, 'waiting')).to.eql([]);
    expect(window.storage.getItem('wordgames.game.b')).to.equal('{"version":2}');
  });
});

describe("the page's sending of games", () => {
  const window = useWindow();

  /** The server gives these answers in turn. An error stands for no answer. */
  async function send(...answers) {
    window.set({
      async fetch() {
        const answer = answers.shift();
        if (answer instanceof Error) throw answer;
        return { status: answer };
      },
    });
    const store = new GameStore();
    for (const [startedAt, id] of ['a', 'b'].entries()) store.put(gameOf(id, { startedAt }));
    keepSending(store);
    await window.tick();
    return store;
  }

  for (const answer of [503, 429, 500, 404, new Error('no server')]) {
    it(`keeps a game waiting after ${answer}, and sends it later`, async () => {
      const store = await send(answer, 200, 200);
      expect(idsIn(store, 'waiting')).to.eql(['a', 'b']);
      await window.tick(3000);
      expect(idsIn(store, 'sent')).to.eql(['a', 'b']);
    });
  }

  for (const answer of [413, 422]) {
    it(`keeps a game as refused after ${answer}, and goes on with the next`, async () => {
      const store = await send(answer, 200);
      expect([idsIn(store, 'refused'), idsIn(store, 'sent')]).to.eql([['a'], ['b']]);
    });
  }
});
