// Tells running English from words with spaces between them.
import { isWordClass, splitExplained } from './entry.js';
import { HEAD_CHARACTERS, isCapitalised } from './marks.js';

const SMALL_WORD =
  /^(?:an?|the|to|of|in|on|at|for|with|from|by|and|or|that|which|these|this|is|are|was|each|your|our|you|we)$/;
const SENTENCE_END = /[.!?:]["'”’)*_]{0,3}$/;
const FEWEST_WORDS_IN_A_SENTENCE = 3;
const MOST_REPEATS_IN_A_LIST = 0.08;

export function tokensOf(text: string): string[] {
  return text.slice(0, HEAD_CHARACTERS).split(/\s+/);
}

export function hasSmallWord(text: string): boolean {
  return tokensOf(text.toLowerCase()).some((token, index) => index > 0 && SMALL_WORD.test(token));
}

export function endsSentence(text: string): boolean {
  return SENTENCE_END.test(text.slice(-HEAD_CHARACTERS));
}

/** It needs three words before any list or meaning, and two of: a capital, a small word, a full stop. */
export function isProse(text: string): boolean {
  const head = text.slice(0, HEAD_CHARACTERS);
  if (!head.includes(' ') || !(isCapitalised(head) || endsSentence(text))) return false;
  // A record has a tab or no space after its commas, and a list has single words between them.
  if (/[\t|]|^\S+\s\s|^[^,;]*[,;]\S|^[a-z]+[,;]|^[^\s,]+, [^\s,]+,/.test(head)) return false;
  if (/^\S+[,;]/.test(head) && !endsSentence(text)) return false;
  if (tokensOf(head).length < 2 * head.split(/[,;]/).length) return false;
  if (tokensOf(splitExplained(head)?.[0] ?? head).length < FEWEST_WORDS_IN_A_SENTENCE) return false;
  const hasCapital = isCapitalised(head) && / \p{Ll}/u.test(head);
  return [hasCapital, hasSmallWord(head), endsSentence(text)].filter(Boolean).length > 1;
}

/** Word gives each row a capital, so where most rows have one it takes a full stop to make a sentence. */
export function proseTest(texts: readonly string[]): (text: string) => boolean {
  const rows = texts.filter((text) => /^[A-Z][a-z]* [a-z ]+$/.test(text.slice(0, HEAD_CHARACTERS)));
  const needsStop = 2 * rows.length > texts.length && !repeatsSmallWords(rows);
  return (text) => isProse(text) && !isDefinition(text) && (!needsStop || endsSentence(text));
}

/** A list has each word once, where sentences and phrases keep using the same small ones. */
export function repeatsSmallWords(texts: readonly string[]): boolean {
  const tokens = texts.flatMap((text) => tokensOf(text.toLowerCase()));
  const small = tokens.filter((token) => SMALL_WORD.test(token));
  const repeats = small.length - new Set(small).size;
  return repeats > 1 && repeats > MOST_REPEATS_IN_A_LIST * tokens.length;
}

/** Each matches the start of a line in which only a space parts a word from what is said about it. */
const DEFINITIONS = [
  // A change of case: "GNU a big antelope", or "Gnu A big antelope".
  /^[A-Z]{2,} .*\p{Ll}|^\S+ (?:An?|The|To) \p{Ll}|^\p{Ll}+ \p{Lu}\p{Ll}* \p{Ll}.*\.$/u,
  // A grade, or the sounds of CMUdict: "gnu B2", or "gnu N UW1".
  /^\S+ +(?:[a-c][12]\b|(?:[a-z]{1,2} )*[a-z]{2}[012]\b)/i,
];

/**
 * Whether the line looks like "gnu a big antelope" or "gnu noun". One line proves nothing, so a
 * list is read as definitions only if most of its lines are such.
 */
export function isDefinition(text: string): boolean {
  const [word = '', second = '', third = '', fourth] = tokensOf(text.toLowerCase());
  if (second === '' || /[,;:]$/.test(word)) return false;
  if (DEFINITIONS.some((sign) => sign.test(text.slice(0, HEAD_CHARACTERS)))) return true;
  if (isWordClass(second) && !/^[a-z]{2,}$/.test(third)) return true;
  // With fewer words it is more likely a phrase, such as "face the music".
  const startsSentence = /^\p{Lu}\p{Ll}/u.test(text);
  return /^(?:an?|the|to)$/.test(second) && fourth !== undefined && !startsSentence;
}

/** A word and the rest of its line, if anything marks where the word ends. */
export function splitCard(text: string): [term: string, rest: string] | undefined {
  const explained = splitExplained(text);
  if (!isDefinition(explained?.[0] ?? text)) return explained;
  const space = text.search(/\s/);
  return [text.slice(0, space), text.slice(space).trim()];
}
