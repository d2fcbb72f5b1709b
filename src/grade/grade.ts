import { countWhere } from '../core/arrays.js';
import type { Options } from '../core/options.js';
import {
  arrayOf,
  BOOLEAN,
  DRAFT,
  type Infer,
  integer,
  NUMBER,
  object,
  oneOf,
  orNull,
  type Schema,
  TEXT,
} from '../core/schema.js';
import { LINEWORD_MOVE_GRADE } from '../games/lineword/rules/records.js';
import { LineWordReview } from '../games/lineword/solver/review.js';
import { isHint, WORDLINK_MOVE_GRADE } from '../games/wordlink/rules/records.js';
import { WordLinkReview } from '../games/wordlink/solver/review.js';
import { placeOf } from '../transcript/printer.js';
import {
  DECIDING_MOVE,
  type DecidingMove,
  type GameTypes,
  type Player,
  playerNamed,
  PLAYERS,
} from '../transcript/records.js';
import {
  GAME_NAMES,
  REPLAY_RECORD,
  replayRecord,
  type ReplayRecord,
  type Verdict,
} from '../transcript/replay.js';
import {
  type AllMeasures,
  countMoves,
  gradeRow,
  type GradeRow,
  isNumeric,
  MEASURE_NAMES,
  type Review,
} from './columns.js';
import { fairPlayTests, type Reference } from './reference.js';
import { findMisses, type Miss, readTests, type Test } from './tests.js';

/** A budget counts positions looked at and not time, so that a game always gets the same grade. */
export const GRADE_NODES = 1_000_000;

export interface GradeTerms {
  /** The player to grade, in whichever seat they sat. By default it is player 1. */
  readonly name?: string;
  readonly where: readonly Test[];
  readonly require: readonly Test[];
  readonly like?: Reference;
  readonly nodes: number;
}

export function readGradeTerms(given: Options): GradeTerms {
  return {
    name: given.text('name'),
    where: readTests(given, 'where'),
    require: readTests(given, 'require'),
    nodes: given.integer('budget', 1) ?? GRADE_NODES,
  };
}

export interface Grade {
  readonly verdict: Verdict;
  /** Whose grade it is. */
  readonly player: Player;
  /** Null unless the game is verified. */
  readonly review: Review | null;
  readonly row: GradeRow;
  readonly missed: readonly Miss[];
  readonly passed: boolean;
}

/** Null unless the game is verified. */
export function reviewOf({ recording }: Verdict, nodes: number): Review | null {
  return recording?.game === 'wordlink'
    ? new WordLinkReview(recording, nodes)
    : recording && new LineWordReview(recording);
}

/** Making a review is a search, so a caller that already has one passes it in. It covers both seats. */
export function gradeGame(
  verdict: Verdict,
  { name, require, like, nodes }: Omit<GradeTerms, 'where'>,
  review = reviewOf(verdict, nodes),
  player = (name === undefined ? undefined : playerNamed(name, verdict.start ?? {})) ?? 1,
): Grade {
  const { partial, recording } = verdict;
  const row = gradeRow(verdict, player, review);
  const missed = findMisses(row, require);
  if (like && partial) missed.push(...like.compare(partial.start, placeOf(verdict)));
  if (like && recording) missed.push(...findMisses(row, fairPlayTests(row)));
  const passed = recording !== null && missed.length === 0;
  row.passed = String(passed);
  return { verdict, player, review, row, missed, passed };
}

const PLAYER_GRADE = object({
  player: oneOf(1, 2),
  words: integer(0),
  rejected: integer(0),
  blunders: orNull(integer(0)),
  hints: integer(0),
  accuracy: orNull(NUMBER),
});
export type PlayerGrade = Infer<typeof PLAYER_GRADE>;

function playerGrades(review: WordLinkReview): PlayerGrade[] {
  return PLAYERS.map((player) => {
    const own = review.recording.moves.filter((move) => move.player === player);
    const { words, rejected } = countMoves(own);
    const [blunders, hints] = [review.blunders(player), countWhere(own, isHint)];
    return { player, words, rejected, blunders, hints, accuracy: review.accuracy(player) };
  });
}

const PASSING = object({ passed: BOOLEAN, missed: arrayOf(TEXT), name: orNull(TEXT) });

/** A game's record in `grade --json`. */
export type GradeRecord<T extends GameTypes = GameTypes> = ReplayRecord &
  Infer<typeof PASSING> &
  AllMeasures & {
    readonly deciding: DecidingMove | null;
    readonly players: readonly PlayerGrade[] | null;
    readonly moves: readonly T['moveGrade'][] | null;
  };

export function gradeRecord({ verdict, player, review, row, missed, passed }: Grade): GradeRecord {
  const measures = MEASURE_NAMES.map((measure) => [measure, row[measure] ?? null]);
  return {
    ...replayRecord(verdict),
    passed,
    missed: missed.map(({ text }) => text),
    name: row.name ?? null,
    ...(Object.fromEntries(measures) as AllMeasures),
    deciding: review?.deciding(player) ?? null,
    players: review instanceof WordLinkReview ? playerGrades(review) : null,
    moves: review && [...review.moves().values()],
  };
}

/** The records of `grade --json`. */
export function gradeSchema(): Schema {
  const measures = MEASURE_NAMES.map((name): [string, Schema] => [
    name,
    isNumeric(name) ? orNull(NUMBER) : orNull(TEXT),
  ]);
  const game = object({
    ...REPLAY_RECORD.properties,
    game: oneOf(...GAME_NAMES, null),
    ...PASSING.properties,
    ...Object.fromEntries(measures),
    deciding: orNull(DECIDING_MOVE),
    players: orNull(arrayOf(PLAYER_GRADE)),
    moves: orNull(arrayOf({ anyOf: [WORDLINK_MOVE_GRADE, LINEWORD_MOVE_GRADE] })),
  });
  const count = integer(0);
  const summary = object({
    type: oneOf('summary'),
    games: count,
    verified: count,
    passed: count,
    version: TEXT,
  });
  return { $schema: DRAFT, title: 'A record of wordgames grade --json', anyOf: [game, summary] };
}
