import type { Options } from '../../core/options.js';
import type { WordLink } from './records.js';
import { legalChain } from './setup.js';
import { Adviser, type Analysis } from './solver/adviser.js';
import { SOLVE_NODES } from './solver/budget.js';
import type { WordPool } from './word-pool.js';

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
