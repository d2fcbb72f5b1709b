import type { Keyboard } from '../../../terminal/keyboard.js';
import type { LineWordMatch } from '../setup.js';

/** Someone whose game ended by itself is still typing; someone who quit only lets go of the mouse. */
const QUIET_MS = { surprise: 900, expected: 60 };
const LONGEST_WAIT_MS = 4000;

/** Keeps what is typed as a game ends from reaching the shell. The keyboard must be open. */
export function swallowLateKeys(keyboard: Keyboard, { end }: LineWordMatch): Promise<void> {
  const isSurprise = end?.reason === 'time-up' || end?.reason === 'move-limit';
  return keyboard.awaitQuiet(isSurprise ? QUIET_MS.surprise : QUIET_MS.expected, LONGEST_WAIT_MS);
}
