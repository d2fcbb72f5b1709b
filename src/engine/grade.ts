import { gradeLineWord } from '../games/lineword/grade.js';
import { gradeWordLink } from '../games/wordlink/grade.js';
import { dictionaryName } from '../words/description.js';
import { type GameGrade, MEASURE_KINDS, type MeasureName, type Row } from './measures.js';
import type { AnyRecording, GameReport } from './report.js';
import { meets, type Requirement } from './requirements.js';

export interface Grade {
  readonly report: GameReport;
  /** Null unless the game is verified. */
  readonly game: GameGrade | null;
  readonly row: Row;
  readonly missed: readonly Requirement[];
  readonly passed: boolean;
}

export function gradeReport(
  report: GameReport,
  requirements: readonly Requirement[],
  nodes: number,
): Grade {
  const { source, line, name, status, problem } = report;
  const recording = status === 'verified' ? report.recording : null;
  const game = recording && gradeRecording(recording, nodes);
  const row = {
    source,
    line,
    name,
    game: report.game,
    status,
    // A test of this column sees it as it stands before the tests.
    passed: String(recording !== null),
    problem: problem && `line ${problem.line}: ${problem.message}`,
    dictionary: recording && dictionaryName(recording.start.dictionary),
    maxMoves: recording?.start.maxMoves,
    reason: recording?.end?.reason,
    ...game?.measures,
  };
  const missed = requirements.filter((requirement) => !meets(row, requirement));
  const passed = recording !== null && missed.length === 0;
  row.passed = String(passed);
  return { report, game, row, missed, passed };
}

function gradeRecording(recording: AnyRecording, nodes: number): GameGrade {
  return recording.game === 'wordlink' ? gradeWordLink(recording, nodes) : gradeLineWord(recording);
}

// The records that `replay --json` and `grade --json` print. grade-schema.ts describes them.

const MEASURE_NAMES = Object.keys(MEASURE_KINDS) as MeasureName[];

export function replayRecord({ source, line, game, status, problem }: GameReport): object {
  return { type: 'game', source, line, game, status, problem };
}

export function gradeRecord({ report, game, row, missed, passed }: Grade): object {
  return {
    ...replayRecord(report),
    passed,
    missed: missed.map(({ text }) => text),
    name: report.name,
    ...Object.fromEntries(MEASURE_NAMES.map((name) => [name, row[name] ?? null])),
    players: game?.players ?? null,
    moves: game?.moves() ?? null,
  };
}

export function summaryRecord({ games, verified, passed }: Tally, version?: string): object {
  return { type: 'summary', games, verified, passed, version };
}

/** The counts for the summary of a run. */
export class Tally {
  games = 0;
  verified = 0;
  passed = 0;

  count({ status }: GameReport, passed: boolean): void {
    this.games++;
    if (status === 'verified') this.verified++;
    if (passed) this.passed++;
  }
}
