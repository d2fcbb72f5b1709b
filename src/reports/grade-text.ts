import { INK, joinCells, type Paint, textCell } from '../core/layout.js';
import { countOf, formatNumber } from '../core/text.js';
import type { Grade } from '../engine/grade.js';
import type { GameKind } from '../engine/kind.js';
import type { Measures } from '../engine/measures.js';
import type { GameTypes } from '../engine/records.js';
import { describeResult, describeSetup, placeOf, verdictOf, whyFailed } from './game-text.js';
import { oneOrMany, type Reporter } from './reporter.js';

const HEADINGS = [
  'result',
  'game',
  'name',
  'words',
  'hints',
  'cheats',
  'outcome',
  'play',
  'source',
];
const NUMBERS = ['words', 'hints', 'cheats'] as const;

/** One game move by move, or many with a row each and totals. */
export function gradeText(games: readonly GameKind[], paint: Paint): Reporter<Grade> {
  const totals = games.map((kind) => new KindTotals(kind));
  return oneOrMany((grade) => reviewGame(grade, paint), {
    heading: HEADINGS.map((heading) => paint(INK.strong, heading)),
    flushRight: NUMBERS.map((name) => HEADINGS.indexOf(name)),
    row(grade) {
      const { report, game } = grade;
      if (game !== null) totals.find(({ kind }) => kind.name === report.game)?.add(game.measures);
      return { cells: gradeCells(grade, paint), notes: whyFailed(grade).map((why) => `  ${why}`) };
    },
    totals: ({ games, verified, passed }) => [
      ...totals.flatMap((sums) => sums.describe()),
      `Total: ${countOf(games, 'game')}, ${formatNumber(verified)} verified, ${formatNumber(passed)} passed.`,
    ],
  });
}

function gradeCells(grade: Grade, paint: Paint): string[] {
  const { report, game } = grade;
  const { kind, end } = report.recording ?? {};
  return [
    verdictOf(grade, paint),
    report.game ?? '',
    textCell(report.name ?? ''),
    ...NUMBERS.map((name) => String(game?.measures[name] ?? '')),
    ...(game && kind && end
      ? [kind.describe.result(end), kind.describe.quality(game.measures)]
      : ['', '']),
    placeOf(report),
  ];
}

/** The sums over the verified games of one kind. */
class KindTotals {
  private games = 0;
  private sums: number[] = [];

  constructor(readonly kind: GameKind) {}

  add(measures: Measures): void {
    this.games++;
    this.sums = this.kind.describe
      .tallies(measures)
      .map((tally, place) => tally + (this.sums[place] ?? 0));
  }

  describe(): string[] {
    const { kind, games, sums } = this;
    return games === 0
      ? []
      : [`${kind.title}: ${countOf(games, 'game')}; ${kind.describe.totals(sums, games)}.`];
  }
}

function reviewGame(grade: Grade, paint: Paint): string[] {
  const { report, game } = grade;
  const verdict = [verdictOf(grade, paint), ...whyFailed(grade)].join(': ');
  if (game === null || report.recording === null) return [...describeSetup(report, paint), verdict];
  const { describe } = report.recording.kind;
  return [
    ...describeSetup(report, paint),
    ...game
      .moves()
      .map((move) => joinCells(['', ...describe.gradedMove(move, paint), noteOn(move)])),
    '',
    ...describe.summary(game),
    `Result: ${describeResult(report.recording)}`,
    `verified, ${verdict}`,
  ];
}

function noteOn({ faults, better }: GameTypes['moveGrade']): string {
  return [faults.join(', '), better === null ? '' : `better: ${better}`].filter(Boolean).join('; ');
}
