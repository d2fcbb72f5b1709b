import { countWhere, groupBy, isOneOf, itemAt, sumOf } from '../core/arrays.js';
import { INK, labelled, type Paint, table, textCell, widthOf } from '../core/layout.js';
import { countOf, escapeControls, formatNumber, quote, truncate } from '../core/text.js';
import { isLetters } from '../core/word.js';
import { pointsFor } from '../games/lineword/rules/board.js';
import type { LineWordReview } from '../games/lineword/solver/review.js';
import { WordLinkReview } from '../games/wordlink/solver/review.js';
import { placeOf, type Printer, type Tally, writeLines } from '../transcript/printer.js';
import { type Forfeit, FORFEITS, isRejected } from '../transcript/records.js';
import type { GradeRow } from './columns.js';
import type { Grade } from './grade.js';
import { type GradeTotals, opponentIn, whyFailed } from './text.js';

// What one player can learn from their games: the page of `grade --name`, and those of `match --feedback`.

const LONGEST_QUOTE = 24;
const SCREEN = { columns: 80, rows: 23 };
/** How many games of each cause a short page shows, and how many lines of stderr. The first that fits a screen is used. */
const DETAILS = [
  [3, 5],
  [2, 3],
  [1, 3],
  [1, 1],
  [0, 1],
] as const;

/** What a bot did to forfeit, as the rest of a sentence that starts with "it". */
export const FORFEIT_CAUSES: Readonly<Record<Forfeit, string>> = {
  timeout:
    'gave no answer within --move-seconds. Is it too slow, or does it fail to end each line and flush stdout?',
  exit: 'had ended when it was to move.',
  invalid: 'sent three lines that were no move. Debug text belongs on stderr.',
  help: 'asked for a hint or a cheat.',
};

const CAUSES = {
  refused: 'Lost by a word that was refused',
  blunder: 'Threw away a win',
  unproven: 'Lost, with no blunder proven',
  outplayed: 'Lost from a position that was never yours to win',
  points: 'Scored less than the board allowed',
};
type Cause = Forfeit | keyof typeof CAUSES;

/** A game that was lost, or in which points were dropped. */
interface Loss {
  readonly cause: Cause;
  /** The game's FILE:LINE, opponent and seed. */
  readonly where: string;
  /** What went wrong, with what to mend first at the front. */
  readonly lessons: readonly string[];
}

export class Feedback {
  /** For each opponent: the games won, lost and left with no winner. */
  private readonly results = new Map<string, number[]>();
  private readonly losses: Loss[] = [];
  private readonly failures: string[] = [];
  private isPiped = false;

  constructor(private readonly totals: GradeTotals) {}

  /** `place` is empty for a game that is in no file. */
  add(grade: Grade, place: string): void {
    const { verdict, review, row } = grade;
    this.isPiped ||= verdict.source === '-';
    this.totals.add(grade);
    if (!grade.passed) this.failures.push(`${place}  ${whyFailed(grade)}`);
    if (review === null) return;
    const opponent = opponentIn(row);
    if (review instanceof WordLinkReview) {
      const counts = this.results.get(opponent) ?? [0, 0, 0];
      const column = (row.winner ?? counts.length) - 1;
      this.results.set(opponent, counts.with(column, itemAt(counts, column) + 1));
    }
    const lesson =
      review instanceof WordLinkReview
        ? wordLinkLesson(review, grade)
        : lineWordLesson(review, row);
    if (lesson === undefined) return;
    // The seed is there to find the game again, since playing a bot's games again moves the others in the file.
    const facts = [opponent && `against ${opponent}`, row.seed && `seed ${row.seed}`].filter(
      Boolean,
    );
    const where = [place, facts.length > 0 && `(${textCell(facts.join(', '))})`]
      .filter(Boolean)
      .join('  ');
    const last = review.recording.moves.at(-1);
    const isRefused = row.winner === 2 && last !== undefined && isRejected(last);
    const lessons = [
      row.forfeit && `forfeit (${row.forfeit}) at move ${last?.n ?? 0}`,
      isRefused &&
        `lost at move ${last.n}, as ${quote(last.word ?? '', LONGEST_QUOTE)} was refused (${last.faults.join(', ')})`,
      isRefused && !isLetters(last.word ?? '') && 'debug text belongs on stderr',
      row.invalid && `${countOf(row.invalid, 'line was', 'lines were')} no move`,
      lesson.text,
    ].filter((text) => typeof text === 'string');
    const cause =
      FORFEITS.find((kind) => kind === row.forfeit) ?? (isRefused ? 'refused' : lesson.cause);
    this.losses.push({ cause, where, lessons });
  }

  /** The results against each opponent, and a line for every loss. */
  fullPage(name: string, tally: Tally, paint: Paint): string[] {
    const section = (heading: string, lines: readonly string[]): string[] =>
      lines.length === 0 ? [] : ['', paint(INK.strong, heading)].concat(lines);
    const forfeits = FORFEITS.flatMap((kind) => {
      const count = countWhere(this.losses, ({ cause }) => cause === kind);
      return count > 0 ? `  ${kind}, ${countOf(count, 'game')}: it ${FORFEIT_CAUSES[kind]}` : [];
    });
    return [paint(INK.strong, `Feedback for ${quote(name)}`)].concat(
      this.totals.describe('you'),
      resultsTable(this.results, paint),
      '',
      forfeits.length === 0 ? 'Forfeits: none.' : ['Forfeits:', ...forfeits],
      section(
        `Games to learn from.${this.isPiped ? '' : ' To see one, give its FILE:LINE to "wordgames grade".'}`,
        this.losses.map(({ where, lessons }) => `${where} ${lessons.join('; ')}`),
      ),
      section(this.totals.hasTests ? 'Not passed' : 'Not verified', this.failures),
      '',
      this.totals.summary(tally),
    );
  }

