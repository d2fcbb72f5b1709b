import type { LineWordMatch } from '../../play/lineword-match.js';
import { gameClock, type Stopwatch } from '../../play/lineword-seat.js';
import { isFullTerminal } from '../../system/host.js';
import type { Io } from '../../system/io.js';
import { Keyboard } from '../../system/keyboard.js';
import type { LineWord } from '../../transcript/records.js';
import { type Frontend, promptFrontend } from '../frontend.js';
import { Prompter } from '../prompter.js';
import type { Paint } from '../style.js';
import { swallowLateKeys } from './late-keys.js';
import { LineWordNarrator } from './narrator.js';

/** LineWord for a person, line by line. */
export function lineFrontend(
  match: LineWordMatch,
  stopwatch: Stopwatch,
  io: Io,
  paint: Paint,
): Frontend<LineWord> {
  const now = gameClock(match, stopwatch);
  const frontend = promptFrontend(new LineWordNarrator(match, paint, now), new Prompter(io), io);
  return {
    ...frontend,
    async during(play) {
      await frontend.during(play);
      if (!isFullTerminal(io.host) || io.interruption.cause !== undefined) return;
      const keyboard = new Keyboard(io);
      await keyboard.during(() => swallowLateKeys(keyboard, match));
    },
  };
}
