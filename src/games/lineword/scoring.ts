import type { Level } from '../../words/lexicon.js';

export const MIN_WORD_LENGTH = 3;
export const DEFAULT_SECONDS = 180;
/** A word of the least length counts only this long after the start, a word or a reset. */
export const SHORT_WORD_WINDOW_MS = 5000;

const POINTS_BY_LENGTH = [0, 0, 0, 1, 1, 2, 4, 6];

export function pointsFor(length: number): number {
  return POINTS_BY_LENGTH[Math.min(length, POINTS_BY_LENGTH.length - 1)] ?? 0;
}

/** Orders words by their points, and the familiar first among equals. */
export function worth(length: number, level: Level): number {
  return 2 * pointsFor(length) + (level === 1 ? 1 : 0);
}

export const MOST_WORTH = worth(Infinity, 1);
