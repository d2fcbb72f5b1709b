// `npm test` needs only Node. A test that needs more is skipped where that is missing, and named.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import { findProgram } from '../../scripts/paths.mjs';

const skipped = [];
const found = new Map();
let currentTest;

export function noteTest(test) {
  currentTest = test;
}

export function printSkipped() {
  if (skipped.length > 0) console.log(`\n  Skipped:\n${skipped.splice(0).join('\n')}`);
}

const IS_WINDOWS = process.platform === 'win32';

/** What a test may need of the system itself, and whether this one has it. */
const ABILITIES = {
  'Unix signals': !IS_WINDOWS,
  'Unix file modes': !IS_WINDOWS,
  'shell scripts': !IS_WINDOWS,
  // On Windows they take an administrator's rights.
  'symbolic links': !IS_WINDOWS,
  'stars in file names': !IS_WINDOWS,
  // Wine's taskkill cannot end a process with its children.
  'process trees': !(IS_WINDOWS && process.env.WINEPREFIX),
};

function isInstalled(tool) {
  if (tool in ABILITIES) return ABILITIES[tool];
  if (IS_WINDOWS && (tool === 'bash' || tool.startsWith('/'))) return false;
  if (isAbsolute(tool)) return existsSync(tool);
  // The `script` of macOS takes other options.
  if (tool === 'script') return /util-linux/.test(spawnSync(tool, ['--version']).stdout);
  return findProgram(tool) !== undefined;
}

function firstMissing(tools) {
  return tools.find((tool) => !found.set(tool, found.get(tool) ?? isInstalled(tool)).get(tool));
}

/** Call it in a test, or in a `describe` for all its tests. A tool is a program, a path or an ability. */
export function needs(...tools) {
  const missing = firstMissing(tools);
  if (missing === undefined) return true;
  const skip = (runnable) => {
    skipped.push(`    no ${missing}: ${currentTest.fullTitle()}`);
    runnable.skip();
  };
  if (currentTest !== undefined) skip(currentTest);
  beforeEach(function () {
    skip(this);
  });
  return false;
}
