import { isJsonObject, type JsonObject, shallow } from '../core/json-lines.js';
import { truncate } from '../core/text.js';
import type { DescribedDictionary } from '../words/description.js';
import type { Dictionary } from '../words/dictionary.js';
import type { RecordedGame, Stop } from './play.js';
import type { EndRecord, GameTypes, MoveRecord, RecordSchemas, StartRecord } from './records.js';

// What a game gives to replay: how to set it up again, and how to say that a record is wrong.

export interface GameKind<T extends GameTypes = GameTypes> {
  readonly name: T['setup']['game'];
  readonly records: RecordSchemas<T>;
  /** Whether its usual words are `english` plus the user's own. */
  readonly addsToEnglish: boolean;
  replay(start: StartRecord<T>, words: DescribedDictionary): Replay<T>;
}

/** A recorded game, set up again. It takes from the records what the players chose, and none of the results. */
export interface Replay<T extends GameTypes> {
  readonly recorded: RecordedGame<T>;
  moveFrom(record: MoveRecord<T>): T['move'];
  /** How the game was stopped, when its end record comes while the rules still expect a move. Undefined if it cannot have ended so. */
  stopFrom(record: EndRecord<T>): Stop | undefined;
}

/** The records of a game, up to the first that breaks the rules. */
export interface PartialRecording<T extends GameTypes> {
  readonly game: T['setup']['game'];
  readonly dictionary: Dictionary;
  readonly start: StartRecord<T>;
  readonly moves: MoveRecord<T>[];
}

/** All the records of a game that obeys the rules. */
export interface Recording<T extends GameTypes> extends PartialRecording<T> {
  readonly end: EndRecord<T>;
}

export const STATUSES = [
  'verified',
  'mismatch',
  'incomplete',
  'invalid',
  'needs-dictionary',
] as const;
export type Status = (typeof STATUSES)[number];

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

/** Compares arrays and objects one level deep. Fields that only `found` has are ignored. */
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
