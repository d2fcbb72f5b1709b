import { itemAt } from '../../core/arrays.js';
import { Random } from '../../core/random.js';
import type { Shelf } from '../../words/built-ins.js';
import type { Chain } from './chain.js';
import { Friend } from './friendly.js';
import type { OpponentName } from './records.js';
import type { Adviser } from './solver/adviser.js';
import { HINT_NODES, MOVE_NODES } from './solver/budget.js';

/** What a computer player, or a hint, may look at. */
export interface View {
  readonly chain: Chain;
  readonly adviser: Adviser;
}

interface Opponent {
  /** Whether it draws from the seed, which its games must then record. */
  readonly isSeeded: boolean;
  /** Whether replay draws its words again. If not, they need only be legal, and so may improve. */
  readonly isFrozen: boolean;
  /** Gives what chooses each word of one game, when there is a word to play. */
  create(view: View, random: Random, shelf: Shelf): () => string;
}

/** What the computer draws from. Seeds depend on this key and on one draw a move: see docs/seeds.md. */
export function opponentRandom(seed = ''): Random {
  return new Random(`opponent:${seed}`);
}

export const OPPONENTS: Readonly<Record<OpponentName, Opponent>> = {
  first: {
    isSeeded: false,
    isFrozen: true,
    create:
      ({ chain }) =>
      () =>
        chain.pick(() => 0),
  },
  random: {
    isSeeded: true,
    isFrozen: true,
    create:
      ({ chain }, random) =>
      () =>
        chain.pick((count) => random.below(count)),
  },
  perfect: {
    isSeeded: false,
    isFrozen: false,
    create:
      ({ adviser }) =>
      () =>
        adviser.strongestWord(MOVE_NODES),
  },
  friendly: {
    isSeeded: true,
    isFrozen: false,
    create({ chain }, random, shelf) {
      const friend = new Friend(chain, shelf);
      return () => friend.chooseWord(random);
    },
  },
};

/** A word fit to say: from the focus if one is playable, and a winning one if it is quickly proven. */
export function chooseHint({ chain, adviser }: View, shelf: Shelf): string {
  const focus = chain.playableFocus();
  const among = focus.length > 0 ? focus : undefined;
  const hint = adviser.winningWord(HINT_NODES, among) ?? chain.pick(() => 0);
  const friend = new Friend(chain, shelf);
  if (friend.maySay(hint)) return hint;
  const sayable = friend.sayableWords();
  return adviser.winningWord(HINT_NODES, sayable) ?? itemAt(sayable, 0);
}
