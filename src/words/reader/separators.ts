import { countWhere } from '../../core/arrays.js';
import { hasCommas, hasSpaces } from './line-shapes.js';

/** What stands between two words on a line. With `commas` or `none`, "ice cream" is one entry. */
export type Separator = 'none' | 'commas' | 'spaces';

const FEWEST_LINES_OF_A_COLUMN = 3;

export function splitEntries(text: string, separator: Separator): string[] {
  if (separator === 'none') return [text];
  if (separator === 'spaces') return text.split(/[\s,;]+/);
  // A list may be written as a sentence: "cat, dog, and zebra."
  return text.replace(/\.$/, '').split(/[,;\t](?: ?and (?=\S))?/);
}

/** Under level lines words have spaces between them, unless the lines plainly say otherwise. */
export function separatorUnderLevels(texts: readonly string[]): Separator {
  const withCommas = countWhere(texts, (text) => /[,;]/.test(text));
  const spaced = texts.filter((text) => hasSpaces(text) && !/[,;]/.test(text));
  if (withCommas > 0 && withCommas >= spaced.length) return 'commas';
  const singles = texts.length - withCommas - spaced.length;
  const isColumn = singles >= FEWEST_LINES_OF_A_COLUMN && singles > spaced.length;
  // Words added a line each below a saved line must not make that line look like a sentence.
  const hasSavedLine = spaced.some((text) => isRunOfWords(text) && text === text.toLowerCase());
  return isColumn && !hasSavedLine ? 'commas' : 'spaces';
}

/** Without level lines a list has a word a line, unless most of it says otherwise. */
export function separatorWithoutLevels(texts: readonly string[]): Separator {
  const withCommas = texts.filter(hasCommas);
  const spaced = texts.filter((text) => hasSpaces(text) && !hasCommas(text));
  const singles = texts.length - withCommas.length - spaced.length;
  const betweenCommas = withCommas.flatMap((text) => splitEntries(text, 'commas'));
  const wordsBetweenCommas = countWhere(betweenCommas, (entry) => /^\S+$/.test(entry.trim()));
  if (withCommas.length >= Math.max(spaced.length, 1) && wordsBetweenCommas >= singles) {
    return 'commas';
  }
  return spaced.length >= singles && spaced.some(isRunOfWords) ? 'spaces' : 'none';
}

/** More than a phrase such as "ice cream": three words, or two set in columns. */
function isRunOfWords(text: string): boolean {
  return /\s\s|\t/.test(text) || text.split(/\s/, 3).length === 3;
}
