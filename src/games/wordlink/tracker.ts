import { countWhere, sumOf } from '../../core/arrays.js';
import { countOf } from '../../core/text.js';
import type { Player } from '../../engine/play/players.js';
import { isAccepted, type MoveRecord } from '../../engine/play/records.js';
import type { Figure, Spelling, Step, Story, Tracker } from '../../engine/progress/tracker.js';
import type { Recording } from '../../engine/replay/recording.js';
import type { Shelf } from '../../words/built-ins.js';
import { isHint, type WordLink } from './records.js';
import { type Effort, remarksOn } from './remarks.js';
import { readTurns, type SpellingTurn } from './turns.js';

/** What one player did in a game. */
interface GameSummary extends Spelling {
  readonly effort: Effort;
  /** The effort of only those turns that ended in a word of the game's list. */
  readonly listEffort: Effort;
  readonly words: number;
  readonly hints: number;
}

const FIRST_TRY: Figure = {
  key: 'firstTry',
  heading: 'first try',
  label: 'right first time',
  format: 'share',
  isWeekly: true,
};

export const WORDLINK_TRACKER: Tracker<WordLink, GameSummary> = {
  place: 1,
  about:
    'Each word starts with the last letter of the one before. "Right first time" means with no mistake and no hint.',
  figures: [
    { key: 'games', heading: 'games', label: 'games', format: 'count', isWeekly: true },
    { key: 'words', heading: 'words', label: 'words played', format: 'count', isWeekly: true },
    FIRST_TRY,
    { key: 'hints', heading: 'hints', label: 'hints', format: 'count', isWeekly: false },
  ],
  charted: FIRST_TRY,
  summarise: (recording, player, shelf) =>
    summarise(readTurns(recording, player, shelf), recording.start.focus),
  total(games) {
    const { turns, right } = combine(games.map(({ effort }) => effort));
    const [words, hints] = [sumOf(games, (game) => game.words), sumOf(games, (game) => game.hints)];
    return { games: games.length, words, firstTry: turns === 0 ? null : right / turns, hints };
  },
  remarks({ latest, earlier, later, list }) {
    const effortIn = (games: readonly GameSummary[]): Effort =>
      combine(games.map(({ effort, listEffort }) => (list ? listEffort : effort)));
    return remarksOn({
      latest: effortIn(latest),
      earlier: effortIn(earlier),
      later: effortIn(later),
      list,
    });
  },
  spelling: { listOf: ({ focus }) => focus, of: (summary) => summary },
  story,
};

function summarise(turns: readonly SpellingTurn[], focus: readonly string[] = []): GameSummary {
  const listed = turns.filter(({ word = '' }) => focus.includes(word));
  const answers = listed.flatMap(({ word, result }) => (word && result ? { word, result } : []));
  const hasHint = ({ moves }: SpellingTurn): boolean => moves.some(isHint);
  return {
    effort: {
      turns: turns.length,
      right: countWhere(turns, ({ isFirstTry }) => isFirstTry),
      hinted: countWhere(turns, hasHint),
    },
    listEffort: {
      turns: answers.length,
      right: countWhere(answers, ({ result }) => result === 'right'),
      hinted: countWhere(listed, (turn) => turn.result === 'copied' && hasHint(turn)),
    },
    words: countWhere(turns, ({ word }) => word !== undefined),
    hints: sumOf(turns, ({ moves }) => countWhere(moves, isHint)),
    answers,
    misspellings: turns.flatMap(({ misspellings }) => misspellings),
  };
}

function combine(efforts: readonly Effort[]): Effort {
  return {
    turns: sumOf(efforts, ({ turns }) => turns),
    right: sumOf(efforts, ({ right }) => right),
    hinted: sumOf(efforts, ({ hinted }) => hinted),
  };
}

const FAULT_NOTES = {
  'wrong-letter': 'wrong first letter',
  repeated: 'already used',
  'unknown-word': 'not in the dictionary',
  'above-level': 'above this level',
  'bad-input': 'not understood',
  'not-asked': 'not the word asked',
};

function story(
  recording: Recording<WordLink>,
  player: Player,
  mostMoves: number,
  shelf: Shelf,
): Story {
  const turns = readTurns(recording, player, shelf);
  const { words, effort, hints } = summarise(turns);
  const opponent = recording.start.players[1] === 'input' ? 'other player' : 'computer';
  const endedBy = new Map(turns.map((turn) => [turn.moves.at(-1), turn]));
  const steps = recording.moves.slice(0, mostMoves).flatMap((move): Step | [] => {
    if (move.player === player) return stepOf(move, endedBy.get(move));
    // Another child's slips and hints are no business of this child's parent.
    return isAccepted(move)
      ? { mark: 'other', text: move.word ?? '', isTyped: true, note: opponent }
      : [];
  });
  const hinted = hints === 0 ? '' : `, ${countOf(hints, 'hint')}`;
  return {
    headline: `${countOf(words, 'word')}, ${effort.right} right first time${hinted}`,
    parts: [{ steps }],
  };
}

/** `turn` is given for the move that ends one. */
function stepOf(
  { action, faults: [fault], word, hint }: MoveRecord<WordLink>,
  turn: SpellingTurn | undefined,
): Step {
  const typed = hint ?? word;
  if (typed === undefined) {
    if (fault !== undefined) {
      return { mark: 'wrong', text: '?', isTyped: false, note: FAULT_NOTES[fault] };
    }
    return {
      mark: 'other',
      text: action === 'quit' ? 'stopped' : 'gave up',
      isTyped: false,
      note: '',
    };
  }
  const step = { text: typed, isTyped: true };
  if (hint !== undefined) return { ...step, mark: 'helped', note: 'hint' };
  if (fault !== undefined) return { ...step, mark: 'wrong', note: FAULT_NOTES[fault] };
  return { ...step, mark: 'right', note: turn ? describeSuccess(turn) : '' };
}

function describeSuccess({ moves, result, isFirstTry }: SpellingTurn): string {
  if (isFirstTry) return 'first time';
  if (result === 'corrected' || result === 'copied') return result;
  return moves.some(isHint) ? 'after a hint' : 'after another try';
}
