// Reads the week's words as they are written, such as "Monday", "don't" and "ice cream", with the
// sentences that the file gives for them.
import { UNDECODED } from '../../core/encoding.js';
import type { ListOptions } from './columns.js';
import { contentOf, HEAD, isWritten } from './entry.js';
import { type Account, gather, type WordTaker } from './gather.js';
import { checkCount } from './limits.js';
import { open } from './open.js';

/** No week's list has as many entries, so all that it does not ask are named. */
const MOST_NAMED = 100;

export interface WeekReading extends Account {
  /** In the order of the file, each once, and with straight apostrophes. */
  readonly words: readonly { word: string; sentence?: string }[];
}

export function readWeek(bytes: Uint8Array, options: ListOptions): WeekReading {
  const sentences = new Map<string, string | undefined>();
  const take: WordTaker['take'] = (word, _, rest = '', row) => {
    // A very long row is a list on one line, and a meaning may stand before the sentence.
    const cells = row && row.cells.length < HEAD ? row.cells : [];
    const beside = [rest, ...cells].flatMap((text) => text.split(/ [-–] (?=\p{Lu})/u));
    const sentence = sentences.get(word) ?? beside.find((text) => isSentenceOf(word, text));
    sentences.set(word, sentence?.trim().replace(/\s+/g, ' '));
    checkCount(sentences.size, 'words', options.source);
  };
  const taker = { wordOf, take, has: (word: string) => sentences.has(word), mostNamed: MOST_NAMED };
  const account = gather(open(bytes, options.source).tables(), options, taker);
  return { ...account, words: [...sentences].map(([word, sentence]) => ({ word, sentence })) };
}

const straighten = (text: string): string => text.replace(/[‘’ʼ]/g, "'").normalize('NFKC');

/** A phrase may be a heading, such as "Challenge words", so it must be short and in small letters. */
function wordOf(term: string): string | undefined {
  const parts = straighten(term.replace(/^(Mrs?|Ms|Dr)\.$/, '$1')).split(/\s+/);
  const word = parts.join(' ');
  const isPhrase = parts.length === 2 && word === word.toLowerCase();
  const isAsked = (parts.length === 1 || isPhrase) && parts.every(isWritten);
  return isAsked && !word.includes(UNDECODED) ? word : undefined;
}

/** A sentence has the word whole, where a meaning does not. The word's own entry is neither. */
function isSentenceOf(word: string, text: string): boolean {
  const [sentence, wanted] = [spacedWords(text.slice(0, 5 * HEAD)), spacedWords(word)];
  return sentence.includes(wanted) && !/word|list/.test(contentOf(text)) && sentence !== wanted;
}

function spacedWords(text: string): string {
  const plain = straighten(text).toLowerCase();
  return ` ${plain.match(/\p{L}+(?:['-]\p{L}+)*/gu)?.join(' ') ?? ''} `;
}
