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
import type { GameTypes } from '../play/records.js';
import {
  REPLAY_RECORD,
  type ReplayRecord,
  replayRecord,
  type ReplayVerdict,
} from '../replay/verdict.js';
import {
  type AllMeasures,
  type GameGrade,
  type GradeRow,
  MEASURE_KINDS,
  MEASURE_NAMES,
  PLAYER_GRADE,
  type PlayerGrade,
} from './measures.js';
import { meets, parseRequirement, type Requirement } from './requirements.js';

/** A budget counts positions looked at and not time, so that a game always gets the same grade. */
export const GRADE_NODES = 1_000_000;

export interface GradeTerms {
  readonly requirements: readonly Requirement[];
  readonly nodes: number;
}

export function readGradeTerms(given: Options): GradeTerms {
  return {
    requirements: given
      .texts('require')
      .map((text) => parseRequirement(text, given.label('require'))),
    nodes: given.integer('budget', 1) ?? GRADE_NODES,
  };
}

export interface Grade {
  readonly verdict: ReplayVerdict;
  /** Null unless the game is verified. */
  readonly game: GameGrade | null;
  readonly row: GradeRow;
  readonly missed: readonly Requirement[];
  readonly passed: boolean;
}

export function gradeVerdict(verdict: ReplayVerdict, { requirements, nodes }: GradeTerms): Grade {
  const { source, line, name, status, problem } = verdict;
  const recording = status === 'verified' ? verdict.recording : null;
  const game = recording?.kind.grade(recording, nodes) ?? null;
  const row = {
    source,
    line,
    name,
    game: verdict.game,
    status,
    // The final value depends on the tests, so a test of `passed` itself sees only whether the game verified.
    passed: String(recording !== null),
    problem: problem && `line ${problem.line}: ${problem.message}`,
    dictionary: recording && dictionaryName(recording.start.dictionary),
    maxMoves: recording?.start.maxMoves,
    reason: recording?.end?.reason,
    date: recording?.start.date,
    ...game?.measures,
  };
  const missed = requirements.filter((requirement) => !meets(row, requirement));
  const passed = recording !== null && missed.length === 0;
  row.passed = String(passed);
  return { verdict, game, row, missed, passed };
}

const PASSING = object({ passed: BOOLEAN, missed: arrayOf(TEXT), name: orNull(TEXT) });

/** A game's record in `grade --json`. */
export type GradeRecord<T extends GameTypes = GameTypes> = ReplayRecord &
  Infer<typeof PASSING> &
  AllMeasures & {
    readonly players: readonly PlayerGrade[] | null;
    readonly moves: readonly T['moveGrade'][] | null;
  };

export function gradeRecord({ verdict, game, row, missed, passed }: Grade): GradeRecord {
  const measures = MEASURE_NAMES.map((name) => [name, row[name] ?? null]);
  return {
    ...replayRecord(verdict),
    passed,
    missed: missed.map(({ text }) => text),
    name: verdict.name,
    ...(Object.fromEntries(measures) as AllMeasures),
    players: game?.players ?? null,
    moves: game?.moves() ?? null,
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
