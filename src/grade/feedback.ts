import { itemAt } from '../core/arrays.js';
import { columnWidths, INK, type Paint, tableRow, textCell } from '../core/layout.js';
import { countOf, formatNumber, quote } from '../core/text.js';
import { type Forfeit, FORFEITS, isRejected } from '../engine/play/records.js';
import { pointsFor } from '../games/lineword/board.js';
import type { LineWordReview } from '../games/lineword/review.js';
import { WordLinkReview } from '../games/wordlink/review.js';
import { type Printer, writeLines } from '../transcript/printer.js';
import { placeOf } from '../transcript/text.js';
import type { GradeRow } from './columns.js';
import type { Grade } from './grade.js';
import { describeTally, GradeTotals, opponentIn, whyFailed } from './text.js';

const LONGEST_QUOTE = 24;

/** What a bot did to forfeit, to follow "it". */
export const FORFEIT_CAUSES: Readonly<Record<Forfeit, string>> = {
  timeout:
    'gave no answer within --move-seconds. Is it too slow, or does it fail to end each line and flush stdout?',
  exit: 'had ended when it was to move.',
  invalid: 'sent three lines that were no move. Debug text belongs on stderr.',
  help: 'asked for a hint or a cheat.',
};

/** The page of `grade --name`: how one player did against each opponent, and what to learn from each loss. */
export function feedbackText(asked: string, paint: Paint): Printer<Grade> {
  const totals = new GradeTotals();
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
      const { verdict, review, row } = grade;
      name ??= row.name ?? null;
      totals.add(grade);
      if (!grade.passed) failures.push(`${placeOf(verdict)}  ${whyFailed(grade)}`);
      if (review === null) return;
      if (row.forfeit) forfeits.set(row.forfeit, (forfeits.get(row.forfeit) ?? 0) + 1);
      if (review instanceof WordLinkReview) {
        const counts = results.get(opponentIn(row)) ?? [0, 0, 0];
        const place = (row.winner ?? counts.length) - 1;
        results.set(opponentIn(row), counts.with(place, itemAt(counts, place) + 1));
      }
      const lesson =
        review instanceof WordLinkReview
          ? wordLinkLesson(review, grade)
          : lineWordLesson(review, row);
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

function wordLinkLesson(review: WordLinkReview, { row, player }: Grade): string | undefined {
  if (row.winner !== 2) return undefined;
  if (typeof row.goal === 'number') return 'a game with a goal has no best play to compare with';
  const marks = [...review.moves().values()].flatMap((move) =>
    move.player === player ? (move.mark ?? []) : [],
  );
  const isProven = !marks.slice(marks.lastIndexOf('blunder') + 1).includes('unknown');
  const deciding = review.deciding(player);
  if (deciding === null) {
    return isProven
      ? 'never yours to win'
      : 'no blunder is proven, but a larger --budget may find one';
  }
  const { n, word, better } = deciding;
  const played = word === null ? 'stopping' : quote(word, LONGEST_QUOTE);
  return `move ${n}, ${played} threw away a win that "${better}" keeps${isProven ? '' : '; later moves are unproven'}`;
}

function lineWordLesson(
  review: LineWordReview,
  { score, par, forfeit }: GradeRow,
): string | undefined {
  const deciding = review.deciding();
  const total = `${countOf(score ?? 0, 'point')}${typeof par === 'number' ? ` of ${par}` : ''}`;
  if (deciding === null) return forfeit || (score ?? 0) < (par ?? 0) ? total : undefined;
  const { n, word, better } = deciding;
  return `${total}; move ${n}, ${quote(word ?? '', LONGEST_QUOTE)} cost most, as "${better}" scores ${pointsFor(better.length)}`;
}
