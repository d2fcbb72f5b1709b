import { expect } from 'chai';
import fc from 'fast-check';
import { setUpLineWord } from '#src/games/lineword/rules/setup';
import { lookBack } from '#src/games/lineword/view/ending';
import { KIDS_1, loadBuiltIn } from '#src/words/built-ins';
import { described } from '#src/words/description';
import { lineWord } from '../reports/games.mjs';
import { check } from '../support/properties.mjs';
import { linesOf, recordsOf, useSandbox, wordgames } from '../support/sandbox.mjs';

/** Each game has a score of its own. Its moves are at times of their own, so that any of its lines shows whose it is. */
const GAMES = [
  [],
  ['guts'],
  ['guts', 'guy'],
  ['guts', 'guy', 'gut'],
  ['guts', 'guy', 'gut', 'tug'],
].map((words, score) => {
  const name = score % 2 === 0 ? 'Ann' : 'Bo';
  const moves = [
    ...words.map((word) => ({ word, at: 101 + score })),
    { action: 'quit', at: 101 + score },
  ];
  const text = lineWord(moves, { name, dict: 'kids' }).replace('"script"', '"real"');
  return { name, score: recordsOf(text).at(-1).score, mark: String(101 + score), text };
});

const reversed = (record) => Object.fromEntries(Object.entries(record).reverse());
const rewrite = (format) => (text) =>
  recordsOf(text)
    .map((record) => `${format(record)}\n`)
    .join('');
/** These change how a game is written, and nothing else. */
const STYLES = [
  (text) => text,
  (text) => text.replaceAll('\n', '\r\n\r\n'),
  (text) => `\ufeff${text}`,
  rewrite((record) => JSON.stringify(reversed(record))),
  rewrite((record) => JSON.stringify(record, null, 1).replace(/\n */g, ' ')),
];
const DAMAGES = {
  none: (text) => text,
  joined: (text) => text.trimEnd(),
  'torn at its end': (text) => `${text.trimEnd().slice(0, -9)}\n`,
  'torn and joined': (text) => text.trimEnd().slice(0, -9),
  'torn at its start': (text) => text.replace(/^(.{9}).*/, '$1'),
  'without its start': (text) => text.replace(/.*\r?\n/, ''),
  'without its end': (text) => text.replace(/.*\s*$/, ''),
  forged: (text) => text.replace(/("score": ?)(\d+)/, '$199'),
};

const files = fc
  .uniqueArray(
    fc.record({
      game: fc.constantFrom(...GAMES),
      style: fc.constantFrom(...STYLES),
      damage: fc.oneof(fc.constant('none'), fc.constantFrom(...Object.keys(DAMAGES))),
    }),
    { minLength: 1, selector: ({ game }) => game },
  )
  .map((parts) => ({
    text: parts.map(({ game, style, damage }) => DAMAGES[damage](style(game.text))).join(''),
    // A game is whole if it is not damaged, and shares no line with a neighbour.
    whole: parts
      .filter(({ damage }, place) => {
        const isLast = place === parts.length - 1;
        return (
          (damage === 'none' || (damage === 'joined' && isLast)) &&
          !parts[place - 1]?.damage.includes('joined')
        );
      })
      .map(({ game }) => game),
  }));

describe('a file of games that are joined, torn, respaced and reordered', () => {
  useSandbox();
  const gradesOf = async (text, options = '') =>
    (await wordgames(`grade --json ${options}`, text)).records.filter(
      ({ type }) => type === 'game',
    );
  const scoresIn = (grades) => grades.flatMap(({ score }) => score ?? []);

  it('has the same games for replay, select, report and the personal best', async () => {
    const next = setUpLineWord(
      { seed: '1', seconds: 180, clock: 'real', name: 'Ann' },
      described(loadBuiltIn(KIDS_1)),
    );
    const property = fc.asyncProperty(files, async ({ text, whole }) => {
      const scores = whole.filter(({ name }) => name === 'Ann').map(({ score }) => score);
      expect((await wordgames('replay --json', text)).records.at(-1).verified).to.equal(
        whole.length,
      );
      const selected = await wordgames('select --name Ann', text);
      expect(scoresIn(await gradesOf(selected.stdout))).to.eql(scores);
      const { records } = await wordgames('report - --json --name Ann', text);
      expect(records.at(-1)?.games ?? 0).to.equal(scores.length);
      expect(lookBack(text, next).best).to.equal(
        scores.length === 0 ? undefined : Math.max(...scores),
      );
    });
    await check(property, 150);
  });

  it("never gives select a part of another player's game to print", async () => {
    const others = GAMES.filter(({ name }) => name !== 'Ann').map(({ mark }) => `"at": ?${mark}`);
    const property = fc.asyncProperty(files, async ({ text }) => {
      const { stdout } = await wordgames('select --name Ann', text);
      expect(
        linesOf(stdout).filter((line) => new RegExp(['"Bo"', ...others].join('|')).test(line)),
      ).to.eql([]);
    });
    await check(property, 400);
  });

  it('loses no failing game between select and grade', async () => {
    const tests = [
      'score>=0',
      'score>1',
      'ratio>0',
      'reason=time-up',
      'passed=true',
      'problem=null',
      'seed=42',
    ];
    const property = fc.asyncProperty(files, fc.constantFrom(...tests), async ({ text }, test) => {
      const hasFailure = (await gradesOf(text)).some(
        ({ name, passed }) => name === 'Ann' && !passed,
      );
      fc.pre(hasFailure);
      const options = `--where name=Ann --where ${test}`;
      const selected = await wordgames(`select ${options}`, text);
      expect(selected.status || (await wordgames('grade', selected.stdout)).status).to.equal(1);
      expect((await wordgames(`grade ${options}`, text)).status).to.equal(1);
    });
    await check(property, 150);
  });
});
