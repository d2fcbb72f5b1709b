// nyc passes any threshold with an empty report, so this checks that it lists every source file.
import { readdirSync, readFileSync } from 'node:fs';
import { fromRoot } from './paths.mjs';

const report = JSON.parse(readFileSync(fromRoot('coverage', 'coverage-summary.json')));
/** The page's own code is tested in real browsers, where nyc does not see it. */
const RUNS_IN_BROWSER = /(?:^|\/)web\/|^page-worker/;
/** A file of types alone compiles to nothing. */
const hasCode = (name) =>
  JSON.parse(readFileSync(fromRoot('build', name.replace(/ts$/, 'js.map')))).mappings !== '';
const sources = readdirSync(fromRoot('src'), { recursive: true }).filter(
  (name) => /(?<!\.d)\.ts$/.test(name) && !RUNS_IN_BROWSER.test(name) && hasCode(name),
);
const missing = sources.filter((name) => !(fromRoot('src', name) in report));
if (missing.length > 0) throw new Error(`Not in the coverage report: ${missing.join(', ')}`);
console.log(`The coverage report lists all ${sources.length} source files that have code.`);
