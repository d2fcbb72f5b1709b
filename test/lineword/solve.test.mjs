import { expect } from 'chai';
import fc from 'fast-check';
import { bestSequence, countBoard, solveBoard } from '#src/games/lineword/solver/solve';
import { finderOf, totalsOf } from '#src/games/lineword/solver/word-finder';
import { Dictionary } from '#src/words/dictionary';
import { bestScore, points, spells, wordsOnTiles } from '../support/naive.mjs';
import { check, entriesOf, plainEntries, wordOf } from '../support/properties.mjs';
import { BOARD, useSandbox, wordgames, write } from '../support/sandbox.mjs';

const boards = (letters) => fc.array(wordOf(letters, 5, 5), { minLength: 5, maxLength: 5 });
const wordsOf = (entries) => entries.map(({ word }) => word).sort();

describe('the LineWord solver', () => {
  useSandbox();

  it('finds what a naive search finds, by scanning, by its index, and in a changed dictionary', () => {
    const word = wordOf('aaabcz', 1, 8);
    const worth = (entry) => 2 * points(entry.word) - entry.level;
    check(
      fc.property(
        entriesOf(word, 0, 100),
        fc.array(fc.tuple(fc.oneof(fc.nat(), word), fc.constantFrom(1, 2, null))),
        fc.array(wordOf('abcdz', 0, 18), { minLength: 12, maxLength: 12 }),
        (entries, edits, racks) => {
          const pick = (one) =>
            typeof one === 'string' ? one : (entries[one % entries.length]?.word ?? 'abc');
          const dictionary = Dictionary.fromEntries(entries).changed(
            edits.map(([one, level]) => [pick(one), level]),
          );
          const finder = finderOf(dictionary);
          for (const letters of racks) {
            const found = plainEntries(dictionary).filter(
              (entry) => wordsOnTiles([entry.word], letters).length > 0,
            );
            expect(finder.find(letters)).to.eql(found);
            expect(finder.best(letters, 3)).to.eql(
              found.toSorted((a, b) => worth(b) - worth(a)).slice(0, 3),
            );
            expect(finder.totals(letters)).to.eql(totalsOf(found));
          }
        },
      ),
    );
  });

  it('orders words by rows, then points, then alphabet', () =>
    check(
      fc.property(
        entriesOf(wordOf('abcde', 2, 9), 0, 60),
        boards('abcdef'),
        fc.integer({ min: 1, max: 5 }),
        (entries, board, lastRow) => {
          const rowsFor = (word) =>
            [1, 2, 3, 4, 5].find((rows) => spells(board.slice(0, rows).join(''), word));
          const expected = wordsOnTiles(wordsOf(entries), board.slice(0, lastRow).join(''))
            .map((word) => ({ word, points: points(word), rows: rowsFor(word) }))
            .sort((a, b) => a.rows - b.rows || b.points - a.points);
          const dictionary = Dictionary.fromEntries(entries);
          expect(solveBoard(dictionary, board, lastRow)).to.eql(expected);
          expect(countBoard(dictionary, board, lastRow)).to.eql(totalsOf(expected));
        },
      ),
    ));

  it('plays a best sequence that is legal, and scores what exhaustive search does', () =>
    check(
      fc.property(
        entriesOf(fc.oneof(wordOf('abc', 3, 5), wordOf('abc', 3, 9)), 0, 7),
        boards('abc'),
        fc.integer({ min: 1, max: 7 }),
        (entries, board, turns) => {
          const sequence = bestSequence(Dictionary.fromEntries(entries), board, 5, turns);
          expect(totalsOf(sequence).total).to.equal(bestScore(wordsOf(entries), board, turns));
          expect(new Set(wordsOf(sequence)).size)
            .to.equal(sequence.length)
            .and.be.at.most(turns);
          sequence.forEach(({ word }, turn) =>
            expect(spells(board.slice(0, turn + 1).join(''), word)).to.equal(true),
          );
        },
      ),
      1000,
    ));

  describe('as a command', () => {
    const solve = (options) =>
      wordgames(`lineword solve --dict words.txt --board ${BOARD} ${options}`);
    beforeEach(() => write('words.txt', '1\nmar smear trail zoo\n2\nmares\n'));

    it('prints a JSON line for a board', async () => {
      const { stdout } = await solve('--json --rows 1');
      expect(stdout).to.equal(
        '{"seed":null,"board":["marse","tilon","edcau","pghir","tebos"],"count":3,"total":5,"words":[{"word":"mares","points":2,"rows":1},{"word":"smear","points":2,"rows":1},{"word":"mar","points":1,"rows":1}]}\n',
      );
      expect((await solve('--json --summary')).records[0])
        .to.have.keys('seed', 'board', 'count', 'total')
        .and.include({ count: 4, total: 7 });
    });

    it('prints words alone, or grouped under the board', async () => {
      expect((await solve('--plain')).lines).to.eql(['mares', 'smear', 'mar', 'trail']);
      expect((await solve('')).stdout).to.match(
        /M A R S E[^]*With 1 row: 3 words\n\+2 {2}mares smear[^]*With 2 rows/,
      );
      expect((await solve('--summary')).stdout).to.include('4 words, 7 points');
    });

    it('prefers familiar words for --best, and stops where the board runs out', async () => {
      expect((await solve('--best 9')).lines).to.eql(['smear', 'trail', 'mares', 'mar']);
      expect((await solve('--best 2 --json')).records[0]).to.include({ count: 2, total: 4 });
    });

    it('streams a range of seeds, and shows a fresh one', async () => {
      const { records } = await wordgames('lineword solve --seeds 9..11 --summary --json');
      expect(records.map(({ seed }) => seed)).to.eql(['9', '10', '11']);
      expect((await wordgames('lineword solve --best 1')).stderr).to.match(/--seed \w{6}/);
    });
  });

  it("solves the daily game, in which the player's own words have no part", async () => {
    const day = '--daily --date 2026-12-25';
    const [start] = (await wordgames(`lineword play ${day} --json`)).records;
    const ownWord = start.board.join('').slice(0, 9);
    expect((await wordgames(`dict add ${ownWord}`)).status).to.equal(0);
    const solve = async (options) =>
      (await wordgames(`lineword solve --json ${options}`)).records[0];
    const [daily, bySeed] = [await solve(day), await solve(`--seed ${start.seed}`)];
    expect(daily).to.deep.include({ seed: start.seed, board: start.board });
    expect(wordsOf(bySeed.words)).to.eql([...wordsOf(daily.words), ownWord].sort());
  });
});
