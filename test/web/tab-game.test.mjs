import { expect } from 'chai';
import { replay } from '#src/index';
import { recordsOf } from '../support/sandbox.mjs';
import { killWorker, loadTab, standInHistory } from '../support/tab.mjs';
import { useWindow } from '../support/window.mjs';

const HOUR_MS = 60 * 60 * 1000;
const listOf = (...words) => ({ words, sentences: {} });

describe('a game in a tab', () => {
  const window = useWindow();

  let settings;
  beforeEach(() => (settings = {}));

  /** Loads the page's modules afresh, as a new tab or a reload does, and starts or resumes a game. */
  async function openTab(mode, ...intents) {
    const { store, TabGame, ...tab } = loadTab(window, settings);
    tab.endAbandonedGames();
    const game = new TabGame(mode, 'Ann', '42');
    const play = async (...more) => {
      await window.tick();
      for (const intent of more) game.act(intent);
      await window.tick();
    };
    await play(...intents);
    return { game, store, play, TabGame, ...tab };
  }
  const wordsIn = ({ text }) =>
    recordsOf(text).flatMap(({ player, word }) => (player === 1 && word) || []);

  it('is stored after each move, goes on after a reload, and waits to be sent once it is over', async () => {
    await openTab('wordlink', 'cat');
    window.fire('pagehide');
    const { game, store, play } = await openTab('wordlink');
    expect(game.view.stars).to.equal(1);
    await play('/quit', 'dog');
    const [kept, ...others] = store.inState('waiting');
    expect([wordsIn(kept), others, game.isOver]).to.eql([['cat'], [], true]);
    expect(replay(kept.text)[0].status).to.equal('verified');
  });

  for (const [what, change] of Object.entries({
    'is too old': () => window.tick(13 * HOUR_MS),
    'would now be played otherwise': ({ store }) => {
      const [kept] = store.inState('playing');
      store.put({ ...kept, text: kept.text.replace('"word":"cat"', '"word":"dog"') });
    },
  })) {
    it(`is kept as interrupted, and a new one begun, if it ${what}`, async () => {
      const first = await openTab('wordlink', 'cat');
      first.game.close();
      await change(first);
      const { game, store } = await openTab('wordlink');
      const ends = store.inState('waiting').map(({ text }) => recordsOf(text).at(-1).reason);
      expect([game.view.stars, ends]).to.eql([0, ['interrupted']]);
    });
  }

  it('is left to the tab that moves first', async () => {
    const first = await openTab('wordlink', 'cat');
    const second = await openTab('wordlink', 'zzz');
    await first.play('qqq');
    expect(first.game.trouble).to.include('outside this tab');
    expect(second.store.inState('playing').map(wordsIn)).to.eql([['cat', 'zzz']]);
  });

  it("ends by the board's clock, with no key pressed", async () => {
    const { game, store } = await openTab(
      'lineword',
      { kind: 'letter', character: 'z' },
      { kind: 'submit' },
    );
    await window.tick(181_000);
    expect([game.isOver, recordsOf(store.inState()[0].text).at(-1).reason]).to.eql([
      true,
      'time-up',
    ]);
  });

  it('outlasts the start of another game', async () => {
    (await openTab('wordlink', 'cat')).game.close();
    (await openTab('friend', 'dog')).game.close();
    expect((await openTab('wordlink')).game.view.stars).to.equal(1);
  });

  it('is not taken up with words that have since changed', async () => {
    settings.lists = [listOf('cat', 'dog')];
    (await openTab('spell', '', 'zzz')).game.close();
    settings.lists = [listOf('pig')];
    const { game, store } = await openTab('spell');
    expect([game.view.asked.word, store.inState('waiting').length]).to.eql(['pig', 1]);
  });

  it("is never taken up in a class, where the pupil's next game starts with what is left", async () => {
    settings = { lists: [listOf('cat', 'dog', 'pig')], pupils: [{ name: 'Ann', list: 0 }] };
    const asked = [];
    while (asked.length < 3) {
      const { game, play } = await openTab('spell', '');
      expect(game.view.stars).to.equal(0);
      asked.push(game.view.asked.word);
      await play(asked.at(-1));
      game.close();
    }
    expect(asked).to.have.members(['cat', 'dog', 'pig']);
  });

  it("says that today's board has been seen, under any name and with no move, and not tomorrow", async () => {
    const { game, TabGame } = await openTab('daily');
    game.close();
    const titleFor = async (name) => {
      const next = new TabGame('daily', name);
      await window.tick();
      next.close();
      return next.view.title;
    };
    expect([game.view.title, await titleFor('Bo')]).to.eql([
      '25 Dec 2026',
      '25 Dec 2026, another try',
    ]);
    await window.tick(24 * HOUR_MS);
    expect(await titleFor('Ann')).to.equal('26 Dec 2026');
  });

  it("does not count today's board as seen if it was left before it was set up", async () => {
    const { TabGame } = loadTab(window, settings);
    new TabGame('daily', 'Ann').close();
    await window.tick();
    expect((await openTab('daily')).game.view.title).to.equal('25 Dec 2026');
  });

  it('ends before it is too long for the server', async () => {
    const { game, store } = await openTab('friend', ...Array(40).fill('{"word":"cat"}'));
    expect(game.trouble).to.equal(undefined);
    for (let line = 0; line < 300; line++) game.act('1'.repeat(4000));
    await window.tick();
    const [{ text }] = store.inState('waiting');
    expect([game.trouble, replay(text)[0].status]).to.eql([
      'That game grew too long, so it has ended.',
      'verified',
    ]);
    expect(text.length).to.be.within(1_000_000, 2 ** 20);
  });

  it('goes on in a new worker after its own has died', async () => {
    const { game, play, TabGame } = await openTab('wordlink', 'cat');
    killWorker();
    await play('zzz');
    await window.tick(20_000);
    expect(game.trouble).to.include('have stopped');
    const again = new TabGame('wordlink', 'Ann');
    await window.tick();
    expect(again.view.stars).to.equal(1);
  });
});

