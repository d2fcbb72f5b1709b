import { countWhere } from '../core/arrays.js';
import { type Infer, integer, NUMBER, oneOf, type Schema, TEXT } from '../core/schema.js';
import { LEVELS } from '../core/word.js';
import { CLOCKS, isCheat, LINEWORD_REASONS } from '../games/lineword/rules/records.js';
import { LineWordReview } from '../games/lineword/solver/review.js';
import {
  isHint,
  OPPONENT_NAMES,
  otherPlayer,
  WORDLINK_REASONS,
} from '../games/wordlink/rules/records.js';
import type { WordLinkReview } from '../games/wordlink/solver/review.js';
import { STATUSES } from '../transcript/game-kind.js';
import {
  type Forfeit,
  FORFEITS,
  type GameTypes,
  isAccepted,
  isRejected,
  namesIn,
  type Player,
  PLAYERS,
} from '../transcript/records.js';
import {
  type AnyRecording,
  type AnyStart,
  GAME_NAMES,
  type GameName,
  gameNameOf,
  type Verdict,
} from '../transcript/replay.js';
import type { StoredGame } from '../transcript/splitter.js';
import { dictionaryName } from '../words/description.js';

// The columns of `grade --csv`, which are also the flat fields of `--json` and all that a test can ask about.

/** The work that a column takes, from the least to the most: to read the start record, to replay the game, or to search. */
export const WORKS = ['start', 'replay', 'search'] as const;

export interface ColumnType<T = unknown> {
  /** The values that it can have, besides null. */
  readonly schema: Schema<T>;
  readonly work: (typeof WORKS)[number];
  /** The only game that has it, unless both do. */
  readonly game: GameName | undefined;
}

function column<T>(schema: Schema<T>, work: ColumnType['work'], game?: GameName): ColumnType<T> {
  return { schema, work, game };
}

const COUNT = integer(0);
const FORFEIT = oneOf(...FORFEITS);

/** Their order is public, so a new one goes last. */
const MEASURES = {
  dictionary: column(TEXT, 'start'),
  seed: column(TEXT, 'start'),
  maxMoves: column(integer(1), 'start'),
  reason: column(oneOf(...new Set([...WORDLINK_REASONS, ...LINEWORD_REASONS])), 'replay'),
  words: column(COUNT, 'replay'),
  rejected: column(COUNT, 'replay'),
  level: column(oneOf(...LEVELS), 'start', 'wordlink'),
  retries: column(COUNT, 'start', 'wordlink'),
  goal: column(integer(1), 'start', 'wordlink'),
  opponent: column(oneOf('input', ...OPPONENT_NAMES), 'start', 'wordlink'),
  winner: column(oneOf(...PLAYERS), 'replay', 'wordlink'),
  blunders: column(COUNT, 'search', 'wordlink'),
  hints: column(COUNT, 'replay', 'wordlink'),
  accuracy: column({ ...NUMBER, minimum: 0, maximum: 1 }, 'search', 'wordlink'),
  seconds: column(integer(1), 'start', 'lineword'),
  clock: column(oneOf(...CLOCKS), 'start', 'lineword'),
  score: column(COUNT, 'replay', 'lineword'),
  par: column(COUNT, 'search', 'lineword'),
  ratio: column({ ...NUMBER, minimum: 0 }, 'search', 'lineword'),
  resets: column(COUNT, 'replay', 'lineword'),
  cheats: column(COUNT, 'replay', 'lineword'),
  date: column(TEXT, 'start'),
  invalid: column(COUNT, 'replay'),
  forfeit: column(FORFEIT, 'replay'),
  focus: column(COUNT, 'start', 'wordlink'),
  opening: column(COUNT, 'start', 'wordlink'),
  held: column(COUNT, 'search', 'wordlink'),
  // It belongs to both games, so that `opponentName!=NAME` keeps every game that has no opponent.
  opponentName: column(TEXT, 'start'),
  opponentBlunders: column(COUNT, 'search', 'wordlink'),
  unproven: column(COUNT, 'search', 'wordlink'),
  opponentForfeit: column(FORFEIT, 'replay', 'wordlink'),
};

export const COLUMN_TYPES = {
  source: column(TEXT, 'start'),
  line: column(integer(1), 'start'),
  name: column(TEXT, 'start'),
  game: column(oneOf(...GAME_NAMES), 'start'),
  status: column(oneOf(...STATUSES), 'replay'),
  passed: column(oneOf('true', 'false'), 'replay'),
  problem: column(TEXT, 'replay'),
  ...MEASURES,
};

export type Column = keyof typeof COLUMN_TYPES;
export const COLUMNS = Object.keys(COLUMN_TYPES) as Column[];
export const MEASURE_NAMES = Object.keys(MEASURES) as (keyof typeof MEASURES)[];

