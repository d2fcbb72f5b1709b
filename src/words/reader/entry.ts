// What one entry says: a cell of a table, or a line of a typed list.
import { lazy } from '../../core/cache.js';
import { isLetters, isWord, normalise, withoutAccents } from '../../core/word.js';

/** A word and its marks fit in this, so no pattern needs to look further into an entry. */
export const HEAD_CHARACTERS = 200;

const BULLET = /^(?:[-*•◦‣·–—+>→\p{So}\p{Co}]\ufe0f?|\[[ xX]?\]|o\t)\s{0,200}/u;
const NUMBER =
  /^(?:\(?(?:\d{1,7}|(?:[a-zA-Z]|[ivxlc]{2,8}|[IVXLC]{2,8})(?=[.)]\s))[.)、](?!\d)|\d{1,7} ?[-–:](?!\d))\s*(?=\S)/;
const EMPHASIS = /^(\*{1,3}|_{1,3}|`)([^*_`\s][^*_`]{0,200})\1(?![*_`\p{L}])/u;
const QUOTED = /^["'“‘„«]{1,3}([^"“”„«»]*[^"“”„«»'’])["'”’“»]{1,3}$/;
const FOOTNOTE_OR_BLANK = /[\s*†‡¹²³_\p{So}]|\ufe0f/u;
const HTML = /<\/?[a-zA-Z][^<>]{0,200}>|&nbsp;|\[sound:[^[\]]{0,200}\]/g;
const HTML_BREAK = /^<\/?(?:br|div|p|li)\b/i;

const SHORT_WORD_CLASS = 'n|v|vb|vt|vi|adj|adv|prep|pron|conj|det|art|aux|num|int|interj|exclam';
const WORD_CLASS = new RegExp(
  `^\\(?(?:${SHORT_WORD_CLASS}|noun|verb|adjective|adverb|preposition|pronoun|conjunction|determiner|article|interjection|exclamation|number|numeral)\\.?\\)?$`,
  'i',
);
const OPENS_WITH_WORD_CLASS = new RegExp(`^(?:${SHORT_WORD_CLASS})\\.`);

/** What may stand between a word and its meaning, its sound or its count. It is slow to make. */
const explanation = lazy(
  () =>
    new RegExp(
      [
        String.raw`:(?!//\w)(?=\s*\S)`,
        String.raw`\s[-–—]+>?(?=\s|\p{L}+\s)|-\s|[–—/](?=\p{L}+\s)|[-=]>|[\t=→：]`,
        // A separator of the user's own, as Quizlet allows: "/////".
        String.raw`([-/\\|~@#$%^&*+<>;.])\1+(?=\s?[\p{L}\p{N}])|\s[~|]\s`,
        // The text that follows these is kept whole.
        String.raw`(?=[(（](?!\p{L}+\)\p{L})|[[{]|\s[#<]|\s/\S|\s(?:${SHORT_WORD_CLASS})\.|[\p{sc=Han}\p{sc=Hangul}])`,
      ].join('|'),
      'iu',
    ),
);

const MEANING_OPENER = /^(?:an?|the|to|not|very)\s/i;
const LIST_SEPARATOR = /[,;\t\n](?: ?and (?=\S))?/;

/** Without a bullet or a number before it. */
export function withoutMarker(text: string): string {
  if (NUMBER.test(text)) return text.replace(NUMBER, '');
  if (EMPHASIS.test(text)) return text;
  const rest = text.replace(BULLET, '');
  return EMPHASIS.test(rest) ? rest : rest.replace(BULLET, '');
}

export function isNumbered(text: string): boolean {
  return NUMBER.test(text);
}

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

/** Without quotes or emphasis round it, or a footnote's mark or a blank to write in after it. */
export function bare(text: string): string {
  const plain = text.trim().replace(EMPHASIS, '$2');
  let end = plain.length;
  while (end > 0 && FOOTNOTE_OR_BLANK.test(plain.charAt(end - 1))) end--;
  const unmarked = plain.slice(0, end);
  return QUOTED.exec(unmarked)?.[1]?.trim() ?? unmarked;
}

/** Flash cards and Markdown tables may hold HTML. */
export function withoutHtml(text: string): string {
  return text.replace(HTML, (tag) => (HTML_BREAK.test(tag) ? '\n' : tag === '&nbsp;' ? ' ' : ''));
}

/** The entry's term in lower case and without accents, which may or may not be a word. */
export function termOf(entry: string): string {
  if (isLetters(entry)) return entry;
  if (/^[A-Za-z']+[a-zA-Z]$/.test(entry) && !entry.startsWith("'")) return entry.toLowerCase();
  const text = withoutMarker(withoutHtml(entry.slice(0, HEAD_CHARACTERS)).trim());
  const [firstLine = ''] = text.split('\n', 1);
  // Text pasted from a PDF has ligatures, which NFKD takes apart.
  return normalise(withoutAccents(bare(splitExplained(firstLine)?.[0] ?? firstLine), 'NFKD'));
}

export function holdsWord(entry: string): boolean {
  return isWord(termOf(entry));
}

/** The entries of a cell such as "cat, dog, and zebra.", or else the cell itself. */
export function entriesIn(cell: string): string[] {
  if (isLetters(cell)) return [cell];
  const parts = withoutHtml(cell).split(LIST_SEPARATOR);
  const isExplained = !cell.includes('\n') && splitExplained(withoutMarker(parts[0] ?? ''));
  const entries = parts.filter((part) => part.trim() !== '');
  return isExplained || entries.length < 2 || !isRunOfTerms(entries) ? [cell] : entries;
}

function isRunOfTerms(entries: readonly string[]): boolean {
  const kinds = entries.slice(0, HEAD_CHARACTERS).map(kindOf);
  return !kinds.includes('meaning') && kinds.includes('word');
}

/** A `phrase` might stand in a list of words, as "ice cream" or "don't" do. A `meaning` would not. */
export type Kind = 'blank' | 'word' | 'number' | 'phrase' | 'meaning';

export function kindOf(cell: string): Kind {
  const text = cell.slice(0, HEAD_CHARACTERS).trim();
  if (!/[\p{L}\p{N}]/u.test(text)) return 'blank';
  if (isNumber(text)) return 'number';
  if (OPENS_WITH_WORD_CLASS.test(text) || /[,\n]/.test(text)) return 'meaning';
  if (holdsWord(text)) return 'word';
  const isShort = /^[\p{sc=Latin}\d'’.&:/*-]+(?: [\p{sc=Latin}\d'’.&:*-]+)?$/u.test(text);
  return isShort && !MEANING_OPENER.test(text) && !text.startsWith('/') ? 'phrase' : 'meaning';
}

export function isNumber(text: string): boolean {
  return /^[#("]?-?\d[\d.,]{0,30}(?:[eE][-+]?\d{1,3})?[%)"]?$/.test(text);
}

/** A spreadsheet may write 2 as 2.0, 2,00 or 2.00E+00. */
export function numberIn(text: string): number {
  const digits = text.replace(/[\s#()"]/g, '');
  return Number(
    /^\d+(?:,\d{3})+$/.test(digits) ? digits.replaceAll(',', '') : digits.replace(',', '.'),
  );
}

export function isWordClass(text: string): boolean {
  return WORD_CLASS.test(text.trim());
}

export function isCapitalised(text: string): boolean {
  return /^[\s"*_]{0,9}\p{Lu}/u.test(text);
}
