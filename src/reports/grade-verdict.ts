import type { Paint } from '../core/style.js';
import { escapeControls } from '../core/text.js';
import type { Grade } from '../engine/grade.js';
import { describeProblem, paintVerdict } from './game-text.js';

/** "passed", "failed", or the status of a game that is not verified. */
export function verdictOf({ report, game, passed }: Grade, paint: Paint, width = 0): string {
  const ofVerified = passed ? 'passed' : 'failed';
  return paintVerdict((game === null ? report.status : ofVerified).padEnd(width), passed, paint);
}

/** The problem of a game that is not verified, or else the tests that it missed. */
export function whyFailed({ report, game, missed, row }: Grade): string[] {
  if (game === null) return describeProblem(report);
  const tests = missed.map(({ text, column }) => `${text} (it is ${row[column] ?? 'null'})`);
  return tests.length === 0 ? [] : [escapeControls(`missed ${tests.join(', ')}`)];
}

export function percent(share: number | null | undefined, suffix: string): string {
  return typeof share === 'number' ? `${Math.round(100 * share)}%${suffix}` : '';
}
