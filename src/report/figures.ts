import { countWhere, sumOf } from '../core/arrays.js';
import { DEFAULT_SECONDS } from '../games/lineword/rules/board.js';
import { isCheat, type LineWord } from '../games/lineword/rules/records.js';
import { isHint } from '../games/wordlink/rules/records.js';
import {
  answersIn,
  type Misspelling,
  type SpellingTurn,
  type WordResult,
} from '../games/wordlink/spelling/turns.js';
import type { Recording } from '../transcript/game-kind.js';
import { isAccepted } from '../transcript/records.js';
import type { GameName } from '../transcript/replay.js';

// The numbers that `report` gives for each game, and how they are worked out.

/** A number that a report gives for each player. */
export interface Figure {
  /** Its name in JSON and CSV. */
  readonly key: string;
  /** Above a column. */
  readonly heading: string;
  /** Beside the number, for a parent. */
  readonly label: string;
  readonly format: 'count' | 'share' | 'mean';
  readonly isWeekly: boolean;
  /** For a figure that counts the games which the others leave out: a sentence on which games those are. The figure is hidden while it is 0. */
  readonly leftOut?: string;
}

/** By the key of each figure. A share or a mean of nothing is null. */
export type Totals = Readonly<Record<string, number | null>>;

/** How a report shows one of the two games. */
export interface GameFigures {
  readonly game: GameName;
  /** The game in a sentence, for someone who has never seen it. */
  readonly about: string;
  readonly figures: readonly Figure[];
  /** The one of them that is drawn week by week. */
  readonly charted: Figure;
}

const FIRST_TRY: Figure = {
  key: 'firstTry',
  heading: 'first try',
  label: 'right first time',
  format: 'share',
  isWeekly: true,
};

export const WORDLINK_FIGURES: GameFigures = {
  game: 'wordlink',
  about:
    'Each word starts with the last letter of the one before. "Right first time" means with no mistake and no hint.',
  figures: [
    { key: 'games', heading: 'games', label: 'games', format: 'count', isWeekly: true },
    { key: 'words', heading: 'words', label: 'words played', format: 'count', isWeekly: true },
    FIRST_TRY,
    { key: 'hints', heading: 'hints', label: 'hints', format: 'count', isWeekly: false },
  ],
  charted: FIRST_TRY,
};

const MEAN: Figure = {
  key: 'mean',
  heading: 'mean',
  label: 'average score',
  format: 'mean',
  isWeekly: true,
};

export const LINEWORD_FIGURES: GameFigures = {
  game: 'lineword',
  about:
    'Three minutes to make as many words as possible from a board of letters. Longer words score more.',
  figures: [
    { key: 'games', heading: 'games', label: 'games', format: 'count', isWeekly: true },
    { key: 'best', heading: 'best', label: 'best score', format: 'count', isWeekly: true },
    MEAN,
    {
      key: 'other',
      heading: 'other',
      label: 'other games',
      format: 'count',
      isWeekly: false,
      leftOut:
        'Other games had a different length, a chosen board, a move limit or a look at the answers, or were stopped with no word found.',
    },
  ],
  charted: MEAN,
};

/** Counts of a player's turns. */
export interface Effort {
  readonly turns: number;
  readonly right: number;
  readonly hinted: number;
}

/** What is kept of one player's game of WordLink. */
export interface WordLinkSummary {
  readonly effort: Effort;
  /** The effort of only those turns that ended in a word of the game's list. */
  readonly listEffort: Effort;
  readonly words: number;
  readonly hints: number;
  readonly answers: readonly [string, WordResult][];
  readonly misspellings: readonly Misspelling[];
}

export function summariseTurns(
  turns: readonly SpellingTurn[],
  focus: readonly string[] = [],
): WordLinkSummary {
  const listed = turns.filter(({ word = '' }) => focus.includes(word));
  const answers = answersIn(turns, focus);
  const hasHint = ({ moves }: SpellingTurn): boolean => moves.some(isHint);
  return {
    effort: {
      turns: turns.length,
      right: countWhere(turns, ({ isFirstTry }) => isFirstTry),
      hinted: countWhere(turns, hasHint),
    },
    listEffort: {
      turns: answers.length,
      right: countWhere(answers, ([, result]) => result === 'right'),
      hinted: countWhere(listed, (turn) => turn.result === 'copied' && hasHint(turn)),
    },
    words: countWhere(turns, ({ word }) => word !== undefined),
    hints: sumOf(turns, ({ moves }) => countWhere(moves, isHint)),
    answers,
    misspellings: turns.flatMap(({ misspellings }) => misspellings),
  };
}

export function sumEfforts(efforts: readonly Effort[]): Effort {
  return {
    turns: sumOf(efforts, ({ turns }) => turns),
    right: sumOf(efforts, ({ right }) => right),
    hinted: sumOf(efforts, ({ hinted }) => hinted),
  };
}

export function wordLinkTotals(games: readonly WordLinkSummary[]): Totals {
  const { turns, right } = sumEfforts(games.map(({ effort }) => effort));
  const [words, hints] = [sumOf(games, (game) => game.words), sumOf(games, (game) => game.hints)];
  return { games: games.length, words, firstTry: turns === 0 ? null : right / turns, hints };
}

/** What is kept of a game of LineWord. */
export interface LineWordSummary {
  /** Null for a game whose score cannot be set beside the others. */
  readonly score: number | null;
}

export function summariseBoard({ start, moves, end }: Recording<LineWord>): LineWordSummary {
  const isAbandoned = end.reason !== 'time-up' && !moves.some(isAccepted);
  const hasUsualTerms =
    start.seconds === DEFAULT_SECONDS && start.boardFrom === 'seed' && start.maxMoves === undefined;
  return { score: hasUsualTerms && !isAbandoned && !moves.some(isCheat) ? end.score : null };
}

export function lineWordTotals(games: readonly LineWordSummary[]): Totals {
  const scores = games.flatMap(({ score }) => score ?? []);
  const isEmpty = scores.length === 0;
  return {
    games: scores.length,
    best: isEmpty ? null : scores.reduce((best, score) => Math.max(best, score)),
    mean: isEmpty ? null : sumOf(scores, Number) / scores.length,
    other: games.length - scores.length,
  };
}
