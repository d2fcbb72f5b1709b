import { itemAt } from '../../../core/arrays.js';
import { RecentCache } from '../../../core/cache.js';
import type { WordPool } from '../word-pool.js';
import { Budget } from './budget.js';
import { endOf, linkOf } from './letter-graph.js';
import { ProofTable } from './proofs.js';
import { Solver } from './solver.js';

/** What is proven about the position before a word, or after the last one. */
export interface Prospect {
  /** Whether the player to move had a won game. */
  wins: boolean | undefined;
  /** A winning link, if the one played is not proven to be one. */
  betterLink?: number;
}

interface OpeningBook {
  readonly table: ProofTable;
  readonly cost: number;
}

const MOST_BOOK_NODES = 100_000;
const latestBook = (): RecentCache<OpeningBook> => new RecentCache(1);

/**
 * Judges each position of a finished chain, from the one before word `first` to the one after the
 * last word.
 */
export function reviewChain(
  pool: WordPool,
  words: readonly string[],
  first: number,
  nodes: number,
): Prospect[] {
  const book = openingBook(pool, Math.min(MOST_BOOK_NODES, Math.floor(nodes / 4)));
  const solver = new Solver(pool, new ProofTable(book.table));
  const budget = new Budget(nodes - book.cost);
  const links = words.map(linkOf);
  const prospects = Array.from({ length: words.length + 1 }, (): Prospect => ({ wins: undefined }));
  budget.inRounds(() => {
    let isSettled = true;
    for (const link of links) solver.graph.take(link);
    // Backwards: later positions are easier, and a lost one proves the one before it won.
    for (let at = links.length; at >= 0; at--) {
      const previous = links[at - 1];
      const prospect = itemAt(prospects, at);
      if (prospects[at + 1]?.wins === false) {
        prospect.wins = true;
      } else if (at >= first) {
        judge(prospect, previous === undefined ? null : endOf(previous), solver, budget);
        isSettled &&= prospect.wins === false || prospect.betterLink !== undefined;
      }
      if (previous !== undefined) solver.graph.putBack(previous);
    }
    return isSettled;
  });
  return prospects.slice(first);
}

function judge(prospect: Prospect, letter: number | null, solver: Solver, budget: Budget): void {
  if (letter !== null) prospect.wins ??= solver.letterWins(letter, budget);
  const mayWin = letter === null ? prospect.wins !== false : prospect.wins === true;
  if (!mayWin || prospect.betterLink !== undefined) return;
  let isAllLost = true;
  for (const link of solver.graph.linksFrom(letter)) {
    const wins = solver.linkWins(link, budget);
    if (wins === true) {
      prospect.wins = true;
      prospect.betterLink = link;
      return;
    }
    isAllLost &&= wins === false;
  }
  if (isAllLost) prospect.wins = false;
}

/**
 * The proofs about a pool's opening, which hold in most later positions too. Games share them, but
 * each pays for them and none adds to them, so a game's marks never depend on the games before it.
 */
function openingBook(pool: WordPool, nodes: number): OpeningBook {
  return pool.derived(latestBook).get(`${nodes}`, () => {
    const table = new ProofTable();
    const solver = new Solver(pool, table);
    const budget = new Budget(nodes);
    solver.judge(solver.graph.linksFrom(null), budget);
    return { table, cost: nodes - budget.left };
  });
}
