import { INK, joinCells, type Paint, wordCell } from '../core/layout.js';
import { countOf, escapeControls, formatNumber, quote } from '../core/text.js';
import { formatBoard } from '../games/lineword/view/wording.js';
import { hasChanges } from '../words/description.js';
import { oneOrMany, type Printer } from './printer.js';
import { type GameTypes, type MoveRecord, namesIn } from './records.js';
import type { AnyPartialRecording, AnyRecording, AnyStart, Verdict } from './replay.js';

// Puts recorded games into words, for `replay` and for the commands that say more about a game.

export const TITLES = { wordlink: 'WordLink', lineword: 'LineWord' };

export function placeOf({ source, line }: Pick<Verdict, 'source' | 'line'>): string {
  return `${escapeControls(source)}:${line}`;
}

/** Empty for a verified game. */
export function describeProblem({ problem }: Verdict): string {
  return problem === null ? '' : `line ${problem.line}: ${escapeControls(problem.message)}`;
}

/** Where the game is, who played it, and on what terms. */
export function describeSetup(verdict: Verdict, paint: Paint): string[] {
  const { game, start = {}, partial } = verdict;
  const names = namesIn(start);
  const players = names.flatMap((name, place) =>
    name === null ? [] : quote(name) + (names.length > 1 ? ` (P${place + 1})` : ''),
  );
  const title = `${partial ? TITLES[partial.game] : (game ?? 'No game')} at ${placeOf(verdict)}`;
  const heading = paint(
    INK.strong,
    players.length === 0 ? title : `${title}, played by ${players.join(' and ')}`,
  );
  return partial === null ? [heading] : [heading, ...describeTerms(partial.start), ''];
}

function describeTerms(start: AnyStart): string[] {
  const { dictionary, seed, maxMoves, date } = start;
  const line = (...own: (string | false | undefined)[]): string => {
    const terms = [
      date,
      dictionary.base === undefined
        ? 'own dictionary'
        : `dictionary ${dictionary.base}${hasChanges(dictionary) ? ' with changes' : ''}`,
      seed !== undefined && `seed ${quote(seed)}`,
      maxMoves !== undefined && `move limit ${maxMoves}`,
      ...own,
    ];
    return escapeControls(terms.filter(Boolean).join(', '));
  };
  if (start.game === 'lineword') {
    const length = start.seconds === null ? 'untimed' : `${start.seconds} seconds`;
    return [line(length), `board ${formatBoard(start.board)}`];
  }
  const { level, players, retries, goal, focus, spell, opening } = start;
  const terms = line(
    `level ${level}`,
    players[1] === 'input' ? 'two players' : `against ${players[1]}`,
    spell && `asked to spell ${countOf(spell.length, 'word')}`,
    retries > 0 && !spell && countOf(retries, 'retry', 'retries'),
    goal !== undefined && `goal ${goal}`,
    focus && countOf(focus.length, 'focus word'),
  );
  return opening ? [terms, `opening ${opening.join(' - ')}`] : [terms];
}

/** Such as "score 27 (time-up)". */
export function describeResult(recording: AnyRecording): string {
  return `${outcomeOf(recording)} (${reasonOf(recording)})`;
}

export function outcomeOf({ game, end }: AnyRecording): string {
  if (game === 'lineword') return `score ${end.score}`;
  return end.winner === null ? 'no winner' : `P${end.winner} wins`;
}

/** Why a game ended. A forfeit by either player is named as one. */
export function reasonOf({ moves, end }: AnyRecording): string {
  const forfeit = moves.at(-1)?.forfeit;
  return forfeit === undefined ? end.reason : `forfeit: ${forfeit}`;
}

/** One game move by move, or many with a row each. */
export function replayText(paint: Paint): Printer<Verdict> {
  const statusOf = ({ status }: Verdict): string =>
    paint(status === 'verified' ? INK.good : INK.bad, status);
  const detailsOf = (verdict: Verdict): string =>
    verdict.recording ? describeResult(verdict.recording) : describeProblem(verdict);
  const inFull = (verdict: Verdict): string[] => [
    ...describeSetup(verdict, paint),
    ...(verdict.partial?.moves.length ? describeMoves(verdict.partial).concat('') : []),
    `${statusOf(verdict)}: ${detailsOf(verdict)}`,
  ];
  return oneOrMany(inFull, {
    row: (verdict) => ({
      cells: [statusOf(verdict), verdict.game ?? '', placeOf(verdict), detailsOf(verdict)],
    }),
    totals: ({ games, verified }) => [
      `${formatNumber(verified)} of ${countOf(games, 'game')} verified.`,
    ],
  });
}

function describeMoves(recording: AnyPartialRecording): string[] {
  const line = (move: MoveRecord<GameTypes>, who: string, result: string): string =>
    joinCells([
      String(move.n).padStart(3),
      who,
      wordCell(move.word ?? `(${move.action})`),
      move.faults.join(', ') || result,
    ]);
  if (recording.game === 'wordlink') {
    return recording.moves.map((move) => line(move, `P${move.player}`, move.hint ?? ''));
  }
  return recording.moves.map((move) => {
    const { at, points, score, board = [] } = move;
    const time = `${(at / 1000).toFixed(1)} s`.padStart(7);
    return line(move, time, points > 0 ? `+${points} = ${score}` : formatBoard(board));
  });
}
