export const MIN_WORD_LENGTH = 3;
export const DEFAULT_SECONDS = 180;
/** A word of the least length counts only this long after the start, a word or a reset. */
export const SHORT_WORD_WINDOW_MS = 5000;
export const MAX_POINTS = 6;

export function pointsFor(word: string): number {
  if (word.length >= 7) return MAX_POINTS;
  if (word.length === 6) return 4;
  return word.length === 5 ? 2 : 1;
}

export function totalPoints(words: readonly { readonly word: string }[]): number {
  let total = 0;
  for (const { word } of words) total += pointsFor(word);
  return total;
}
