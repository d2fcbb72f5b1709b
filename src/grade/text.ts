import { INK, joinCells, type Paint, textCell, wordCell } from '../core/layout.js';
import { countOf, escapeControls, formatNumber, percent } from '../core/text.js';
import { WordLinkReview } from '../games/wordlink/solver/review.js';
import {
  describeProblem,
  describeResult,
  describeSetup,
  oneOrMany,
  outcomeOf,
  placeOf,
  type Printer,
  reasonOf,
  type Tally,
  writeLines,
} from '../transcript/printer.js';
import { type GameTypes, type MoveRecord, NO_NAME, PLAYERS } from '../transcript/records.js';
import { gradeRow, type GradeRow, type Review } from './columns.js';
import type { Grade } from './grade.js';

// `grade` for people: a review of one game, or a table of many.

/** The columns of the table, after that of the result. */
const CELLS: Readonly<Record<string, (grade: Grade) => string>> = {
  game: ({ row }) => row.game ?? '',
  name: ({ row }) => textCell(row.name ?? ''),
  opponent: ({ row }) => textCell(opponentIn(row)),
  seed: ({ row }) => textCell(row.seed ?? ''),
  words: ({ row }) => String(row.words ?? ''),
  hints: ({ row }) => String(row.hints ?? ''),
  cheats: ({ row }) => String(row.cheats ?? ''),
  outcome: ({ review }) => (review ? outcomeOf(review.recording) : ''),
  reason: ({ review }) => (review ? reasonOf(review.recording) : ''),
  play: ({ row }) => percent(row.accuracy, ' accurate') + percent(row.ratio, ' of par'),
  source: ({ verdict }) => placeOf(verdict),
};
const HEADINGS = ['result', ...Object.keys(CELLS)];

const MARK_INKS = { best: INK.good, blunder: INK.bad, lost: INK.quiet, unknown: INK.warning };

/** One game move by move, or many with a row each and totals. */
export function gradeText(totals: GradeTotals, paint: Paint): Printer<Grade> {
  return oneOrMany((grade) => reviewGame(grade, totals.hasTests, paint), {
    heading: HEADINGS.map((heading) => paint(INK.strong, heading)),
    flushRight: ['words', 'hints', 'cheats'].map((name) => HEADINGS.indexOf(name)),
    row(grade) {
      totals.add(grade);
      const result = describePassing(grade, totals.hasTests, paint);
      const cells = [result, ...Object.values(CELLS).map((cellOf) => cellOf(grade))];
      return { cells, notes: grade.passed ? [] : [`  ${whyFailed(grade)}`] };
    },
    totals: (tally) => [...totals.describe('player 1'), totals.summary(tally)],
  });
}

/** Every game move by move. */
export function gradeMovesText(totals: GradeTotals, paint: Paint): Printer<Grade> {
  return {
    game(grade, write) {
      totals.add(grade);
      writeLines([...reviewGame(grade, totals.hasTests, paint), ''], write);
    },
    end: (tally, write) => writeLines([totals.summary(tally)], write),
  };
}

/** The sums over the verified games of each kind. */
export class GradeTotals {
  private readonly wordLink = { games: 0, wins: 0, blunders: 0 };
  private readonly lineWord = { games: 0, score: 0 };
  private forfeits = 0;

  /** Without tests the text says "verified" and never "passed", since even a game forfeited at once would pass. */
  constructor(readonly hasTests: boolean) {}

  add({ review, row }: Grade): void {
    if (row.forfeit ?? row.opponentForfeit) this.forfeits++;
    if (review instanceof WordLinkReview) {
      this.wordLink.games++;
      this.wordLink.wins += Number(row.winner === 1);
      this.wordLink.blunders += row.blunders ?? 0;
    } else if (review !== null) {
      this.lineWord.games++;
      this.lineWord.score += row.score ?? 0;
    }
  }

  summary({ games, verified, passed }: Tally): string {
    const passes = this.hasTests ? `, ${formatNumber(passed)} passed` : '';
    return `Total: ${countOf(games, 'game')}, ${formatNumber(verified)} verified${passes}, ${countOf(this.forfeits, 'forfeit')}.`;
  }

