import { wordCell } from '../../core/layout.js';
import { countOf, percent, quote } from '../../core/text.js';
import type { Description } from '../../engine/grade/description.js';
import type { Measures } from '../../engine/grade/measures.js';
import { pointsFor } from './board.js';
import type { LineWord } from './records.js';
import { formatBoard, LONGEST_WORD_SHOWN } from './wording.js';

export const LINEWORD_DESCRIPTION: Description<LineWord> = {
  terms: ({ seconds }) => [seconds === null ? 'untimed' : `${seconds} seconds`],
  position: ({ board }) => `board ${formatBoard(board)}`,
  move: ({ at, points, score, board = [] }) => ({
    who: `${(at / 1000).toFixed(1)} s`.padStart(7),
    result: points > 0 ? `+${points} = ${score}` : formatBoard(board),
  }),
  result: ({ score }) => `score ${score}`,
  quality: ({ ratio }) => percent(ratio, ' of par'),
  gradedMove: ({ word, points }) => [wordCell(word), points > 0 ? `+${points}` : '  '],
  summary: (_grade, row) => [describeLineWord(row)],
  lesson(grade, { score, par, forfeit }) {
    const { deciding } = grade.review();
    const total = `${countOf(score ?? 0, 'point')}${typeof par === 'number' ? ` of ${par}` : ''}`;
    if (deciding === null) return forfeit || (score ?? 0) < (par ?? 0) ? total : undefined;
    const { n, word, better } = deciding;
    return `${total}; move ${n}, ${quote(word ?? '', LONGEST_WORD_SHOWN)} cost most, as "${better}" scores ${pointsFor(better.length)}`;
  },
  tallies: ({ score }) => [score ?? 0],
  totals: ([score = 0], games) =>
    `${countOf(score, 'point')}, ${(score / games).toFixed(1)} a game`,
};

function describeLineWord({ words, rejected, resets, cheats, par, ratio }: Measures): string {
  return [
    countOf(words ?? 0, 'word'),
    `${rejected ?? 0} rejected`,
    countOf(resets ?? 0, 'reset'),
    countOf(cheats ?? 0, 'cheat'),
    ...(typeof par === 'number' ? [`par ${par}`, percent(ratio, ' of par')] : []),
  ]
    .filter(Boolean)
    .join(', ');
}
