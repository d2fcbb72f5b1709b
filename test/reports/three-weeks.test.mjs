// A class plays for three weeks, and keeps a diary of what it did. The report must say just that.
import { expect } from 'chai';
import { parse } from 'csv-parse/sync';
import { Random } from '#src/core/random';
import { planSpelling } from '#src/games/wordlink/spelling/plan';
import { ChildGame } from '#src/games/wordlink/view/child-game';
import { step } from '#src/transcript/play';
import { ENGLISH_1, loadBuiltIn } from '#src/words/built-ins';
import { described } from '#src/words/description';
import { jsonLines, useSandbox, write } from '../support/sandbox.mjs';
import { report } from './games.mjs';

const RED = ['because', "don't", 'friend', 'ice cream', 'Monday', 'said', 'their'];
const BLUE = ['cat', 'dog', 'I', 'its', 'said', 'sun'];
const LONG = [...BLUE, 'tree', 'under', 'van', 'water', 'well-known', 'yellow', 'zoo'];
const TYPO = RED.with(2, 'freind');
/** Each day's words for the red and the blue group. Week 3 brings back week 1's, and mends a typo. */
const DAYS = [
  ['2026-11-30', RED, BLUE],
  ['2026-12-02', RED, BLUE],
  ['2026-12-07', LONG, RED.slice(3)],
  ['2026-12-09', LONG, RED.slice(3)],
  ['2026-12-14', TYPO, LONG],
  ['2026-12-15', RED, LONG],
  ['2026-12-17', RED, LONG],
];
const PUPILS = Array.from({ length: 10 }, (_, place) => `Pupil ${place + 1}`);
const SIGNS = { right: '✓', corrected: '~', copied: 'C', missed: '✗' };

