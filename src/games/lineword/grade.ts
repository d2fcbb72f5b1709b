import { countWhere, itemAt } from '../../core/arrays.js';
import { RecentCache } from '../../core/cache.js';
import type { Entry } from '../../core/word.js';
import {
  type GameGrade,
  isAccepted,
  isRejected,
  type LineWordMoveGrade,
} from '../../engine/measures.js';
import type { LineWord } from '../../engine/records.js';
import type { Recording } from '../../engine/report.js';
import { BOARD_SIZE, pointsFor } from './board.js';
import { LineWordGame } from './game.js';
import { bestFirst, bestSequence, totalsOf } from './solve.js';

export function gradeLineWord(recording: Recording<LineWord>): GameGrade {
  const { start, moves, end, dictionary } = recording;
  const score = end?.score ?? 0;
  const par =
    start.maxMoves === undefined
      ? null
      : totalsOf(bestSequence(dictionary, start.board, BOARD_SIZE, start.maxMoves)).total;
  const made = (wanted: string): number =>
    countWhere(moves, ({ action, faults }) => action === wanted && faults.length === 0);
  return {
    game: 'lineword',
    measures: {
      seed: start.boardFrom === 'seed' ? start.seed : null,
      words: countWhere(moves, isAccepted),
      rejected: countWhere(moves, isRejected),
      seconds: start.seconds,
      clock: start.clock,
      score,
      par,
      ratio: par === null || par === 0 ? null : score / par,
      resets: made('reset'),
      cheats: made('cheat'),
    },
    players: null,
    moves: () => gradeMoves(recording),
  };
}

/** Plays the game once more, to ask it at each word what else was playable. */
function gradeMoves({ start, moves, dictionary }: Recording<LineWord>): LineWordMoveGrade[] {
  const boards = moves.map(({ board }) => board).filter((board) => board !== undefined);
  const game = new LineWordGame(dictionary, start, (resets) => itemAt(boards, resets - 1));
  const rankings = new RecentCache<Entry[]>(1);
  const grades: LineWordMoveGrade[] = [];
  for (const { action, word, faults, points, at } of moves) {
    if (action === 'reset') game.play({ action, at });
    if (word === undefined) continue;
    const ranked = rankings.get(game.letters, () => bestFirst(game.wordsLeft()));
    const isPlayable = (other: string): boolean => game.faultsOf(other, at).length === 0;
    grades.push({ word, faults, points, better: betterWord(ranked, points, isPlayable) });
    game.play({ action: 'word', text: word, at });
  }
  return grades;
}

/** The best familiar word that is worth more, or else the best word of any level that is. */
function betterWord(
  ranked: readonly Entry[],
  points: number,
  isPlayable: (word: string) => boolean,
): string | null {
  let unfamiliar: string | null = null;
  for (const { word, level } of ranked) {
    if (pointsFor(word.length) <= points) break;
    if (!isPlayable(word)) continue;
    if (level === 1) return word;
    unfamiliar ??= word;
  }
  return unfamiliar;
}
