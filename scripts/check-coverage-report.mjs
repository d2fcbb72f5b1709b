// nyc passes any threshold with an empty report, so this checks that it lists every source file.
import { readdirSync, readFileSync } from 'node:fs';
import ts from 'typescript';
import { fromRoot } from './paths.mjs';

const report = JSON.parse(readFileSync(fromRoot('coverage', 'coverage-summary.json')));
/** The page's drawing (.tsx) and its worker's entry point are tested in a browser, where nyc does not see them. */
const RUNS_IN_BROWSER = /^web.worker.main/;
/** Without its comments, a file of types alone compiles to an empty module. */
const hasCode = (name) =>
  ts
    .transpile(readFileSync(fromRoot('src', name), 'utf8'), {
      module: ts.ModuleKind.ESNext,
      removeComments: true,
    })
    .trim() !== 'export {};';
const sources = readdirSync(fromRoot('src'), { recursive: true }).filter(
  (name) => /(?<!\.d)\.ts$/.test(name) && !RUNS_IN_BROWSER.test(name) && hasCode(name),
);
const missing = sources.filter((name) => !(fromRoot('src', name) in report));
if (missing.length > 0) throw new Error(`Not in the coverage report: ${missing.join(', ')}`);
console.log(`The coverage report lists all ${sources.length} source files that have code.`);
