import { itemAt } from '../../../core/arrays.js';
import type { Line } from '../../../core/json-lines.js';
import { Random } from '../../../core/random.js';
import { normalise } from '../../../core/word.js';
import { invalid, parseInputLine, type Shortcuts } from '../../../transcript/input-line.js';
import type { MoveMaker } from '../../../transcript/play.js';
import type { WordLinkState } from '../rules/game.js';
import type { OpponentName, WordLink } from '../rules/records.js';
import type { RecordedWordLink, WordLinkTerms } from '../rules/setup.js';
import { HINT_NODES, MOVE_NODES } from '../solver/search.js';
import { Friend } from './friendly.js';

// Makes WordLink's moves: the computer's own, and those that a player's lines stand for.

/** What a computer player, or a hint, may look at. */
type View = Pick<WordLinkState, 'chain' | 'adviser'>;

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
  { game, setup }: RecordedWordLink,
  random = opponentRandom(setup.seed),
): MoveMaker<WordLink> {
  const [, opponent] = setup.players;
  return {
    computerMove() {
      if (opponent === 'input' || game.awaitsInput) return undefined;
      return { action: 'word', text: chooseWord(opponent, game, random) };
    },
    moveFor: (line) => readMove(line, () => chooseHint(game)),
  };
}

function readMove(line: Line, hint: () => string): WordLink['move'] {
  const move = parseInputLine(line, WORDLINK_SHORTCUTS);
  if (move.at !== undefined) return invalid('WordLink is untimed, so a move has no "at".');
  if (move.action === 'word' || move.action === 'invalid') return move;
  const { action } = move;
  return action === 'hint' ? { action, hint: hint() } : { action };
}

/** Stands for no limit on retries, which a start record has no way to say. */
export const ENDLESS_RETRIES = 1_000_000;

export const JUNIOR_GOAL = 10;

export const JUNIOR_DEFAULTS: WordLinkTerms = {
  level: 2,
  goal: JUNIOR_GOAL,
  retries: ENDLESS_RETRIES,
  opponent: 'friendly',
};

/** Whether a game has the terms that only `junior` gives by default. */
export function isJuniorGame({ level, retries, players }: WordLink['setup']): boolean {
  return level === 2 && retries === ENDLESS_RETRIES && ['friendly', 'input'].includes(players[1]);
}

export const ASKS_FOR_HINT = /^(\?+|(help|hint|idk|i (don['’]?t|do not) know)[.!?]*)$/;
/** Children are taught to end what they write with a full stop, so one is dropped from a word. */
const FULL_STOP = /^(\s*\p{L}[\p{L}'’ -]*)[.!?,]{1,9}\s*$/u;
export const ASKS_TO_QUIT = /^(quit|stop|exit|bye)[.!?]*$/;

/** Also takes a child's own words for help and for stopping, except where `isMeantAsWord` says that one is a move. */
export function readChildsMove(
  written: Line,
  hint: () => string,
  isMeantAsWord: (typed: string) => boolean,
): WordLink['move'] {
  if (typeof written !== 'string') return readMove(written, hint);
  const line = written.replace(FULL_STOP, '$1');
  const typed = normalise(line);
  if (!isMeantAsWord(typed)) {
    if (ASKS_FOR_HINT.test(typed)) return { action: 'hint', hint: hint() };
    if (ASKS_TO_QUIT.test(typed)) return { action: 'quit' };
  }
  return readMove(line, hint);
}
