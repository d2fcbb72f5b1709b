import { joinCells, type Paint, wordCell } from '../core/layout.js';
import { countOf, formatNumber } from '../core/text.js';
import type { Recording } from '../engine/kind.js';
import type { GameReport } from '../engine/report.js';
import {
  describeProblem,
  describeResult,
  describeSetup,
  paintVerdict,
  placeOf,
} from './game-text.js';
import { oneOrMany, type Reporter } from './reporter.js';

export function replayText(paint: Paint): Reporter<GameReport> {
  const statusOf = ({ status }: GameReport): string =>
    paintVerdict(status, status === 'verified', paint);
  const detailsOf = (report: GameReport): string =>
    describeProblem(report)[0] ?? describeResult(report.recording);
  const inFull = (report: GameReport): string[] => [
    ...describeSetup(report, paint),
    ...(report.recording?.moves.length ? describeMoves(report.recording).concat('') : []),
    `${statusOf(report)}: ${detailsOf(report)}`,
  ];
  return oneOrMany(inFull, {
    row: (report) => ({
      cells: [statusOf(report), report.game ?? '', placeOf(report), detailsOf(report)],
    }),
    totals: ({ games, verified }) => [
      `${formatNumber(verified)} of ${countOf(games, 'game')} verified.`,
    ],
  });
}

function describeMoves({ kind, moves }: Recording): string[] {
  return moves.map((move) => {
    const { n, action, word, faults } = move;
    const { who, result } = kind.describe.move(move);
    return joinCells([
      String(n).padStart(3),
      who,
      wordCell(word ?? `(${action})`),
      faults.join(', ') || result,
    ]);
  });
}
