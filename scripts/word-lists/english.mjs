// Builds the english list.
import { readWords } from './sources.mjs';

const LARGEST_FAMILIAR_SIZE = 35;

/** Maps each word of english to its level. No word of `unwanted` gets in. */
export function buildEnglish({ scowl, kids, unwanted }) {
  const levels = new Map();
  for (const word of readWords('english-additions')) levels.set(word, 2);
  for (const [word, size] of scowl) levels.set(word, size <= LARGEST_FAMILIAR_SIZE ? 1 : 2);
  for (const word of kids.keys()) levels.set(word, 1);
  for (const word of unwanted) levels.delete(word);
  return levels;
}
