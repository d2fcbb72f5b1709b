import { gradeLineWord } from '../games/lineword/grade.js';
import { gradeWordLink } from '../games/wordlink/grade.js';
import { type DictionaryDescription, hasChanges } from '../words/description.js';
import type { Row } from './columns.js';
import type { GameGrade } from './measures.js';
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
    dictionary: recording && nameOf(recording.start.dictionary),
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

function nameOf(description: DictionaryDescription): string {
  return (hasChanges(description) ? undefined : description.base) ?? description.sha256;
}
