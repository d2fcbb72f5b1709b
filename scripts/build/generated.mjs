// Makes the two modules that src/ only declares.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import Ajv from 'ajv';
import standaloneCode from 'ajv/dist/standalone/index.js';
import { fromRoot } from '../paths.mjs';

export const GENERATED = {
  validators: fromRoot('build', 'core', 'validators.js'),
  'embedded-data': fromRoot('build', 'library', 'embedded-data.js'),
};

/** `loadSchemas` gives each `Checked` schema. Their modules import the validators, so an empty set comes first. */
export function writeValidators(loadSchemas) {
  const header = 'exports.VALIDATORS = exports;';
  writeFileSync(GENERATED.validators, header);
  const checked = loadSchemas();
  const schemas = Object.fromEntries(checked.map(({ name, schema }) => [name, schema]));
  const ajv = new Ajv({ schemas, strict: true, code: { source: true } });
  const names = Object.fromEntries(checked.map(({ name }) => [name, name]));
  writeFileSync(GENERATED.validators, `${standaloneCode(ajv, names)}\n${header}`);
}

export function writeEmbeddedData() {
  const files = readdirSync(fromRoot('data'))
    .filter((name) => name.endsWith('.txt'))
    .map((name) => [name, readFileSync(fromRoot('data', name), 'utf8')]);
  const source = `exports.EMBEDDED_DATA = ${JSON.stringify(Object.fromEntries(files))};`;
  writeFileSync(GENERATED['embedded-data'], source);
}