  /** A line for each kind that was played. `who` is the player whose games they were. */
  describe(who: string): string[] {
    const { games: chains, wins, blunders } = this.wordLink;
    const { games: boards, score } = this.lineWord;
    return [
      chains > 0 &&
        `WordLink: ${countOf(chains, 'game')}; ${who} won ${formatNumber(wins)}, with ${countOf(blunders, 'blunder')}.`,
      boards > 0 &&
        `LineWord: ${countOf(boards, 'game')}; ${countOf(score, 'point')}, ${(score / boards).toFixed(1)} a game.`,
    ].filter((line) => line !== false);
  }
}

function reviewGame(grade: Grade, hasTests: boolean, paint: Paint): string[] {
  const { verdict, review, row } = grade;
  const passing =
    describePassing(grade, hasTests, paint) + (grade.passed ? '' : `: ${whyFailed(grade)}`);
  if (review === null) return [...describeSetup(verdict, paint), passing];
  const counts =
    review instanceof WordLinkReview
      ? PLAYERS.map(
          (player) => `Player ${player}: ${describeCounts(gradeRow(verdict, player, review))}`,
        )
      : [describeCounts(row)];
  return [
    ...describeSetup(verdict, paint),
    ...moveLines(review, paint),
    '',
    ...counts,
    `Result: ${describeResult(review.recording)}`,
    hasTests ? `verified, ${passing}` : passing,
  ];
}

/** One player's figures, less those that the game does not have. */
function describeCounts(row: GradeRow): string {
  const counted = (noun: 'word' | 'hint' | 'blunder' | 'reset' | 'cheat'): string => {
    const count = row[`${noun}s`];
    return typeof count === 'number' ? countOf(count, noun) : '';
  };
  const parts = [
    counted('word'),
    `${row.rejected ?? 0} rejected`,
    ...(['hint', 'blunder', 'reset', 'cheat'] as const).map(counted),
    typeof row.par === 'number' && `par ${row.par}`,
    percent(row.accuracy, ' accurate') + percent(row.ratio, ' of par'),
    row.unproven && `${row.unproven} unproven`,
  ];
  return parts.filter(Boolean).join(', ');
}

/** The graded moves, and the lines that were no move, since those can put a bot out of step. */
function moveLines(review: Review, paint: Paint): string[] {
  const records: readonly MoveRecord<GameTypes>[] = review.recording.moves;
  const width = String(records.length).length;
  return records.flatMap(({ n, player, action, forfeit }) => {
    const line = (...cells: string[]): string =>
      joinCells(['', String(n).padStart(width), ...(player ? [`P${player}`] : []), ...cells]);
    const move = review.moves().get(n);
    if (move === undefined) return action === 'invalid' ? line('(a line that was no move)') : [];
    const word = wordCell(move.word ?? (forfeit ? '(forfeit)' : '(gave up)'));
    const better = move.better && `better: ${move.better}`;
    const note = [move.faults.join(', '), better].filter(Boolean).join('; ');
    if ('points' in move) return line(word, move.points > 0 ? `+${move.points}` : '  ', note);
    const ink = move.mark === null ? INK.plain : MARK_INKS[move.mark];
    return line(word, paint(ink, (move.mark ?? '').padEnd('blunder'.length)), note);
  });
}

/** "passed" or "failed" for a verified game that was tested, and otherwise its status. */
function describePassing(
  { verdict, review, passed }: Grade,
  hasTests: boolean,
  paint: Paint,
): string {
  if (passed) return paint(INK.good, hasTests ? 'passed' : 'verified');
  return paint(INK.bad, review === null ? verdict.status : 'failed');
}

/** For a game that has not passed: the problem that replay found, or else the tests that it missed. */
export function whyFailed({ verdict, review, missed }: Grade): string {
  if (review === null) return describeProblem(verdict);
  const tests = missed.map(({ text, why }) => `${text} (${why})`);
  return escapeControls(`missed ${tests.join(', ')}`);
}

/** The other player's name, or else the name of the computer's way of playing. */
export function opponentIn({ opponentName, opponent }: GradeRow): string {
  return opponentName ?? (opponent === 'input' ? NO_NAME : (opponent ?? ''));
}
