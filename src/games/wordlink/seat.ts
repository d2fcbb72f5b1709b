import { isBlank } from '../../core/lines.js';
import { isStop } from '../../engine/game.js';
import { invalid, parseInputLine, type Shortcuts } from '../../engine/input-line.js';
import type { LineSource, Seat } from '../../engine/match.js';
import type { WordLink } from '../../engine/records.js';
import type { Shelf } from '../../words/built-ins.js';
import { chooseHint, OPPONENTS } from './opponents.js';
import type { WordLinkMatch } from './setup.js';

const SHORTCUTS: Shortcuts<'hint' | 'resign' | 'quit'> = new Map([
  ['/hint', 'hint'],
  ['/giveup', 'resign'],
  ['/quit', 'quit'],
] as const);

/** Takes each move from input or from the computer, whichever has the turn. */
export function wordLinkSeat(
  { game, setup }: WordLinkMatch,
  lines: LineSource,
  shelf: Shelf,
): Seat<WordLink> {
  const [, second] = setup.players;
  const opponent =
    second === 'input' ? undefined : OPPONENTS[second].create(game, setup.seed ?? '', shelf);
  return async () => {
    if (opponent && !game.awaitsInput) return { action: 'word', text: opponent() };
    for (;;) {
      const line = await lines(Infinity);
      if (isStop(line)) return line;
      if (line === undefined || isBlank(line)) continue;
      const move = parseInputLine(line, SHORTCUTS);
      if (move.at !== undefined) return invalid('WordLink is untimed, so a move has no "at".');
      if (move.action === 'word' || move.action === 'invalid') return move;
      const { action } = move;
      return action === 'hint' ? { action, hint: chooseHint(game) } : { action };
    }
  };
}
