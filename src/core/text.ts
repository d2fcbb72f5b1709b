import { characters } from './word.js';

const MAX_QUOTED_CHARACTERS = 70;

/** Control characters, line separators and the marks that reorder text. */
const UNSAFE = /[\p{Cc}\u2028\u2029\u200e\u200f\u202a-\u202e\u2066-\u2069]/gu;

/** Makes text from a user or a file safe to show at a terminal. */
export function escapeControls(text: string): string {
  return text.replace(UNSAFE, unicodeEscape);
}

export function unicodeEscape(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

export function truncate(text: string, width: number): string {
  if (text.length <= width) return text;
  const head = characters(text.slice(0, 2 * width + 1));
  return head.length <= width ? text : `${head.slice(0, width - 3).join('')}...`;
}

export function quote(text: string, width = MAX_QUOTED_CHARACTERS): string {
  return `"${escapeControls(truncate(text, width))}"`;
}

/** With commas between the thousands, in every locale. */
export function formatNumber(value: number): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function countOf(count: number, singular: string, plural = `${singular}s`): string {
  return `${formatNumber(count)} ${count === 1 ? singular : plural}`;
}

/** "a", "a or b", "a, b or c". */
export function listOf(items: readonly string[], conjunction: 'and' | 'or'): string {
  if (items.length < 2) return items.join('');
  return `${items.slice(0, -1).join(', ')} ${conjunction} ${items.slice(-1).join('')}`;
}

/** Text as one argument of a command that the user may paste into a shell. */
export function shellArgument(text: string): string {
  return /^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;
}
