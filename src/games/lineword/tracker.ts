import { sumOf } from '../../core/arrays.js';
import { countOf } from '../../core/text.js';
import type { Player } from '../../engine/play/players.js';
import { isAccepted, type MoveRecord } from '../../engine/play/records.js';
import type {
  Figure,
  Form,
  Remark,
  Step,
  Story,
  StoryPart,
  Tracker,
} from '../../engine/progress/tracker.js';
import type { Recording } from '../../engine/replay/recording.js';
import type { Shelf } from '../../words/built-ins.js';
import { DEFAULT_SECONDS } from './board.js';
import { MissedWords } from './missed-words.js';
import { isCheat, type LineWord } from './records.js';

type LineWordMove = MoveRecord<LineWord>;

interface Result {
  /** Null for a game whose score cannot be set beside the others. */
  readonly score: number | null;
}

const FEWEST_GAMES_COMPARED = 3;
const CLEAR_RISE = 1.25;

const MEAN: Figure = {
  key: 'mean',
  heading: 'mean',
  label: 'average score',
  format: 'mean',
  isWeekly: true,
};

export const LINEWORD_TRACKER: Tracker<LineWord, Result> = {
  place: 2,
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
  summarise: (recording) => ({
    score: isComparable(recording) ? (recording.end?.score ?? null) : null,
  }),
  total(games) {
    const scores = scoresOf(games);
    const isEmpty = scores.length === 0;
    return {
      games: scores.length,
      best: isEmpty ? null : scores.reduce((best, score) => Math.max(best, score)),
      mean: isEmpty ? null : meanOf(scores),
      other: games.length - scores.length,
    };
  },
  remarks,
  story,
};

/** Whether a game's score can be set beside those of other games. */
function isComparable({ start, moves, end }: Recording<LineWord>): boolean {
  const isAbandoned = end?.reason !== 'time-up' && !moves.some(isAccepted);
  const hasUsualTerms =
    start.seconds === DEFAULT_SECONDS && start.boardFrom === 'seed' && start.maxMoves === undefined;
  return hasUsualTerms && !isAbandoned && !moves.some(isCheat);
}

function scoresOf(games: readonly Result[]): number[] {
  return games.flatMap(({ score }) => score ?? []);
}

function meanOf(scores: readonly number[]): number {
  return sumOf(scores, (score) => score) / scores.length;
}

/** Boards differ too much for a fall to mean anything, so only a clear rise is remarked on. */
function remarks({ earlier, later }: Form<Result>): Remark[] {
  const [before, after] = [scoresOf(earlier), scoresOf(later)];
  if (Math.min(before.length, after.length) < FEWEST_GAMES_COMPARED) return [];
  const [from, to] = [meanOf(before), meanOf(after)];
  // Whole sums are compared, since the means of a rise of exactly a quarter may be rounded either way.
  if (sumOf(after, Number) * before.length <= sumOf(before, Number) * after.length * CLEAR_RISE) {
    return [];
  }
  const evidence = `The average LineWord score went from ${Number(from.toFixed(1))} to ${Number(to.toFixed(1))}.`;
  return [{ tone: 'good', label: 'Scoring higher', evidence, advice: 'Keep playing!' }];
}

const FAULT_NOTES = {
  'time-up': 'too late',
  'too-short': 'too short',
  'missing-letters': 'missing letters',
  'unknown-word': 'not in the dictionary',
  repeated: 'already found',
  'too-slow': 'too slow',
  'bad-input': 'not understood',
};

function story(
  recording: Recording<LineWord>,
  _player: Player,
  mostMoves: number,
  shelf: Shelf,
): Story {
  const { start, moves, dictionary } = recording;
  const found = new Set(moves.filter(isAccepted).map(({ word = '' }) => word));
  const missed = new MissedWords(dictionary, found, start.seed, shelf);
  let steps: Step[] = [];
  let { letters } = start.next;
  const parts: StoryPart[] = [{ board: start.board, steps }];
  for (const move of moves.slice(0, mostMoves)) {
    const better = isAccepted(move) ? missed.worthMoreThan(move.points, letters) : undefined;
    steps.push({ ...stepOf(move), better });
    if (move.board !== undefined) parts.push({ board: move.board, steps: (steps = []) });
    letters = move.next?.letters ?? letters;
  }
  return { headline: headlineOf(recording, found.size), parts };
}

function headlineOf(
  { start: { seconds }, moves, end }: Recording<LineWord>,
  words: number,
): string {
  const length = seconds === null ? 'no time limit' : countOf(seconds, 'second');
  return [
    `${countOf(end?.score ?? 0, 'point')} from ${countOf(words, 'word')}`,
    ...(seconds === DEFAULT_SECONDS ? [] : [length]),
    ...(moves.some(isCheat) ? ['saw the answers'] : []),
  ].join(', ');
}

function stepOf({ action, word, faults: [fault], points }: LineWordMove): Step {
  const typed = { text: word ?? '?', isTyped: word !== undefined };
  if (fault !== undefined) return { ...typed, mark: 'wrong', note: FAULT_NOTES[fault] };
  if (word !== undefined) return { ...typed, mark: 'right', note: countOf(points, 'point') };
  if (action === 'cheat') {
    return { ...typed, mark: 'helped', text: 'cheat', note: 'saw the answers' };
  }
  return {
    ...typed,
    mark: 'other',
    text: action === 'reset' ? 'new letters' : 'stopped',
    note: '',
  };
}
