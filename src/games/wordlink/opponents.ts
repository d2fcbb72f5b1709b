import { Random } from '../../core/random.js';
import type { Chain } from './chain.js';
import type { OpponentName } from './records.js';
import { Adviser } from './solver/adviser.js';
import { HINT_NODES, MOVE_NODES } from './solver/solver.js';

/** Chooses the next word of a chain that has a playable one. */
export type Opponent = (chain: Chain) => string;

export function createOpponent(name: OpponentName, seed = ''): Opponent {
  switch (name) {
    case 'first':
      return (chain) => chain.pick(() => 0);
    case 'random': {
      // Seeds depend on this key and on one draw a move: see docs/seeds.md.
      const random = new Random(`opponent:${seed}`);
      return (chain) => chain.pick((count) => random.below(count));
    }
    case 'perfect':
      return (chain) => Adviser.following(chain).strongestWord(MOVE_NODES);
  }
}

/** A playable word: from the focus if one is playable, and a winning one if it is quickly proven. */
export function chooseHint(chain: Chain): string {
  const focus = chain.playableFocus();
  const among = focus.length > 0 ? focus : undefined;
  return Adviser.following(chain).winningWord(HINT_NODES, among) ?? chain.pick(() => 0);
}
