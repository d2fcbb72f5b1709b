import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from 'chai';
import { addDays } from '#src/core/dates';
import { HINT_COPIER, playClass, REPEATER } from '../../scripts/seeded-class.mjs';
import { useBrowser } from '../support/browser.mjs';
import { useSandbox } from '../support/sandbox.mjs';
import { spell } from '../support/spelling.mjs';
import { classWithLongNames, lineWord, report, seededClass, wordLink } from './games.mjs';

const MARKUP_NAME = '<img src=x onerror=alert(1)>';
const MARKUP_WORD = '"><script>alert(2)</script>';

const htmlOf = async (games, options = '') => (await report(games, `--html ${options}`)).stdout;
const countIn = (text, pattern) => text.match(pattern)?.length ?? 0;

/** Has all that can make a page long or wide: many lists, and the longest of names and words. */
async function fullestPage(size) {
  const name = 'W'.repeat(200);
  const listOf = (first) =>
    Array.from(
      { length: size },
      (_, n) => `${first}${'mow'.repeat(18)}${'abcde'[n % 5]}${'abcdefgh'[Math.floor(n / 5)]}`,
    );
  const games = [
    wordLink(['cat']),
    wordLink(
      [...'abcde'].map((first) => first + 'wq'.repeat(30)),
      { name },
    ),
  ];
  for (const [week, first] of [...'abcdeefff'].entries()) {
    const [date, list] = [addDays('2026-10-19', 7 * week), listOf(first)];
    const slips = (word) => (week < 6 && word !== list[0] ? [] : [`m${word}`, `w${word}`, '?']);
    const tries = Object.fromEntries(list.map((word) => [word, slips(word)]));
    games.push((await spell(list, tries, `--name ${name} --date ${date} --goal 40`)).stdout);
    games.push(
      lineWord(week < 6 ? ['guts'] : ['gusty', 'guts'], { name, date }),
      lineWord(['c'], { name, date }),
    );
  }
  return games;
}

