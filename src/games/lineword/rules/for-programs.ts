import { quote } from '../../../core/text.js';
import { characters } from '../../../core/word.js';
import type { ProgramGame } from '../../../transcript/session.js';
import { describeWords } from '../../../words/description.js';
import { explainFaults } from '../view/wording.js';
import { BOARD_SIZE, MIN_WORD_LENGTH, pointsFor, SHORT_WORD_WINDOW_MS } from './board.js';
import type { LineWordState } from './game.js';
import type { LineWord } from './records.js';
import { lineWordMoveMaker, type RecordedLineWord } from './setup.js';

/** A game of LineWord, on the script clock, for a program to play. */
export function lineWordForProgram(recorded: RecordedLineWord): ProgramGame<LineWord> {
  const { game } = recorded;
  return {
    recorded,
    moveMaker: lineWordMoveMaker(recorded),
    legalWords: () =>
      game
        .wordsLeft()
        .flatMap(({ word }) => (game.faultsOf(word, game.at).length === 0 ? word : [])),
    prompt: () => [describeRules(recorded), ...describePosition(recorded)].join('\n'),
    facts: () => ({ board: [...game.board], score: game.score }),
    readStopTime: (given) => given.integer('at', game.at),
    clone: () => lineWordForProgram(recorded.cloneFor(game.clone())),
  };
}

function describeRules({ game, setup }: RecordedLineWord): string {
  const words = describeWords({ dictionary: game.dictionary, description: setup.dictionary }, 2);
  const timing = `The game lasts ${setup.seconds ?? 0} seconds, and a ${MIN_WORD_LENGTH}-letter word counts only within ${SHORT_WORD_WINDOW_MS / 1000} seconds of the word before.`;
  return [
    'You are playing LineWord. Score as many points as you can by spelling words with the open letters of a 5x5 board.',
    'The letters may be used in any order, each at most as often as it is listed, and all are there again for the next word.',
    `A word needs at least ${MIN_WORD_LENGTH} letters, may not be used twice, and must be in the dictionary: ${words}.`,
    'Each accepted word opens another row. A refused word scores nothing, and loses you that move. An ordinary English word that is not in that list is refused too.',
    `Points: ${pointsFor(3)} for 3 or 4 letters, ${pointsFor(5)} for 5, ${pointsFor(6)} for 6, and ${pointsFor(7)} for 7 or more.`,
    ...(setup.maxMoves === undefined
      ? []
      : [
          'The game is scored as your points divided by the most that its moves can score on the first board.',
        ]),
    ...(setup.seconds === null ? [] : [timing]),
  ].join(' ');
}

function describePosition({ game, setup, end, lastMove, movesLeft }: RecordedLineWord): string[] {
  const faults = lastMove === undefined ? [] : explainFaults(lastMove, game.letters);
  const move = lastMove?.word === undefined ? '' : `, ${quote(lastMove.word)},`;
  const past = [
    `Words used so far: ${game.found.size === 0 ? 'none' : [...game.found].join(', ')}. Score: ${game.score}.`,
    ...(faults.length === 0 ? [] : [`The last move${move} was refused. ${faults.join(' ')}`]),
    ...(lastMove?.words ? [`You asked for the words: ${lastMove.words.join(', ')}.`] : []),
  ];
  if (end !== null) return [...past, `The game is over (${end.reason}).`];
  return [
    ...past,
    ...describeClock(game),
    setup.maxMoves === undefined ? 'There is no move limit.' : `Moves left: ${movesLeft}.`,
    `Open letters (${game.rows} of ${BOARD_SIZE} rows): ${game.letters} (${characters(game.letters).join(', ')}).`,
    'Answer with one word on one line, and nothing else. Or answer r for a new board with one open row, which takes a move and keeps your score and used words, or q to stop.',
  ];
}

function describeClock({ at, limit, shortWordDeadline }: LineWordState): string[] {
  if (limit === Infinity) return [];
  const late = at > shortWordDeadline ? ` A ${MIN_WORD_LENGTH}-letter word is too late now.` : '';
  return [`Seconds left: ${(limit - at) / 1000}.${late}`];
}
