import type { Line } from '../core/line-splitter.js';
import type { Stop } from './game.js';

/** Gives the next line of input, or undefined if none has come within the time. */
export type LineSource = (timeoutMs: number) => Promise<Line | Stop | undefined>;

/** A blank line is never a move. */
export function isBlank(line: Line): boolean {
  return typeof line === 'string' && line.trim() === '';
}
