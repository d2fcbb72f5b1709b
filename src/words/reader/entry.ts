// What one entry says: a cell of a table, or a line of a typed list.
import { lazy } from '../../core/cache.js';
import { isLetters, isWord, normalise, withoutAccents } from '../../core/word.js';
import { bare, EMPHASIS, HEAD_CHARACTERS, withoutHtml, withoutMarker } from './marks.js';

const SHORT_WORD_CLASS = 'n|v|vb|vt|vi|adj|adv|prep|pron|conj|det|art|aux|num|int|interj|exclam';
const WORD_CLASS = new RegExp(
  `^\\(?(?:${SHORT_WORD_CLASS}|noun|verb|adjective|adverb|preposition|pronoun|conjunction|determiner|article|interjection|exclamation|number|numeral)\\.?\\)?$`,
  'i',
);
export const OPENS_WITH_WORD_CLASS = new RegExp(`^(?:${SHORT_WORD_CLASS})\\.`);
/** A pattern that ignores case takes several times as long to make. */
const IN_EITHER_CASE = `${SHORT_WORD_CLASS}|${SHORT_WORD_CLASS.toUpperCase()}|Adj|Adv`;

/** What may stand between a word and its meaning, its sound or its count. */
const explanation = lazy(
  () =>
    new RegExp(
      [
        // A colon, unless it is part of a web address.
        String.raw`:(?!//\w)(?=\s*\S)`,
        // A dash that is no hyphen, an arrow, a tab or an equals sign.
        String.raw`\s[-–—]+>?(?=\s|\p{L}+\s)|-\s|[–—/](?=\p{L}+\s\p{L})|[-=]>|[\t=→：]`,
        // A separator of the user's own, as Quizlet allows: "/////".
        String.raw`([-/\\|~@#$%^&*+<>;.])\1+(?=\s?[\p{L}\p{N}])|\s[~|]\s`,
        // The start of a bracket, a pronunciation or a part of speech.
        String.raw`(?=[(（](?!\p{L}+\)\p{L})|[[{]|\s[#<]|\s/\S|\s(?:${IN_EITHER_CASE})\.)`,
        // The start of another script, perhaps after a part of speech that has no dot.
        String.raw`(?=[\p{sc=Han}\p{sc=Hangul}]|\s(?:(?:${IN_EITHER_CASE})\s?)?(?!\p{sc=Latin})\p{L})`,
      ].join('|'),
      'u',
    ),
);

const LIST_SEPARATOR = /[,;\t](?: ?(?:and|or) (?=\S))?/;

/** "cat - a small pet" as the term and the rest, or undefined if nothing explains it. */
export function splitExplained(text: string): [term: string, rest: string] | undefined {
  const head = text.slice(0, HEAD_CHARACTERS);
  const emphasised = EMPHASIS.exec(head);
  if (emphasised !== null && /^:?\s+[^*_`\s]/.test(head.slice(emphasised[0].length))) {
    return [(emphasised[2] ?? '').replace(/:$/, ''), text.slice(emphasised[0].length).trim()];
  }
  const start = emphasised?.[0].length ?? 0;
  const mark = explanation().exec(head.slice(start));
  if (mark === null || start + mark.index === 0) return undefined;
  const end = start + mark.index;
  return [text.slice(0, end).trim(), text.slice(end + mark[0].length).trim()];
}

/** The entry's term in lower case and without accents, which may or may not be a word. */
export function termOf(entry: string): string {
  if (isLetters(entry)) return entry;
  if (/^ ?[A-Za-z][A-Za-z']{0,63}$/.test(entry)) return entry.trim().toLowerCase();
  const text = withoutMarker(withoutHtml(entry.slice(0, HEAD_CHARACTERS)).trim());
  const term = bare(splitExplained(text)?.[0] ?? text);
  // Text pasted from a PDF has ligatures, which NFKD takes apart.
  return normalise(withoutAccents(term, 'NFKD'));
}

/** The word of an entry, both those of "colour/color", or none. */
export function wordsIn(entry: string): string[] {
  const term = termOf(entry);
  if (isWord(term)) return [term];
  const spellings = term.split(/ ?\/ ?/);
  // A letter alone is an ending or an abbreviation, as in "cat/s" and "w/o".
  return spellings.every((word) => isWord(word) && word.length > 1) ? spellings : [];
}

export function holdsWord(entry: string): boolean {
  return wordsIn(entry).length > 0;
}

/** Each line of a cell is an entry, or else a list of them, such as "cat, dog, and zebra". */
export function entriesIn(cell: string): string[] {
  if (!/[,;\t\n<]/.test(cell)) return [cell];
  return withoutHtml(cell).split('\n').flatMap(entriesInLine);
}

function entriesInLine(line: string): string[] {
  const pieces = withoutMarker(line.trim()).split(LIST_SEPARATOR);
  // Once a meaning has begun, the commas are its own.
  const meaning = pieces.findIndex((piece) => /[^)\]]$/.test(splitExplained(piece)?.[1] ?? ''));
  const entries = pieces.slice(0, meaning + 1 || undefined).filter((piece) => piece !== '');
  const [first = '', second = first] = entries;
  return holdsWord(first) || (holdsWord(second) && kindOf(first) !== 'meaning') ? entries : [line];
}

/** A `phrase` might stand in a list of words, as "ice cream" or "don't" do. A `meaning` would not. */
export type Kind = 'blank' | 'word' | 'list' | 'number' | 'phrase' | 'meaning';

export function kindOf(cell: string): Kind {
  const text = cell.slice(0, HEAD_CHARACTERS).trim();
  if (!/[\p{L}\p{N}]/u.test(text)) return 'blank';
  if (isNumber(text)) return 'number';
  if (OPENS_WITH_WORD_CLASS.test(text) || /^\w+ \w+ \w.*$/.test(text)) return 'meaning';
  const entries = entriesIn(text);
  const words = entries.filter(holdsWord).length;
  if (entries.length === 1 && words === 1) return 'word';
  const isWordAboveMore = holdsWord(entries[0] ?? '') && !text.includes(',');
  if (isWordAboveMore || (words > 1 && 2 * words >= entries.length)) return 'list';
  const isShort = /^[\p{sc=Latin}\d'’.&:*-]+(?:[ /][\p{sc=Latin}\d'’.&:*-]+)?$/u.test(text);
  return isShort && !/^(?:an?|the|to|not|very)\s/i.test(text) ? 'phrase' : 'meaning';
}

export function isNumber(text: string): boolean {
  return /^[#("]?-?\d[\d.,]{0,30}(?:[eE][-+]?\d{1,3})?[%)"]?$/.test(text);
}

/** A spreadsheet may write 2 as 2.0, 2,00 or 2.00E+00. */
export function numberIn(text: string): number {
  const digits = text.replace(/[\s#()"]/g, '');
  return Number(digits.replace(/,(?=\d{3}(?:,|$))/g, '').replace(',', '.'));
}

export function isWordClass(text: string): boolean {
  return WORD_CLASS.test(text.trim());
}
