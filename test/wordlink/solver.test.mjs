import { readdirSync } from 'node:fs';
import { expect } from 'chai';
import fc from 'fast-check';
import { chooseHint, chooseWord } from '#src/games/wordlink/computer/moves';
import { Chain, WordPool } from '#src/games/wordlink/rules/chain';
import { Adviser } from '#src/games/wordlink/solver/adviser';
import { Dictionary } from '#src/words/dictionary';
import { fromRoot } from '../../scripts/paths.mjs';
import { runBinary } from '../support/binary.mjs';
import { wordLinkOracle } from '../support/naive.mjs';
import { check, wordOf } from '../support/properties.mjs';
import { fixture, useSandbox, wordgames } from '../support/sandbox.mjs';

const PLENTY = 1e7;
const filler = (number) => number.toString(10).replace(/\d/g, (digit) => 'abcdefghij'[digit]);
const poolOf = (words) => WordPool.of(Dictionary.fromLevels(words, []), 1);
const viewOf = (chain) => ({ chain, adviser: new Adviser(chain) });

/** Few letters make loops, parallel words and opposite pairs common. */
const listsOf = (letters, mostLinks, mostCopies) =>
  fc
    .array(fc.tuple(wordOf(letters, 2, 2), fc.integer({ min: 1, max: mostCopies })), {
      minLength: 1,
      maxLength: mostLinks,
      size: 'max',
    })
    .map((links) =>
      links
        .flatMap(([link, copies]) => Array(copies).fill(link))
        .map((link, index) => link[0] + filler(index) + link[1]),
    );
const smallLists = fc.oneof(
  listsOf('abc', 6, 3),
  listsOf('abcde', 12, 1),
  listsOf('abcdefg', 10, 2),
);
const picks = fc.array(fc.nat(), { maxLength: 5 });

function playOut(words, choices) {
  const chain = new Chain(poolOf(words));
  for (const choice of choices) {
    if (chain.playableCount > 0) chain.push(chain.pick((count) => choice % count));
  }
  return chain;
}

/** Exhaustive over what is left once words cancel, which reaches far bigger games than the oracle. */
function winsAfterCancelling(words, letter) {
  const count = (link) => words.filter((word) => word[0] + word.at(-1) === link).length;
  const links = [...new Set(words.map((word) => word[0] + word.at(-1)))];
  const left = links.map((link) =>
    link[0] === link[1] ? count(link) % 2 : Math.max(0, count(link) - count(link[1] + link[0])),
  );
  const known = new Map();
  const winsBy = (link, index) => {
    left[index]--;
    const replyWins = wins(link[1]);
    left[index]++;
    return !replyWins;
  };
  const wins = (from) => {
    const key = from + left;
    if (!known.has(key)) {
      known.set(
        key,
        links.some((link, index) => link[0] === from && left[index] > 0 && winsBy(link, index)),
      );
    }
    return known.get(key);
  };
  return wins(letter);
}

