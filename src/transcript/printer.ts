import { formatJsonLine } from '../core/json-lines.js';
import { columnWidths, INK, joinCells, type Paint, tableRow, wordCell } from '../core/layout.js';
import { countOf, escapeControls, formatNumber, quote } from '../core/text.js';
import { formatBoard } from '../games/lineword/view/wording.js';
import { hasChanges } from '../words/description.js';
import { type GameTypes, type MoveRecord, namesIn } from './records.js';
import {
  type AnyPartialRecording,
  type AnyRecording,
  type AnyStart,
  replayRecord,
  type Verdict,
} from './replay.js';

// Prints recorded games, for `replay` and for the commands that say more about a game.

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

/** Takes a report a piece at a time, since a whole one may be longer than a string can be. */
export type Write = (text: string) => void;

/** Turns a stream of games into text. */
export interface Printer<T> {
  game(item: T, write: Write): void;
  end(tally: Tally, write: Write): void;
}

/** The counts for the summary of a run. */
export class Tally {
  games = 0;
  verified = 0;
  passed = 0;

  count({ status }: Verdict, passed: boolean): void {
    this.games++;
    if (status === 'verified') this.verified++;
    if (passed) this.passed++;
  }

  /** The last record of `--json`. */
  summary(version?: string): object {
    const { games, verified, passed } = this;
    return { type: 'summary', games, verified, passed, version };
  }
}

export interface TableRow {
  readonly cells: readonly string[];
  /** Lines that go under the row. */
  readonly notes?: readonly string[];
}

export interface GameTable<T> {
  readonly heading?: readonly string[];
  /** The places of the columns that hold numbers. */
  readonly flushRight?: readonly number[];
  row(item: T): TableRow;
  totals(tally: Tally): string[];
}

/** Rows wait until this many are in, so that columns fit their cells and memory stays flat. */
const ROWS_ALIGNED_TOGETHER = 2000;

/** Shows one game in full, or many as a table. The first game is held back until it is known whether another follows. */
export function oneOrMany<T>(inFull: (item: T) => string[], table: GameTable<T>): Printer<T> {
  const { heading = [], flushRight } = table;
  let only: T | undefined;
  let waiting: TableRow[] = [];
  let widths: number[] = [];
  const flush = (write: Write): void => {
    const before = widths;
    const needed = columnWidths([heading, ...waiting.map(({ cells }) => cells)]);
    widths = needed.map((width, column) => Math.max(width, before[column] ?? 0));
    const hasMoved = widths.slice(0, -1).some((width, column) => width !== before[column]);
    const rows: TableRow[] =
      hasMoved && heading.length > 0 ? [{ cells: heading }, ...waiting] : waiting;
    writeLines(
      rows.flatMap(({ cells, notes = [] }) => [tableRow(cells, widths, flushRight), ...notes]),
      write,
    );
    waiting = [];
  };
  return {
    game(item, write) {
      only = waiting.length === 0 && widths.length === 0 ? item : undefined;
      if (waiting.push(table.row(item)) === ROWS_ALIGNED_TOGETHER) flush(write);
    },
    end(tally, write) {
      if (only === undefined) flush(write);
      writeLines(only === undefined ? ['', ...table.totals(tally)] : inFull(only), write);
    },
  };
}

export function writeLines(lines: readonly string[], write: Write): void {
  for (const line of lines) write(`${line}\n`);
}

export function replayJson(): Printer<Verdict> {
  return {
    game: (verdict, write) => write(formatJsonLine(replayRecord(verdict))),
    end: (tally, write) => write(formatJsonLine(tally.summary())),
  };
}
