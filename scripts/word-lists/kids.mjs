// Builds the kids list.
import { sForm } from './inflections.mjs';
import { daleChall, readWords, spache } from './sources.mjs';

/** Maps each word of kids to its level. No word of `unwanted` gets in. */
export function buildKids({ scowl, classic, unwanted }) {
  const omitted = readWords('kids-omitted');
  const isWanted = (word) => word.length > 1 && !unwanted.has(word) && !omitted.has(word);
  const listed = [...listedLevels(scowl, classic)].filter(([word]) => isWanted(word));

  const unnatural = readWords('unnatural-s-forms');
  const levels = new Map(listed);
  for (const [word, level] of listed) {
    const form = sForm(word);
    // SCOWL vouches for the spelling only: it also has sillies and wolfs.
    if (scowl.has(form) && isWanted(form) && !unnatural.has(form)) keepLower(levels, form, level);
  }
  return levels;
}

function listedLevels(scowl, classic) {
  const inScowl = (words) => words.filter((word) => scowl.has(word));
  // Each source overrides those before it.
  const sources = [
    [inScowl(daleChall), 2],
    [inScowl(spache), 1],
    [readWords('kids-level-2'), 2],
    [readWords('kids-level-1'), 1],
  ];
  const levels = new Map();
  for (const [words, level] of sources) {
    for (const word of words) levels.set(word, level);
  }
  for (const [word, level] of classic) keepLower(levels, word, level);
  return levels;
}

function keepLower(levels, word, level) {
  levels.set(word, Math.min(level, levels.get(word) ?? level));
}
