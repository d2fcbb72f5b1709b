// The wrong results of a release that have since been corrected. A recording is never edited, so each
// entry names one, says why it was wrong, and gives the one change to it that is expected.
import { expect } from 'chai';

const CORRECTIONS = {};

/** The recording as it would be without its wrong result. */
export function corrected(recording) {
  const correction = CORRECTIONS[recording.id];
  if (correction === undefined) return recording;
  const stdout = correction.change(recording.stdout);
  expect(stdout, correction.reason).not.to.equal(recording.stdout);
  return { ...recording, stdout };
}
