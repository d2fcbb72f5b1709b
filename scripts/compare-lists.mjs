// Shows which word lists this build reads differently from another, such as the last release.
// Usage: node scripts/compare-lists.mjs OTHER_BUILD FOLDER...
// OTHER_BUILD is a built checkout. The exit code is 1 if a file gives other words or levels.
import { isUtf8 } from 'node:buffer';
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { ROOT } from './paths.mjs';

/** These describe a folder of samples, and are no samples themselves. */
const NOT_A_LIST = /^\.|^expected\.json$|^sources\.tsv$/;
const MOST_SHOWN = 10;

const [otherBuild, ...folders] = process.argv.slice(2);
if (folders.length === 0) {
  console.error('Usage: node scripts/compare-lists.mjs OTHER_BUILD FOLDER...');
  process.exit(2);
}

const require = createRequire(import.meta.url);
const [other, own] = [otherBuild, ROOT].map((root) => require(resolve(root, 'dist/library.cjs')));

/** Each word with its level, as `cat:1`. A refusal counts as one entry, whatever its wording. */
function entriesOf(library, bytes, filename) {
  try {
    const dictionary = library.parseDictionary(bytes, { filename });
    return new Set(dictionary.words().map((word) => `${word}:${dictionary.levelOf(word)}`));
  } catch (error) {
    if (error.code !== 'bad-list') throw error;
    return new Set(['(refused)']);
  }
}

/** Word, Excel and UTF-16 files are not UTF-8 either, but they have zero bytes. */
const isInOldEncoding = (bytes) => !isUtf8(bytes) && !bytes.includes(0);
const missingFrom = (entries, others) => [...others].filter((entry) => !entries.has(entry));
const describe = (entries) => `${entries.length} [${entries.slice(0, MOST_SHOWN).join(' ')}]`;

const paths = folders.flatMap((folder) =>
  readdirSync(folder)
    .filter((name) => !NOT_A_LIST.test(name))
    .map((name) => join(folder, name)),
);
let alike = 0;
for (const path of paths) {
  const bytes = readFileSync(path);
  const [before, after] = [other, own].map((library) => entriesOf(library, bytes, path));
  const [lost, gained] = [missingFrom(after, before), missingFrom(before, after)];
  if (lost.length + gained.length === 0) {
    alike++;
    continue;
  }
  // The release guessed at old encodings. Now a word with such a byte is skipped, on purpose.
  const isExpected = gained.length === 0 && isInOldEncoding(bytes);
  if (!isExpected) process.exitCode = 1;
  const remark = isExpected ? ' (expected: it is not UTF-8)' : '';
  console.log(`${path}: lost ${describe(lost)}, gained ${describe(gained)}${remark}`);
}
console.log(`${alike} of ${paths.length} files give the same words and levels.`);
