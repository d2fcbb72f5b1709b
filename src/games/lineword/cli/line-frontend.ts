import type { Paint } from '../../../core/layout.js';
import type { Io } from '../../../node/io.js';
import { type Frontend, promptFrontend } from '../../../terminal/frontend.js';
import { QUIET, type Quiet, swallowLateKeys } from '../../../terminal/keyboard.js';
import { Prompter } from '../../../terminal/prompter.js';
import type { LineWord } from '../records.js';
import type { Stopwatch } from '../move-maker.js';
import type { RecordedLineWord } from '../setup.js';
import { LineWordNarrator } from './line-narrator.js';

/** LineWord for a person, line by line. */
export function lineFrontend(
  recorded: RecordedLineWord,
  stopwatch: Stopwatch | undefined,
  io: Io,
  paint: Paint,
): Frontend<LineWord> {
  const now = stopwatch ?? (() => recorded.game.at);
  const frontend = promptFrontend(new LineWordNarrator(recorded, paint, now), new Prompter(io), io);
  return {
    ...frontend,
    async during(play) {
      await frontend.during(play);
      await swallowLateKeys(io, quietAfter(recorded));
    },
  };
}

/** How long input must rest after a game before whatever comes next may read it. */
export function quietAfter({ end }: RecordedLineWord): Quiet {
  const isSurprise = end?.reason === 'time-up' || end?.reason === 'move-limit';
  return isSurprise ? QUIET.afterSurprise : QUIET.beforeExit;
}
