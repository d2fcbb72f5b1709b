import { joinCells, type Paint, wordCell } from '../core/layout.js';
import { countOf, formatNumber } from '../core/text.js';
import type { ReplayedGame } from '../engine/kind.js';
import type { ReplayVerdict } from '../engine/replay/verdict.js';
import {
  describeProblem,
  describeResult,
  describeSetup,
  paintResult,
  placeOf,
} from './game-text.js';
import { oneOrMany, type Printer } from './printer.js';

export function replayText(paint: Paint): Printer<ReplayVerdict> {
  const statusOf = ({ status }: ReplayVerdict): string =>
    paintResult(status, status === 'verified', paint);
  const detailsOf = (verdict: ReplayVerdict): string =>
    describeProblem(verdict)[0] ?? describeResult(verdict.recording);
  const inFull = (verdict: ReplayVerdict): string[] => [
    ...describeSetup(verdict, paint),
    ...(verdict.recording?.moves.length ? describeMoves(verdict.recording).concat('') : []),
    `${statusOf(verdict)}: ${detailsOf(verdict)}`,
  ];
  return oneOrMany(inFull, {
    row: (verdict) => ({
      cells: [statusOf(verdict), verdict.game ?? '', placeOf(verdict), detailsOf(verdict)],
    }),
    totals: ({ games, verified }) => [
      `${formatNumber(verified)} of ${countOf(games, 'game')} verified.`,
    ],
  });
}

function describeMoves({ kind, moves }: ReplayedGame): string[] {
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
