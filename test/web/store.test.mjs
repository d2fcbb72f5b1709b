import { expect } from 'chai';
import { GameStore } from '#src/web/page/game-store';
import { Outbox, Teacher } from '#src/web/page/teacher';
import { CLASS_ON_A_TABLET } from '../released/recordings.mjs';
import { lineWord, wordLink } from '../reports/games.mjs';
import { useWindow } from '../support/window.mjs';

const gameOf = (id, more) => ({
  id,
  mode: 'wordlink',
  startedAt: 0,
  state: 'waiting',
  text: wordLink(['cat']),
  ifInterrupted: '',
  heldUntil: 0,
  ...more,
});
const newStore = () => new GameStore();
const idsIn = (store, state) => store.inState(state).map(({ id }) => id);

describe("the page's store of games", () => {
  const window = useWindow();

  it("reads all of a release's storage", () => {
    Object.assign(window.storage, CLASS_ON_A_TABLET.storage);
    const store = newStore();
    const counts = ['sent', 'waiting', 'playing'].map((state) => idsIn(store, state).length);
    expect(counts).to.eql([3, 2, 1]);
  });

  it("gives a player's spelling games oldest first, in whatever order they were stored", () => {
    const store = newStore();
    const put = (id, startedAt, name) =>
      store.put(gameOf(id, { startedAt, name, mode: 'spell', state: 'sent', text: id }));
    put('c', 3, 'Ann');
    put('a', 1, 'ann');
    put('b', 2, 'Bo');
    expect(newStore().spellingOf('Ann')).to.equal('ac');
  });

  it('does not take a game for stored when the browser would not store it', () => {
    const store = newStore();
    window.storage.fill();
    store.put(gameOf('a'));
    expect([store.canKeep, idsIn(store, 'waiting')]).to.eql([false, ['a']]);
  });

  it('keeps a game only if a word was typed or help was taken', () => {
    const store = newStore();
    const texts = [
      wordLink(['/quit']),
      wordLink(['/x']),
      wordLink(['/hint']),
      wordLink(['zzz']),
      lineWord(['r']),
      lineWord(['c']),
    ];
    texts.forEach((text, place) => store.interrupt(gameOf(`${place}`, { state: 'playing', text })));
    expect(idsIn(newStore(), 'waiting')).to.eql(['2', '3', '5']);
  });

  it('makes room by removing sent games, oldest first, and keeps their stickers and bests', () => {
    const store = newStore();
    const board = (moves) => lineWord(moves).replace('"script"', '"real"');
    const texts = [
      wordLink(['cat', 'tiger']),
      board(['gusty']),
      board(['c', 'gusty', 'guts']),
      wordLink(['dog']),
    ];
    store.put(gameOf('unsent', { startedAt: -1 }));
    texts.forEach((text, startedAt) =>
      store.put(gameOf(`${startedAt}`, { text, startedAt, name: 'Ann', state: 'sent' })),
    );
    window.storage.fill();
    const keepsakes = () => new Teacher({ lists: [] }, newStore()).keepsakesOf('ann');
    const before = keepsakes();
    expect([before.words, Object.values(before.bests)]).to.eql([['cat', 'tiger', 'dog'], [2]]);
    store.put(gameOf('new', { text: texts.slice(0, 2).join('') + texts[0] }));
    expect([store.canKeep, idsIn(newStore(), 'sent'), idsIn(newStore(), 'waiting')]).to.eql([
      true,
      ['3'],
      ['unsent', 'new'],
    ]);
    expect(keepsakes()).to.deep.include({ words: before.words, bests: before.bests });
  });

  it("follows another tab's changes, and leaves alone what it cannot read", () => {
    const store = newStore();
    newStore().put(gameOf('a'));
    window.storage.setItem('wordgames.game.b', '{"version":2}');
    for (const key of ['wordgames.game.a', 'wordgames.game.b']) window.fire('storage', { key });
    expect(idsIn(store, 'waiting')).to.eql(['a']);
    window.storage.removeItem('wordgames.game.a');
    window.fire('storage', { key: null });
    expect(idsIn(store, 'waiting')).to.eql([]);
    expect(window.storage.getItem('wordgames.game.b')).to.equal('{"version":2}');
  });
});

