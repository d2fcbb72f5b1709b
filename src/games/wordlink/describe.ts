import { INK, wordCell } from '../../core/layout.js';
import { countOf, formatNumber, percent, quote } from '../../core/text.js';
import type { Description } from '../../engine/grade/description.js';
import type { PlayerGrade } from '../../engine/grade/measures.js';
import type { WordLink } from './records.js';

const MARK_INKS = { best: INK.good, blunder: INK.bad, lost: INK.quiet, unknown: INK.warning };

export const WORDLINK_DESCRIPTION: Description<WordLink> = {
  terms: ({ level, players, names, retries, goal, focus }) => [
    `level ${level}`,
    players[1] !== 'input'
      ? `against ${players[1]}`
      : names
        ? `against ${quote(names[1])}`
        : 'two players',
    ...(retries === 0 ? [] : [countOf(retries, 'retry', 'retries')]),
    ...(goal === undefined ? [] : [`goal ${goal}`]),
    ...(focus === undefined ? [] : [countOf(focus.length, 'focus word')]),
  ],
  position: ({ opening }) => opening && `opening ${opening.join(' - ')}`,
  move: ({ player, hint = '' }) => ({ who: `P${player}`, result: hint }),
  result: ({ winner }) => (winner === null ? 'no winner' : `P${winner} wins`),
  quality: ({ accuracy }) => percent(accuracy, ' accurate'),
  gradedMove: ({ player, word, mark }, paint) => [
    `P${player}`,
    wordCell(word ?? '(gave up)'),
    paint(mark === null ? INK.plain : MARK_INKS[mark], (mark ?? '').padEnd('blunder'.length)),
  ],
  summary: ({ players }) => (players ?? []).map(describePlayer),
  tallies: ({ winner, blunders }) => [winner === 1 ? 1 : 0, blunders ?? 0],
  totals: ([wins = 0, blunders = 0]) =>
    `player 1 won ${formatNumber(wins)}, with ${countOf(blunders, 'blunder')}`,
};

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
