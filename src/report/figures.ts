import { sumOf } from '../core/arrays.js';
import { formatNumber, percent } from '../core/text.js';
import { DEFAULT_SECONDS } from '../games/lineword/rules/board.js';
import { isCheat, type LineWord } from '../games/lineword/rules/records.js';
import type { Recording } from '../transcript/game-kind.js';
import { isAccepted } from '../transcript/records.js';
import type { GameName } from '../transcript/replay.js';
import type { TurnSummary } from './turns.js';

// The numbers that `report` gives for each game, and how they are worked out.

/** Each figure by its name in JSON and CSV, with its label for a parent. */
export const LABELS = {
  games: 'games',
  words: 'words played',
  firstTry: 'with no slip or hint',
  hints: 'hints',
  best: 'best score',
  mean: 'average score',
  other: 'other games',
};
export type Figure = keyof typeof LABELS;

/** A share or a mean of nothing is null. */
export type Totals = Readonly<Partial<Record<Figure, number | null>>>;

/** Each game's figures. The first three are also given week by week, and the third of those is drawn. */
export const FIGURES = {
  wordlink: ['games', 'words', 'firstTry', 'hints'],
  lineword: ['games', 'best', 'mean', 'other'],
} as const;

export const chartedIn = (game: GameName): Figure => FIGURES[game][2];

/** The count of other games is hidden while it is 0. */
export function figuresShown(game: GameName, totals: readonly Totals[]): Figure[] {
  return FIGURES[game].filter((key) => key !== 'other' || totals.some(({ other }) => other !== 0));
}

export function formatFigure(key: Figure, totals: Totals | undefined): string {
  const value = totals?.[key] ?? null;
  // A dash, since 0 would be false for a player whose games all count as `other`.
  if (value === null || (key === 'games' && value === 0)) return '-';
  if (key === 'firstTry') return percent(value, '');
  return key === 'mean' ? value.toFixed(1) : formatNumber(value);
}

export function wordLinkTotals(games: readonly TurnSummary[]): Totals {
  const sum = (key: Exclude<keyof TurnSummary, 'slips'>): number =>
    sumOf(games, (game) => game[key]);
  const firstTry = sum('turns') === 0 ? null : sum('firstTries') / sum('turns');
  return { games: games.length, words: sum('words'), firstTry, hints: sum('hints') };
}

/** Null for a game whose score cannot be set beside the others. */
export function comparableScore({ start, moves, end }: Recording<LineWord>): number | null {
  const isAbandoned = end.reason !== 'time-up' && !moves.some(isAccepted);
  const hasUsualTerms =
    start.seconds === DEFAULT_SECONDS && start.boardFrom === 'seed' && start.maxMoves === undefined;
  return hasUsualTerms && !isAbandoned && !moves.some(isCheat) ? end.score : null;
}

export function lineWordTotals(games: readonly { score: number | null }[]): Totals {
  const scores = games.flatMap(({ score }) => score ?? []);
  const isEmpty = scores.length === 0;
  return {
    games: scores.length,
    best: isEmpty ? null : scores.reduce((best, score) => Math.max(best, score)),
    mean: isEmpty ? null : sumOf(scores, Number) / scores.length,
    other: games.length - scores.length,
  };
}