/** Plays one game by the view alone. Gives its transcript, and what the pupil did with each word. */
function sit(name, date, list, random) {
  const words = described(loadBuiltIn(ENGLISH_1));
  const seed = `${random.below(1000)}`;
  const plan = planSpelling({ words: list, sentences: {}, results: [] }, { goal: 10, seed }, words);
  const hasVoice = random.below(2) === 0;
  const game = new ChildGame({ ...plan, name, date }, words, () => hasVoice);
  const [records, turns] = [[game.recorded.start], []];
  const type = (line) => {
    for (const record of step(game, game.act(line))) {
      records.push(record);
      game.watch(record);
    }
  };
  while (game.view().end === undefined) {
    const { shown, spoken } = game.view();
    const turn = { date, word: shown || spoken[0], cue: shown ? 'seen' : 'heard', typed: [] };
    if (shown) type('');
    const slip = turn.word.toLowerCase().replace(/[' -]|$/, (mark) => (mark ? '' : "'z"));
    const [result, lines] = random.pick([
      ...Array(14).fill(['right', [turn.word.toUpperCase()]]),
      ...Array(4).fill(['corrected', [slip, turn.word]]),
      ['copied', [slip, slip, turn.word]],
      ['copied', ['?', turn.word]],
      ['missed', [random.pick([slip, '?']), '/quit']],
      [null, ['/quit']],
    ]);
    lines.forEach(type);
    if (result) turns.push({ ...turn, result, typed: lines.filter((line) => line === slip) });
  }
  return { text: jsonLines(records), turns };
}

/** Gives the transcripts, and for each pupil a map from a list to the turns on it, the latest list last. */
function playThreeWeeks(seed) {
  const random = new Random(seed);
  const games = [];
  const diaries = PUPILS.map(() => new Map());
  for (const [date, ...lists] of DAYS) {
    PUPILS.forEach((name, place) => {
      const isAway = place === 9 || (place === 8 && date > '2026-12-10') || random.below(5) === 0;
      for (let tries = isAway ? 0 : 1 + random.below(2); tries > 0; tries--) {
        // Now and then a pupil sits with the other group.
        const list = lists[(place + Number(random.below(12) === 0)) % 2].join();
        const { text, turns } = sit(name, date, list.split(','), random);
        games.push(text);
        if (turns.length === 0) continue;
        const before = diaries[place].get(list) ?? [];
        diaries[place].delete(list);
        diaries[place].set(list, [...before, ...turns]);
      }
    });
  }
  return { games, diaries };
}

function expectedLists(diary) {
  return [...diary].reverse().map(([list, turns]) => ({
    date: turns[0].date,
    lastDate: turns.at(-1).date,
    words: list.split(',').map((word) => {
      const own = turns.filter((turn) => turn.word === word);
      const [first, last] = [own[0], own.at(-1)];
      const typed = own.flatMap((turn) => turn.typed);
      return {
        word,
        result: last?.result ?? null,
        typed,
        first: first?.result ?? null,
        cue: first?.cue ?? null,
      };
    }),
  }));
}

const count = (words, field, value) => words.filter((word) => word[field] === value).length;
const totals = (words) => [
  words.length - count(words, 'result', null),
  count(words, 'first', 'right'),
  count(words, 'result', 'right'),
];
const wrongIn = (words) =>
  words.filter(({ result }) => result && result !== 'right').map(({ word }) => word);
const cellOf = ({ first, result }) =>
  first ? SIGNS[first] + (result === first ? '' : SIGNS[result]) : '·';

function sentenceFor(words) {
  const [asked, first, now] = totals(words);
  const more = asked < words.length ? `; ${words.length - asked} more not asked yet` : '';
  return `${first} of ${asked} right the first time, ${now} of ${asked} now${more}`;
}

/** The text of each cell of each grid. */
function gridsIn(html) {
  const cellsIn = (row) =>
    [...row.matchAll(/<t[hd][^>]*>(.*?)<\/t[hd]>/g)].map(([, cell]) =>
      cell.replace(/<[^>]*>/g, ''),
    );
  return html
    .match(/<table class="grid[^]*?<\/table>/g)
    .map((table) => table.match(/<tr.*?<\/tr>/g).map(cellsIn));
}

for (const seed of ['a', 'b', 'c']) {
  describe(`the report on three weeks of a class, with seed ${seed},`, () => {
    useSandbox();
    let games, lists;
    before(() => {
      const played = playThreeWeeks(seed);
      [games, lists] = [played.games, played.diaries.map(expectedLists)];
      const words = lists.flat().flatMap((list) => list.words);
      expect(new Set(words.map(({ first }) => first)).size, 'kinds of result').to.equal(5);
    });
    const reportAs = (format) => {
      write('class.txt', PUPILS.join('\n'));
      return report(games, `--class class.txt ${format}`);
    };

    it('has every list of every pupil in JSON', async () => {
      const players = (await reportAs('--json')).records.slice(0, -1);
      expect(players.map(({ wordlink }) => wordlink?.lists ?? [])).to.eql(lists);
    });

    it("has each pupil's newest list in CSV, and on their own page", async () => {
      const rows = parse((await reportAs('--csv')).stdout).slice(1);
      const pages = (await reportAs('--html')).stdout.split('class="page player"').slice(1);
      lists.forEach(([newest], place) => {
        const { words = [], date } = newest ?? {};
        const [asked, first, now] = totals(words);
        const cells = [
          sentenceFor(words),
          wrongIn(words).join(' '),
          now,
          words.length,
          first,
          asked,
          date,
        ];
        expect(rows[place].slice(-7)).to.eql(cells.map((cell) => (newest ? `${cell}` : '')));
        expect(/class="total">([^<]*)/.exec(pages[place])?.[1]).to.equal(newest && cells[0]);
      });
    });

    it('has a grid for each list of the last seven days, with every cell and total', async () => {
      const expected = [TYPO, RED, LONG].map((list) => {
        const rows = lists
          .flatMap((own, place) => own.map((one) => ({ ...one, name: PUPILS[place] })))
          .filter(
            ({ words, lastDate }) =>
              lastDate >= '2026-12-11' && words.map(({ word }) => word).join() === list.join(),
          )
          .sort((one, other) => wrongIn(other.words).length - wrongIn(one.words).length);
        const labels = ['Asked', 'Right first', 'Right now'];
        const sums = list.map((_, place) => totals(rows.map(({ words }) => words[place])));
        return [
          ['Name', ...list, ...labels],
          ...rows.map(({ name, words }) => [
            name,
            ...words.map(cellOf),
            ...totals(words).map(String),
          ]),
          ...labels.map((label, kind) => [label, ...sums.map((sum) => `${sum[kind]}`)]),
        ];
      });
      const { stdout: html } = await reportAs('--html');
      const grids = gridsIn(html);
      expect(grids).to.have.deep.members(expected);
      expect(grids.map(({ length }) => length)).to.eql(
        expected.map(({ length }) => length).sort((a, b) => b - a),
      );
      expect(/No game, 11 Dec to 17 Dec 2026[^]*?<\/div>/.exec(html)[0])
        .to.include('Pupil 9')
        .and.include('Pupil 10');

      const { stdout: text } = await reportAs('');
      const cellsInText = text
        .split(/^The words of /m)
        .slice(1)
        .map((grid, place) =>
          grids[place].slice(1, -3).map(([name]) =>
            grid
              .match(new RegExp(`^  ${name}  .*`, 'gm'))
              .join(' ')
              .match(/(?<= )[✓~C✗·]+(?= |$)/g)
              .slice(0, grids[place][0].length - 4),
          ),
        );
      expect(cellsInText).to.eql(
        grids.map((grid) => grid.slice(1, -3).map((row) => row.slice(1, -3))),
      );
    });
  });
}
