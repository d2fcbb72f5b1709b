// Reads the week's words as they are written, such as "Monday", "don't" and "ice cream", with the
// sentences that the file gives for them. A grown-up is told what was read, and what may be mistyped.
import { badList, type Notify } from '../../core/errors.js';
import { countOf } from '../../core/text.js';
import { ENGLISH_1, loadBuiltIn } from '../built-ins.js';
import { isSayable, rarityOf } from '../child-words.js';
import type { Dictionary } from '../dictionary.js';
import { suggest } from '../speller.js';
import { isTypable, lettersOf, spellingOf, straighten, type WeekList } from '../written.js';
import type { ListOptions } from './columns.js';
import { contentOf, HEAD, isWritten, standingAlone } from './entry.js';
import { type Account, gather, listWords, MOST_WORDS_SHOWN, type WordTaker } from './gather.js';
import { checkCount, type Table } from './table.js';

/** No week's list has as many entries, so all that it does not ask are named. */
const MOST_NAMED = 100;

/** A longer text is a passage, which no child would sit through. */
const LONGEST_SENTENCE = 300;

/** Its words are in the order of the file, and have straight apostrophes. */
export type WeekReading = Account & WeekList;

export function readWeek(tables: readonly Table[], options: ListOptions): WeekReading {
  // Capitals decide no result, so "May" and "may" are one word, as it was first written.
  const words = new Map<string, string>();
  const sentences = new Map<string, string>();
  // The "please" of "Sit down, please." stands alone, but it has not been lost.
  const inSentences = new Set<string>();
  const take: WordTaker['take'] = (written, _, rest = '', row) => {
    const word = words.get(spellingOf(written)) ?? written;
    checkCount(words.set(spellingOf(word), word).size, 'words', options.source);
    // A very long row is a list on one line, and a meaning may stand before the sentence.
    const cells = row && row.cells.length < HEAD ? row.cells : [];
    const beside = [rest, ...cells].flatMap((text) => text.split(/ [-–] (?=\p{Lu})/u));
    const sentence = sentences.get(word) ?? beside.find((text) => isSentenceOf(word, text));
    if (sentence === undefined) return;
    sentences.set(word, sentence.replace(/[\s\p{Cc}]+/gu, ' ').trim());
    for (const part of standingAlone(sentence)) inSentences.add(spellingOf(part));
  };
  const has = (word: string): boolean =>
    words.has(spellingOf(word)) || inSentences.has(spellingOf(word));
  const taker = { wordOf, take, has, mostNamed: MOST_NAMED };
  const account = gather(tables, options, taker);
  return { ...account, words: [...words.values()], sentences: Object.fromEntries(sentences) };
}

/** A phrase may be a heading, such as "Challenge words", so it must be short and in small letters. */
function wordOf(term: string): string | undefined {
  const parts = straighten(term.replace(/^(Mrs?|Ms|Dr)\.$/, '$1').normalize('NFKC')).split(/\s+/);
  const word = parts.join(' ');
  const isPhrase = parts.length === 2 && word === word.toLowerCase();
  const isAsked = (parts.length === 1 || isPhrase) && parts.every(isWritten);
  return isAsked && isTypable(word) ? word : undefined;
}

/** A sentence has the word whole, where a meaning does not. The word's own entry is neither. */
function isSentenceOf(word: string, text: string): boolean {
  if (text.length > LONGEST_SENTENCE) return false;
  const [sentence, wanted] = [spacedWords(text), spacedWords(word)];
  return sentence.includes(wanted) && !/word|list/.test(contentOf(text)) && sentence !== wanted;
}

function spacedWords(text: string): string {
  const plain = straighten(text).normalize('NFKC').toLowerCase();
  return ` ${plain.match(/\p{L}+(?:['-]\p{L}+)*/gu)?.join(' ') ?? ''} `;
}

/** No dictionary has these, or contractions, and they are no mistakes. */
const TITLE_OR_CONTRACTION = /^(?:mr|mrs|ms|mx|dr|st|prof|rev|jr|sr)$|'/i;

/** `own` is the dictionary that the game uses. A list with no word is refused. */
export function checkWeek(
  tables: readonly Table[],
  options: ListOptions,
  own: Dictionary,
  notify: Notify,
): WeekList {
  const { source } = options;
  const { words, sentences, ...account } = readWeek(tables, options);
  const shown = (some: readonly string[]): string => listWords(some, some.length, MOST_WORDS_SHOWN);
  if (account.skipped !== undefined) notify(`${source}: ${account.skipped}.`);
  const shortfall = account.shortfall === undefined ? '' : `; ${account.shortfall}`;
  if (words.length === 0) {
    throw badList(`${source} holds no words${shortfall}. Type them in as text, one on each line.`);
  }
  notify(
    `${source}: took ${countOf(words.length, 'word')} ${account.method}: ${shown(words)}${shortfall}`,
  );
  const withSentence = Object.keys(sentences);
  if (withSentence.length > 0) notify(`${source}: has a sentence for ${shown(withSentence)}`);
  for (const notice of doubtSpellings(words, own)) notify(notice);
  return { words, sentences };
}

/** A notice for each word that neither `english` nor the user's dictionary has. */
function doubtSpellings(words: readonly string[], own: Dictionary): string[] {
  const known = loadBuiltIn(ENGLISH_1).extendedBy(own);
  const isKnown = (part: string): boolean =>
    TITLE_OR_CONTRACTION.test(part) || known.levelOf(lettersOf(part)) !== undefined;
  const unknown = words.filter((word) => !word.split(/[ -]/).every(isKnown));
  const candidates = unknown.length > 0 ? known.entries().map(({ word }) => word) : [];
  const rarity = (word: string): number => (isSayable(word) ? rarityOf(word, known) : Infinity);
  const mend = (part: string): string => {
    const [likely = part] = isKnown(part) ? [] : suggest(lettersOf(part), candidates, { rarity });
    if (!/^[A-Z]/.test(part)) return likely;
    // A word with a capital may be a name, and one with another first letter is then no help.
    const initial = part.charAt(0);
    return likely.startsWith(initial.toLowerCase()) ? initial + likely.slice(1) : part;
  };
  // Each search goes through the whole of English, so a long list has only its first few made.
  const notices = unknown.slice(0, MOST_WORDS_SHOWN).map((word) => {
    const likely = word.replace(/[^ -]+/g, mend);
    return `${word}: ${likely === word ? 'the dictionary lacks it. Check its spelling.' : `did you mean ${likely}?`}`;
  });
  const more = unknown.length - notices.length;
  return more > 0 ? [...notices, `The dictionary lacks ${countOf(more, 'more word')}.`] : notices;
}
