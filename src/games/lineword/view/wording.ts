import { groupBy } from '../../../core/arrays.js';
import { INK, LINE_WIDTH, type Paint, wrap } from '../../../core/layout.js';
import { countOf, escapeControls, listOf, quote, truncate } from '../../../core/text.js';
import { isLetters } from '../../../core/word.js';
import type { MoveRecord } from '../../../transcript/records.js';
import {
  type Board,
  MIN_WORD_LENGTH,
  missingLetters,
  pointsFor,
  SHORT_WORD_WINDOW_MS,
} from '../rules/board.js';
import type { LineWord, LineWordReason } from '../rules/records.js';

const LONGEST_WORD_SHOWN = 28;

export const ENDINGS: Readonly<Record<LineWordReason, string>> = {
  'time-up': 'Time is up!',
  quit: 'Game over.',
  'input-ended': 'Game over: the input ended.',
  interrupted: 'Game over: interrupted.',
  'move-limit': 'Game over: that was the last move allowed.',
};

/** A sentence for each fault of a move, which was made with these letters enabled. */
export function explainFaults(move: MoveRecord<LineWord>, letters: string): string[] {
  const { word = '', message = '' } = move;
  const quoted = quote(word, LONGEST_WORD_SHOWN);
  const explanations = {
    'time-up': 'Too late: the time had run out.',
    'too-short': `Too short: a word needs at least ${MIN_WORD_LENGTH} letters.`,
    'missing-letters': `Missing letters: ${describeMissing(missingLetters(word, letters), letters)}.`,
    'unknown-word': `${quoted} is not in the dictionary.`,
    repeated: `Repeated: you already found ${quoted}.`,
    'too-slow': `Too slow: a ${MIN_WORD_LENGTH}-letter word must come within ${SHORT_WORD_WINDOW_MS / 1000} seconds.`,
    'bad-input': escapeControls(message),
  };
  return move.faults.map((fault) => explanations[fault]);
}

function describeMissing(missing: readonly string[], letters: string): string {
  const distinct = [...new Set(missing)];
  const names = (characters: readonly string[]): string =>
    listOf(
      characters.map((one) => (isLetters(one) ? one.toUpperCase() : quote(one))),
      'or',
    );
  const absent = distinct.filter((character) => !letters.includes(character));
  const scarce = distinct.filter((character) => letters.includes(character));
  const lacks = [
    ...(absent.length > 0 ? [`no ${truncate(names(absent), 2 * LINE_WIDTH)}`] : []),
    ...(scarce.length > 0 ? [`not enough ${names(scarce)}`] : []),
  ];
  return `the open rows have ${lacks.join(', and ')}`;
}

export function describeAccepted({ word = '', points }: MoveRecord<LineWord>): string {
  return `${word.toUpperCase()} scores ${countOf(points, 'point')}.`;
}

/** The words that are worth the same, best first. Equal words keep their order. */
export function byPoints(words: readonly string[]): [points: number, words: string[]][] {
  return [...groupBy(words, ({ length }) => pointsFor(length))].sort(([a], [b]) => b - a);
}

/** Lines of words that start with their points. */
export function wordsByPoints(words: readonly string[], width = LINE_WIDTH): string[] {
  return byPoints(words).flatMap(([points, group]) => {
    const label = `+${points}  `;
    return wrap(group, width - label.length).map((line) => label + line);
  });
}

/** The board as five lines of text. */
export function drawRows(board: Board, openRows: number, paint: Paint): string[] {
  return board.map((row, index) => {
    const tiles = `  ${row.toUpperCase().split('').join(' ')}`;
    return index < openRows ? paint(INK.accent, tiles) : paint(INK.quiet, `${tiles}   locked`);
  });
}

/** The board on one line. */
export function formatBoard(board: Board): string {
  return board.join(' ').toUpperCase();
}
