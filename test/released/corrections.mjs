// The wrong results of a release that have since been corrected. A recording is never edited, so each
// entry names one, says why it was wrong, and gives the one change to it that is expected.
import { expect } from 'chai';

/** Slips of the recorded class whose next word was not the speller's first choice. Each was made once. */
const UNPINNED = ['hoar', 'snit', 'spide', 'tedy', 'yuk'];
const GUESSED =
  'report took the next word for the one that a slip had meant, though another was likelier.';

const unpinnedInJson = {
  reason: GUESSED,
  change: (stdout) =>
    stdout.replace(/(?<="practise":)\[.*?\]\}\]/g, (text) => {
      const entries = JSON.parse(text);
      const moved = UNPINNED.flatMap((slip) =>
        entries.filter(({ tries }) => tries.join() === slip),
      );
      const kept = entries.filter((entry) => !moved.includes(entry));
      return JSON.stringify([...kept, ...moved.map((entry) => ({ ...entry, word: null }))]);
    }),
};
const unpinnedInCsv = {
  reason: GUESSED,
  change: (text) => text.replace(',hear people', ',people'),
};

const IDLE = 'A bot that never moved got a point for a game that the other bot lost by itself.';
const idleInJson = {
  reason: IDLE,
  change: (stdout) =>
    stdout.replace('"score":0.125,"low":0,"high":1', '"score":0,"low":0,"high":0'),
};

const CORRECTIONS = {
  '0.2.0 line 24': idleInJson,
  '0.2.0 line 28': idleInJson,
  '0.2.0 line 29': idleInJson,
  '0.2.0 line 30': idleInJson,
  '0.2.0 line 38': idleInJson,
  '0.2.0 line 40': { reason: IDLE, change: (stdout) => stdout.replace(',0.125,0,1,', ',0,0,0,') },
  '0.1.0 line 33': {
    reason: 'An old encoding was guessed at, which garbled some lists. Such a word is now skipped.',
    change: (stdout) => stdout.replace('cafe ', ''),
  },
  '0.2.0 line 56': unpinnedInJson,
  '0.2.0 line 57': unpinnedInCsv,
  '0.2.0 line 59': unpinnedInJson,
  '0.2.0 line 60': unpinnedInJson,
  '0.2.0 line 61': { ...unpinnedInCsv, file: 'class.csv' },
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
  const { reason, change, file } = correction;
  const wrong = file === undefined ? recording.stdout : recording.files[file].toString();
  const right = change(wrong);
  expect(right, reason).not.to.equal(wrong);
  return file === undefined
    ? { ...recording, stdout: right }
    : { ...recording, files: { ...recording.files, [file]: Buffer.from(right) } };
}
