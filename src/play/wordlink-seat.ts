import { isStop } from '../core/game.js';
import { invalid, parseInputLine, type Shortcuts } from '../transcript/input-line.js';
import type { WordLink } from '../transcript/records.js';
import { chooseHint, createOpponent } from '../wordlink/opponents.js';
import { isBlank, type LineSource } from './line-source.js';
import type { Seat } from './loop.js';
import type { WordLinkMatch } from './wordlink-match.js';

const SHORTCUTS: Shortcuts<'hint' | 'resign' | 'quit'> = new Map([
  ['/hint', 'hint'],
  ['/giveup', 'resign'],
  ['/quit', 'quit'],
] as const);

/** Takes each move from input or from the computer, whichever has the turn. */
export function wordLinkSeat({ game, setup }: WordLinkMatch, lines: LineSource): Seat<WordLink> {
  const [, second] = setup.players;
  const opponent = second === 'input' ? undefined : createOpponent(second, setup.seed);
  return async () => {
    if (opponent && !game.awaitsInput) return { action: 'word', text: opponent(game.chain) };
    for (;;) {
      const line = await lines(Infinity);
      if (isStop(line)) return line;
      if (line === undefined || isBlank(line)) continue;
      const move = parseInputLine(line, SHORTCUTS);
      if (move.at !== undefined) return invalid('WordLink is untimed, so a move has no "at".');
      if (move.action === 'word' || move.action === 'invalid') return move;
      const { action } = move;
      return action === 'hint' ? { action, hint: chooseHint(game.chain) } : { action };
    }
  };
}
