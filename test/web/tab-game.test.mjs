import { createRequire } from 'node:module';
import { expect } from 'chai';
import { replay } from '#src/index';
import { ENGLISH_1 } from '#src/words/built-ins';
import { runnerFor } from '../../scripts/page-games.mjs';
import { recordsOf } from '../support/sandbox.mjs';
import { useWindow } from '../support/window.mjs';

const require = createRequire(import.meta.url);
const SETTINGS = { dictionary: { base: ENGLISH_1.id, sha256: ENGLISH_1.sha256 }, removed: [] };
const HOUR_MS = 60 * 60 * 1000;

/** Answers at once, in this thread. */
class Worker {
  postMessage({ kind, settings, request, intent, device }) {
    let data = { kind: 'ready' };
    try {
      if (kind === 'settings') this.runner = runnerFor(settings);
      else {
        data =
          kind === 'start' ? this.runner.start(request, device) : this.runner.act(intent, device);
      }
    } catch ({ message }) {
      data = { kind: 'failure', message };
    }
    queueMicrotask(() => this.onmessage({ data }));
  }
}

describe('a game in a tab', () => {
  const window = useWindow();

  /** Loads the page's modules afresh, as a new tab or a reload does, and starts or resumes a game. */
  async function openTab(mode, ...intents) {
    window.set({ Worker });
    globalThis.document.getElementById = () => ({ textContent: JSON.stringify(SETTINGS) });
    for (const name of ['device', 'tab-game']) {
      delete require.cache[require.resolve(`#src/web/page/${name}`)];
    }
    const { store } = require('#src/web/page/device');
    const { TabGame } = require('#src/web/page/tab-game');
    const game = new TabGame(mode, 'Ann', '42');
    const play = async (...more) => {
      await window.tick();
      for (const intent of more) game.act(intent);
      await window.tick();
    };
    await play(...intents);
    return { game, store, play };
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
    const { game, store } = await openTab('lineword');
    await window.tick(181_000);
    expect([game.isOver, recordsOf(store.history()).at(-1).reason]).to.eql([true, 'time-up']);
  });
});
