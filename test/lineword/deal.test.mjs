import { expect } from 'chai';
import { dealBoard } from '#src/games/lineword/rules/deal';
import { ENGLISH_1, KIDS_1, loadBuiltIn } from '#src/words/built-ins';
import { fromRoot } from '../../scripts/paths.mjs';
import { linesOf, read } from '../support/sandbox.mjs';

const sortLetters = (word) => [...word].sort().join('');

/** Counts the words that a row spells, by looking up each choice of its tiles. */
function counterOf(words) {
  const counts = new Map();
  for (const key of words.map(sortLetters)) counts.set(key, (counts.get(key) ?? 0) + 1);
  return (row) => {
    const choices = Array.from({ length: 32 }, (_, bits) =>
      sortLetters([...row].filter((_, tile) => bits & (1 << tile))),
    );
    return [...new Set(choices)].reduce((sum, key) => sum + (counts.get(key) ?? 0), 0);
  };
}

describe('deal 1', () => {
  it('gives 10,000 seeds 10,000 boards, which all meet its checks', () => {
    const ofLength = (builtIn, least) =>
      loadBuiltIn(builtIn)
        .words(1)
        .filter(({ length }) => length >= least && length <= 5);
    const [familiarWords, kidsWords] = [
      counterOf(ofLength(ENGLISH_1, 3)),
      counterOf(ofLength(KIDS_1, 4)),
    ];
    const blocked = new RegExp(linesOf(read(fromRoot('data', 'blocklist@1.txt'))).join('|'));
    const isGood = (board) => {
      const letters = board.join('');
      const columns = board.map((_, column) => board.map((row) => row[column]).join(''));
      return (
        /^[a-z]{25}$/.test(letters) &&
        familiarWords(board[0]) >= 4 &&
        kidsWords(board[0]) >= 1 &&
        board.every((row) => /[aeiou]/.test(row)) &&
        !/(.)\1{4}/.test(sortLetters(letters)) &&
        board.every(
          (row, index) =>
            !row.includes('q') ||
            board
              .slice(0, index + 1)
              .join()
              .includes('u'),
        ) &&
        !blocked.test([...board, ...columns].join())
      );
    };
    const boards = Array.from({ length: 10_000 }, (_, seed) => dealBoard(`${seed}`, seed % 3));
    expect(boards.filter((board) => !isGood(board))).to.eql([]);
    expect(new Set(boards.map(String)).size).to.equal(10_000);
  });
});
