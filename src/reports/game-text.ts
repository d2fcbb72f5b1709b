import { INK, type Paint } from '../core/layout.js';
import { countOf, escapeControls, quote } from '../core/text.js';
import type { AnyRecording, GameReport } from '../engine/report.js';
import { formatBoard } from '../games/lineword/wording.js';
import { hasChanges } from '../words/description.js';

// The pieces of text that the reports of replay and grade share.

const GAME_TITLES = { wordlink: 'WordLink', lineword: 'LineWord' };

export function placeOf({ source, line }: GameReport): string {
  return `${escapeControls(source)}:${line}`;
}

export function describeProblem({ problem }: GameReport): string[] {
  return problem === null ? [] : [`line ${problem.line}: ${escapeControls(problem.message)}`];
}

export function paintVerdict(text: string, isGood: boolean, paint: Paint): string {
  return paint(isGood ? INK.good : INK.bad, text);
}

/** Where the game is, who played it, and on what terms. */
export function describeSetup(report: GameReport, paint: Paint): string[] {
  const { game, name, recording } = report;
  const title = `${game === null ? 'No game' : GAME_TITLES[game]} at ${placeOf(report)}`;
  const heading = paint(INK.strong, name === null ? title : `${title}, played by ${quote(name)}`);
  return recording === null ? [heading] : [heading, ...describeTerms(recording), ''];
}

function describeTerms(recording: AnyRecording): string[] {
  const { dictionary, seed, maxMoves } = recording.start;
  const base = dictionary.base === undefined ? undefined : escapeControls(dictionary.base);
  const common = [
    base === undefined
      ? 'own dictionary'
      : `dictionary ${base}${hasChanges(dictionary) ? ' with changes' : ''}`,
    ...(seed === undefined ? [] : [`seed ${quote(seed)}`]),
    ...(maxMoves === undefined ? [] : [`move limit ${maxMoves}`]),
  ];
  if (recording.game === 'lineword') {
    const { seconds, board } = recording.start;
    const time = seconds === null ? 'untimed' : `${seconds} seconds`;
    return [[...common, time].join(', '), `board ${formatBoard(board)}`];
  }
  const { level, players, retries, goal, focus, opening } = recording.start;
  const terms = [
    `level ${level}`,
    players[1] === 'input' ? 'two players' : `against ${players[1]}`,
    ...(retries === 0 ? [] : [countOf(retries, 'retry', 'retries')]),
    ...(goal === undefined ? [] : [`goal ${goal}`]),
    ...(focus === undefined ? [] : [countOf(focus.length, 'focus word')]),
  ];
  return [[...common, ...terms].join(', '), ...(opening ? [`opening ${opening.join(' - ')}`] : [])];
}

/** How a game came out, in a few words. */
export function describeResult(recording: AnyRecording | null): string {
  if (!recording?.end) return '';
  if (recording.game === 'lineword') {
    return `score ${recording.end.score} (${recording.end.reason})`;
  }
  const { winner, reason } = recording.end;
  return `${winner === null ? 'no winner' : `P${winner} wins`} (${reason})`;
}

/** Cells padded to their columns. One that is too long pushes the rest along, and is not cut. */
export function tableRow(cells: readonly string[], widths: readonly number[]): string {
  return cells
    .map((cell, index) => cell.padEnd(widths[index] ?? 0))
    .join('  ')
    .trimEnd();
}
