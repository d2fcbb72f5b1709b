import { itemAt } from '../../../core/arrays.js';
import { Random } from '../../../core/random.js';
import { normalise } from '../../../core/word.js';
import { invalid, parseInputLine, type Shortcuts } from '../../../transcript/input-line.js';
import type { Game, MoveMaker, RecordedGame } from '../../../transcript/play.js';
import type { Chain } from '../rules/chain.js';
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

const HINTS_REMEMBERED = 10;
export const ASKS_FOR_HINT = /^(\?+|(help|hint|idk|i (don['’]?t|do not) know)[.!?]*)$/;
/** Children are taught to end what they write with a full stop, so one is dropped from a word. */
const FULL_STOP = /^(\s*\p{L}[\p{L}'’ -]*)[.!?,]{1,9}\s*$/u;
export const ASKS_TO_QUIT = /^(quit|stop|exit|bye)[.!?]*$/;

/** Answers a slip with spellings, and gives hints in steps. */
export function juniorMoveMaker(
  { game, setup }: RecordedWordLink,
  friend: Friend,
  seed: string,
): MoveMaker<WordLink> {
  const { chain } = game;
  const hint = hintsInSteps(chain, friend, new Random(`hint:${seed}`));
  const random = opponentRandom(seed);
  const opponent = setup.players[1] === 'input' ? undefined : () => friend.chooseWord(random);
  const isPlayable = (typed: string): boolean => chain.faultsOf(typed).length === 0;
  const moveMaker = withChildsCommands(moveMakerWith(game, opponent, hint), isPlayable, hint);
  return {
    ...moveMaker,
    moveFor(line) {
      const move = moveMaker.moveFor(line);
      if (move.action !== 'word') return move;
      const word = normalise(move.text);
      const suggestions = chain.pool.levelOf(word) === undefined ? friend.suggest(word) : [];
      return suggestions.length > 0 ? { ...move, suggestions } : move;
    },
  };
}

/** Takes a child's own words for help and for stopping, except where `isMeantAsWord` says that one is a move. */
export function withChildsCommands(
  moveMaker: MoveMaker<WordLink>,
  isMeantAsWord: (typed: string) => boolean,
  hint: () => string,
): MoveMaker<WordLink> {
  return {
    ...moveMaker,
    moveFor(written) {
      const line = typeof written === 'string' ? written.replace(FULL_STOP, '$1') : written;
      const typed = typeof line === 'string' ? normalise(line) : '';
      if (!isMeantAsWord(typed)) {
        if (ASKS_FOR_HINT.test(typed)) return { action: 'hint', hint: hint() };
        if (ASKS_TO_QUIT.test(typed)) return { action: 'quit' };
      }
      return moveMaker.moveFor(line);
    },
  };
}

/** A turn's first two hints are one word, shown as a clue and then whole. Each later one is new. */
function hintsInSteps(chain: Chain, friend: Friend, random: Random): () => string {
  let turn = 0;
  let given: string[] = [];
  return () => {
    if (turn !== chain.words.length) [turn, given] = [chain.words.length, []];
    const clue = given.length === 1 ? given[0] : undefined;
    const hint = clue ?? friend.chooseHint(random, given);
    given = [...given.slice(-HINTS_REMEMBERED), hint];
    return hint;
  };
}