/** A value that does not apply is null. */
type Values = {
  [C in Column]:
    (Infer<(typeof COLUMN_TYPES)[C]['schema']> extends string ? string : number) | null;
};
export type AllMeasures = Readonly<Pick<Values, keyof typeof MEASURES>>;
type Measures = Partial<AllMeasures>;

/** One game, flat. A value that is left out counts as null. */
export interface GradeRow extends Partial<Values> {
  /** The columns whose true values are not known, and which therefore meet no test. */
  unknown: readonly Column[];
}

export function isNumeric(name: Column): boolean {
  const { schema } = COLUMN_TYPES[name];
  return schema.minimum !== undefined || typeof schema.enum?.[0] === 'number';
}

const KNOWN_OF_ANY_GAME: readonly Column[] = ['source', 'line', 'name', 'game', 'status'];
const UNKNOWN_UNLESS_VERIFIED = COLUMNS.filter((name) => !KNOWN_OF_ANY_GAME.includes(name));

export type Review = WordLinkReview | LineWordReview;

/** The columns that a game tells before it is replayed. With no `trusted` start record, few of them are known. */
export function startRow(
  { source, line, start = {} }: Pick<StoredGame, 'source' | 'line' | 'start'>,
  trusted: AnyStart | undefined,
  player: Player,
): GradeRow {
  const game = gameNameOf(start);
  const place = { source, line, name: namesIn(start)[player - 1], game, unknown: [] };
  if (trusted !== undefined) return Object.assign(place, startColumns(trusted, player));
  return { ...place, unknown: UNKNOWN_UNLESS_VERIFIED.concat(game === null ? 'game' : []) };
}

/** All columns, or with no `review` all but those that need a search. */
export function gradeRow(verdict: Verdict, player: Player, review: Review | null): GradeRow {
  const { status, problem, recording } = verdict;
  // The final value of `passed` depends on the tests, so a test of it sees only whether the game verified.
  const own = {
    status,
    passed: String(recording !== null),
    problem: problem && `line ${problem.line}: ${problem.message}`,
  };
  const row = Object.assign(startRow(verdict, recording?.start, player), own);
  if (recording === null) return row;
  return Object.assign(
    row,
    countColumns(recording, player),
    review && searchColumns(review, player),
  );
}

function startColumns(start: AnyStart, player: Player): Measures {
  const { seed, maxMoves, date } = start;
  const dictionary = dictionaryName(start.dictionary);
  if (start.game === 'lineword') {
    const { boardFrom, seconds, clock } = start;
    return { dictionary, maxMoves, date, seed: boardFrom === 'seed' ? seed : null, seconds, clock };
  }
  const { level, retries, goal, players, focus = [], opening = [], names } = start;
  const other = otherPlayer(player) - 1;
  return {
    dictionary,
    maxMoves,
    date,
    seed,
    level,
    retries,
    goal,
    opponent: players[other],
    focus: focus.length,
    opening: opening.length,
    opponentName: names?.[other],
  };
}

/** What every game counts of one player's moves. */
export interface MoveCounts {
  readonly words: number;
  readonly rejected: number;
  readonly invalid: number;
  readonly forfeit: Forfeit | null;
}

export function countMoves(moves: readonly GameTypes['outcome'][]): MoveCounts {
  return {
    words: countWhere(moves, isAccepted),
    rejected: countWhere(moves, isRejected),
    invalid: countWhere(moves, ({ action }) => action === 'invalid'),
    forfeit: moves.at(-1)?.forfeit ?? null,
  };
}

function countColumns(recording: AnyRecording, player: Player): Measures {
  const { reason } = recording.end;
  if (recording.game === 'lineword') {
    const { moves, end } = recording;
    const resets = countWhere(
      moves,
      ({ action, faults }) => action === 'reset' && faults.length === 0,
    );
    const cheats = countWhere(moves, isCheat);
    return Object.assign(countMoves(moves), { reason, score: end.score, resets, cheats });
  }
  const { moves, end } = recording;
  const own = moves.filter((move) => move.player === player);
  const last = moves.at(-1);
  return Object.assign(countMoves(own), {
    reason,
    winner: end.winner && (end.winner === player ? 1 : 2),
    hints: countWhere(own, isHint),
    opponentForfeit: last?.player === player ? null : last?.forfeit,
  });
}

/** The columns that only a solver gives. */
function searchColumns(review: Review, player: Player): Partial<GradeRow> {
  if (review instanceof LineWordReview) return { par: review.par, ratio: review.ratio };
  const other = otherPlayer(player);
  const unproven = review.count(player, 'unknown');
  // A move that is not proven either way may be a blunder, so whatever is counted from it is not known.
  const unknown: Column[] = unproven > 0 ? ['blunders', 'accuracy', 'held'] : [];
  if (review.count(other, 'unknown') > 0) unknown.push('opponentBlunders');
  return {
    blunders: review.blunders(player),
    accuracy: review.accuracy(player),
    held: review.held(player),
    opponentBlunders: review.blunders(other),
    unproven,
    unknown,
  };
}
