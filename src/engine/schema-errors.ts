import type { JsonObject } from '../core/json.js';
import { listOf, quote } from '../core/text.js';
import type { Validator } from './validators.js';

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
