import { countWhere, sumOf } from '../../core/arrays.js';
import { countOf, percent } from '../../core/text.js';
import { isLetters } from '../../core/word.js';
import type { Player } from '../../engine/play/players.js';
import { isAccepted, type MoveRecord } from '../../engine/play/records.js';
import type {
  Figure,
  Form,
  Remark,
  Slip,
  Step,
  Story,
  Tracker,
} from '../../engine/progress/tracker.js';
import type { Recording } from '../../engine/replay/recording.js';
import type { WordLink } from './records.js';

type WordLinkMove = MoveRecord<WordLink>;

/** What one player did in a game. */
interface Effort {
  readonly turns: number;
  readonly rightFirstTime: number;
  readonly hintedTurns: number;
  readonly words: number;
  readonly hints: number;
}

/** With fewer turns, nothing is remarked on. */
const FEWEST_TURNS = 10;
const MANY_HINTS = 1 / 3;
const LOW_FIRST_TRY = 0.6;
const HIGH_FIRST_TRY = 0.8;
const CLEAR_CHANGE = 0.15;

const FIRST_TRY: Figure = {
  key: 'firstTry',
  heading: 'first try',
  label: 'right first time',
  format: 'share',
  isWeekly: true,
};

export const WORDLINK_TRACKER: Tracker<WordLink, Effort> = {
  place: 1,
  about:
    'Each word starts with the last letter of the one before. "Right first time" means with no mistake and no hint.',
  figures: [
    { key: 'games', heading: 'games', label: 'games', format: 'count', isWeekly: true },
    { key: 'words', heading: 'words', label: 'words spelled', format: 'count', isWeekly: true },
    FIRST_TRY,
    { key: 'hints', heading: 'hints', label: 'hints', format: 'count', isWeekly: false },
  ],
  charted: FIRST_TRY,
  summarise,
  total(games) {
    const { turns, rightFirstTime, words, hints } = combine(games);
    const firstTry = turns === 0 ? null : rightFirstTime / turns;
    return { games: games.length, words, firstTry, hints };
  },
  remarks,
  slips,
  story,
};

/** A player's moves, cut after each accepted word. Leaving is no try at a word. */
function turnsOf({ moves }: Recording<WordLink>, player: Player): WordLinkMove[][] {
  const turns: WordLinkMove[][] = [];
  let turn: WordLinkMove[] = [];
  for (const move of moves) {
    if (move.player !== player || move.action === 'quit') continue;
    if (turn.push(move) === 1) turns.push(turn);
    if (isAccepted(move)) turn = [];
  }
  return turns;
}

function summarise(recording: Recording<WordLink>, player: Player): Effort {
  const turns = turnsOf(recording, player);
  const isHint = ({ action }: WordLinkMove): boolean => action === 'hint';
  return {
    turns: turns.length,
    rightFirstTime: countWhere(turns, ([first]) => first !== undefined && isAccepted(first)),
    hintedTurns: countWhere(turns, (turn) => turn.some(isHint)),
    words: countWhere(turns, (turn) => turn.some(isAccepted)),
    hints: sumOf(turns, (turn) => countWhere(turn, isHint)),
  };
}

function combine(games: readonly Effort[]): Effort {
  return {
    turns: sumOf(games, (game) => game.turns),
    rightFirstTime: sumOf(games, (game) => game.rightFirstTime),
    hintedTurns: sumOf(games, (game) => game.hintedTurns),
    words: sumOf(games, (game) => game.words),
    hints: sumOf(games, (game) => game.hints),
  };
}

function slips(recording: Recording<WordLink>, player: Player): Slip[] {
  const { focus = [] } = recording.start;
  const found: Slip[] = [];
  for (const turn of turnsOf(recording, player)) {
    const accepted = turn.find(isAccepted)?.word;
    for (const { word: typed = '', faults } of turn) {
      if (faults.includes('unknown-word') && isLetters(typed)) {
        found.push({ typed, accepted, focus });
      }
    }
  }
  return found;
}