describe("the page's dealings with its server", () => {
  const window = useWindow();
  const CLASS = {
    file: 'oak',
    lists: [{ words: ['cat'] }, { words: ['dog', 'pig'] }],
    pupils: [{ name: 'Ann', list: 1 }],
  };
  const saved = (...ids) => [200, JSON.stringify({ saved: ids })];

  /** The server gives these answers in turn, each a status and a body. Then it is away. */
  function connect(answers, roster = { file: 'oak', lists: [] }) {
    const asked = [];
    window.set({
      async fetch(path, { body }) {
        asked.push({ path, body });
        const [status, text] = answers.shift();
        return { status, text: async () => text };
      },
    });
    const store = newStore();
    const teacher = new Teacher(roster, store);
    new Outbox(store, teacher).start();
    const put = async (...games) => {
      games.forEach((game) => store.put(game));
      await window.tick();
    };
    return { store, teacher, asked, put };
  }

  for (const answer of [
    [503],
    [429],
    [409, '{"saved":[]}'],
    [200, '<html>Sign in'],
    saved('other'),
    [422, 'No.'],
    undefined,
  ]) {
    it(`keep a game waiting after ${answer ?? 'no answer'}, and send it later`, async () => {
      const { store, put } = connect([answer, saved('a'), saved('b')]);
      await put(gameOf('a'), gameOf('b'));
      expect(idsIn(store, 'waiting')).to.eql(['a', 'b']);
      await window.tick(3000);
      expect(idsIn(store, 'sent')).to.eql(['a', 'b']);
    });
  }

  for (const answer of [[413], [422, '{"refused":"why"}']]) {
    it(`keep a game as refused after ${answer[0]}, and go on with the next`, async () => {
      const { store, put } = connect([answer, saved('b')]);
      await put(gameOf('a'), gameOf('b'));
      expect([idsIn(store, 'refused'), idsIn(store, 'sent')]).to.eql([['a'], ['b']]);
    });
  }

  it('send a game only to the file that gave its lesson, or to any if it has none', async () => {
    const { store, asked, put } = connect([saved('b'), saved('c')]);
    await put(gameOf('a', { file: 'elm' }), gameOf('b', { file: 'oak' }), gameOf('c'));
    expect([asked.map(({ path }) => path), idsIn(store, 'waiting')]).to.eql([
      ['games?file=oak', 'games'],
      ['a'],
    ]);
  });

  it('send an unfinished game once when the page is hidden, and keep it', async () => {
    const { store, asked, put } = connect([saved('a')], CLASS);
    await put(gameOf('a', { name: 'Ann', state: 'playing', ifInterrupted: 'the end' }));
    expect(asked).to.eql([]);
    Object.assign(globalThis.document, { hidden: true });
    window.fire('visibilitychange');
    await window.tick(10_000);
    expect([asked.map(({ body }) => body.endsWith('the end')), idsIn(store, 'playing')]).to.eql([
      [true],
      ['a'],
    ]);
  });

  it("leave a class's tablet no fuller after 5,000 games than after ten", async () => {
    const ids = Array.from({ length: 5000 }, (_, id) => `${id}`);
    const { put, asked } = connect(
      ids.map((id) => saved(id)),
      CLASS,
    );
    const game = gameOf('', { name: 'Ann', file: 'oak' });
    const sizes = [];
    for (const id of ids) {
      await put({ ...game, id });
      sizes.push(window.storage.size());
    }
    expect([asked.length, sizes.at(-1)]).to.eql([5000, sizes[9]]);
  });

  it("use the last lesson and the clock's last offset while the server is away", async () => {
    const time = Date.UTC(2027, 11, 25, 23);
    const pupil = { list: 'dog,pig', results: [['dog', 'right']], words: ['dog'], bests: {} };
    const { teacher } = connect(
      [[200, JSON.stringify({ roster: CLASS, time, zone: 2 * 3_600_000, pupil })]],
      CLASS,
    );
    expect(teacher.lessonOf('Ann')).to.eql({ words: ['dog', 'pig'], results: [] });
    await teacher.refresh('Ann');
    const reloaded = connect([], CLASS).teacher;
    await reloaded.refresh('Ann');
    expect([reloaded.now(), reloaded.today()]).to.eql([time, '2027-12-26']);
    expect([reloaded.lessonOf('Ann').results, reloaded.keepsakesOf('Ann').words]).to.eql([
      pupil.results,
      ['dog'],
    ]);
  });
});
