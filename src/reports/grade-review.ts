import { INK, type Paint } from '../core/style.js';
import { countOf, escapeControls } from '../core/text.js';
import type { Grade } from '../engine/grade.js';
import type {
  GameGrade,
  LineWordMoveGrade,
  Measures,
  PlayerGrade,
  WordLinkMoveGrade,
} from '../engine/measures.js';
import { describeResult, describeSetup, tableRow } from './game-text.js';
import { percent, verdictOf, whyFailed } from './grade-verdict.js';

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
