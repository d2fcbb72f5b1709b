import { itemAt } from '../../../core/arrays.js';
import type { Chain } from '../rules/chain.js';
import { endOf, linkOf, startOf } from './letter-graph.js';
import type { ProofTable } from './proofs.js';
import { Budget, type LinkVerdicts, Solver } from './search.js';

export interface Analysis {
  readonly verdict: 'win' | 'loss' | 'unknown';
  readonly winning: readonly string[];
  /** The playable words that were not decided within the budget. */
  readonly unknown: readonly string[];
}

/** The part of a move's budget kept for choosing among words that are not proven to win. */
const FALLBACK_SHARE = 0.25;

/**
 * The solver's answers about the next word of a chain, in words. One adviser stays with a chain as
 * it grows, so what was proven earlier is kept.
 */
export class Adviser {
  /** Made for the first question, which most games never ask. */
  private known: Solver | undefined;
  private wordsSeen = 0;
  /** Proofs that this adviser shares with its clones. Each copies them before it adds any. */
  private shared: ProofTable | undefined;

  constructor(private readonly chain: Chain) {}

  /** An adviser for a copy of the chain. It needs the same proofs, since they decide which good word is found first. */
  cloneFor(chain: Chain): Adviser {
    const copy = new Adviser(chain);
    copy.shared = this.shared = this.known?.table ?? this.shared;
    this.known = undefined;
    this.wordsSeen = 0;
    return copy;
  }

  /** The solver, brought up to date with the words that the chain has gained. */
  private get solver(): Solver {
    const { words, pool } = this.chain;
    this.known ??= new Solver(pool, this.shared?.clone());
    while (this.wordsSeen < words.length) {
      this.known.graph.take(linkOf(itemAt(words, this.wordsSeen++)));
    }
    return this.known;
  }

  analyse(nodes: number): Analysis {
    const verdicts = this.solver.judge(this.playableLinks(), new Budget(nodes));
    const [winning, unknown] = [this.wordsWith(verdicts.winning), this.wordsWith(verdicts.unknown)];
    return { verdict: verdictFrom(verdicts), winning, unknown };
  }

  /** Stops at the first winning word. */
  verdict(nodes: number): Analysis['verdict'] {
    return verdictFrom(this.solver.judge(this.playableLinks(), new Budget(nodes), 1));
  }

  /** A word proven to win, from the playable ones or from those given. */
  winningWord(nodes: number, among?: readonly string[]): string | undefined {
    const links = among === undefined ? this.playableLinks() : [...new Set(among.map(linkOf))];
    const [link] = this.solver.judge(links, new Budget(nodes), 1).winning;
    if (link === undefined) return undefined;
    return among?.find((word) => linkOf(word) === link) ?? firstWordWith(link, this.chain);
  }

  /** A word proven to win, or else one that leaves few winning replies. */
  strongestWord(nodes: number): string {
    const fallbackNodes = Math.floor(nodes * FALLBACK_SHARE);
    const budget = new Budget(nodes - fallbackNodes);
    const { winning, losing, unknown } = this.solver.judge(this.playableLinks(), budget, 1);
    const candidates = unknown.length > 0 ? unknown : losing;
    const link = winning[0] ?? this.hardestToAnswer(candidates, fallbackNodes);
    return firstWordWith(link, this.chain);
  }

  private hardestToAnswer(links: readonly number[], nodes: number): number {
    const nodesEach = Math.floor(nodes / links.length);
    const replies = links.map((link) => this.countGoodReplies(link, nodesEach));
    return itemAt(links, replies.indexOf(Math.min(...replies)));
  }

  /** The words that answer this link and are not proven to lose. */
  private countGoodReplies(link: number, nodes: number): number {
    const { graph } = this.solver;
    graph.take(link);
    const { winning, unknown } = this.solver.judge(graph.linksFrom(endOf(link)), new Budget(nodes));
    const count = winning.concat(unknown).reduce((sum, reply) => sum + graph.wordCount(reply), 0);
    graph.putBack(link);
    return count;
  }

  private playableLinks(): number[] {
    return this.solver.graph.linksFrom(this.chain.letter);
  }

  private wordsWith(links: readonly number[]): string[] {
    if (links.length === 0) return [];
    const wanted = new Set(links);
    return this.chain.playable().filter((word) => wanted.has(linkOf(word)));
  }
}

function verdictFrom({ winning, unknown }: LinkVerdicts): Analysis['verdict'] {
  if (winning.length > 0) return 'win';
  return unknown.length > 0 ? 'unknown' : 'loss';
}

/** The first unused word with this link, which must have one. */
export function firstWordWith(link: number, chain: Chain): string {
  const words = chain.pool.startingWith(startOf(link));
  return words.find((word) => linkOf(word) === link && !chain.has(word)) ?? '';
}
