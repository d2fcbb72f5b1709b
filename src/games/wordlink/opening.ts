import { Random } from '../../core/random.js';
import { Chain } from './chain.js';
import { linkOf } from './solver/letter-graph.js';
import type { WordPool } from './word-pool.js';

// Seeds depend on every detail here, the limit too. docs/seeds.md defines the method.
const MOST_WORDS_TRIED = 1_000_000;

/** The choice of one word of the opening. */
interface Choice {
  readonly drawn: number;
  readonly count: number;
  tried: number;
  /** Another word with the same first and last letter would fail in the same way. */
  readonly linksTried: Set<number>;
}

/** The first words of a chain, with a word left to play. Undefined if the pool is too small. */
export function dealOpening(pool: WordPool, seed: string, length: number): string[] | undefined {
  if (length >= pool.words().length) return undefined;
  const random = new Random(`opening:${seed}`);
  const chain = new Chain(pool);
  const draw = (): Choice => {
    const count = chain.playableCount;
    return { drawn: random.below(count), count, tried: 0, linksTried: new Set() };
  };
  const choices = [draw()];
  let wordsTried = 0;
  for (let choice = choices[0]; choice !== undefined; choice = choices.at(-1)) {
    if (choice.tried === choice.count) {
      choices.pop();
      chain.pop();
      continue;
    }
    if (++wordsTried > MOST_WORDS_TRIED) break;
    const word = chain.playableAt((choice.drawn + choice.tried++) % choice.count);
    if (choice.linksTried.has(linkOf(word))) continue;
    choice.linksTried.add(linkOf(word));
    chain.push(word);
    if (chain.playableCount === 0) chain.pop();
    else if (chain.words.length === length) return [...chain.words];
    else choices.push(draw());
  }
  return undefined;
}
