import type { Grade } from './grade.js';
import { MEASURE_KINDS, type MeasureName } from './measures.js';
import type { GameReport } from './report.js';
import type { Tally } from './tally.js';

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
