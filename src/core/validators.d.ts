// The build has ajv compile each `Checked` schema into validators.js: see scripts/build.
// Compiling them at run time would double the time that a command takes to start.
import type { ValidateFunction } from 'ajv';

export const VALIDATORS: Readonly<Record<string, ValidateFunction | undefined>>;
