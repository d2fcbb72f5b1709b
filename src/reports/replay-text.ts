import type { Paint } from '../core/layout.js';
import { countOf, escapeControls, formatNumber } from '../core/text.js';
import type { AnyRecording, GameReport } from '../engine/report.js';
import { formatBoard } from '../games/lineword/wording.js';
import {
  describeProblem,
  describeResult,
  describeSetup,
  paintVerdict,
  placeOf,
  tableRow,
} from './game-text.js';
import { oneOrMany, type Reporter } from './reporter.js';

const STATUS_WIDTH = 10;

export function replayText(paint: Paint): Reporter<GameReport> {
  const statusOf = ({ status }: GameReport, width = 0): string =>
    paintVerdict(status.padEnd(width), status === 'verified', paint);
  const detailsOf = (report: GameReport): string =>
    describeProblem(report)[0] ?? describeResult(report.recording);
  const inFull = (report: GameReport): string[] => [
    ...describeSetup(report, paint),
    ...(report.recording?.moves.length ? describeMoves(report.recording).concat('') : []),
    `${statusOf(report)}: ${detailsOf(report)}`,
  ];
  return oneOrMany(inFull, {
    heading: [],
    row: (report) => [
      tableRow(
        [statusOf(report, STATUS_WIDTH), report.game ?? '', placeOf(report), detailsOf(report)],
        [0, 8],
      ),
    ],
    totals: ({ games, verified }) => [
      `${formatNumber(verified)} of ${countOf(games, 'game')} verified.`,
    ],
  });
}

function describeMoves(recording: AnyRecording): string[] {
  const row = (
    n: number,
    who: string,
    what: string,
    faults: readonly string[],
    result: string,
  ): string =>
    tableRow(
      [String(n).padStart(3), who, escapeControls(what), faults.join(', ') || result],
      [0, 0, 16],
    );
  if (recording.game === 'wordlink') {
    return recording.moves.map(({ n, player, action, word, hint, faults }) =>
      row(n, `P${player}`, word ?? `(${action})`, faults, escapeControls(hint ?? '')),
    );
  }
  return recording.moves.map(({ n, at, action, word, faults, points, score, board }) => {
    const result = points > 0 ? `+${points} = ${score}` : formatBoard(board ?? []);
    return row(n, `${(at / 1000).toFixed(1)} s`.padStart(7), word ?? `(${action})`, faults, result);
  });
}
