import { invalid, parseInputLine, type Shortcuts } from '../../engine/play/input-line.js';
import type { MoveMaker } from '../../engine/play/recorded-game.js';
import type { LineWord } from './records.js';
import type { RecordedLineWord } from './setup.js';

export type LineWordCommand = 'reset' | 'cheat' | 'quit';

export const LINEWORD_SHORTCUTS: Shortcuts<LineWordCommand> = new Map([
  ['r', 'reset'],
  ['c', 'cheat'],
  ['q', 'quit'],
] as const);

/** Whole milliseconds since the game began. */
export type Stopwatch = () => number;

/** Times each move by the stopwatch. With none, the script clock stands still at the latest move. */
export function lineWordMoveMaker(
  { game }: RecordedLineWord,
  stopwatch?: Stopwatch,
): MoveMaker<LineWord> {
  return {
    clock: stopwatch && { now: stopwatch, msLeft: () => game.limit - stopwatch() },
    moveFor(line) {
      const move = parseInputLine(line, LINEWORD_SHORTCUTS);
      const at = stopwatch?.() ?? game.at;
      if (move.at === undefined) return { ...move, at };
      if (stopwatch) return { ...invalid('A move may have "at" only with --clock script.'), at };
      if (move.at < at) return { ...invalid(`"at" may not go back: the clock is at ${at}.`), at };
      return { ...move, at: move.at };
    },
  };
}
