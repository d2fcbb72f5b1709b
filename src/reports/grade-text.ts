import { INK, type Paint } from '../core/layout.js';
import { countOf, escapeControls, formatNumber } from '../core/text.js';
import type { Grade, Tally } from '../engine/grade.js';
import type {
  GameGrade,
  LineWordMoveGrade,
  Measures,
  PlayerGrade,
  WordLinkMoveGrade,
} from '../engine/measures.js';
import {
  describeProblem,
  describeResult,
  describeSetup,
  paintVerdict,
  placeOf,
  tableRow,
} from './game-text.js';
import type { Table } from './reporter.js';

const HEADINGS = ['result', 'game', 'name', 'words', 'outcome', 'play', 'source'];
const WIDTHS = [10, 8, 8, 5, 9, 13];

/** Many games, a row each, with totals. */
export class GradeTable implements Table<Grade> {
  readonly heading: readonly string[];
  private readonly wordlink = { games: 0, wins: 0, blunders: 0 };
  private readonly lineword = { games: 0, score: 0 };

  constructor(private readonly paint: Paint) {
    this.heading = [paint(INK.strong, tableRow(HEADINGS, WIDTHS))];
  }

  row(grade: Grade): string[] {
    const { report, game } = grade;
    if (game !== null) this.addToTotals(game);
    const cells = [
      verdictOf(grade, this.paint, WIDTHS[0]),
      report.game ?? '',
      escapeControls(report.name ?? ''),
      ...(game === null ? ['', '', ''] : measureCells(game)),
      placeOf(report),
    ];
    return [tableRow(cells, WIDTHS), ...whyFailed(grade).map((why) => `  ${why}`)];
  }

  totals({ games, verified, passed }: Tally): string[] {
    const { wordlink, lineword } = this;
    const lines: string[] = [];
    if (wordlink.games > 0) {
      const record = `won ${formatNumber(wordlink.wins)}, with ${countOf(wordlink.blunders, 'blunder')}`;
      lines.push(`WordLink: ${countOf(wordlink.games, 'game')}; player 1 ${record}.`);
    }
    if (lineword.games > 0) {
      const points = `${countOf(lineword.score, 'point')}, ${(lineword.score / lineword.games).toFixed(1)} a game`;
      lines.push(`LineWord: ${countOf(lineword.games, 'game')}; ${points}.`);
    }
    const counts = `${formatNumber(verified)} verified, ${formatNumber(passed)} passed`;
    return [...lines, `Total: ${countOf(games, 'game')}, ${counts}.`];
  }

  private addToTotals({ game, measures }: GameGrade): void {
    this[game].games++;
    this.wordlink.wins += measures.winner === 1 ? 1 : 0;
    this.wordlink.blunders += measures.blunders ?? 0;
    this.lineword.score += measures.score ?? 0;
  }
}

function measureCells({ game, measures }: GameGrade): string[] {
  const { words, score, winner, accuracy, ratio } = measures;
  const count = String(words ?? 0).padStart(5);
  if (game === 'lineword') return [count, `score ${score ?? 0}`, percent(ratio, ' of par')];
  return [count, winner ? `P${winner} wins` : 'no winner', percent(accuracy, ' accurate')];
}

const MARK_INKS = { best: INK.good, blunder: INK.bad, lost: INK.quiet, unknown: INK.warning };
const MARK_WIDTH = 7;

/** One game, move by move. */
export function reviewGame(grade: Grade, paint: Paint): string[] {
  const { report, game } = grade;
  const verdict = [verdictOf(grade, paint), ...whyFailed(grade)].join(': ');
  if (game === null) return [...describeSetup(report, paint), verdict];
  return [
    ...describeSetup(report, paint),
    ...reviewPlay(game, paint),
    `Result: ${describeResult(report.recording)}`,
    `verified, ${verdict}`,
  ];
}

function reviewPlay(grade: GameGrade, paint: Paint): string[] {
  if (grade.game === 'lineword') {
    return [...grade.moves().map(lineWordRow), '', describeLineWord(grade.measures)];
  }
  const moves = grade.moves().map((move) => wordLinkRow(move, paint));
  return [...moves, '', ...grade.players.map(describePlayer)];
}

function lineWordRow(move: LineWordMoveGrade): string {
  const points = move.points > 0 ? `+${move.points}` : '';
  return tableRow([`  ${escapeControls(move.word)}`, points, noteOn(move)], [18, 2]);
}

function wordLinkRow(move: WordLinkMoveGrade, paint: Paint): string {
  const { player, word, mark } = move;
  const marked = paint(
    mark === null ? INK.plain : MARK_INKS[mark],
    (mark ?? '').padEnd(MARK_WIDTH),
  );
  const cells = [`  P${player}`, escapeControls(word ?? '(gave up)'), marked, noteOn(move)];
  return tableRow(cells, [0, 16]);
}

function noteOn({ faults, better }: LineWordMoveGrade | WordLinkMoveGrade): string {
  return [faults.join(', '), better === null ? '' : `better: ${better}`].filter(Boolean).join('; ');
}

function describeLineWord({ words, rejected, resets, cheats, par, ratio }: Measures): string {
  return [
    countOf(words ?? 0, 'word'),
    `${rejected ?? 0} rejected`,
    countOf(resets ?? 0, 'reset'),
    countOf(cheats ?? 0, 'cheat'),
    ...(typeof par === 'number' ? [`par ${par}`, percent(ratio, ' of par')] : []),
  ]
    .filter(Boolean)
    .join(', ');
}

function describePlayer({
  player,
  words,
  rejected,
  hints,
  blunders,
  accuracy,
}: PlayerGrade): string {
  const parts = [
    countOf(words, 'word'),
    `${rejected} rejected`,
    countOf(hints, 'hint'),
    blunders === null ? '' : countOf(blunders, 'blunder'),
    percent(accuracy, ' accurate'),
  ];
  return `Player ${player}: ${parts.filter(Boolean).join(', ')}`;
}

/** "passed", "failed", or the status of a game that is not verified. */
export function verdictOf({ report, game, passed }: Grade, paint: Paint, width = 0): string {
  const ofVerified = passed ? 'passed' : 'failed';
  return paintVerdict((game === null ? report.status : ofVerified).padEnd(width), passed, paint);
}

/** The problem of a game that is not verified, or else the tests that it missed. */
export function whyFailed({ report, game, missed, row }: Grade): string[] {
  if (game === null) return describeProblem(report);
  const tests = missed.map(({ text, column }) => `${text} (it is ${row[column] ?? 'null'})`);
  return tests.length === 0 ? [] : [escapeControls(`missed ${tests.join(', ')}`)];
}

export function percent(share: number | null | undefined, suffix: string): string {
  return typeof share === 'number' ? `${Math.round(100 * share)}%${suffix}` : '';
}
