import { INK, joinCells, type Paint, textCell } from '../core/layout.js';
import { countOf, formatNumber } from '../core/text.js';
import type { Grade } from '../engine/grade/grade.js';
import type { Review } from '../engine/grade/grader.js';
import type { GameKind, ReplayedGame } from '../engine/kind.js';
import type { GameTypes } from '../engine/play/records.js';
import type { Tally } from '../engine/replay/verdict.js';
import {
  describePassing,
  describeResult,
  describeSetup,
  opponentIn,
  placeOf,
  reasonOf,
  whyFailed,
} from './game-text.js';
import { oneOrMany, type Printer, writeLines } from './printer.js';

const HEADINGS = [
  'result',
  'game',
  'name',
  'opponent',
  'seed',
  'words',
  'hints',
  'cheats',
  'outcome',
  'reason',
  'play',
  'source',
];
const NUMBERS = ['words', 'hints', 'cheats'] as const;

/** One game move by move, or many with a row each and totals. */
export function gradeText(games: readonly GameKind[], paint: Paint): Printer<Grade> {
  const totals = new GradeTotals(games);
  return oneOrMany((grade) => reviewGame(grade, paint), {
    heading: HEADINGS.map((heading) => paint(INK.strong, heading)),
    flushRight: NUMBERS.map((name) => HEADINGS.indexOf(name)),
    row(grade) {
      totals.add(grade);
      return { cells: gradeCells(grade, paint), notes: whyFailed(grade).map((why) => `  ${why}`) };
    },
    totals: (tally) => [...totals.describe('player 1'), describeTally(tally)],
  });
}

/** Every game move by move. */
export function gradeMovesText(paint: Paint): Printer<Grade> {
  return {
    game: (grade, write) => writeLines([...reviewGame(grade, paint), ''], write),
    end: (tally, write) => writeLines([describeTally(tally)], write),
  };
}

export function describeTally({ games, verified, passed }: Tally): string {
  return `Total: ${countOf(games, 'game')}, ${formatNumber(verified)} verified, ${formatNumber(passed)} passed.`;
}

function gradeCells(grade: Grade, paint: Paint): string[] {
  const { verdict, row } = grade;
  const recording = grade.game && verdict.recording;
  const { describe } = recording?.kind ?? {};
  return [
    describePassing(grade, paint),
    verdict.game ?? '',
    ...[grade.name ?? '', opponentIn(row), row.seed ?? ''].map(textCell),
    ...NUMBERS.map((name) => String(row[name] ?? '')),
    ...(describe && recording?.end
      ? [describe.result(recording.end), reasonOf(recording), describe.quality(row)]
      : ['', '', '']),
    placeOf(verdict),
  ];
}

/** The sums over the verified games of each kind. */
export class GradeTotals {
  private readonly byKind = new Map<GameKind, { games: number; sums: number[] }>();

  constructor(private readonly kinds: readonly GameKind[]) {}

  add({ verdict, game, row }: Grade): void {
    const kind = game && verdict.recording?.kind;
    if (!kind) return;
    const { games = 0, sums = [] } = this.byKind.get(kind) ?? {};
    const added = kind.describe.tallies(row).map((tally, place) => tally + (sums[place] ?? 0));
    this.byKind.set(kind, { games: games + 1, sums: added });
  }

  /** A line for each kind that was played. `who` is the player whose games they were. */
  describe(who: string): string[] {
    return this.kinds.flatMap((kind) => {
      const { games = 0, sums = [] } = this.byKind.get(kind) ?? {};
      if (games === 0) return [];
      return `${kind.title}: ${countOf(games, 'game')}; ${kind.describe.totals(sums, games, who)}.`;
    });
  }
}

function reviewGame(grade: Grade, paint: Paint): string[] {
  const { verdict, game } = grade;
  const passing = [describePassing(grade, paint), ...whyFailed(grade)].join(': ');
  if (game === null || verdict.recording === null) {
    return [...describeSetup(verdict, paint), passing];
  }
  const { describe } = verdict.recording.kind;
  return [
    ...describeSetup(verdict, paint),
    ...moveLines(verdict.recording, game.review(), paint),
    '',
    ...describe.summary(game, grade.row),
    `Result: ${describeResult(verdict.recording)}`,
    `verified, ${passing}`,
  ];
}

/** The graded moves, and the lines that were no move, since those can put a bot out of step. */
function moveLines(
  { kind: { describe }, moves }: ReplayedGame,
  review: Review<GameTypes>,
  paint: Paint,
): string[] {
  const graded = new Map(review.numbers.map((n, place) => [n, review.moves[place]]));
  const width = String(moves.length).length;
  return moves.flatMap((record) => {
    const move = graded.get(record.n);
    if (move === undefined && record.action !== 'invalid') return [];
    const cells = move
      ? [...describe.gradedMove(move, record, paint), noteOn(move)]
      : [describe.move(record).who, '(a line that was no move)'];
    return joinCells(['', String(record.n).padStart(width), ...cells]);
  });
}

function noteOn({ faults, better }: GameTypes['moveGrade']): string {
  return [faults.join(', '), better === null ? '' : `better: ${better}`].filter(Boolean).join('; ');
}
