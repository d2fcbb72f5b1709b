import type { TournamentRules } from '../../engine/tournament/rules.js';
import type { LineWord } from './records.js';

export const LINEWORD_TOURNAMENT: TournamentRules<LineWord> = {
  moverOf: () => 0,
  // A match holds no times, whatever a bot says.
  allow: (move) => (move.action === 'cheat' ? undefined : { ...move, at: 0 }),
  forfeit: (forfeit) => ({ action: 'quit', at: 0, forfeit }),

  score({ start, moves }, grade) {
    const { boardFrom, maxMoves, clock, seconds } = start;
    if (boardFrom === 'option') return 'has a chosen board';
    if (maxMoves === undefined) return 'has no move limit, and so no par to score it by';
    const seats = [{ score: grade().measures.ratio ?? 0, moves }];
    return { terms: { kind: 'LineWord', clock, seconds }, position: '', seats };
  },
};
