import { HEAD_CHARACTERS, isCapitalised, isWordClass, splitExplained } from '../entry.js';
import { shareOf } from '../table.js';

// Tells running English from words with spaces between them.

const SMALL_WORD =
  /^(?:an?|the|to|of|in|on|at|for|with|from|by|and|or|that|which|these|this|is|are|was|each|your|our|you|we)$/;
const ARTICLE = /^(?:an?|the|to)$/;
/** The sounds of CMUdict: "AH0 B AE1 N D AH0 N". */
const PHONEME =
  /^(?:(?:a[aehowy]|e[hry]|i[hy]|o[wy]|u[hw])[012]?|[cdhjstz]h|ng|[bdfgklmnprstvwyz])$/i;
const TITLE = /\b(?:spelling|vocabulary|word list)\b|^\S+ (?:\S+ )?words$/i;
const MOST_WORDS_IN_A_TITLE = 6;
const SENTENCE_END = /[.!?:]["'”’)*_]{0,3}$/;
const FEWEST_WORDS_IN_PROSE = 3;
export const FEWEST_WORDS_IN_A_RUN = 3;
const SHORTEST_WRAPPED_LINE = 30;
/** A list of the commonest words has more small ones than any sentence. */
const MOST_SMALL_WORDS_IN_PROSE = 0.7;
const MOST_REPEATS_IN_A_LIST = 0.08;

export function isSmallWord(token: string): boolean {
  return SMALL_WORD.test(token);
}

/** In a run of words, what stands in round brackets is a remark. */
export function withoutBrackets(text: string): string {
  return text.replace(/\([^()]*\)/g, ' ');
}

export function tokensOf(text: string): string[] {
  return text.slice(0, HEAD_CHARACTERS).split(/\s+/);
}

/** A line in capitals throughout says no more by them than one in small letters. */
function unshouted(text: string): string {
  const head = text.slice(0, HEAD_CHARACTERS);
  return /\p{Ll}/u.test(head) ? head : head.toLowerCase();
}

export function isProse(text: string): boolean {
  if (!/^[\s"*_]{0,9}\p{L}/u.test(text) || /[\t|]|^\S+\s\s/.test(text)) return false;
  const tokens = tokensOf(unshouted(text));
  const clauses = text.slice(0, HEAD_CHARACTERS).split(/[,;]/);
  if (tokens.length < Math.max(FEWEST_WORDS_IN_PROSE, 2 * clauses.length)) return false;
  // A record has no space after its commas, and a list has single words between them.
  if (/^[^,;]*[,;]\S|^[^\s,]+, [^\s,]+,/.test(text)) return false;
  const term = splitExplained(text)?.[0];
  if (term !== undefined && tokensOf(term).length < FEWEST_WORDS_IN_PROSE) return false;
  const small = shareOf(tokens.slice(1), isSmallWord);
  const hasCapital = isCapitalised(unshouted(text));
  if (SENTENCE_END.test(text.slice(-HEAD_CHARACTERS))) return hasCapital || clauses.length === 1;
  return hasCapital && small > 0 && small < MOST_SMALL_WORDS_IN_PROSE && !isAlphabetical(tokens);
}

/** Such as "Our spelling words", in any letter case. */
export function namesAList(text: string): boolean {
  const tokens = tokensOf(text);
  const isShort = tokens.length > 1 && tokens.length <= MOST_WORDS_IN_A_TITLE;
  const couldBeSaved = !isCapitalised(text) && isAlphabetical(tokens);
  return isShort && !/[^\w' ]| {2}/.test(text) && TITLE.test(text) && !couldBeSaved;
}

/** Whether a line of prose may go on in the next. */
export function isUnfinishedProse(text: string): boolean {
  return text.length >= SHORTEST_WRAPPED_LINE && !SENTENCE_END.test(text.slice(-HEAD_CHARACTERS));
}

/** Whether only a space parts a word from what is plainly no more words: "GNU a big antelope". */
export function isDefinition(text: string): boolean {
  const plain = unshouted(text);
  const tokens = tokensOf(plain);
  const [word = '', second, third] = tokens;
  if (second === undefined || /[,;:]$/.test(word)) return false;
  const after = tokens.slice(1);
  const rest = after.join(' ');
  if (/^[A-Z]{2,}$/.test(word) && /\p{Ll}/u.test(rest)) return true;
  if (after.every((token) => PHONEME.test(token)) && /[ \d]/.test(rest)) return true;
  if (/^(?:[abcABC][12]$|(?!\p{sc=Latin})\p{L})/u.test(second)) return true;
  if (isWordClass(second) && (third === undefined || !/^[a-z]{2,}$/i.test(third))) return true;
  if (third === undefined || isAlphabetical(tokens)) return false;
  if (/^(?:An?|The|To)$/.test(second) && !isCapitalised(third)) return true;
  if (/^\S+\s\s/.test(plain) && ARTICLE.test(second)) return true;
  return !isCapitalised(word) && (ARTICLE.test(second) || (isCapitalised(second) && isProse(rest)));
}

/** A word and the rest of its line, if anything marks where the word ends. */
export function splitCard(text: string): [term: string, rest: string] | undefined {
  const explained = splitExplained(text);
  if (explained !== undefined && !isDefinition(explained[0])) return explained;
  if (!isDefinition(text)) return explained;
  const space = text.search(/\s/);
  return [text.slice(0, space), text.slice(space).trim()];
}

/** A list has each word once, where sentences and phrases keep using the same small ones. */
export function repeatsSmallWords(texts: readonly string[]): boolean {
  const tokens = texts.flatMap((text) => tokensOf(text.toLowerCase()));
  const small = tokens.filter(isSmallWord);
  const repeats = small.length - new Set(small).size;
  return repeats > 1 && repeats > MOST_REPEATS_IN_A_LIST * tokens.length;
}

export function isAlphabetical(tokens: readonly string[]): boolean {
  const words = tokens.map((token) => token.toLowerCase());
  return words.every((word, index) => word >= (words[index - 1] ?? ''));
}
