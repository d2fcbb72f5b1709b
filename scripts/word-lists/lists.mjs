// Builds the built-in lists and lays them out as the files of data/.
import { buildEnglish } from './english.mjs';
import {
  buildCommonness,
  buildFamiliar,
  buildHomophones,
  buildNeverSay,
  buildPictures,
} from './junior.mjs';
import { buildKids } from './kids.mjs';
import { readLevels, readScowl, readWords } from './sources.mjs';

/** The three dictionaries, as maps of word to level, the blocklist, as a set, and SCOWL. */
export function buildLists() {
  const scowl = readScowl();
  const blocklist = readWords('blocklist');
  const unwanted = new Set([...blocklist, ...readWords('junk')]);
  const classic = readLevels('classic');
  const kids = buildKids({ scowl, classic, unwanted });
  const english = buildEnglish({ scowl, kids, unwanted });
  return { classic, kids, english, blocklist, scowl };
}

/** Maps the name of each generated file in data/ to its text. */
export function buildFiles() {
  const { classic, kids, english, blocklist, scowl } = buildLists();
  const neverSay = buildNeverSay({ kids, english });
  const familiar = buildFamiliar({ kids, neverSay });
  return {
    'classic@1.txt': formatPairs(classic),
    'kids@1.txt': formatPairs(kids),
    'english@1.txt': formatPairs(english),
    'blocklist@1.txt': formatLines([...blocklist].sort()),
    'familiar.txt': formatLines([...familiar].sort()),
    'never-say.txt': formatLines([...neverSay].sort()),
    'homophones.txt': formatLines(buildHomophones({ english }).sort()),
    'pictures.txt': formatPairs(buildPictures({ kids, neverSay })),
    'commonness.txt': formatPairs(buildCommonness({ scowl, kids, english, familiar })),
  };
}

function formatPairs(values) {
  // The default sort compares code units, so the order is the same in every locale.
  return formatLines([...values.keys()].sort().map((word) => `${word} ${values.get(word)}`));
}

function formatLines(lines) {
  return lines.map((line) => `${line}\n`).join('');
}
