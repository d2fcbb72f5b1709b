import type { GameReport } from './report.js';

/** The counts for the summary of a run. */
export class Tally {
  games = 0;
  verified = 0;
  passed = 0;

  count({ status }: GameReport, passed: boolean): void {
    this.games++;
    if (status === 'verified') this.verified++;
    if (passed) this.passed++;
  }
}
