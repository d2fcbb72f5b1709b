// A list's layout is judged from a sample of it, so that a long list costs no more to judge.
import { countWhere } from '../../core/arrays.js';

/** Titles and headings are looked for among this many rows. */
export const TOP_ROWS = 30;
const STRETCHES_SAMPLED = 32;

/**
 * The top, and stretches of the rest: enough to tell a layout, however long the file is. Every
 * nth row would not do, as words may alternate with their meanings.
 */
export function sample<T>(items: readonly T[]): readonly T[] {
  const step = Math.ceil(items.length / STRETCHES_SAMPLED);
  if (step <= TOP_ROWS) return items;
  const seen: T[] = [];
  for (let at = 0; at < items.length; at += step) seen.push(...items.slice(at, at + TOP_ROWS));
  return seen;
}

/** From 0 to 1, and 0 of nothing. */
export function shareOf<T>(items: readonly T[], test: (item: T) => boolean): number {
  return countWhere(items, test) / Math.max(items.length, 1);
}

export function isMostly<T>(items: readonly T[], test: (item: T) => boolean): boolean {
  return shareOf(items, test) > 0.5;
}
