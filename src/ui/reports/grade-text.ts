import { countOf, escapeControls, formatNumber } from '../../core/text.js';
import type { Grade } from '../../review/grade.js';
import type { GameGrade, Measures, PlayerGrade } from '../../review/measures.js';
import { INK, type Paint } from '../style.js';
import {
  describeProblem,
  describeResult,
  describeSetup,
  paintVerdict,
  placeOf,
  tableRow,
} from './game-text.js';
import { oneOrMany, type Reporter } from './reporter.js';

const HEADINGS = ['result', 'game', 'name', 'words', 'outcome', 'play', 'source'];
const WIDTHS = [10, 8, 8, 5, 9, 13];
const MARK_INKS = { best: INK.good, blunder: INK.bad, lost: INK.quiet, unknown: INK.warning };

export function gradeText(paint: Paint): Reporter<Grade> {
  const sums = { wordlink: { games: 0, wins: 0, blunders: 0 }, lineword: { games: 0, score: 0 } };
  const verdictOf = ({ report, game, passed }: Grade, width = 0): string => {
    const verdict = game === null ? report.status : passed ? 'passed' : 'failed';
    return paintVerdict(verdict.padEnd(width), passed, paint);
  };
  const addToSums = ({ game, measures }: GameGrade): void => {
    sums[game].games++;
    sums.wordlink.wins += measures.winner === 1 ? 1 : 0;
    sums.wordlink.blunders += measures.blunders ?? 0;
    sums.lineword.score += measures.score ?? 0;
  };
  return oneOrMany({
    one: (grade) => [
      ...describeSetup(grade.report, paint),
      ...(grade.game
        ? [...review(grade.game, paint), `Result: ${describeResult(grade.report.recording)}`]
        : []),
      [(grade.game ? 'verified, ' : '') + verdictOf(grade), ...whyFailed(grade)].join(': '),
    ],
    heading: [paint(INK.strong, tableRow(HEADINGS, WIDTHS))],
    row(grade) {
      const { report, game } = grade;
      if (game !== null) addToSums(game);
      const who = [
        verdictOf(grade, WIDTHS[0]),
        report.game ?? '',
        escapeControls(report.name ?? ''),
      ];
      const cells = [
        ...who,
        ...(game === null ? ['', '', ''] : measureCells(game)),
        placeOf(report),
      ];
      return [tableRow(cells, WIDTHS), ...whyFailed(grade).map((why) => `  ${why}`)];
    },
    totals({ games, verified, passed }) {
      const { wordlink, lineword } = sums;
      const mean = (lineword.score / lineword.games).toFixed(1);
      return [
        ...(wordlink.games > 0
          ? [
              `WordLink: ${countOf(wordlink.games, 'game')}; player 1 won ${formatNumber(wordlink.wins)}, with ${countOf(wordlink.blunders, 'blunder')}.`,
            ]
          : []),
        ...(lineword.games > 0
          ? [
              `LineWord: ${countOf(lineword.games, 'game')}; ${countOf(lineword.score, 'point')}, ${mean} a game.`,
            ]
          : []),
        `Total: ${countOf(games, 'game')}, ${formatNumber(verified)} verified, ${formatNumber(passed)} passed.`,
      ];
    },
  });
}

/** The problem of a game that is not verified, or else the tests that it missed. */
export function whyFailed({ report, game, missed, row }: Grade): string[] {
  if (game === null) return describeProblem(report);
  const tests = missed.map(({ text, column }) => `${text} (it is ${row[column] ?? 'null'})`);
  return tests.length === 0 ? [] : [escapeControls(`missed ${tests.join(', ')}`)];
}

function measureCells({ game, measures }: GameGrade): string[] {
  const { words, score, winner, accuracy, ratio } = measures;
  const count = String(words ?? 0).padStart(5);
  if (game === 'lineword') return [count, `score ${score ?? 0}`, percent(ratio, ' of par')];
  return [count, winner ? `P${winner} wins` : 'no winner', percent(accuracy, ' accurate')];
}

function review(grade: GameGrade, paint: Paint): string[] {
  const note = (faults: readonly string[], better: string | null): string =>
    [faults.join(', '), better === null ? '' : `better: ${better}`].filter(Boolean).join('; ');
  if (grade.game === 'lineword') {
    const moves = grade
      .moves()
      .map(({ word, faults, points, better }) =>
        tableRow(
          [`  ${escapeControls(word)}`, points > 0 ? `+${points}` : '', note(faults, better)],
          [18, 2],
        ),
      );
    return [...moves, '', describeLineWord(grade.measures)];
  }
  const moves = grade.moves().map(({ player, word, faults, mark, better }) => {
    const marked = mark === null ? ' '.repeat(7) : paint(MARK_INKS[mark], mark.padEnd(7));
    return tableRow(
      [`  P${player}`, escapeControls(word ?? '(gave up)'), marked, note(faults, better)],
      [0, 16],
    );
  });
  return [...moves, '', ...grade.players.map(describePlayer)];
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

function percent(share: number | null | undefined, suffix: string): string {
  return typeof share === 'number' ? `${Math.round(100 * share)}%${suffix}` : '';
}
