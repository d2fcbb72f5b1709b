import type { Paint } from '../../../core/style.js';
import type { LineWord } from '../../../engine/records.js';
import { isFullTerminal } from '../../../node/host.js';
import type { Io } from '../../../node/io.js';
import { type Frontend, promptFrontend } from '../../../terminal/frontend.js';
import { Keyboard } from '../../../terminal/keyboard.js';
import { Prompter } from '../../../terminal/prompter.js';
import { gameClock, type Stopwatch } from '../seat.js';
import type { LineWordMatch } from '../setup.js';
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
