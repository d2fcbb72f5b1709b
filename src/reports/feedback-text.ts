import { itemAt } from '../core/arrays.js';
import { columnWidths, INK, type Paint, tableRow, textCell } from '../core/layout.js';
import { countOf, formatNumber, quote } from '../core/text.js';
import type { Grade } from '../engine/grade/grade.js';
import type { GameKind } from '../engine/kind.js';
import { FORFEITS, isRejected } from '../engine/play/records.js';
import { FORFEIT_CAUSES, opponentIn, placeOf, whyFailed } from './game-text.js';
import { describeTally, GradeTotals } from './grade-text.js';
import { type Printer, writeLines } from './printer.js';

const LONGEST_QUOTE = 24;

/** The page of `grade --name`: how one player did against each opponent, and what to learn from each loss. */
export function feedbackText(
  games: readonly GameKind[],
  asked: string,
  paint: Paint,
): Printer<Grade> {
  const totals = new GradeTotals(games);
  /** For each opponent: the games won, lost and left with no winner. */
  const results = new Map<string, number[]>();
  const forfeits = new Map<string, number>();
  const lessons: string[] = [];
  const failures: string[] = [];
  let name: string | null = null;
  let isPiped = false;
  const section = (heading: string, lines: readonly string[]): string[] =>
    lines.length === 0 ? [] : ['', paint(INK.strong, heading)].concat(lines);
  return {
    game(grade) {
      isPiped ||= grade.verdict.source === '-';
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
      const causes = FORFEITS.flatMap((cause) => {
        const count = forfeits.get(cause);
        return count ? `  ${cause}, ${countOf(count, 'game')}: it ${FORFEIT_CAUSES[cause]}` : [];
      });
      writeLines(
        [
          paint(INK.strong, `Feedback for ${quote(name ?? asked)}`),
          ...totals.describe('you'),
        ].concat(
          resultsTable(results, paint),
          '',
          causes.length === 0 ? 'Forfeits: none.' : ['Forfeits:', ...causes],
          section(
            `Games to learn from.${isPiped ? '' : ' To see one, give its FILE:LINE to "wordgames grade".'}`,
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

/** The seed is there to find the game again, since `match --redo` moves the games in a file. */
function describeLoss(grade: Grade, lesson: string): string {
  const { verdict, row } = grade;
  const facts = [
    ...(opponentIn(row) === '' ? [] : [`against ${textCell(opponentIn(row))}`]),
    ...(typeof row.seed === 'string' ? [`seed ${textCell(row.seed)}`] : []),
  ];
  const causes = [...describeMishaps(grade), lesson].join('; ');
  return `${placeOf(verdict)}  ${facts.length === 0 ? '' : `(${facts.join(', ')}) `}${causes}`;
}

/** What went wrong apart from the choice of words. It comes first, since it is what to mend first. */
function describeMishaps({ verdict, row: { forfeit, invalid, winner } }: Grade): string[] {
  const last = verdict.recording?.moves.at(-1);
  if (last === undefined) return [];
  const refusal = `${quote(last.word ?? '', LONGEST_QUOTE)} was refused (${last.faults.join(', ')})`;
  return [
    ...(forfeit ? [`forfeit (${forfeit}) at move ${last.n}`] : []),
    ...(winner === 2 && isRejected(last) ? [`lost at move ${last.n}, as ${refusal}`] : []),
    ...(invalid ? [`${countOf(invalid, 'line was', 'lines were')} no move`] : []),
  ];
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