function remarks({ latest, earlier, later }: Form<Effort>): Remark[] {
  return [remarkOnLatest(combine(latest)), remarkOnChange(combine(earlier), combine(later))].filter(
    (remark) => remark !== undefined,
  );
}

function remarkOnLatest({ turns, hintedTurns, rightFirstTime }: Effort): Remark | undefined {
  if (turns < FEWEST_TURNS) return undefined;
  if (hintedTurns / turns >= MANY_HINTS) {
    return {
      tone: 'help',
      label: 'Relies on hints',
      evidence: `Asked for a hint on ${hintedTurns} of the last ${turns} turns.`,
      advice: 'Encourage a try before asking. A wrong try teaches more than a copied word.',
    };
  }
  const evidence = `Right first time on ${rightFirstTime} of the last ${turns} turns.`;
  const share = rightFirstTime / turns;
  if (share >= HIGH_FIRST_TRY) {
    return { tone: 'steady', label: 'Spelling well', evidence, advice: 'Try some longer words!' };
  }
  const advice = 'Play a game together, and sound out each word before typing it.';
  return share < LOW_FIRST_TRY
    ? { tone: 'help', label: 'Finding it hard', evidence, advice }
    : { tone: 'steady', label: 'Getting there', evidence, advice };
}

/** A change must be large, and also over two standard errors, or luck would earn most remarks. */
function remarkOnChange(before: Effort, after: Effort): Remark | undefined {
  if (Math.min(before.turns, after.turns) < FEWEST_TURNS) return undefined;
  const [from, to] = [before.rightFirstTime / before.turns, after.rightFirstTime / after.turns];
  const overall = (before.rightFirstTime + after.rightFirstTime) / (before.turns + after.turns);
  const error = Math.sqrt(overall * (1 - overall) * (1 / before.turns + 1 / after.turns));
  if (Math.abs(to - from) < Math.max(CLEAR_CHANGE, 2 * error)) return undefined;
  const evidence = `Right first time went from ${percent(from, '')} to ${percent(to, '')}.`;
  return to > from
    ? { tone: 'good', label: 'Improving', evidence, advice: 'The practice is paying off.' }
    : { tone: 'help', label: 'Slipping back', evidence, advice: 'The newer words may be harder.' };
}

const FAULT_NOTES = {
  'wrong-letter': 'wrong first letter',
  repeated: 'already used',
  'unknown-word': 'not in the dictionary',
  'above-level': 'above this level',
  'bad-input': 'not understood',
};

function story(recording: Recording<WordLink>, player: Player, mostMoves: number): Story {
  const { words, rightFirstTime, hints } = summarise(recording, player);
  const opponent = recording.start.players[1] === 'input' ? 'other player' : 'computer';
  const moves = recording.moves.slice(0, mostMoves);
  const hinted = hints === 0 ? '' : `, ${countOf(hints, 'hint')}`;
  return {
    headline: `${countOf(words, 'word')}, ${rightFirstTime} right first time${hinted}`,
    parts: [
      {
        steps: moves.map((move, place) =>
          stepOf(move, moves[place - 1], move.player === player ? undefined : opponent),
        ),
      },
    ],
  };
}

/** `opponent` is given for a move of the other player's, and names them. */
function stepOf(
  move: WordLinkMove,
  previous: WordLinkMove | undefined,
  opponent: string | undefined,
): Step {
  const { player, action, faults, word = '?', hint } = move;
  const hasLeft = action === 'quit' || action === 'resign';
  const text = hasLeft ? (action === 'quit' ? 'stopped' : 'gave up') : (hint ?? word);
  if (opponent !== undefined || hasLeft) return { mark: 'other', text, note: opponent ?? '' };
  if (action === 'hint') return { mark: 'helped', text, note: 'hint' };
  if (faults[0] !== undefined) return { mark: 'wrong', text, note: FAULT_NOTES[faults[0]] };
  if (previous?.player !== player) return { mark: 'right', text, note: 'first time' };
  return { mark: 'right', text, note: previous.action === 'hint' ? 'after a hint' : 'corrected' };
}
