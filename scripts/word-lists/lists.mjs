// Builds the built-in lists and lays them out as the files of data/.
import { buildEnglish } from './english.mjs';
import { buildKids } from './kids.mjs';
import { readLevels, readScowl, readWords } from './sources.mjs';

/** The three dictionaries, as maps of word to level, and the blocklist, as a set. */
export function buildLists() {
  const scowl = readScowl();
  const blocklist = readWords('blocklist');
  const unwanted = new Set([...blocklist, ...readWords('junk')]);
  const classic = readLevels('classic');
  const kids = buildKids({ scowl, classic, unwanted });
  const english = buildEnglish({ scowl, kids, unwanted });
  return { classic, kids, english, blocklist };
}

/** Maps the name of each generated file in data/ to its text. */
export function buildFiles() {
  const { classic, kids, english, blocklist } = buildLists();
  return {
    'classic@1.txt': formatLevels(classic),
    'kids@1.txt': formatLevels(kids),
    'english@1.txt': formatLevels(english),
    'blocklist@1.txt': formatLines([...blocklist].sort()),
  };
}

function formatLevels(levels) {
  // The default sort compares code units, so the order is the same in every locale.
  return formatLines([...levels.keys()].sort().map((word) => `${word} ${levels.get(word)}`));
}

function formatLines(lines) {
  return lines.map((line) => `${line}\n`).join('');
}
