import { badOption } from '../../core/errors.js';
import type { Options } from '../../core/options.js';
import { quote } from '../../core/text.js';
import { normalise } from '../../core/word.js';
import { Chain } from './chain.js';
import type { WordLink } from './records.js';
import { requireWords } from './setup.js';
import { Adviser, type Analysis } from './solver/adviser.js';
import { SOLVE_NODES } from './solver/budget.js';
import type { WordPool } from './word-pool.js';
import { explainFault } from './wording.js';

/** The record of `wordlink solve --json`. */
export type WordLinkSolution = Omit<WordLink['next'], 'ask'> & Analysis;

export function readSolveBudget(given: Options): number {
  return given.integer('budget', 1) ?? SOLVE_NODES;
}

/** Who wins after these words, with best play. */
export function solveChain(
  typed: readonly string[],
  pool: WordPool,
  nodes: number,
): WordLinkSolution {
  const chain = legalChain(typed, pool);
  const player = chain.words.length % 2 === 0 ? 1 : 2;
  return { player, letter: chain.letterText, ...new Adviser(chain).analyse(nodes) };
}

function legalChain(typed: readonly string[], pool: WordPool): Chain {
  requireWords(pool);
  const chain = new Chain(pool);
  for (const word of typed.map(normalise)) {
    const faults = chain.faultsOf(word);
    if (faults.length > 0) {
      const why = faults.map((fault) => explainFault(fault, word, chain)).join(' ');
      throw badOption(
        `Word ${chain.words.length + 1} of the chain, ${quote(word)}, is illegal (${faults.join(', ')}): ${why}`,
      );
    }
    chain.push(word);
  }
  return chain;
}
