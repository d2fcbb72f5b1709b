import { writeFileSync } from 'node:fs';
import Ajv from 'ajv';
import standaloneCode from 'ajv/dist/standalone/index.js';
import { fromRoot } from '../paths.mjs';

export const VALIDATORS = fromRoot('build', 'engine', 'validators.js');

/** Makes the module that src/engine/validators.d.ts declares. */
export function writeValidators({ RECORD_SCHEMAS, MOVE_SCHEMA }) {
  const schemas = { ...RECORD_SCHEMAS, jsonMove: MOVE_SCHEMA };
  const ajv = new Ajv({ schemas, strict: true, code: { source: true } });
  const names = Object.fromEntries(Object.keys(schemas).map((name) => [name, name]));
  writeFileSync(VALIDATORS, standaloneCode(ajv, names));
}