describe("the page's route", () => {
  const window = useWindow();
  const load = (settings) => loadTab(window, settings, ['device', 'tab-game', 'route']);
  const where = ({ route }) => [route.place, route.player];

  it('goes back a screen, and is found again after a reload, but never changes the player by itself', () => {
    const history = standInHistory(window, 'https://example.test/#wordlink');
    const tab = load();
    expect(where(tab)).to.eql(['wordlink', '']);
    tab.route.go('who');
    tab.route.pick('Ann');
    tab.route.go('stickers');
    expect(where(load())).to.eql(['stickers', 'Ann']);
    const places = [1, 2, 3].map(() => (history.back(), where(tab).join()));
    expect(places).to.eql(['menu,Ann', 'who,Ann', 'wordlink,Ann']);
  });

  it('asks a class who is playing after a reload, and ends Quiet with the pupil', () => {
    standInHistory(window, 'https://example.test/#wordlink');
    const settings = { pupils: [{ name: 'Ann', list: 0 }] };
    const tab = load(settings);
    tab.route.pick('Ann');
    tab.voice.setQuiet(true);
    expect(where(load(settings))).to.eql(['who', undefined]);
    tab.route.go('who');
    expect(tab.voice.isQuiet).to.equal(false);
  });

  it("offers a link's words, and takes them out of the address", () => {
    standInHistory(window);
    const list = { words: ["don't", 'ice cream'], sentences: { "don't": "Don't & won't." } };
    standInHistory(window, load().linkTo(list));
    expect([load().route.offer, globalThis.location.hash]).to.eql([
      "don't\tDon't & won't.\nice cream\n",
      '',
    ]);
  });
});

describe("a device's players", () => {
  const window = useWindow();

  it('keep their animals and words until they are removed, and their names when games are forgotten', () => {
    const { players, store } = loadTab(window);
    // These two names pick the same animal.
    for (const name of ['Zoe', 'Eva']) players.remember(name);
    const [zoe, eva] = players.all();
    expect(zoe.animal).to.not.equal(eva.animal);
    store.setNote('words.', listOf('cat'));
    store.setNote('words.eva', listOf('dog'));
    store.setNote('kept.zoe', { words: ['cat'], bests: {} });
    players.forgetGames();
    expect([players.last(), players.wordsOf('Eva').words, store.note('kept.zoe')]).to.eql([
      eva,
      ['dog'],
      undefined,
    ]);
    players.remove('eva');
    expect([players.all(), players.last(), players.wordsOf('Eva').words]).to.eql([
      [zoe],
      undefined,
      ['cat'],
    ]);
  });
});
