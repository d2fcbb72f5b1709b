import { expect } from 'chai';
import fc from 'fast-check';
import { Chain, WordPool } from '#src/games/wordlink/rules/chain';
import { dealOpening } from '#src/games/wordlink/rules/setup';
import { Dictionary } from '#src/words/dictionary';
import { shareOfGamesWon } from '../../scripts/child-model.mjs';
import { wordLinkOracle } from '../support/naive.mjs';
import { check, entriesOf, wordOf } from '../support/properties.mjs';
import { useSandbox, wordgames } from '../support/sandbox.mjs';

const startOf = async (options) => (await wordgames(`wordlink play --json ${options}`)).records[0];

describe('WordLink from a seed', () => {
  useSandbox();

  it('deals the same opening for every opponent', async () => {
    for (const opponent of [
      '--opponent first',
      '--opponent random',
      '--opponent perfect',
      '--players 2',
    ]) {
      const { opening, seed, next } = await startOf(`--seed 42 --opening 4 ${opponent}`);
      expect({ opening, seed, player: next.player }).to.eql({
        opening: ['yetis', 'snow', 'weeds', 'shape'],
        seed: '42',
        player: 1,
      });
    }
  });

  it('deals another opening for another seed', async () => {
    const openings = new Set();
    for (let seed = 0; seed < 50; seed++) {
      openings.add(`${(await startOf(`--seed ${seed} --opening 3`)).opening}`);
    }
    expect(openings.size).to.equal(50);
  });

  it('deals a legal opening with a word to follow, whenever there is one', () =>
    check(
      fc.property(
        entriesOf(wordOf('abcd', 1, 3), 1, 9),
        fc.integer({ min: 1, max: 6 }),
        fc.string(),
        (entries, length, seed) => {
          const { playable } = wordLinkOracle(entries.map(({ word }) => word));
          const canGoOn = (chain) =>
            chain.length > length || playable(chain).some((word) => canGoOn([...chain, word]));
          const opening = dealOpening(
            WordPool.of(Dictionary.fromEntries(entries), 2),
            seed,
            length,
          );
          expect(opening?.length).to.equal(canGoOn([]) ? length : undefined);
          opening?.forEach((word, at) => expect(playable(opening.slice(0, at))).to.include(word));
          if (opening) expect(playable(opening)).to.not.eql([]);
        },
      ),
      1000,
    ));

  it('refuses an opening that the list is too small for', async () => {
    const { status, stderr } = await wordgames('wordlink play --dict classic --opening 70');
    expect(status).to.equal(2);
    expect(stderr).to.include('too small');
  });

  it('records a seed only where it matters, and draws one if none is given', async () => {
    expect(await startOf('--seed 1')).to.not.have.property('seed');
    expect((await startOf('--opponent random')).seed).to.match(/^\w{6}$/);
  });

  it('finds the nth playable word without listing them', () =>
    check(
      fc.property(
        entriesOf(wordOf('ab', 1, 5), 1, 30),
        fc.array(fc.nat(), { size: 'medium' }),
        (entries, picks) => {
          const chain = new Chain(WordPool.of(Dictionary.fromEntries(entries), 2));
          const { playable } = wordLinkOracle(entries.map(({ word }) => word));
          for (const pick of picks) {
            const listed = Array.from({ length: chain.playableCount }, (_, index) =>
              chain.pick(() => index),
            );
            expect(listed).to.eql(chain.playable()).and.eql(playable(chain.words).sort());
            if (listed.length > 0) chain.push(listed[pick % listed.length]);
          }
        },
      ),
    ));

  it('lets a child who mistypes win with a goal and retries', async () => {
    expect(await shareOfGamesWon(200, ['--goal', '10', '--retries', '3'])).to.be.at.least(0.85);
  });
});
