import { isJsonObject, type JsonObject, shallow } from '../../core/json.js';
import { ANYTHING, type Infer, integer, object, oneOf, orNull, TEXT } from '../../core/schema.js';
import { truncate } from '../../core/text.js';
import type { ReplayedGame } from '../kind.js';

const STATUSES = ['verified', 'mismatch', 'incomplete', 'invalid', 'needs-dictionary'] as const;
export type Status = (typeof STATUSES)[number];

const PROBLEM = object({
  line: integer(1),
  field: orNull(TEXT),
  expected: ANYTHING,
  found: ANYTHING,
  message: TEXT,
});
export type Problem = Infer<typeof PROBLEM>;

/** A game's record in `replay --json`, which its record in `grade --json` starts with. */
export const REPLAY_RECORD = object({
  type: oneOf('game'),
  source: TEXT,
  line: integer(1),
  game: orNull(TEXT),
  status: oneOf(...STATUSES),
  problem: orNull(PROBLEM),
});
export type ReplayRecord = Infer<typeof REPLAY_RECORD>;

export function replayRecord({ source, line, game, status, problem }: ReplayVerdict): ReplayRecord {
  return { type: 'game', source, line, game, status, problem };
}

/** Why a game is not verified. It is thrown inside replay, and never leaves it. */
export class Rejection extends Error {
  constructor(
    readonly status: Exclude<Status, 'verified'>,
    message: string,
    readonly details: { field?: string; expected?: unknown; found?: unknown } = {},
  ) {
    super(message);
  }
}

/** What replay found about one game. */
export interface ReplayVerdict {
  readonly source: string;
  /** Where the game starts. */
  readonly line: number;
  readonly game: string | null;
  /** The start record as it stands in the file, if there is one. It may be damaged. */
  readonly start: JsonObject | undefined;
  readonly status: Status;
  readonly problem: Problem | null;
  readonly recording: ReplayedGame | null;
}

export function problemAt(line: number, { details, message }: Rejection): Problem {
  const { field = null, expected = null, found = null } = details;
  return { line, field, expected: shallow(expected), found: shallow(found), message };
}

/** The verdict on a file or a stream that gave no game. It is invalid, so that an empty submission cannot pass. */
export function absentGame(source: string, message: string): ReplayVerdict {
  const problem = problemAt(1, new Rejection('invalid', message));
  return {
    source,
    line: 1,
    game: null,
    start: undefined,
    status: 'invalid',
    problem,
    recording: null,
  };
}

const LONGEST_VALUE_SHOWN = 60;

/** Throws at the first of these fields in which a record is not what the rules give. */
export function requireSame(expected: object, found: object, fields: readonly string[]): void {
  for (const field of fields) {
    const wanted = (expected as JsonObject)[field];
    const given = (found as JsonObject)[field];
    if (wanted !== given && !isSame(wanted, given)) throw mismatch(field, wanted, given);
  }
}

export function mismatch(field: string, expected: unknown, found: unknown): Rejection {
  const message = `"${field}" is ${describe(found)}, but the rules give ${describe(expected)}`;
  return new Rejection('mismatch', message, { field, expected, found });
}

/** For a value that is wrong where more than one would be right. */
export function illegal(field: string, found: unknown, why: string): Rejection {
  return new Rejection('mismatch', `"${field}" is ${describe(found)}, ${why}`, { field, found });
}

/** Unknown fields make no difference, inside an object too. */
function isSame(expected: unknown, found: unknown): boolean {
  if (Array.isArray(expected)) {
    if (!Array.isArray(found) || found.length !== expected.length) return false;
    return expected.every((item, index) => item === found[index]);
  }
  if (!isJsonObject(expected) || !isJsonObject(found)) return false;
  for (const key in expected) if (expected[key] !== found[key]) return false;
  return true;
}

function describe(value: unknown): string {
  return value === undefined
    ? 'nothing'
    : truncate(JSON.stringify(shallow(value)), LONGEST_VALUE_SHOWN);
}

/** The counts for the summary of a run. */
export class Tally {
  games = 0;
  verified = 0;
  passed = 0;

  count({ status }: ReplayVerdict, passed: boolean): void {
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
