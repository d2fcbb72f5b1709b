import { countWhere } from '../core/arrays.js';
import type { Entry } from '../core/lexicon.js';
import { RecentCache } from '../core/recent-cache.js';
import { BOARD_SIZE } from '../lineword/board.js';
import { MIN_WORD_LENGTH, pointsFor, SHORT_WORD_WINDOW_MS } from '../lineword/scoring.js';
import { bestFirst, bestSequence, totalsOf } from '../lineword/solve.js';
import { WordFinder } from '../lineword/word-finder.js';
import type { LineWord } from '../transcript/records.js';
import type { GameGrade, LineWordMoveGrade } from './measures.js';
import type { Recording } from './report.js';

export function gradeLineWord(recording: Recording<LineWord>): GameGrade {
  const { start, moves, end, lexicon } = recording;
  const score = end?.score ?? 0;
  const par =
    start.maxMoves === undefined
      ? null
      : totalsOf(bestSequence(lexicon, start.board, BOARD_SIZE, start.maxMoves)).total;
  const made = (wanted: string): number =>
    countWhere(moves, ({ action, faults }) => action === wanted && faults.length === 0);
  return {
    game: 'lineword',
    measures: {
      seed: start.boardFrom === 'seed' ? start.seed : null,
      words: made('word'),
      rejected: countWhere(moves, ({ action, faults }) => action === 'word' && faults.length > 0),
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

function gradeMoves({ start, moves, lexicon }: Recording<LineWord>): LineWordMoveGrade[] {
  const grades: LineWordMoveGrade[] = [];
  const found = new Set<string>();
  const rankings = new RecentCache<Entry[]>(1);
  let { letters } = start.next;
  let windowOpenedAt = 0;
  for (const { action, word, faults, points, at, next } of moves) {
    if (word !== undefined) {
      const shortCounts = start.seconds === null || at - windowOpenedAt <= SHORT_WORD_WINDOW_MS;
      const isPlayable = (other: string): boolean =>
        !found.has(other) && (shortCounts || other.length > MIN_WORD_LENGTH);
      const ranked = rankings.get(letters, () =>
        bestFirst(WordFinder.of(lexicon).findEntries(letters)),
      );
      const better = faults.includes('time-up') ? null : betterWord(ranked, points, isPlayable);
      grades.push({ word, faults, points, better });
      if (faults.length === 0) found.add(word);
    }
    if (faults.length === 0 && (action === 'word' || action === 'reset')) windowOpenedAt = at;
    letters = next?.letters ?? letters;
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