  /** One screen, with the losses grouped by cause. `explain` tells how the bot failed, with so many lines of its stderr. */
  shortPage(
    heading: string,
    footing: string,
    explain: (kind: Forfeit, lines: number) => string[],
  ): string[] {
    const groups = [...groupBy(this.losses, ({ cause }) => cause)].sort(
      ([first, some], [second, others]) =>
        Number(isOneOf(FORFEITS, second)) - Number(isOneOf(FORFEITS, first)) ||
        others.length - some.length,
    );
    const pages = DETAILS.map(([games, stderrLines]) => [
      heading,
      ...this.totals.describe('you'),
      '',
      ...groups.flatMap(([cause, losses]) => {
        const count = countOf(losses.length, 'game');
        const isForfeit = isOneOf(FORFEITS, cause);
        const title = isForfeit
          ? `Forfeited ${count} (${cause}): it ${FORFEIT_CAUSES[cause]}`
          : `${CAUSES[cause]}: ${count}.`;
        // The title has said all there is to say of a forfeit, or of a position that was lost already.
        const isToldByTitle = isForfeit || cause === 'outplayed';
        const examples = losses
          .slice(0, games)
          .flatMap(({ where, lessons }) => [
            `  ${where}`,
            ...(isToldByTitle ? [] : labelled('    ', lessons.join('; ').split(' '))),
          ]);
        const evidence = isForfeit ? explain(cause, stderrLines) : [];
        const quoted = evidence.map((line) =>
          truncate(`  ${escapeControls(line)}`, SCREEN.columns),
        );
        return [...labelled('', title.split(' ')), ...quoted, ...examples];
      }),
      groups.length === 0 ? 'No game was lost, and no points were dropped.' : footing,
    ]);
    const rowsOf = (line: string): number => Math.ceil(widthOf(line) / SCREEN.columns) || 1;
    return (
      pages.find((page) => sumOf(page, rowsOf) <= SCREEN.rows) ?? itemAt(pages, pages.length - 1)
    );
  }
}

export function feedbackText(asked: string, totals: GradeTotals, paint: Paint): Printer<Grade> {
  const feedback = new Feedback(totals);
  let name: string | null | undefined;
  return {
    game(grade) {
      name ??= grade.row.name;
      feedback.add(grade, placeOf(grade.verdict));
    },
    end: (tally, write) => writeLines(feedback.fullPage(name ?? asked, tally, paint), write),
  };
}

function resultsTable(results: ReadonlyMap<string, readonly number[]>, paint: Paint): string[] {
  if (results.size === 0) return [];
  const hasDraws = [...results.values()].some(([, , draws]) => draws !== 0);
  const rows = [
    ['against', 'won', 'lost', 'no winner'].map((heading) => paint(INK.strong, heading)),
    ...[...results].map(([opponent, counts]) => [textCell(opponent), ...counts.map(formatNumber)]),
  ].map((cells) => (hasDraws ? cells : cells.slice(0, -1)));
  return ['', ...table(rows, [1, 2, 3])];
}

interface Lesson {
  readonly cause: Cause;
  readonly text: string;
}

function wordLinkLesson(review: WordLinkReview, { row, player }: Grade): Lesson | undefined {
  // A puzzle that reaches its move limit has no winner, but a blunder in it has cost points.
  const isDrawnOut = row.reason === 'move-limit' && Boolean(row.blunders);
  if (row.winner !== 2 && !isDrawnOut) return undefined;
  if (typeof row.goal === 'number') {
    return { cause: 'unproven', text: 'a game with a goal has no best play to compare with' };
  }
  const blunder = review.lastBlunder(player);
  const isProven = ![...review.moves()].some(
    ([n, move]) => n > (blunder?.n ?? 0) && move.player === player && move.mark === 'unknown',
  );
  if (blunder === null) {
    return isProven
      ? { cause: 'outplayed', text: 'never yours to win' }
      : { cause: 'unproven', text: 'no blunder is proven, but a larger --budget may find one' };
  }
  const { n, word, better } = blunder;
  const played = word === null ? 'stopping' : quote(word, LONGEST_QUOTE);
  const doubt = isProven ? '' : '; later moves are unproven';
  return {
    cause: 'blunder',
    text: `move ${n}, ${played} threw away a win that "${better}" keeps${doubt}`,
  };
}

function lineWordLesson(review: LineWordReview, { forfeit }: GradeRow): Lesson | undefined {
  const { par, recording } = review;
  const deciding = review.deciding();
  if (deciding === null && !forfeit && recording.end.score >= (par ?? 0)) return undefined;
  const total = `${countOf(recording.end.score, 'point')}${par === null ? '' : ` of ${par}`}`;
  if (deciding === null) return { cause: 'points', text: total };
  const { n, word, better } = deciding;
  const played = quote(word ?? '', LONGEST_QUOTE);
  const text = `${total}; move ${n}, ${played} cost most, as "${better}" scores ${pointsFor(better.length)}`;
  return { cause: 'points', text };
}
