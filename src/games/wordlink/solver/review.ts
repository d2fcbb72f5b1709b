import { countWhere, itemAt } from '../../../core/arrays.js';
import { cachedOn, lazy, RecentCache } from '../../../core/cache.js';
import type { Recording } from '../../../transcript/game-kind.js';
import {
  type DecidingMove,
  isAccepted,
  type MoveRecord,
  type Player,
} from '../../../transcript/records.js';
import { Chain, WordPool } from '../rules/chain.js';
import { type Mark, otherPlayer, type WordLink } from '../rules/records.js';
import { firstWordWith } from './adviser.js';
import { endOf, linkOf } from './letter-graph.js';
import { ProofTable } from './proofs.js';
import { Budget, Solver } from './search.js';

interface Turn {
  readonly move: MoveRecord<WordLink>;
  readonly mark: Mark | null;
  readonly betterLink?: number;
}

/** After a losing fault or a resignation, the other player has won. */
const FORFEITED: Prospect = { wins: true };

/** A finished game, with each move marked against best play. */
export class WordLinkReview {
  private readonly pool: WordPool;
  private readonly turns: readonly Turn[];

  /** `nodes` is the solver's budget. */
  constructor(
    readonly recording: Recording<WordLink>,
    nodes: number,
  ) {
    const { dictionary, start } = recording;
    this.pool = WordPool.of(dictionary, start.level, start.focus);
    this.turns = markTurns(recording, this.pool, nodes);
  }

  count(player: Player, wanted: Mark): number {
    return countWhere(this.turns, ({ move, mark }) => move.player === player && mark === wanted);
  }

  blunders(player: Player): number | null {
    return this.recording.start.goal === undefined ? this.count(player, 'blunder') : null;
  }

  accuracy(player: Player): number | null {
    const [best, blunders] = [this.count(player, 'best'), this.count(player, 'blunder')];
    return best + blunders > 0 ? best / (best + blunders) : null;
  }

  /** How many words a player had accepted before their first blunder or lost position. */
  held(player: Player): number | null {
    if (this.recording.start.goal !== undefined) return null;
    const own = this.turns.filter(({ move }) => move.player === player);
    const lostAt = own.findIndex(({ mark }) => mark === 'blunder' || mark === 'lost');
    return countWhere(lostAt === -1 ? own : own.slice(0, lostAt), ({ move }) => isAccepted(move));
  }

  /** The graded moves, by their `n`. Naming the better words is slow, so it waits until they are asked for. */
  readonly moves = lazy(() => {
    const chain = new Chain(this.pool, this.recording.start.opening);
    const graded = new Map<number, WordLink['moveGrade']>();
    for (const { move, mark, betterLink } of this.turns) {
      const { n, player, word = null, faults } = move;
      const better = betterLink === undefined ? null : firstWordWith(betterLink, chain);
      if (word !== null && isAccepted(move)) chain.push(word);
      graded.set(n, { player, word, faults, mark, better });
    }
    return graded;
  });

  lastBlunder(player: Player): DecidingMove | null {
    const found = [...this.moves()].findLast(([, move]) => move.player === player && move.better);
    return found ? { n: found[0], word: found[1].word, better: found[1].better ?? '' } : null;
  }

  /** The move that lost the game for this player, if one is proven. */
  deciding(player: Player): DecidingMove | null {
    return this.recording.end.winner === otherPlayer(player) ? this.lastBlunder(player) : null;
  }
}

function markTurns(recording: Recording<WordLink>, pool: WordPool, nodes: number): Turn[] {
  const { start, moves, end } = recording;
  const turns = moves.filter(({ action }) => action === 'word' || action === 'resign');
  // With a goal, outlasting the other player is not the aim, so best play means nothing.
  if (start.goal !== undefined) return turns.map((move) => ({ move, mark: null }));
  const opening = start.opening ?? [];
  const words = opening.concat(turns.filter(isAccepted).map(({ word = '' }) => word));
  const prospects = reviewChain(pool, words, opening.length, nodes);
  const losingMove = end.winner === null ? undefined : moves.at(-1);
  let position = 0;
  return turns.map((move) => {
    const before = prospects[position];
    if (isAccepted(move)) return mark(move, before, prospects[++position]);
    return move === losingMove ? mark(move, before, FORFEITED) : { move, mark: null };
  });
}

function mark(move: MoveRecord<WordLink>, before?: Prospect, after?: Prospect): Turn {
  if (after?.wins === false) return { move, mark: 'best' };
  if (before?.wins === false) return { move, mark: 'lost' };
  const betterLink = after?.wins === true ? before?.betterLink : undefined;
  return betterLink === undefined
    ? { move, mark: 'unknown' }
    : { move, mark: 'blunder', betterLink };
}

/** What is proven about the position before a word, or after the last one. */
interface Prospect {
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
const latestBook = cachedOn<WordPool, RecentCache<OpeningBook>>(() => new RecentCache(1));

/**
 * Judges each position of a finished chain, from the one before word `first` to the one after the
 * last word.
 */
function reviewChain(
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
 * The proofs about a pool's opening, which hold in most later positions too. Games share them.
 * Their cost is taken from every game's budget, and no game adds to them, so that a game's marks
 * never depend on the games graded before it.
 */
function openingBook(pool: WordPool, nodes: number): OpeningBook {
  return latestBook(pool).get(`${nodes}`, () => {
    const solver = new Solver(pool);
    const budget = new Budget(nodes);
    solver.judge(solver.graph.linksFrom(null), budget);
    return { table: solver.table, cost: nodes - budget.left };
  });
}
