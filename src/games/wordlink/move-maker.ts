import type { Game } from '../../engine/play/game.js';
import { invalid, parseInputLine, type Shortcuts } from '../../engine/play/input-line.js';
import type { MoveMaker } from '../../engine/play/recorded-game.js';
import type { Shelf } from '../../words/built-ins.js';
import { chooseHint, opponentRandom, OPPONENTS } from './opponents.js';
import type { WordLink } from './records.js';
import type { RecordedWordLink } from './setup.js';

export type WordLinkCommand = 'hint' | 'resign' | 'quit';

const WORDLINK_SHORTCUTS: Shortcuts<WordLinkCommand> = new Map([
  ['/hint', 'hint'],
  ['/giveup', 'resign'],
  ['/quit', 'quit'],
] as const);

export function wordLinkMoveMaker(
  { game, setup }: RecordedWordLink,
  shelf: Shelf,
  random = opponentRandom(setup.seed),
): MoveMaker<WordLink> {
  const [, second] = setup.players;
  const opponent = second === 'input' ? undefined : OPPONENTS[second].create(game, random, shelf);
  return moveMakerWith(game, opponent, () => chooseHint(game, shelf));
}

/** A move maker whose computer's words, if it has a computer, and whose hints come from these. */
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
