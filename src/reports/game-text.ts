import { INK, type Paint } from '../core/layout.js';
import { escapeControls, quote } from '../core/text.js';
import type { Grade } from '../engine/grade/grade.js';
import type { GradeRow } from '../engine/grade/measures.js';
import type { ReplayedGame } from '../engine/kind.js';
import { namesIn, NO_NAME } from '../engine/play/players.js';
import type { Forfeit } from '../engine/play/records.js';
import type { Recording } from '../engine/replay/recording.js';
import type { ReplayVerdict } from '../engine/replay/verdict.js';
import { hasChanges } from '../words/description.js';

// The pieces of text that the reports of replay and grade share.

/** What a bot did to forfeit, to follow "it". */
export const FORFEIT_CAUSES: Readonly<Record<Forfeit, string>> = {
  timeout:
    'gave no answer within --move-seconds. Is it too slow, or does it fail to end each line and flush stdout?',
  exit: 'had ended when it was to move.',
  invalid: 'sent three lines that were no move. Debug text belongs on stderr.',
  help: 'asked for a hint or a cheat.',
};

export function placeOf({ source, line }: ReplayVerdict): string {
  return `${escapeControls(source)}:${line}`;
}

export function describeProblem({ problem }: ReplayVerdict): string[] {
  return problem === null ? [] : [`line ${problem.line}: ${escapeControls(problem.message)}`];
}

export function paintResult(text: string, isGood: boolean, paint: Paint): string {
  return paint(isGood ? INK.good : INK.bad, text);
}

/** Where the game is, who played it, and on what terms. */
export function describeSetup(verdict: ReplayVerdict, paint: Paint): string[] {
  const { game, start = {}, recording } = verdict;
  const names = namesIn(start);
  const players = names.flatMap((name, place) =>
    name === null ? [] : quote(name) + (names.length > 1 ? ` (P${place + 1})` : ''),
  );
  const title = `${recording?.kind.title ?? game ?? 'No game'} at ${placeOf(verdict)}`;
  const heading = paint(
    INK.strong,
    players.length === 0 ? title : `${title}, played by ${players.join(' and ')}`,
  );
  return recording === null ? [heading] : [heading, ...describeTerms(recording), ''];
}

function describeTerms({ kind, start }: ReplayedGame): string[] {
  const { dictionary, seed, maxMoves, date } = start;
  const terms = [
    ...(date === undefined ? [] : [date]),
    dictionary.base === undefined
      ? 'own dictionary'
      : `dictionary ${dictionary.base}${hasChanges(dictionary) ? ' with changes' : ''}`,
    ...(seed === undefined ? [] : [`seed ${quote(seed)}`]),
    ...(maxMoves === undefined ? [] : [`move limit ${maxMoves}`]),
    ...kind.describe.terms(start),
  ];
  const position = kind.describe.position(start);
  return [escapeControls(terms.join(', ')), ...(position === undefined ? [] : [position])];
}

/** How a game came out, in a few words. */
export function describeResult(recording: ReplayedGame | null): string {
  if (!recording?.end) return '';
  return `${recording.kind.describe.result(recording.end)} (${reasonOf(recording)})`;
}

/** "passed", "failed", or the status of a game that is not verified. */
export function describePassing({ verdict, game, passed }: Grade, paint: Paint): string {
  const ofVerified = passed ? 'passed' : 'failed';
  return paintResult(game === null ? verdict.status : ofVerified, passed, paint);
}

/** The problem of a game that is not verified, or else the tests that it missed. */
export function whyFailed({ verdict, game, missed, row }: Grade): string[] {
  if (game === null) return describeProblem(verdict);
  const tests = missed.map(({ text, column }) => `${text} (it is ${row[column] ?? 'null'})`);
  return tests.length === 0 ? [] : [escapeControls(`missed ${tests.join(', ')}`)];
}

/** The other player's name, or else the name of the computer's way of playing. */
export function opponentIn({ opponentName, opponent }: GradeRow): string {
  return opponentName ?? (opponent === 'input' ? NO_NAME : (opponent ?? ''));
}

/** Why a game ended. A forfeit by either player is named as one. */
export function reasonOf({ moves, end }: Recording): string {
  const forfeit = moves.at(-1)?.forfeit;
  return forfeit === undefined ? (end?.reason ?? '') : `forfeit: ${forfeit}`;
}
