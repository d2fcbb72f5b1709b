import { isJsonObject, type JsonObject, shallow } from '../core/json.js';
import type { ObjectSchema } from '../core/schema.js';
import { truncate } from '../core/text.js';
import { Rejection } from './report.js';

const LONGEST_VALUE_SHOWN = 60;

/** The fields of a record that replay compares. A `message` is free to be reworded. */
export function comparedFields(schema: ObjectSchema): readonly string[] {
  return Object.keys(schema.properties).filter((field) => field !== 'message');
}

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
