// The wrong results of a release that have since been corrected. A recording is never edited, so each
// entry names one, says why it was wrong, and gives the one change to it that is expected.
import { expect } from 'chai';

const CORRECTIONS = {
  '0.2.0 line 5': {
    reason: 'In junior, "Stop." ended the game although "stop" was a word that could be played.',
    change: (stdout) =>
      stdout
        .replace(
          '"action":"quit","faults":[]',
          '"action":"word","input":"Stop","word":"stop","faults":[],"next":{"player":1,"letter":"p"}',
        )
        .replace('"reason":"quit"', '"reason":"input-ended"'),
  },
  '0.2.0 line 64': {
    reason:
      "report left out each bot's games in the second seat of a match, which are half of them.",
    change: (stdout) =>
      stdout
        .replace(
          `"games":4,"words":8,"firstTry":${8 / 9}`,
          `"games":8,"words":13,"firstTry":${13 / 15}`,
        )
        .replace('"games":4,"words":0', '"games":8,"words":0')
        .replace(
          `"games":4,"words":7,"firstTry":${7 / 9}`,
          `"games":8,"words":12,"firstTry":${12 / 15}`,
        ),
  },
};

/** The recording as it would be without its wrong result. */
export function corrected(recording) {
  const correction = CORRECTIONS[recording.id];
  if (correction === undefined) return recording;
  const stdout = correction.change(recording.stdout);
  expect(stdout, correction.reason).not.to.equal(recording.stdout);
  return { ...recording, stdout };
}
