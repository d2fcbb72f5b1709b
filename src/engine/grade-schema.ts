import {
  ANYTHING,
  arrayOf,
  BOOLEAN,
  DRAFT,
  integer,
  NUMBER,
  object,
  oneOf,
  orNull,
  type Schema,
  TEXT,
} from '../core/schema.js';
import { PLAYERS } from '../games/wordlink/records.js';
import { MARKS, MEASURE_KINDS } from './measures.js';
import { GAME_NAMES } from './records.js';
import { STATUSES } from './report.js';

/** The records of `grade --json`. */
export function gradeSchema(): Schema {
  const count = integer(0);
  const player = oneOf(...PLAYERS);
  const faults = arrayOf(TEXT);
  const better = orNull(TEXT);
  const measures = Object.entries(MEASURE_KINDS).map(([name, kind]): [string, Schema] => [
    name,
    orNull(kind === 'text' ? TEXT : NUMBER),
  ]);
  const problem = object({
    line: integer(1),
    field: orNull(TEXT),
    expected: ANYTHING,
    found: ANYTHING,
    message: TEXT,
  });
  const playerGrade = object({
    player,
    words: count,
    rejected: count,
    blunders: orNull(count),
    hints: count,
    accuracy: orNull(NUMBER),
  });
  const moveGrades = [
    object({ player, word: orNull(TEXT), faults, mark: oneOf(...MARKS, null), better }),
    object({ word: TEXT, faults, points: count, better }),
  ];
  const game = object({
    type: oneOf('game'),
    source: TEXT,
    line: integer(1),
    game: oneOf(...GAME_NAMES, null),
    status: oneOf(...STATUSES),
    problem: orNull(problem),
    passed: BOOLEAN,
    missed: arrayOf(TEXT),
    name: orNull(TEXT),
    ...Object.fromEntries(measures),
    players: orNull(arrayOf(playerGrade)),
    moves: orNull(arrayOf({ anyOf: moveGrades })),
  });
  const summary = object({
    type: oneOf('summary'),
    games: count,
    verified: count,
    passed: count,
    version: TEXT,
  });
  return { $schema: DRAFT, title: 'A record of wordgames grade --json', anyOf: [game, summary] };
}
