import type { ValidateFunction } from 'ajv';
import type { JsonObject } from './json-lines.js';
import { listOf, quote } from './text.js';
import { VALIDATORS } from './validators.js';

// The pieces of JSON Schema (draft 7) that our schemas are made of. Each carries the type of the
// values that it accepts, so a record's shape is written once: as the schema that ajv checks.

declare const ACCEPTS: unique symbol;
/** As a key it is left out of the JSON. */
const OPTIONAL = Symbol('optional');

export interface Schema<T = unknown> extends JsonObject {
  /** For the compiler only. */
  readonly [ACCEPTS]?: T;
  readonly enum?: readonly unknown[];
  readonly minimum?: number;
  readonly maximum?: number;
}

export interface ObjectSchema<T = unknown> extends Schema<T> {
  readonly properties: Properties;
  readonly required: readonly string[];
}

export type Infer<S> = S extends Schema<infer T> ? T : never;
type Properties = Readonly<Record<string, Schema>>;
type Optional = { readonly [OPTIONAL]: true };
type Flat<T> = { [K in keyof T]: T[K] } & {};
type Shape<P extends Properties> = Flat<
  { readonly [K in keyof P as P[K] extends Optional ? never : K]: Infer<P[K]> } & {
    readonly [K in keyof P as P[K] extends Optional ? K : never]?: Infer<P[K]>;
  }
>;

export const DRAFT = 'http://json-schema.org/draft-07/schema#';

export const TEXT: Schema<string> = { type: 'string' };
export const BOOLEAN: Schema<boolean> = { type: 'boolean' };
export const NUMBER: Schema<number> = { type: 'number' };
export const ANYTHING: Schema = {};

export function integer(minimum: number): Schema<number> {
  return { type: 'integer', minimum, maximum: Number.MAX_SAFE_INTEGER };
}

export function matching(pattern: string): Schema<string> {
  return { type: 'string', pattern };
}

export function oneOf<const T>(...values: readonly T[]): Schema<T> {
  return { enum: values };
}

export function orNull<T>(schema: Schema<T>): Schema<T | null> {
  return { anyOf: [schema, { type: 'null' }] };
}

export function arrayOf<T>(items: Schema<T>, more: JsonObject = {}): Schema<readonly T[]> {
  return { type: 'array', items, ...more };
}

export function recordOf<T>(values: Schema<T>): Schema<Readonly<Record<string, T>>> {
  return { type: 'object', additionalProperties: values };
}

export function pairOf<A, B>(first: Schema<A>, second: Schema<B>): Schema<readonly [A, B]> {
  return { type: 'array', items: [first, second], minItems: 2, maxItems: 2 };
}

export function optional<T>(schema: Schema<T>): Schema<T> & Optional {
  return { ...schema, [OPTIONAL]: true };
}

/** Every property is required unless it is `optional`. Unknown properties are allowed. */
export function object<P extends Properties>(
  properties: P,
  more: JsonObject = {},
): ObjectSchema<Shape<P>> {
  const required = Object.entries(properties).flatMap(([name, schema]) =>
    OPTIONAL in schema ? [] : name,
  );
  return { type: 'object', properties, required, ...more };
}

/** The properties of both, in order. */
export function both<A, B>(first: ObjectSchema<A>, second: ObjectSchema<B>): ObjectSchema<A & B> {
  const rules: JsonObject[] = [first, second];
  return {
    ...rules[0],
    ...rules[1],
    properties: { ...first.properties, ...second.properties },
    required: [...first.required, ...second.required],
  };
}

/** Where `property` has this value, `needed` must be there too. */
export function requiring(needed: string, property: string, value: unknown): JsonObject {
  return {
    if: { properties: { [property]: { const: value } }, required: [property] },
    then: { properties: { [needed]: ANYTHING }, required: [needed] },
  };
}

/** A schema that the build compiles, under this name. */
export interface Checked<T> {
  readonly name: string;
  readonly schema: ObjectSchema<T>;
}

export function isValid<T>(checked: Checked<T>, value: unknown): value is T {
  return validatorOf(checked)(value);
}

function validatorOf({ name }: Checked<unknown>): ValidateFunction {
  const validator = VALIDATORS[name];
  if (validator === undefined) throw new Error(`the build has no validator for ${name}`);
  return validator;
}

/** Why `isValid` has just refused an object. `field` is the top-level one at fault. */
export function explainRefusal(checked: Checked<unknown>): { field: string; message: string } {
  const error = validatorOf(checked).errors?.[0];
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