describe('report --html', () => {
  useSandbox();

  it('is the page of one pupil alone with --name', async () => {
    const html = await htmlOf(seededClass(), '--name pupil\u00a07');
    expect([...new Set(html.match(/Pupil \d+/g))]).to.eql([HINT_COPIER]);
    expect(html).to.not.include('The class');
  });

  it("gives a pupil the same page whatever the others' games are", async () => {
    const pageIn = async (games) => /id="player-1"[^]*?<\/section>/.exec(await htmlOf(games))[0];
    const own = seededClass().filter((game) => game.includes('"Pupil 1"'));
    expect(await pageIn([...own, wordLink(['cat'])])).to.equal(await pageIn(seededClass()));
  });

  it('shows the newest games in full, and fewer for each in a school', async () => {
    const days = [3, 9, 1, 7, 5, 8, 2, 6];
    const games = days.map((day) => wordLink(['cat'], { date: `2026-12-0${day}` }));
    const shown = (await htmlOf([...games, wordLink(['cat'])])).match(/(?<=class="day">)\d/g);
    expect(shown.join('')).to.equal('987653');
    const school = Array.from({ length: 300 }, (_, n) => wordLink([], { name: `${n}` }).repeat(5));
    expect(countIn(await htmlOf(school), /<details>/g)).to.equal(900);
  });

  it('tells every kind of move in words, and cuts an endless game short', async () => {
    const html = await htmlOf([
      wordLink(['/hint', 'cat', 'tap', 'dog', '/x', 'p\u200big', 'pig', '/giveup']),
      lineWord(['guts', 'guts', '/x', 'c', 'r', 'q'], { untimed: true }),
      wordLink(Array(100).fill('zzz')),
    ]);
    const text = html.replace(/<[^>]*>/g, '');
    for (const part of [
      'cat accepted',
      'tap other player',
      'dog wrong first letter',
      '(hidden) not in the dictionary',
      'guts 1 point better: gusty',
      'guts already found',
      '1 point from 1 word, no time limit, saw the answers',
      'And 20 more moves.',
    ]) {
      expect(text).to.include(part);
    }
    expect(countIn(html, /class="board"/g)).to.equal(2);
  });

  it("shows none of the other child's slips, and dates both ends of a long chart", async () => {
    expect(await htmlOf([wordLink(['cat', 'tpa', '/hint', 'tap'])]))
      .to.include('tap')
      .and.not.match(/tpa|>hint</);
    const year = ['01-05', '06-01'].map((day) => wordLink(['cat'], { date: `2026-${day}` }));
    expect((await htmlOf(year)).match(/(?<=>)\d+ [A-Z][a-z]{2}(?=<\/text>)/g)).to.eql([
      '5 Jan',
      '1 Jun',
    ]);
  });

  it('says on the class page that games were left out', async () => {
    const games = [...'AB'].map((name) => wordLink(['cat'], { name }));
    expect(await htmlOf([...games, 'junk\n'])).to.include('1 game was damaged');
  });

  describe('in Chromium', () => {
    const browser = useBrowser();

    async function open(games, options) {
      await report(games, '--html --output report.html');
      const page = await browser.newPage(options);
      const address = pathToFileURL(resolve('report.html')).href;
      const events = [];
      page.on('request', (request) => request.url() !== address && events.push(request.url()));
      page.on('console', (message) => events.push(message.text()));
      page.on('pageerror', (error) => events.push(error.message));
      page.on('dialog', (dialog) => events.push(dialog.message()) && dialog.dismiss());
      await page.goto(address);
      return { page, events };
    }

    const sheetsOf = async (page, format) =>
      countIn((await page.pdf({ format })).toString('latin1'), /\/Type \/Page\b/g);

    it('shows the grid before anything is scrolled', async () => {
      const { page } = await open(seededClass(), { viewport: { width: 1280, height: 900 } });
      const { y, height } = await page.locator('#class .grid').boundingBox();
      expect(y + height).to.be.below(page.viewportSize().height);
    });

    it('opens a game with no script, no request and no error', async () => {
      const { page, events } = await open(seededClass(), { javaScriptEnabled: false });
      await page.getByRole('table').first().getByRole('link', { name: REPEATER }).click();
      const pupil = page.locator(':target');
      const board = pupil.getByRole('img', { name: 'The board' }).first();
      expect(await pupil.locator('h1').textContent()).to.equal(REPEATER);
      expect(await board.isVisible()).to.equal(false);
      await pupil.locator('summary').first().click();
      expect(await board.isVisible()).to.equal(true);
      expect(await pupil.locator('details').first().innerText()).to.match(/better: [a-z]{5,}/);
      expect(events).to.eql([]);
    });

    it('keeps names and typed words as text', async () => {
      const games = [wordLink([MARKUP_WORD, 'cat'], { name: MARKUP_NAME }), lineWord(['<b>'])];
      const { page, events } = await open(games);
      expect(await page.locator('#player-1 h1').textContent()).to.equal(MARKUP_NAME);
      expect(await page.locator('.wrong bdi').allTextContents()).to.eql(['(hidden)', '(hidden)']);
      expect([await page.locator('img, script').count(), events]).to.eql([0, []]);
    });

    it('has a policy that would stop a request', async () => {
      const { page } = await open([wordLink(['cat'])]);
      const refused = await page.evaluate(`new Promise((resolve) => {
        document.addEventListener('securitypolicyviolation', (event) => resolve(event.effectiveDirective));
        new Image().src = 'picture.png';
      })`);
      expect(refused).to.equal('img-src');
    });

    it('gives a screen reader the figures of each chart', async () => {
      const { page } = await open(seededClass());
      const name = /^With no slip or hint in the week of 30 Nov, \d+%; 7 Dec, \d+%; 14 Dec, \d+%$/;
      expect(await page.getByRole('img', { name }).count()).to.equal(2 * 12);
      expect(await page.locator('svg:not([aria-label])').count()).to.equal(0);
    });

    it('fits a phone, with every game open', async () => {
      const games = [...playClass({ pupils: 3, weeks: 9 }), ...(await fullestPage(10))];
      const { page } = await open(games, { viewport: { width: 360, height: 700 } });
      await page.locator('details').evaluateAll((all) => all.forEach((one) => (one.open = true)));
      expect(await page.evaluate('document.documentElement.scrollWidth')).to.equal(360);
    });

    it('cuts and breaks no name, word or misspelling of a class of 35, on paper or on a small screen', async () => {
      const { page } = await open(await classWithLongNames());
      expect(await page.getByText('(hidden)').count()).to.equal(0);
      // Runs in the page. On paper nothing can scroll, so all must lie within the sheet.
      const spoilt = (isPaper) =>
        [...globalThis.document.querySelectorAll('bdi, .whole, .grid thead span')].flatMap(
          (part) => {
            const range = globalThis.document.createRange();
            range.selectNodeContents(part);
            const boxes = [...range.getClientRects()];
            const isBroken = boxes.some(({ top }) => top >= boxes[0].bottom - 2);
            const isOutside = boxes.some(({ right }) => right > globalThis.innerWidth);
            return isBroken || (isOutside && (isPaper || !part.closest('.scrolling')))
              ? part.textContent
              : [];
          },
        );
      // A4 less its margins, a laptop at 200%, a phone, and a phone at 200%.
      for (const width of [680, 640, 360, 180]) {
        await page.emulateMedia({ media: width === 680 ? 'print' : 'screen' });
        await page.setViewportSize({ width, height: 700 });
        expect(await page.evaluate(spoilt, width === 680), `${width}`).to.eql([]);
      }
      await page.emulateMedia({ media: 'print' });
      await page.locator('.class').evaluateAll((all) => all.forEach((one) => one.remove()));
      expect([await sheetsOf(page, 'A4'), await sheetsOf(page, 'Letter')]).to.eql([35, 35]);
    });

    it('hides no figure at 200% zoom, and cuts no name from its heading', async () => {
      const names = ['1', '2'].map((last) => `${'Long name '.repeat(6)}${last}`);
      const games = [...seededClass(), ...names.map((name) => wordLink(['cat'], { name }))];
      const { page } = await open(games, { viewport: { width: 640, height: 360 } });
      expect(await page.locator('.figures :is(td, th):not(:visible)').count()).to.equal(0);
      expect(await page.locator('h1').allTextContents()).to.include.members(names);
    });

    it("draws a chart's values in the colour of text where colours are forced", async () => {
      const { page } = await open(seededClass(), { forcedColors: 'active', colorScheme: 'dark' });
      const styleOf = (selector, name) =>
        page
          .locator(selector)
          .first()
          .evaluate((one, key) => globalThis.getComputedStyle(one)[key], name);
      expect(await styleOf('.chart .value', 'fill')).to.equal(await styleOf('h1', 'color'));
    });

    it('prints two sheets for the class and one for each pupil', async () => {
      const { page } = await open(seededClass());
      await page.locator('summary').first().click();
      expect([await sheetsOf(page, 'A4'), await sheetsOf(page, 'Letter')]).to.eql([14, 14]);
    });
  });
});
