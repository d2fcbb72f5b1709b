import { badOption } from '../../core/errors.js';
import { countOf } from '../../core/text.js';
import type { Player } from '../../engine/play/players.js';
import type { Scoring, TournamentRules } from '../../engine/tournament/rules.js';
import { Chain } from './chain.js';
import type { WordLink } from './records.js';
import { requireOpening } from './setup.js';
import { Adviser } from './solver/adviser.js';
import { SOLVE_NODES } from './solver/budget.js';
import type { WordPool } from './word-pool.js';

const MOST_WORDS_ADDED = 20;

export const WORDLINK_TOURNAMENT: TournamentRules<WordLink> = {
  moverOf: ({ player }) => player - 1,
  allow(move) {
    // A quit has no winner, so a bot that was losing would gain by it.
    if (move.action === 'quit') return { action: 'resign' };
    return move.action === 'hint' ? undefined : move;
  },
  forfeit: (forfeit) => ({ action: 'resign', forfeit }),

  score({ start, moves, end }, grade) {
    const { level, retries, focus, goal, names, maxMoves, opening = [] } = start;
    const [, opponent] = start.players;
    if (focus !== undefined) return 'has focus words';
    if (goal !== undefined) return 'has a goal';
    const seatOf = (player: Player, scoreOfLoss = (): number => 0): Scoring['seats'][number] => ({
      score: end?.winner === player ? 1 : scoreOfLoss(),
      moves: moves.filter((move) => move.player === player),
    });
    const scoring = (kind: string, seats: Scoring['seats']): Scoring => ({
      terms: { kind, level, retries },
      position: opening.join(),
      seats,
    });
    if (names !== undefined) return scoring('WordLink between bots', [seatOf(1), seatOf(2)]);
    if (opponent !== 'perfect') {
      return 'is of another kind: neither between two named bots nor against perfect';
    }
    if (maxMoves === undefined) return 'has no move limit to score it by';
    return scoring('WordLink puzzles', [seatOf(1, () => (grade().measures.held ?? 0) / maxMoves)]);
  },
};

/** The length of the seed's first opening, from `shortest` on, that is proven won for player 1. */
export function puzzleLength(pool: WordPool, seed: string, shortest: number): number {
  for (let length = shortest; length <= shortest + MOST_WORDS_ADDED; length++) {
    const verdict = new Adviser(new Chain(pool, requireOpening(pool, seed, length))).verdict(
      SOLVE_NODES,
    );
    if (verdict === 'win') return length;
    if (verdict === 'unknown') {
      throw badOption(
        `Seed ${seed} gives no puzzle: who wins its opening of ${countOf(length, 'word')} is unknown to the solver. Use other seeds, or another dictionary.`,
      );
    }
  }
  throw badOption(
    `Seed ${seed} gives no puzzle: its opening is lost, and so are those of up to ${MOST_WORDS_ADDED} more words. Use other seeds.`,
  );
}