describe('the WordLink solver', () => {
  useSandbox();
  const solve = async (options) => (await wordgames(`wordlink solve --json ${options}`)).records[0];

  it('gives the known winning openings of classic', async () => {
    expect(await solve('--dict classic')).to.eql({
      player: 1,
      letter: null,
      verdict: 'win',
      winning:
        'dad eat eye fat get got it kick mum not oil out owl pat put rat sat sea web you'.split(
          ' ',
        ),
      unknown: [],
    });
    expect((await solve('--dict classic --level 2')).winning.join(' ')).to.equal(
      'and are baby box bye cry fun go had hand have he hen ice icy ill key kick may me my oil owl pan pie ran run say see she shy sun toe toy try uncle use van way we who why win won',
    );
  });

  it('agrees with exhaustive search, at the opening and in mid-game', () =>
    check(
      fc.property(smallLists, picks, (words, choices) => {
        const chain = playOut(words, choices);
        const winning = wordLinkOracle(words).winning(chain.words);
        const verdict = winning.length > 0 ? 'win' : 'loss';
        expect(new Adviser(chain).analyse(PLENTY)).to.eql({ verdict, winning, unknown: [] });
      }),
      3000,
    ));

  it('reuses a proof only where it holds, with many parallel words', () =>
    check(
      fc.property(listsOf('abcde', 16, 6), (words) => {
        const isWinning = (word) =>
          !winsAfterCancelling(
            words.filter((other) => other !== word),
            word.at(-1),
          );
        expect(new Adviser(new Chain(poolOf(words))).analyse(PLENTY).winning).to.eql(
          words.filter(isWinning).sort(),
        );
      }),
      400,
    ));

  it('says unknown, and never guesses, on a small budget', () =>
    check(
      fc.property(smallLists, fc.integer({ min: 1, max: 30 }), (words, nodes) => {
        const { winning, unknown } = new Adviser(new Chain(poolOf(words))).analyse(nodes);
        expect(winning).to.eql(
          wordLinkOracle(words)
            .winning([])
            .filter((word) => !unknown.includes(word)),
        );
      }),
      500,
    ));

  it('has perfect, and a hint, keep every won game won', () =>
    check(
      fc.property(smallLists, picks, (words, choices) => {
        const oracle = wordLinkOracle(words);
        const chain = playOut(words, choices);
        const view = viewOf(chain);
        const perfect = () => chooseWord('perfect', view);
        for (; chain.playableCount > 0; chain.push(perfect())) {
          const good = oracle.wins(chain.words)
            ? oracle.winning(chain.words)
            : oracle.playable(chain.words);
          expect(good).to.include.members([perfect(), chooseHint(view)]);
        }
      }),
      1000,
    ));

  it('has perfect leave the fewest winning replies in a lost game', () => {
    const chain = new Chain(poolOf(['za', 'ab', 'ac', 'bx', 'by', 'cx']), ['za']);
    expect(chooseWord('perfect', viewOf(chain))).to.equal('ac');
  });

  it('follows a game of 30,000 words without overflowing the stack', () => {
    const words = ['ab', 'bc', 'ca'].flatMap((link) =>
      Array.from({ length: 10_000 }, (_, index) => link[0] + filler(index) + link[1]),
    );
    expect(new Adviser(new Chain(poolOf(words))).analyse(PLENTY).verdict).to.equal('loss');
  });

  const BIG_LIST = fromRoot('node_modules', 'word-list', 'words.txt');
  for (const [dictionary, level] of [
    ['kids', 1],
    ['kids', 2],
    ['english', 1],
    ['english', 2],
    [BIG_LIST, 1],
  ]) {
    it(`decides every opening of ${dictionary} at level ${level}`, async () => {
      const { stdout } = await runBinary([
        'wordlink',
        'solve',
        '--json',
        '--dict',
        dictionary,
        '--level',
        `${level}`,
      ]);
      expect(JSON.parse(stdout)).to.deep.include({ verdict: 'win', unknown: [] });
    });
  }

  for (const name of readdirSync(fixture('hard-lists'))) {
    it(`gives the same honest answer on every run for the hard list ${name}`, async () => {
      const run = async (nodes) =>
        (
          await runBinary([
            'wordlink',
            'solve',
            '--json',
            '--budget',
            nodes,
            '--dict',
            fixture('hard-lists', name),
          ])
        ).records[0];
      const [small, again, large] = await Promise.all([run('20000'), run('20000'), run('200000')]);
      expect(again).to.eql(small);
      expect(small.unknown).to.not.eql([]);
      expect(large.winning.filter((word) => !small.unknown.includes(word))).to.eql(small.winning);
    });
  }

  it('answers for a chain, in words and as a list', async () => {
    expect(await solve('--dict classic Eat')).to.eql({
      player: 2,
      letter: 't',
      verdict: 'loss',
      winning: [],
      unknown: [],
    });
    expect((await wordgames('wordlink solve --dict classic')).stdout).to.match(
      /Player 1, who opens, wins[^]*20 winning words/,
    );
    const plain = await wordgames('wordlink solve --dict classic --plain --budget 300');
    expect(plain.lines)
      .to.eql((await solve('--dict classic --budget 300')).winning)
      .and.not.eql([]);
    expect(plain.stderr).to.include('not decided');
  });

  it('names the word and the fault of an illegal chain', async () => {
    const { status, stderr } = await wordgames('wordlink solve --dict classic tea dog');
    expect(status).to.equal(2);
    expect(stderr).to.match(/"dog".*wrong-letter/);
  });
});
