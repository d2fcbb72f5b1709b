import { formatDay } from '../../core/dates.js';
import { countOf } from '../../core/text.js';
import { BOARD_SIZE, DEFAULT_SECONDS } from '../../games/lineword/rules/board.js';
import { isCheat, type LineWord } from '../../games/lineword/rules/records.js';
import { MissedWords } from '../../games/lineword/solver/missed-words.js';
import type { WordLink } from '../../games/wordlink/rules/records.js';
import type { Recording } from '../../transcript/game-kind.js';
import { TITLES } from '../../transcript/printer.js';
import { isAccepted, type Player } from '../../transcript/records.js';
import { summariseTurns } from '../figures.js';
import type { PlayedGame } from '../gradebook.js';
import type { ShowTyped } from '../view.js';
import { type Content, markup, type Markup } from './markup.js';

// A pupil's games, move by move, for a parent to read.

/** This keeps a school's report small enough to mail. */
const MOVES_SHOWN = 80;

const FAULT_NOTES = {
  'wrong-letter': 'wrong first letter',
  repeated: 'already used',
  'unknown-word': 'not in the dictionary',
  'above-level': 'above this level',
  'not-asked': 'not the word asked',
  'time-up': 'too late',
  'too-short': 'too short',
  'missing-letters': 'missing letters',
  'too-slow': 'too slow',
  'bad-input': 'not understood',
};

export function gameDetails({ recording, player }: PlayedGame, show: ShowTyped): Markup {
  const { game, start, moves } = recording;
  const [headline, body] =
    recording.game === 'wordlink'
      ? tellChain(recording, player, show)
      : tellBoards(recording, show);
  const day = start.date === undefined ? 'No date' : formatDay(start.date);
  const more = moves.length - MOVES_SHOWN;
  return markup`<details>
    <summary><span class="day">${day}</span> <b>${TITLES[game]}</b> <span>${headline}</span></summary>
    ${body}
    ${more > 0 && markup`<p class="aside">And ${countOf(more, 'more move')}.</p>`}
    </details>`;
}

/** `other` is an opponent's move, or one that is neither right nor wrong. The note says in words what the mark shows in colour. */
function step(
  mark: 'right' | 'wrong' | 'helped' | 'other',
  text: string,
  note = '',
  better?: string,
): Markup {
  const advice = better !== undefined && markup` <small>better: <i>${better}</i></small>`;
  return markup`<li class="${mark}"><bdi>${text}</bdi> <small>${note}</small>${advice}</li>`;
}

function tellChain(
  recording: Recording<WordLink>,
  player: Player,
  show: ShowTyped,
): [headline: string, body: Content] {
  const opponent = recording.start.players[1] === 'input' ? 'other player' : 'computer';
  const steps = recording.moves.slice(0, MOVES_SHOWN).map((move, place) => {
    const { action, word, hint } = move;
    const [fault] = move.faults;
    const asked = (recording.moves[place - 1] ?? recording.start).next?.ask;
    const text = word === undefined ? '?' : show(isAccepted(move) && asked ? asked : word, asked);
    // Another child's slips and hints are no business of this child's parent.
    if (move.player !== player) return isAccepted(move) && step('other', text, opponent);
    if (hint !== undefined) return step('helped', show(hint, asked), 'hint');
    if (fault !== undefined) return step('wrong', text, FAULT_NOTES[fault]);
    if (action === 'word') return step('right', text, 'accepted');
    return step('other', action === 'quit' ? 'stopped' : 'gave up');
  });
  const { words, firstTries, hints } = summariseTurns(recording, player);
  const hinted = hints === 0 ? '' : `, ${countOf(hints, 'hint')}`;
  return [
    `${countOf(words, 'word')}, ${firstTries} with no slip or hint${hinted}`,
    markup`<div class="scene"><ol>${steps}</ol></div>`,
  ];
}

function tellBoards(
  { start, moves, end, dictionary }: Recording<LineWord>,
  show: ShowTyped,
): [headline: string, body: Content] {
  const found = new Set(moves.filter(isAccepted).map(({ word = '' }) => word));
  const missed = new MissedWords(dictionary, found, start.seed);
  let steps: Markup[] = [];
  let { letters } = start.next;
  const boards = [{ rows: start.board, steps }];
  for (const { action, word, faults, points, board, next } of moves.slice(0, MOVES_SHOWN)) {
    const [fault] = faults;
    const text = word === undefined ? '?' : show(word);
    if (fault !== undefined) {
      steps.push(step('wrong', text, fault === 'repeated' ? 'already found' : FAULT_NOTES[fault]));
    } else if (action === 'word') {
      steps.push(
        step('right', text, countOf(points, 'point'), missed.worthMoreThan(points, letters)),
      );
    } else if (action === 'cheat') steps.push(step('helped', 'cheat', 'saw the answers'));
    else steps.push(step('other', action === 'reset' ? 'new letters' : 'stopped'));
    if (board !== undefined) boards.push({ rows: board, steps: (steps = []) });
    letters = next?.letters ?? letters;
  }
  const { seconds } = start;
  const headline = [
    `${countOf(end.score, 'point')} from ${countOf(found.size, 'word')}`,
    seconds !== DEFAULT_SECONDS &&
      (seconds === null ? 'no time limit' : countOf(seconds, 'second')),
    moves.some(isCheat) && 'saw the answers',
  ];
  return [
    headline.filter(Boolean).join(', '),
    boards.map(
      (part) => markup`<div class="scene">${drawBoard(part.rows)}<ol>${part.steps}</ol></div>`,
    ),
  ];
}

function drawBoard(rows: readonly string[]): Markup {
  const spelledOut = rows.map((row) => row.toUpperCase().split('').join(' '));
  const tiles = Array.from(rows.join(''), (letter) => markup`<b>${letter}</b>`);
  return markup`<div class="board" style="--columns:${BOARD_SIZE}" role="img" aria-label="The board, row by row: ${spelledOut.join('; ')}">${tiles}</div>`;
}
