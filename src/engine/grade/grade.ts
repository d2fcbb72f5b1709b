import type { Options } from '../../core/options.js';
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
} from '../../core/schema.js';
import { dictionaryName } from '../../words/description.js';
import type { GameKind } from '../kind.js';
import { namesIn, type Player, playerNamed } from '../play/players.js';
import type { GameTypes, StartRecord } from '../play/records.js';
import {
  REPLAY_RECORD,
  type ReplayRecord,
  replayRecord,
  type ReplayVerdict,
} from '../replay/verdict.js';
import { DECIDING_MOVE, type DecidingMove, type GameGrade } from './grader.js';
import {
  type AllMeasures,
  type GradeRow,
  MEASURE_KINDS,
  MEASURE_NAMES,
  type Measures,
  PLAYER_GRADE,
  type PlayerGrade,
} from './measures.js';
import { meets, parseRequirement, type Requirement } from './requirements.js';

/** A budget counts positions looked at and not time, so that a game always gets the same grade. */
export const GRADE_NODES = 1_000_000;

export interface GradeTerms {
  readonly requirements: readonly Requirement[];
  readonly nodes: number;
  /** The player to grade, in whichever seat they sat. By default it is player 1. */
  readonly name?: string;
}

export function readGradeTerms(given: Options): GradeTerms {
  return {
    requirements: given
      .texts('require')
      .map((text) => parseRequirement(text, given.label('require'))),
    nodes: given.integer('budget', 1) ?? GRADE_NODES,
    name: given.text('name'),
  };
}

export interface Grade {
  readonly verdict: ReplayVerdict;
  /** Whose grade it is. */
  readonly player: Player;
  readonly name: string | null;
  /** Null unless the game is verified. */
  readonly game: GameGrade | null;
  readonly row: GradeRow;
  readonly missed: readonly Requirement[];
  readonly passed: boolean;
}

export function gradeVerdict(verdict: ReplayVerdict, terms: GradeTerms): Grade {
  const { start = {} } = verdict;
  const player = (terms.name === undefined ? undefined : playerNamed(terms.name, start)) ?? 1;
  const recording = verdict.status === 'verified' ? verdict.recording : null;
  const game = recording?.kind.grader.search(recording, player, terms.nodes) ?? null;
  const row = Object.assign(replayedRow(verdict, player), game?.measures);
  const missed = terms.requirements.filter((requirement) => !meets(row, requirement));
  const passed = recording !== null && missed.length === 0;
  row.passed = String(passed);
  return { verdict, player, name: namesIn(start)[player - 1] ?? null, game, row, missed, passed };
}

/** The measures that a game's start record gives. */
export function termsOf(kind: GameKind, start: StartRecord<GameTypes>, player: Player): Measures {
  const { maxMoves, date } = start;
  const common = { dictionary: dictionaryName(start.dictionary), maxMoves, date };
  return Object.assign(common, kind.grader.terms(start, player));
}

/** The columns that need no search. All measures are missing unless the game is verified. */
export function replayedRow(
  verdict: ReplayVerdict,
  player: Player,
): Omit<GradeRow, 'passed'> & { passed: string } {
  const { source, line, game, status, problem, start = {}, recording } = verdict;
  const row = {
    source,
    line,
    name: namesIn(start)[player - 1],
    game,
    status,
    // The final value depends on the tests, so a test of `passed` itself sees only whether the game verified.
    passed: String(status === 'verified'),
    problem: problem && `line ${problem.line}: ${problem.message}`,
  };
  if (status !== 'verified' || recording === null) return row;
  const { kind, end } = recording;
  return Object.assign(
    row,
    { reason: end?.reason },
    termsOf(kind, recording.start, player),
    kind.grader.counts(recording, player),
  );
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

export function gradeRecord({ verdict, name, game, row, missed, passed }: Grade): GradeRecord {
  const measures = MEASURE_NAMES.map((measure) => [measure, row[measure] ?? null]);
  const review = game?.review();
  return {
    ...replayRecord(verdict),
    passed,
    missed: missed.map(({ text }) => text),
    name,
    ...(Object.fromEntries(measures) as AllMeasures),
    deciding: review?.deciding ?? null,
    players: game?.players ?? null,
    moves: review?.moves ?? null,
  };
}

/** The records of `grade --json`. */
export function gradeSchema(games: readonly GameKind[]): Schema {
  const measures = MEASURE_NAMES.map((name): [string, Schema] => [
    name,
    MEASURE_KINDS[name] === 'text' ? orNull(TEXT) : orNull(NUMBER),
  ]);
  const game = object({
    ...REPLAY_RECORD.properties,
    game: oneOf(...games.map(({ name }) => name), null),
    ...PASSING.properties,
    ...Object.fromEntries(measures),
    deciding: orNull(DECIDING_MOVE),
    players: orNull(arrayOf(PLAYER_GRADE)),
    moves: orNull(arrayOf({ anyOf: games.map(({ moveGradeSchema }) => moveGradeSchema) })),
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
