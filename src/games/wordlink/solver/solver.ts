import type { WordPool } from '../word-pool.js';
import type { Budget } from './budget.js';
import { endOf, LetterGraph } from './letter-graph.js';
import { ProofTable } from './proofs.js';
import { Search } from './search.js';

/** Links sorted by what playing them is proven to do for the player who does. */
export interface LinkVerdicts {
  readonly winning: number[];
  readonly losing: number[];
  readonly unknown: number[];
}

/** Exact answers about one game as it goes, in links. An answer not proven is undefined. */
export class Solver {
  readonly graph: LetterGraph;
  private readonly search: Search;

  constructor(
    pool: WordPool,
    readonly table = new ProofTable(),
  ) {
    this.graph = LetterGraph.of(pool);
    this.search = new Search(this.graph, table);
  }

  /** Whether the player who must start with this letter wins. */
  letterWins(letter: number, budget: Budget): boolean | undefined {
    return this.search.wins(letter, budget);
  }

  /** Whether playing this link wins. It leaves the graph before words cancel, as that may differ. */
  linkWins(link: number, budget: Budget): boolean | undefined {
    this.graph.take(link);
    const replyWins = this.search.wins(endOf(link), budget);
    this.graph.putBack(link);
    return replyWins === undefined ? undefined : !replyWins;
  }

  /** Judges links until the budget is spent, or all are decided, or enough of them win. */
  judge(links: readonly number[], budget: Budget, enoughWins = Infinity): LinkVerdicts {
    const winning: number[] = [];
    const losing: number[] = [];
    let unknown = [...links];
    budget.inRounds(() => {
      unknown = unknown.filter((link) => {
        const wins = winning.length < enoughWins ? this.linkWins(link, budget) : undefined;
        if (wins !== undefined) (wins ? winning : losing).push(link);
        return wins === undefined;
      });
      return unknown.length === 0 || winning.length >= enoughWins;
    });
    return { winning, losing, unknown };
  }
}
