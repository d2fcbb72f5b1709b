import { itemAt } from '../../../core/arrays.js';
import { Random } from '../../../core/random.js';
import { invalid, parseInputLine, type Shortcuts } from '../../../transcript/input-line.js';
import type { Game, MoveMaker, RecordedGame } from '../../../transcript/play.js';
import type { WordLinkState } from '../rules/game.js';
import type { OpponentName, WordLink } from '../rules/records.js';
import { HINT_NODES, MOVE_NODES } from '../solver/search.js';
import { Friend } from './friendly.js';

/** What a computer player, or a hint, may look at. */
type View = Pick<WordLinkState, 'chain' | 'adviser'>;

/** These draw from the seed, so their games must record it. */
export const SEEDED_OPPONENTS: readonly OpponentName[] = ['random', 'friendly'];
/** Replay chooses their words again. Any other's words need only be legal, so that it may improve. */
export const FROZEN_OPPONENTS: readonly OpponentName[] = ['first', 'random'];

/** What the computer draws from. Seeds depend on this key and on one draw a move: see docs/formats.md. */
export function opponentRandom(seed = ''): Random {
  return new Random(`opponent:${seed}`);
}

/** The computer's next word. There must be a word to play. */
export function chooseWord(
  opponent: OpponentName,
  { chain, adviser }: View,
  random: Random,
): string {
  switch (opponent) {
    case 'first':
      return chain.pick(() => 0);
    case 'random':
      return chain.pick((count) => random.below(count));
    case 'perfect':
      return adviser.strongestWord(MOVE_NODES);
    case 'friendly':
      return new Friend(chain).chooseWord(random);
  }
}

/** A word fit to say: from the focus if one is playable, and a winning one if it is quickly proven. */
export function chooseHint({ chain, adviser }: View): string {
  const focus = chain.playableFocus();
  const among = focus.length > 0 ? focus : undefined;
  const hint = adviser.winningWord(HINT_NODES, among) ?? chain.pick(() => 0);
  const friend = new Friend(chain);
  if (friend.maySay(hint)) return hint;
  const sayable = friend.sayableWords();
  return adviser.winningWord(HINT_NODES, sayable) ?? itemAt(sayable, 0);
}

const WORDLINK_SHORTCUTS: Shortcuts<'hint' | 'resign' | 'quit'> = new Map([
  ['/hint', 'hint'],
  ['/giveup', 'resign'],
  ['/quit', 'quit'],
] as const);

export function wordLinkMoveMaker(
  { game, setup }: RecordedGame<WordLink, WordLinkState>,
  random = opponentRandom(setup.seed),
): MoveMaker<WordLink> {
  const [, second] = setup.players;
  const opponent = second === 'input' ? undefined : () => chooseWord(second, game, random);
  return moveMakerWith(game, opponent, () => chooseHint(game));
}

/** Takes the computer's words from `opponent`, if the game has a computer, and hints from `hint`. */
export function moveMakerWith(
  game: Game<WordLink>,
  opponent: (() => string) | undefined,
  hint: () => string,
): MoveMaker<WordLink> {
  return {
    computerMove: () =>
      opponent && !game.awaitsInput ? { action: 'word', text: opponent() } : undefined,
    moveFor(line) {
      const move = parseInputLine(line, WORDLINK_SHORTCUTS);
      if (move.at !== undefined) return invalid('WordLink is untimed, so a move has no "at".');
      if (move.action === 'word' || move.action === 'invalid') return move;
      const { action } = move;
      return action === 'hint' ? { action, hint: hint() } : { action };
    },
  };
}
