import { cpSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import axe from 'axe-core';
import { expect } from 'chai';
import { PLAIN_HOST } from '../../scripts/chromium.mjs';
import {
  answer,
  askedWord,
  quitBoard,
  button,
  enterWord,
  HANDS,
  settled,
  SIZES,
  winChain,
} from '../../scripts/page-player.mjs';
import {
  download,
  finishedGames,
  openCorner,
  savedGames,
  spoken,
  useServers,
  useTablets,
} from '../support/page.mjs';
import { fixture, read, useSandbox, wordgames, write } from '../support/sandbox.mjs';

describe('the page, in Chromium', () => {
  const serve = useServers();
  const open = useTablets();
  useSandbox();

  const SOURCES = {
    'the server': async () => (await serve('--seed 42')).url,
    'an address that is no secure context': async () =>
      (await serve('--seed 42')).url.replace('127.0.0.1', PLAIN_HOST),
    'the file': async () => {
      await wordgames('web --seed 42 --output games.html');
      return String(pathToFileURL('games.html'));
    },
  };
  const WAYS = [
    ['the server', 'touch', true],
    ['the server', 'keyboard', false],
    ['an address that is no secure context', 'touch', false],
    ['the file', 'keyboard', true],
  ];
  for (const [source, hand, hasVoice] of WAYS) {
    it(`plays both games from ${source}, by ${hand}, with ${hasVoice ? 'a' : 'no'} voice`, async () => {
      const [url, press] = [await SOURCES[source](), HANDS[hand]];
      const page = await open(`${url}#wordlink`, { hasVoice });
      const requests = [];
      page.on('request', (request) => requests.push(request.url()));
      await page.reload();
      expect(await page.evaluate('isSecureContext')).to.equal(!url.includes(PLAIN_HOST));
      const words = await winChain(page, press);
      expect(await page.locator('h1').innerText()).to.include('You win!');
      if (hasVoice) {
        expect(await spoken(page)).to.include.members([...words, words[0][0].toUpperCase()]);
      }

      await page.goto(`${url}#lineword`);
      await page.locator('.board').waitFor();
      for (const word of ['gusty', 'typist', 'tsy']) await enterWord(page, word, press);
      if (hand === 'touch') await button(page, 'Quit').tap();
      else await enterWord(page, 'q');
      await answer(page, 'Quit');
      expect(await page.locator('.headline').innerText()).to.include('Score: 6');

      write('downloaded.jsonl', await download(page));
      const [chain, board] = await savedGames(2, 'downloaded.jsonl');
      expect(chain.at(-1)).to.include({ reason: 'goal', winner: 1 });
      expect(board.at(-1)).to.include({ reason: 'quit', score: 6 });
      if (source !== 'the file') expect(await finishedGames(2)).to.eql([chain, board]);
      const posts = source === 'the file' ? [] : [`${url}games`, `${url}lesson`];
      const asked = requests
        .filter((address) => !/^(?:blob|data):/.test(address))
        .map((address) => address.replace(/\?.*/, ''));
      expect([...new Set(asked)]).to.have.members([url, ...posts]);
    });
  }

  for (const [name, { words }] of Object.entries(
    JSON.parse(read(fixture('week-lists', 'expected.json'))),
  )) {
    it(`asks for each word of ${name}, which is then spelt by touch`, async () => {
      cpSync(fixture('week-lists', name), name);
      const page = await open(`${(await serve(`--spell ${name}`)).url}#wordlink`);
      const asked = [];
      while (asked.length < words.length) {
        asked.push(await askedWord(page));
        expect(await page.locator('.turn .tiles').innerText()).to.equal('');
        await enterWord(page, asked.at(-1).toLowerCase(), HANDS.touch);
      }
      expect(asked).to.have.members(words);
      expect(await page.locator('h1').innerText()).to.include('Every word was right');
    });
  }

  it("takes a real keyboard's apostrophe, and `stop`, for a slip", async () => {
    write('week.txt', 'its - The dog had its dinner.');
    const page = await open(`${(await serve('--spell week.txt')).url}#wordlink`);
    await settled(page);
    expect((await spoken(page)).slice(0, 4)).to.eql([
      'Spell:',
      'its',
      'The dog had its dinner.',
      'its',
    ]);
    expect(await page.locator('q').innerText()).to.equal('The dog had _____ dinner.');
    for (const word of ["it's", 'stop', 'its']) await enterWord(page, word);
    expect((await finishedGames(1))[0].flatMap(({ faults = [] }) => faults)).to.eql([
      'not-asked',
      'not-asked',
    ]);
  });

  it('leads to a word by its glowing keys alone, also after a wrong letter', async () => {
    const page = await open(`${(await serve('--seed 42')).url}#wordlink`);
    for (const label of ['Help', 'Help', 'q']) {
      await button(page, label).tap();
      await settled(page);
    }
    // A first tick does not send what is unlike the word, and the bulb does not swap the word.
    const before = await page.locator('.turn').innerText();
    for (const label of ['Enter', 'Help']) await button(page, label).tap();
    await settled(page);
    expect(await page.locator('.turn').innerText()).to.equal(before);
    const glowing = page.locator('.key.glowing');
    expect(await glowing.getAttribute('aria-label')).to.equal('Erase');
    for (let taps = 0; taps < 20 && (await page.locator('.star.won').count()) === 0; taps++) {
      await glowing.tap();
      await settled(page);
    }
    expect(await page.locator('.star.won').count()).to.equal(1);
  });

  it('builds a word from letters alone, and keeps it and Quiet through the bulb, a question and a reload', async () => {
    const page = await open(`${(await serve()).url}#wordlink`);
    await settled(page);
    await page.keyboard.type('C4a x');
    for (const name of ['Erase', 'Help', 'Quiet', 'Stop']) await button(page, name).tap();
    await page.keyboard.press('Escape');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    await page.reload();
    expect(await page.locator('.turn').getAttribute('aria-label')).to.equal('Your word: ca');
    expect(await button(page, 'Quiet').getAttribute('aria-pressed')).to.equal('true');
    await page.evaluate(`dispatchEvent(new KeyboardEvent('keydown', { key: 'ж' }))`);
    await page.getByText('Switch the keyboard').waitFor();
  });

  it('has a sentence for a browser that is too old, or that runs no script', async () => {
    const { url } = await serve();
    for (const options of [
      { prepare: 'delete Array.prototype.toReversed' },
      { javaScriptEnabled: false },
    ]) {
      expect(await (await open(url, options)).locator('body').innerText()).to.include(
        'cannot run here',
      );
    }
  });

  it('copies the line to share with no clipboard API, by keyboard', async () => {
    const page = await open((await serve()).url.replace('127.0.0.1', PLAIN_HOST));
    for (const name of ['Play', "Today's board"]) await button(page, name).tap();
    await settled(page);
    await quitBoard(page);
    await button(page, 'Copy').press('Enter');
    await page.getByText('Copied.').waitFor();
    for (const name of ['Games', 'Another player']) await button(page, name).tap();
    await page.getByLabel('Your name').press('Control+v');
    expect(await page.getByLabel('Your name').inputValue()).to.match(
      /^LineWord daily .*: 0 points/,
    );
  });

  it("lets a game's styles win over the shell's", async () => {
    const page = await open(`${(await serve()).url}#wordlink`, { viewport: SIZES.tablet });
    const gapOf = (element) => element.ownerDocument.defaultView.getComputedStyle(element).gap;
    expect(await page.locator('.coach.flow').evaluate(gapOf)).to.equal('8px');
  });

  it('does not cover the next word at a double Enter', async () => {
    write('week.txt', 'frog\nsun\n');
    const page = await open(`${(await serve('--spell week.txt')).url}#wordlink`, {
      hasVoice: false,
    });
    await settled(page);
    const word = (await page.locator('.turn .tile').allInnerTexts()).join('');
    await page.keyboard.press('Enter');
    await settled(page);
    // With the time standing still, the second Enter is as quick on any machine.
    await page.evaluate('performance.now = () => 1');
    await enterWord(page, word);
    await page.keyboard.press('Enter');
    await settled(page);
    expect(await page.locator('.covering').count()).to.equal(1);
  });

  it("goes on as the last player, asks before it changes, refuses a rude name, and follows today's board with a new one", async () => {
    const page = await open((await serve()).url);
    for (const name of ['Zoe', 'Shit', 'Eva']) {
      await page.getByLabel('Your name').fill(name);
      await page.keyboard.press('Enter');
      if (name === 'Shit') await page.getByText('another name').waitFor();
      else await button(page, 'Another player').tap();
    }
    await page.goto(page.url());
    await button(page, 'Play Eva').tap();
    for (const name of ['Another player', 'Zoe']) await button(page, name).tap();
    await answer(page, 'Yes');
    await page.getByText('Hi, Zoe!').waitFor();
    await button(page, "Today's board").tap();
    await settled(page);
    await quitBoard(page);
    await button(page, 'Play again').tap();
    await page.getByRole('heading', { name: /LineWord Board/ }).waitFor();
  });

  it('works by the keyboard alone, from its first screen', async () => {
    const page = await open((await serve()).url, { hasVoice: false });
    await page.keyboard.press('Tab');
    await page.keyboard.type('Ann\n');
    await button(page, 'Word chain').waitFor();
    for (const key of ['Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
    await settled(page);
    await page.keyboard.press('Tab');
    for (const key of ['C', 'a', 'x', 'Backspace', 't', 'Enter']) await page.keyboard.press(key);
    await settled(page);
    await button(page, 'Stop').press('Enter');
    for (const key of ['Tab', 'Space']) await page.keyboard.press(key);
    const [[start, move]] = await savedGames(1);
    expect([start.name, move.word]).to.eql(['Ann', 'cat']);
  });

  it('offers a spelling to tap after a slip, help after a silence, and then a sticker', async () => {
    const page = await open((await serve()).url);
    await page.clock.install();
    await page.goto(`${page.url()}#wordlink`);
    await settled(page);
    await enterWord(page, 'elefant');
    await button(page, 'elephant').tap();
    expect(await spoken(page)).to.include('elephant');
    await button(page, 'Enter').tap();
    await settled(page);
    expect(await spoken(page)).to.include('A new sticker!');
    await page.clock.fastForward(13_000);
    await page.locator('.help.glowing').waitFor();
    expect((await spoken(page)).join()).to.include('light bulb');
    await button(page, 'Stop').tap();
    await answer(page, 'Stop');
    await button(page, 'You have 1 new sticker!').tap();
    await page.locator('.gaps').waitFor();
    expect(await page.locator('.cards').innerText()).to.equal('🐘\nelephant');
  });

  it('speaks only by an English voice on the device, and shows the word when it cannot be heard', async () => {
    write('week.txt', 'frog\n');
    const url = `${(await serve('--spell week.txt')).url}#wordlink`;
    const shown = async (page) => {
      await page.locator('.cover').waitFor();
      return page.locator('.turn').getAttribute('aria-label');
    };
    const foreign = await open(url, {
      prepare: `voices = [{ lang: 'en-US', localService: false }, { lang: 'fr-FR', localService: true }]`,
    });
    expect([await shown(foreign), await spoken(foreign)]).to.eql(['Look: frog', []]);
    await foreign.evaluate(
      `voices.push({ lang: 'en_GB', localService: true }); speechSynthesis.onvoiceschanged()`,
    );
    await button(foreign, 'Hear it again').tap();
    expect(await spoken(foreign)).to.include('frog');

    const broken = await open(url, { prepare: `speechError = 'synthesis-failed'` });
    expect(await shown(broken)).to.equal('Look: frog');

    const quiet = await open(url);
    await settled(quiet);
    expect(await spoken(quiet)).to.include('frog');
    await button(quiet, 'Quiet').tap();
    expect([await shown(quiet), await spoken(quiet)]).to.eql(['Look: frog', []]);
  });

  it("ends a board by the real time, though the tab's timers slept", async () => {
    const page = await open(`${(await serve()).url}#lineword`);
    await settled(page);
    await enterWord(page, 'zzz');
    await page.evaluate(`{ const { now } = Date; Date.now = () => now() + 600_000; }`);
    await page.locator('.board-end').waitFor();
    expect((await savedGames(1))[0].at(-1)).to.include({ reason: 'time-up' });
  });

  it('keeps hostile names as text', async () => {
    const names = ['</script><script>alert(1)</script>', '<img><b>Ann</b>', '$& <!--'];
    write('class.txt', names.join('\n'));
    const page = await open((await serve('--class class.txt')).url);
    expect(await page.locator('bdi').allInnerTexts()).to.eql(names);
    for (const name of [names[1], 'New board']) await button(page, name).tap();
    await settled(page);
    await enterWord(page, 'zzz');
    await quitBoard(page);
    expect((await savedGames(1))[0][0].name).to.equal(names[1]);
    expect(await page.locator('img').count()).to.equal(0);
  });

  /** Every button is whole on the screen, nothing lies over it, and the page does not scroll. */
  function misfits() {
    const { document, innerWidth, innerHeight } = globalThis;
    const { scrollWidth, scrollHeight } = document.documentElement;
    const things = [
      ...(document.querySelector('dialog') ?? document).querySelectorAll(
        'button, .turn .tile, main [role=status], q',
      ),
    ];
    const outside = things.filter((thing) => {
      const { left, top, right, bottom } = thing.getBoundingClientRect();
      const atCentre = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
      return (
        Math.min(left, top, innerWidth - right, innerHeight - bottom) < 0 ||
        !thing.contains(atCentre)
      );
    });
    const scrolls = scrollWidth > innerWidth || scrollHeight > innerHeight;
    return [...outside.map(({ outerHTML }) => outerHTML), ...(scrolls ? ['scrolls'] : [])];
  }

  for (const colorScheme of ['light', 'dark']) {
    it(`fits every size during play, and axe-core finds nothing on any ${colorScheme} screen`, async () => {
      write(
        'week.txt',
        "hippo-potamus's - We saw the hippo-potamus's very wide mouth at the zoo.\n",
      );
      const page = await open((await serve('--spell week.txt --seed 42')).url, {
        colorScheme,
        hasVoice: colorScheme === 'dark',
      });
      await page.evaluate(axe.source);
      const check = async (selector) => {
        await page.locator(`body:not(.settling) ${selector}`).first().waitFor();
        const isPlaying = await page.locator('.fixed').isVisible();
        for (const [name, size] of isPlaying ? Object.entries(SIZES).reverse() : []) {
          await page.setViewportSize(size);
          expect(await page.evaluate(misfits), `${selector} on a ${name}`).to.eql([]);
        }
        const { violations } = await page.evaluate('axe.run()');
        const found = violations.flatMap(({ id, nodes }) =>
          nodes.map(({ html }) => `${id}: ${html}`),
        );
        expect(found, selector).to.eql([]);
      };
      const go = async (name, selector) => {
        await button(page, name).tap();
        await check(selector);
      };
      const ENDED = '.big-buttons';
      await check('.who');
      await go('Play', '.menu');
      await go("This week's words", colorScheme === 'light' ? '.cover' : '.actions');
      if (colorScheme === 'light') await go('Cover it', '.actions');
      await enterWord(page, 'hipopotamusssssssssss');
      await check('.miss');
      await winChain(page);
      await check(ENDED);
      await button(page, 'Games').tap();
      await go('Word chain', '.mascot');
      await enterWord(page, 'waterz');
      await check('.offer');
      await button(page, 'water').tap();
      await go('Enter', '.other');
      await go('Help', '.choice');
      await go('Stop', 'dialog');
      await answer(page, 'Stop');
      await go('You have 1 new sticker!', '.gaps');
      await button(page, 'Games').tap();
      await go('With a friend', '.scores');
      await page.goBack();
      await openCorner(page);
      await check('table');
      await button(page, 'Close').tap();
      await go('Board 42', '.board');
      for (const word of ['gusty', 'zzq']) await enterWord(page, word);
      await go('Cheat', 'dialog');
      await answer(page, 'Cheat');
      await check('.groups');
      await quitBoard(page);
      await check(ENDED);
    }).timeout(180_000);
  }

  it("fits thirty names on a tablet, and a pupil's badge, a sentence and every extra key on a phone", async () => {
    const names = Array.from({ length: 30 }, (_, place) => `Pupil${place} Longname-Longername`);
    write('class.txt', names.join('\n'));
    write(
      'week.txt',
      "don't - Don't run near the edge of the pool.\nwell-known - It is well-known that cats purr.\nice cream - We had ice cream at the beach.",
    );
    const page = await open((await serve('--class class.txt --spell week.txt')).url);
    await page.evaluate(axe.source);
    const check = async (size) => {
      await page.locator('body:not(.settling) main').waitFor();
      await page.setViewportSize(SIZES[size]);
      expect(await page.evaluate(misfits), size).to.eql([]);
      expect((await page.evaluate('axe.run()')).violations.map(({ id }) => id)).to.eql([]);
    };
    for (const size of ['tablet', 'tablet on its side']) await check(size);
    for (const name of [names[0], "This week's words"]) await button(page, name).tap();
    await settled(page);
    await enterWord(page, 'zzz');
    expect(await page.locator('.key.mark').count()).to.equal(3);
    await check('phone');
  });
});
