import { hasUsualTerms } from '../../games/lineword/rules/board.js';
import { dailySeed } from '../../games/lineword/rules/deal.js';
import type { LineWord } from '../../games/lineword/rules/records.js';
import type { WordLink } from '../../games/wordlink/rules/records.js';
import type { Recording } from '../../transcript/game-kind.js';
import { isAccepted } from '../../transcript/records.js';

/** What a player has won. It outlasts the games in which they won it. */
export interface Keepsakes {
  /** The words that they have spelt, oldest first. One with a picture is a sticker. */
  readonly words: readonly string[];
  /** Their best score in LineWord, by the hash of its dictionary. */
  readonly bests: Readonly<Record<string, number>>;
  /** Their first game on the latest daily board that they played. */
  readonly daily?: { readonly seed: string; readonly id: string | undefined };
}

export const NO_KEEPSAKES: Keepsakes = { words: [], bests: {} };

export type GameRecords =
  Omit<Recording<WordLink>, 'dictionary'> | Omit<Recording<LineWord>, 'dictionary'>;

/** Games are added oldest first. In a game for two, both children's words count. */
export function withGame(
  kept: Keepsakes,
  { game, start, moves, end }: GameRecords,
  isKept: (word: string) => boolean = () => true,
): Keepsakes {
  if (game === 'wordlink') {
    const spelt = moves.filter(
      (move) => isAccepted(move) && start.players[move.player - 1] === 'input',
    );
    return {
      ...kept,
      words: [...new Set([...kept.words, ...spelt.map(({ word = '' }) => word).filter(isKept)])],
    };
  }
  const { seed, id, dictionary, clock } = start;
  // Only the first game on a daily board sets a best, since its end gives words away.
  if (seed === kept.daily?.seed && (id === undefined || id !== kept.daily.id)) return kept;
  const daily = seed.startsWith(dailySeed('')) ? { seed, id } : kept.daily;
  const isBest =
    clock === 'real' &&
    hasUsualTerms(start) &&
    !moves.some(({ action }) => action === 'cheat') &&
    end.score > (kept.bests[dictionary.sha256] ?? -1);
  return {
    ...kept,
    daily,
    bests: isBest ? { ...kept.bests, [dictionary.sha256]: end.score } : kept.bests,
  };
}
