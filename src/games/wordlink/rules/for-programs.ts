import { badOption } from '../../../core/errors.js';
import type { Options } from '../../../core/options.js';
import { countOf } from '../../../core/text.js';
import type { ProgramGame } from '../../../transcript/session.js';
import { describeWords } from '../../../words/description.js';
import { opponentRandom, wordLinkMoveMaker } from '../computer/moves.js';
import { Adviser, type Analysis } from '../solver/adviser.js';
import { SOLVE_NODES } from '../solver/search.js';
import { explainFaults, type WordPool } from './chain.js';
import type { WordLink } from './records.js';
import { legalChain, type RecordedWordLink } from './setup.js';

/** A game of WordLink for a program to play. */
export function wordLinkForProgram(
  recorded: RecordedWordLink,
  random = opponentRandom(recorded.setup.seed),
): ProgramGame<WordLink> {
  const { game } = recorded;
  return {
    recorded,
    moveMaker: wordLinkMoveMaker(recorded, random),
    legalWords: () => game.chain.playable(),
    prompt: () => [describeRules(recorded), ...describePosition(recorded)].join('\n'),
    facts: () => ({ chain: [...game.chain.words] }),
    readStopTime(given) {
      if (given.has('at')) throw badOption('WordLink is untimed, so "stop" takes no "at".');
      return undefined;
    },
    clone: () => wordLinkForProgram(recorded.cloneFor(game.clone()), random.clone()),
  };
}

function describeRules({ game, setup }: RecordedWordLink): string {
  const { level, goal, focus, retries, maxMoves, dictionary: description } = setup;
  const words = describeWords({ dictionary: game.chain.pool.dictionary, description }, level);
  return [
    'You are playing WordLink, a word chain for two players.',
    'Each word must start with the last letter of the word before, and no word may be used twice.',
    `A word must be in the dictionary: ${words}.`,
    'An ordinary English word that is not in that list is a wrong word too.',
    ...(focus === undefined ? [] : [`These words count too: ${focus.join(', ')}.`]),
    `You lose by a wrong word${retries > 0 ? ' that is not forgiven' : ''}, or when no word is left for you to play. You win when your opponent loses.`,
    ...(maxMoves === undefined ? [] : ['When no moves are left, the game ends with no winner.']),
    ...(goal === undefined ? [] : [`You also win once you have played ${countOf(goal, 'word')}.`]),
    describeScoring(setup),
  ].join(' ');
}

/** As the standings of a match score it. */
function describeScoring({ players, maxMoves }: WordLink['setup']): string {
  if (players[1] !== 'perfect' || maxMoves === undefined) return 'A win scores 1, and a loss 0.';
  return `A win scores 1. Otherwise you score 1/${maxMoves} for each word that you play before your first mistake, which is a word after which a perfect opponent can win.`;
}

function describePosition(recorded: RecordedWordLink): string[] {
  const { game, setup, end, movesLeft } = recorded;
  const { words } = game.chain;
  const used = `Words used so far, in order: ${words.length === 0 ? 'none' : words.join(', ')}.`;
  const past = [used, ...describeLastMove(recorded)];
  if (end !== null) {
    const result = end.winner === null ? 'no winner' : `P${end.winner} wins`;
    return [...past, `The game is over: ${result} (${end.reason}).`];
  }
  const { player, letter } = game.next();
  const progress = `You have played ${countOf(game.wordsAccepted(player), 'word')}.`;
  return [
    ...past,
    `You are player ${player}. ${progress} Wrong words that will still be forgiven: ${game.retriesLeft(player)}.`,
    setup.maxMoves === undefined ? 'There is no move limit.' : `Moves left: ${movesLeft}.`,
    letter === null ? 'You open, with any word.' : `Your word must start with "${letter}".`,
    'Answer with one word on one line, and nothing else. To give up, answer /giveup.',
  ];
}

function describeLastMove({ game, lastMove }: RecordedWordLink): string[] {
  if (lastMove?.hint !== undefined) return [`The hint is "${lastMove.hint}".`];
  if (lastMove === undefined || lastMove.faults.length === 0) return [];
  const { word } = lastMove;
  const reasons =
    word === undefined ? ['it was no word and no command.'] : explainFaults(word, game.chain);
  return [`The last move was refused: ${reasons.join(' ')}`];
}

/** The record of `wordlink solve --json`. */
export type WordLinkSolution = Omit<WordLink['next'], 'ask'> & Analysis;

export function readSolveBudget(given: Options): number {
  return given.integer('budget', 1) ?? SOLVE_NODES;
}

/** Who wins after these words, with best play. */
export function solveChain(
  typed: readonly string[],
  pool: WordPool,
  nodes: number,
): WordLinkSolution {
  const chain = legalChain(typed, pool);
  const player = chain.words.length % 2 === 0 ? 1 : 2;
  return { player, letter: chain.letterText, ...new Adviser(chain).analyse(nodes) };
}
