import { isBlank } from '../../core/lines.js';
import { isStop } from '../../engine/game.js';
import {
  type InputMove,
  invalid,
  parseInputLine,
  type Shortcuts,
} from '../../engine/input-line.js';
import type { LineSource, Seat } from '../../engine/match.js';
import type { LineWord } from '../../engine/records.js';
import type { LineWordMove } from './records.js';
import type { LineWordMatch } from './setup.js';

export type LineWordCommand = 'reset' | 'cheat' | 'quit';

export const LINEWORD_SHORTCUTS: Shortcuts<LineWordCommand> = new Map([
  ['r', 'reset'],
  ['c', 'cheat'],
  ['q', 'quit'],
] as const);

/** Whole milliseconds since the game began. */
export type Stopwatch = () => number;

/** The script clock stands still at the latest move. */
export function gameClock({ game, setup }: LineWordMatch, stopwatch: Stopwatch): Stopwatch {
  return setup.clock === 'real' ? stopwatch : () => game.at;
}

/** Takes each move from input, and times it by the game's clock. */
export function lineWordSeat(
  match: LineWordMatch,
  lines: LineSource,
  stopwatch: Stopwatch,
): Seat<LineWord> {
  const { game, setup } = match;
  const isReal = setup.clock === 'real';
  const now = gameClock(match, stopwatch);

  const timed = (move: InputMove<LineWordCommand>): LineWordMove => {
    const at = now();
    if (move.at === undefined) return { ...move, at };
    if (isReal) return { ...invalid('A move may have "at" only with --clock script.'), at };
    if (move.at < at) return { ...invalid(`"at" may not go back: the clock is at ${at}.`), at };
    return { ...move, at: move.at };
  };

  return async () => {
    for (;;) {
      const line = await lines(isReal ? game.limit - now() : Infinity);
      if (isStop(line)) return { stop: line.stop, at: now() };
      if (line !== undefined && !isBlank(line)) {
        return timed(parseInputLine(line, LINEWORD_SHORTCUTS));
      }
      // Input closes at the limit, and the game knows a stop at that time as time-up.
      if (now() >= game.limit) return { stop: 'input-ended', at: game.limit };
    }
  };
}
