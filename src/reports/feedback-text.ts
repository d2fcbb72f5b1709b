import { itemAt } from '../core/arrays.js';
import { columnWidths, INK, type Paint, tableRow, textCell } from '../core/layout.js';
import { formatNumber, quote } from '../core/text.js';
import type { Grade } from '../engine/grade/grade.js';
import type { GameKind } from '../engine/kind.js';
import { opponentIn, placeOf, whyFailed } from './game-text.js';
import { describeTally, GradeTotals } from './grade-text.js';
import { type Printer, writeLines } from './printer.js';

/** The page of `grade --name`: how one player did against each opponent, and what to learn from each loss. */
export function feedbackText(games: readonly GameKind[], paint: Paint): Printer<Grade> {
  const totals = new GradeTotals(games);
  /** For each opponent: the games won, lost and left with no winner. */
  const results = new Map<string, number[]>();
  const forfeits = new Map<string, number>();
  const lessons: string[] = [];
  const failures: string[] = [];
  let name: string | null = null;
  const section = (heading: string, lines: readonly string[]): string[] =>
    lines.length === 0 ? [] : ['', paint(INK.strong, heading)].concat(lines);
  return {
    game(grade) {
      const { verdict, game, row } = grade;
      name ??= grade.name;
      totals.add(grade);
      failures.push(...whyFailed(grade).map((why) => `${placeOf(verdict)}  ${why}`));
      if (game === null || verdict.recording === null) return;
      if (row.forfeit) forfeits.set(row.forfeit, (forfeits.get(row.forfeit) ?? 0) + 1);
      if (game.players !== null) {
        const counts = results.get(opponentIn(row)) ?? [0, 0, 0];
        const place = (row.winner ?? counts.length) - 1;
        results.set(opponentIn(row), counts.with(place, itemAt(counts, place) + 1));
      }
      const lesson = verdict.recording.kind.describe.lesson(game, row, grade.player);
      if (lesson !== undefined) lessons.push(describeLoss(grade, lesson));
    },
    end(tally, write) {
      const causes = [...forfeits].map(([cause, count]) => `${cause} ${formatNumber(count)}`);
      writeLines(
        [paint(INK.strong, `Feedback for ${quote(name ?? '')}`), ...totals.describe('you')].concat(
          resultsTable(results, paint),
          '',
          `Forfeits: ${causes.length === 0 ? 'none' : causes.join(', ')}.`,
          section(
            'Games to learn from. To see one, give its FILE:LINE to "wordgames grade".',
            lessons,
          ),
          section('Not passed', failures),
          '',
          describeTally(tally),
        ),
        write,
      );
    },
  };
}

function describeLoss({ verdict, row }: Grade, lesson: string): string {
  const facts = [
    ...(opponentIn(row) === '' ? [] : [`against ${textCell(opponentIn(row))}`]),
    ...(row.forfeit ? [`forfeit: ${row.forfeit}`] : []),
  ];
  return `${placeOf(verdict)}  ${facts.length === 0 ? '' : `(${facts.join(', ')}) `}${lesson}`;
}

function resultsTable(results: ReadonlyMap<string, readonly number[]>, paint: Paint): string[] {
  if (results.size === 0) return [];
  const hasDraws = [...results.values()].some(([, , draws]) => draws !== 0);
  const rows = [
    ['against', 'won', 'lost', 'no winner'].map((heading) => paint(INK.strong, heading)),
    ...[...results].map(([opponent, counts]) => [textCell(opponent), ...counts.map(formatNumber)]),
  ].map((cells) => (hasDraws ? cells : cells.slice(0, -1)));
  const widths = columnWidths(rows);
  return ['', ...rows.map((cells) => tableRow(cells, widths, [1, 2, 3]))];
}
