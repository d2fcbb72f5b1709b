import { distance } from 'fastest-levenshtein';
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

/** '"a", "b" and "c"'. */
export function quoteList(texts: readonly string[]): string {
  const quoted = texts.map((text) => quote(text));
  return listOf(quoted, 'and');
}

/** A path from a drive or a server, with nothing in it that a shell would run or take for a variable. */
const WINDOWS_PATH = /^(?:[a-z]:|\\\\[\w.-]+)\\(?:[^"$`]|\$\\)*$/i;

/**
 * Text as one argument of a command that the user may paste into a shell. Windows's cmd knows only
 * double quotes, so single quotes are used only for text that bash would expand inside double ones.
 */
export function shellArgument(text: string): string {
  if (/^[\w+=:./-][\w@+=:./-]*$/.test(text)) return text;
  // A backslash before the closing quote would escape it, unless it is doubled.
  if (WINDOWS_PATH.test(text)) return `"${text.replace(/\\$/, '\\\\')}"`;
  const isSafeInDoubleQuotes = !/["$`!]|\\\\|\\$/.test(text);
  return isSafeInDoubleQuotes ? `"${text}"` : `'${text.replaceAll("'", `'\\''`)}'`;
}

const SHORT_WORD_LETTERS = 3;

/** The candidate that `typed` most likely stands for, if any is near. The first wins a tie. */
export function nearest<T extends string>(
  typed: string,
  candidates: Iterable<T>,
  mostEdits = typed.length <= SHORT_WORD_LETTERS ? 1 : 2,
): T | undefined {
  let best: T | undefined;
  let fewestEdits = mostEdits + 1;
  for (const candidate of candidates) {
    if (Math.abs(candidate.length - typed.length) > mostEdits) continue;
    const edits = editsBetween(typed, candidate);
    if (edits < fewestEdits) [best, fewestEdits] = [candidate, edits];
  }
  return best;
}

/** Levenshtein counts two swapped letters as two edits. They are the likeliest slip, so here they cost least. */
function editsBetween(typed: string, candidate: string): number {
  const edits = distance(typed, candidate);
  return edits === 2 && differsBySwap(typed, candidate) ? 0.5 : edits;
}

function differsBySwap(typed: string, candidate: string): boolean {
  let at = 0;
  while (typed[at] === candidate[at]) at++;
  const swapped = typed.slice(0, at) + typed.charAt(at + 1) + typed.charAt(at);
  return swapped + typed.slice(at + 2) === candidate;
}

export function percent(share: number | null | undefined, suffix: string): string {
  return typeof share === 'number' ? `${Math.round(100 * share)}%${suffix}` : '';
}

/** Messages of which there may be a great many. The first few are kept, and the rest counted. */
export class FirstFew {
  count = 0;
  private readonly kept: string[] = [];

  constructor(private readonly most = 10) {}

  get isFull(): boolean {
    return this.count >= this.most;
  }

  add(line: string): void {
    if (!this.isFull) this.kept.push(line);
    this.count++;
  }

  /** `total` is for a caller that knows of more than it has added. */
  lines(total = this.count): string[] {
    const more = total - this.kept.length;
    return more > 0 ? [...this.kept, `and ${formatNumber(more)} more`] : this.kept;
  }
}

/** Lone surrogates and two non-characters, which XML cannot hold even as references. */
const NOT_IN_XML = /[\p{Cs}\ufffe\uffff]/gu;
const ENTITIES: Readonly<Record<string, string>> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
};

/** For XML and HTML, in text and in quoted attributes. */
export function escapeXml(text: string): string {
  return escapeControls(text)
    .replace(NOT_IN_XML, unicodeEscape)
    .replace(/[&<>"]/g, (character) => ENTITIES[character] ?? '');
}
