import { countWhere } from '../../core/arrays.js';
import { lazy } from '../../core/cache.js';
import type { Player } from '../../engine/play/players.js';
import { type DecidingMove, isAccepted, type MoveRecord } from '../../engine/play/records.js';
import type { Recording } from '../../transcript/game-kind.js';
import { Chain } from './chain.js';
import { type Mark, otherPlayer, type WordLink } from './records.js';
import { LinkWords } from './solver/adviser.js';
import { type Prospect, reviewChain } from './solver/hindsight.js';
import { WordPool } from './word-pool.js';

interface Turn {
  readonly move: MoveRecord<WordLink>;
  readonly mark: Mark | null;
  readonly betterLink?: number;
}

/** After a losing fault or a resignation, the game is the other player's. */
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

  /** A player's accepted words before the game was lost to them. */
  held(player: Player): number | null {
    if (this.recording.start.goal !== undefined) return null;
    const own = this.turns.filter(({ move }) => move.player === player);
    const lostAt = own.findIndex(({ mark }) => mark === 'blunder' || mark === 'lost');
    return countWhere(lostAt === -1 ? own : own.slice(0, lostAt), ({ move }) => isAccepted(move));
  }

  /** The graded moves, by their `n`. Naming the better words is slow, so it waits until they are asked for. */
  readonly moves = lazy(() => {
    const chain = new Chain(this.pool, this.recording.start.opening);
    const linkWords = new LinkWords(chain);
    const graded = new Map<number, WordLink['moveGrade']>();
    for (const { move, mark, betterLink } of this.turns) {
      const { n, player, word = null, faults } = move;
      const better = betterLink === undefined ? null : linkWords.first(betterLink);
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
