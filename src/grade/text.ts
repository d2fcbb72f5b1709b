import { INK, joinCells, type Paint, textCell, wordCell } from '../core/layout.js';
import { countOf, escapeControls, formatNumber, percent } from '../core/text.js';
import type { LineWordReview } from '../games/lineword/solver/review.js';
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
import { type GameTypes, type MoveRecord, NO_NAME } from '../transcript/records.js';
import type { GradeRow } from './columns.js';
import { type Grade, playerGrades } from './grade.js';

// `grade` for people: a review of one game, or a table of many.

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

const MARK_INKS = { best: INK.good, blunder: INK.bad, lost: INK.quiet, unknown: INK.warning };

/** One game move by move, or many with a row each and totals. */
export function gradeText(totals: GradeTotals, paint: Paint): Printer<Grade> {
  return oneOrMany((grade) => reviewGame(grade, totals.hasTests, paint), {
    heading: HEADINGS.map((heading) => paint(INK.strong, heading)),
    flushRight: NUMBERS.map((name) => HEADINGS.indexOf(name)),
    row(grade) {
      totals.add(grade);
      return {
        cells: gradeCells(grade, totals.hasTests, paint),
        notes: grade.passed ? [] : [`  ${whyFailed(grade)}`],
      };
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

function gradeCells(grade: Grade, hasTests: boolean, paint: Paint): string[] {
  const { verdict, row } = grade;
  const { recording } = verdict;
  return [
    describePassing(grade, hasTests, paint),
    verdict.game ?? '',
    ...[row.name ?? '', opponentIn(row), row.seed ?? ''].map(textCell),
    ...NUMBERS.map((name) => String(row[name] ?? '')),
    ...(recording ? [outcomeOf(recording), reasonOf(recording)] : ['', '']),
    percent(row.accuracy, ' accurate') + percent(row.ratio, ' of par'),
    placeOf(verdict),
  ];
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
  return [
    ...describeSetup(verdict, paint),
    ...(review instanceof WordLinkReview
      ? reviewWordLink(review, paint)
      : reviewLineWord(review, row)),
    `Result: ${describeResult(review.recording)}`,
    hasTests ? `verified, ${passing}` : passing,
  ];
}

function reviewWordLink(review: WordLinkReview, paint: Paint): string[] {
  const { moves } = review.recording;
  const lines = moveLines(moves, review.moves(), ({ player, word, mark }, { forfeit }) => [
    `P${player}`,
    wordCell(word ?? (forfeit ? '(forfeit)' : '(gave up)')),
    paint(mark === null ? INK.plain : MARK_INKS[mark], (mark ?? '').padEnd('blunder'.length)),
  ]);
  const players = playerGrades(review).map(
    ({ player, words, rejected, hints, blunders, accuracy }) => {
      const parts = [
        countOf(words, 'word'),
        `${rejected} rejected`,
        countOf(hints, 'hint'),
        blunders === null ? '' : countOf(blunders, 'blunder'),
        percent(accuracy, ' accurate'),
        review.count(player, 'unknown') > 0 ? `${review.count(player, 'unknown')} unproven` : '',
      ];
      return `Player ${player}: ${parts.filter(Boolean).join(', ')}`;
    },
  );
  return lines.concat('', players);
}

function reviewLineWord(review: LineWordReview, row: GradeRow): string[] {
  const lines = moveLines(review.recording.moves, review.moves(), ({ word, points }) => [
    wordCell(word),
    points > 0 ? `+${points}` : '  ',
  ]);
  const parts = [
    countOf(row.words ?? 0, 'word'),
    `${row.rejected ?? 0} rejected`,
    countOf(row.resets ?? 0, 'reset'),
    countOf(row.cheats ?? 0, 'cheat'),
    review.par === null ? '' : `par ${review.par}`,
    percent(review.ratio, ' of par'),
  ];
  return lines.concat('', parts.filter(Boolean).join(', '));
}

/** The graded moves, and the lines that were no move, since those can put a bot out of step. */
function moveLines<M extends GameTypes['moveGrade']>(
  records: readonly MoveRecord<GameTypes>[],
  graded: ReadonlyMap<number, M>,
  cellsOf: (move: M, record: MoveRecord<GameTypes>) => string[],
): string[] {
  const width = String(records.length).length;
  return records.flatMap((record) => {
    const move = graded.get(record.n);
    if (move === undefined && record.action !== 'invalid') return [];
    const cells = move
      ? [...cellsOf(move, record), noteOn(move)]
      : [`${record.player ? `P${record.player}  ` : ''}(a line that was no move)`];
    return joinCells(['', String(record.n).padStart(width), ...cells]);
  });
}

function noteOn({ faults, better }: GameTypes['moveGrade']): string {
  return [faults.join(', '), better === null ? '' : `better: ${better}`].filter(Boolean).join('; ');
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
