import { INK, joinCells, type Paint, textCell } from '../core/layout.js';
import { countOf, formatNumber } from '../core/text.js';
import type { Grade } from '../engine/grade/grade.js';
import type { Measures } from '../engine/grade/measures.js';
import type { GameKind } from '../engine/kind.js';
import type { GameTypes } from '../engine/play/records.js';
import { describePassing, describeResult, describeSetup, placeOf, whyFailed } from './game-text.js';
import { oneOrMany, type Printer } from './printer.js';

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
export function gradeText(games: readonly GameKind[], paint: Paint): Printer<Grade> {
  const totals = games.map((kind) => new KindTotals(kind));
  return oneOrMany((grade) => reviewGame(grade, paint), {
    heading: HEADINGS.map((heading) => paint(INK.strong, heading)),
    flushRight: NUMBERS.map((name) => HEADINGS.indexOf(name)),
    row(grade) {
      const { verdict, game } = grade;
      if (game !== null) totals.find(({ kind }) => kind.name === verdict.game)?.add(game.measures);
      return { cells: gradeCells(grade, paint), notes: whyFailed(grade).map((why) => `  ${why}`) };
    },
    totals: ({ games, verified, passed }) => [
      ...totals.flatMap((sums) => sums.describe()),
      `Total: ${countOf(games, 'game')}, ${formatNumber(verified)} verified, ${formatNumber(passed)} passed.`,
    ],
  });
}

function gradeCells(grade: Grade, paint: Paint): string[] {
  const { verdict, game } = grade;
  const { kind, end } = verdict.recording ?? {};
  return [
    describePassing(grade, paint),
    verdict.game ?? '',
    textCell(verdict.name ?? ''),
    ...NUMBERS.map((name) => String(game?.measures[name] ?? '')),
    ...(game && kind && end
      ? [kind.describe.result(end), kind.describe.quality(game.measures)]
      : ['', '']),
    placeOf(verdict),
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
  const { verdict, game } = grade;
  const passing = [describePassing(grade, paint), ...whyFailed(grade)].join(': ');
  if (game === null || verdict.recording === null)
    return [...describeSetup(verdict, paint), passing];
  const { describe } = verdict.recording.kind;
  return [
    ...describeSetup(verdict, paint),
    ...game
      .moves()
      .map((move) => joinCells(['', ...describe.gradedMove(move, paint), noteOn(move)])),
    '',
    ...describe.summary(game),
    `Result: ${describeResult(verdict.recording)}`,
    `verified, ${passing}`,
  ];
}

function noteOn({ faults, better }: GameTypes['moveGrade']): string {
  return [faults.join(', '), better === null ? '' : `better: ${better}`].filter(Boolean).join('; ');
}
