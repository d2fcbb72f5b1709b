// The build makes validators.js from schemas.ts, with ajv: see scripts/build/validators.mjs.
// Compiling the schemas at run time would double the time that a command takes to start.
import type { ErrorObject } from 'ajv';
import type { EndRecord, LineWord, MoveRecord, StartRecord, WordLink } from './records.js';
import type { MOVE_ACTIONS } from './schemas.js';

export interface Validator<T> {
  (value: unknown): value is T;
  /** Why the last value was refused. */
  readonly errors?: readonly ErrorObject[] | null;
}

export interface JsonMove {
  readonly action?: (typeof MOVE_ACTIONS)[number];
  readonly word?: string;
  readonly at?: number;
}

export const wordlinkStart: Validator<StartRecord<WordLink>>;
export const wordlinkMove: Validator<MoveRecord<WordLink>>;
export const wordlinkEnd: Validator<EndRecord<WordLink>>;
export const linewordStart: Validator<StartRecord<LineWord>>;
export const linewordMove: Validator<MoveRecord<LineWord>>;
export const linewordEnd: Validator<EndRecord<LineWord>>;
export const jsonMove: Validator<JsonMove>;
