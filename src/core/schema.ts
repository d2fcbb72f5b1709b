import type { Validator } from '../engine/validators.js';
import type { JsonObject } from './json.js';
import { listOf, quote } from './text.js';

// Short names for the pieces of JSON Schema (draft 7) that our schemas are made of.

export type Schema = JsonObject;

export interface ObjectSchema extends Schema {
  readonly properties: Readonly<Record<string, Schema>>;
}

export const DRAFT = 'http://json-schema.org/draft-07/schema#';

export const TEXT: Schema = { type: 'string' };
export const BOOLEAN: Schema = { type: 'boolean' };
export const NUMBER: Schema = { type: 'number' };
export const ANYTHING: Schema = {};

export function integer(minimum: number): Schema {
  return { type: 'integer', minimum, maximum: Number.MAX_SAFE_INTEGER };
}

export function matching(pattern: string): Schema {
  return { type: 'string', pattern };
}

export function oneOf(...values: readonly unknown[]): Schema {
  return { enum: values };
}

export function orNull(schema: Schema): Schema {
  return { anyOf: [schema, { type: 'null' }] };
}

export function arrayOf(items: Schema, more: Schema = {}): Schema {
  return { type: 'array', items, ...more };
}

/** Every property is required but those named. Unknown properties are allowed. */
export function object(
  properties: Readonly<Record<string, Schema>>,
  optional: readonly string[] = [],
  more: Schema = {},
): ObjectSchema {
  const required = Object.keys(properties).filter((name) => !optional.includes(name));
  return { type: 'object', properties, required, ...more };
}

/** Where `property` has this value, `needed` must be there too. */
export function requiring(needed: string, property: string, value: unknown): Schema {
  return {
    if: { properties: { [property]: { const: value } }, required: [property] },
    then: { properties: { [needed]: ANYTHING }, required: [needed] },
  };
}

export interface SchemaError {
  /** The top-level field at fault. */
  readonly field: string;
  readonly message: string;
}

/** Why a validator has just refused an object. */
export function explainRefusal(validator: Validator<unknown>): SchemaError {
  const error = validator.errors?.[0];
  const params: JsonObject = error?.params ?? {};
  const named = params.missingProperty ?? params.additionalProperty;
  const path = (error?.instancePath ?? '').split('/').slice(1);
  if (typeof named === 'string') path.push(named);
  const complaints: Readonly<Record<string, string>> = {
    required: 'is missing',
    additionalProperties: 'is not a known field',
    'false schema': 'does not go with this action',
    enum: `must be ${listOf(describeValues(params.allowedValues), 'or')}`,
    ...(params.pattern === '\\S' && { pattern: 'must not be blank' }),
  };
  const complaint = complaints[error?.keyword ?? ''] ?? error?.message ?? 'is not valid';
  return { field: path[0] ?? '', message: `${quote(path.join('.'))} ${complaint}` };
}

function describeValues(values: unknown): string[] {
  return Array.isArray(values) ? values.map((value) => JSON.stringify(value)) : [];
}
