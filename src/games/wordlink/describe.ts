import { INK, wordCell } from '../../core/layout.js';
import { countOf, formatNumber, percent, quote } from '../../core/text.js';
import type { Description } from '../../engine/grade/description.js';
import type { GameGrade } from '../../engine/grade/grader.js';
import type { Measures, PlayerGrade } from '../../engine/grade/measures.js';
import type { Player } from '../../engine/play/players.js';
import type { WordLink } from './records.js';

const LONGEST_WORD_QUOTED = 24;
const MARK_INKS = { best: INK.good, blunder: INK.bad, lost: INK.quiet, unknown: INK.warning };

export const WORDLINK_DESCRIPTION: Description<WordLink> = {
  terms: ({ level, players, retries, goal, focus, spell }) => [
    `level ${level}`,
    players[1] !== 'input' ? `against ${players[1]}` : 'two players',
    ...(spell ? [`asked to spell ${countOf(spell.length, 'word')}`] : []),
    ...(retries === 0 || spell ? [] : [countOf(retries, 'retry', 'retries')]),
    ...(goal === undefined ? [] : [`goal ${goal}`]),
    ...(focus === undefined ? [] : [countOf(focus.length, 'focus word')]),
  ],
  position: ({ opening }) => opening && `opening ${opening.join(' - ')}`,
  move: ({ player, hint = '' }) => ({ who: `P${player}`, result: hint }),
  result: ({ winner }) => (winner === null ? 'no winner' : `P${winner} wins`),
  quality: ({ accuracy }) => percent(accuracy, ' accurate'),
  gradedMove: ({ player, word, mark }, { forfeit }, paint) => [
    `P${player}`,
    wordCell(word ?? (forfeit ? '(forfeit)' : '(gave up)')),
    paint(mark === null ? INK.plain : MARK_INKS[mark], (mark ?? '').padEnd('blunder'.length)),
  ],
  summary: ({ players }) => (players ?? []).map(describePlayer),
  lesson,
  tallies: ({ winner, blunders }) => [winner === 1 ? 1 : 0, blunders ?? 0],
  totals: ([wins = 0, blunders = 0], _games, who) =>
    `${who} won ${formatNumber(wins)}, with ${countOf(blunders, 'blunder')}`,
};

function lesson(
  grade: GameGrade<WordLink>,
  { winner, goal }: Measures,
  player: Player,
): string | undefined {
  if (winner !== 2) return undefined;
  if (typeof goal === 'number') return 'a game with a goal has no best play to compare with';
  const { moves, deciding } = grade.review();
  const marks = moves.flatMap((move) => (move.player === player ? (move.mark ?? []) : []));
  const isProven = !marks.slice(marks.lastIndexOf('blunder') + 1).includes('unknown');
  if (deciding === null) {
    return isProven
      ? 'never yours to win'
      : 'no blunder is proven, but a larger --budget may find one';
  }
  const { n, word, better } = deciding;
  const played = word === null ? 'stopping' : quote(word, LONGEST_WORD_QUOTED);
  return `move ${n}, ${played} threw away a win that "${better}" keeps${isProven ? '' : '; later moves are unproven'}`;
}

function describePlayer({
  player,
  words,
  rejected,
  hints,
  blunders,
  accuracy,
}: PlayerGrade): string {
  const parts = [
    countOf(words, 'word'),
    `${rejected} rejected`,
    countOf(hints, 'hint'),
    blunders === null ? '' : countOf(blunders, 'blunder'),
    percent(accuracy, ' accurate'),
  ];
  return `Player ${player}: ${parts.filter(Boolean).join(', ')}`;
}
