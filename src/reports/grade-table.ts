import { INK, type Paint } from '../core/style.js';
import { countOf, escapeControls, formatNumber } from '../core/text.js';
import type { Grade } from '../engine/grade.js';
import type { GameGrade } from '../engine/measures.js';
import type { Tally } from '../engine/tally.js';
import { placeOf, tableRow } from './game-text.js';
import { percent, verdictOf, whyFailed } from './grade-verdict.js';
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
