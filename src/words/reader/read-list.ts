// Reads a dictionary's words and levels. Each word that stands alone in the file is taken, or else
// counted as left out.
import { lazy } from '../../core/cache.js';
import { badList } from '../../core/errors.js';
import { isWord, type Level, normalise, withoutAccents } from '../../core/word.js';
import { Dictionary } from '../dictionary.js';
import { packWords } from '../packed-words.js';
import type { ListOptions } from './columns.js';
import { type Account, gather, MOST_SHOWN, type WordTaker } from './gather.js';
import { open } from './open.js';
import { sortRows } from './rows.js';
import { checkCount, type Table } from './table.js';

export interface DictionaryOptions extends ListOptions {
  /** For words that carry none. */
  readonly level?: Level;
  /** Whether a list with nothing in it is refused. An empty dictionary is no error. */
  readonly needsWords?: boolean;
}

export interface ListReading extends Account {
  readonly dictionary: Dictionary;
  /** The first few of the file. */
  readonly firstWords: readonly string[];
  /** Whether the method would surprise the user, so that it is told even if nothing was left out. */
  readonly isUnusual?: boolean;
  /** Whether saving the dictionary over its file would lose nothing. */
  readonly isOwnLayout?: boolean;
}

export function readList(bytes: Uint8Array, options: DictionaryOptions): ListReading {
  const { source, all } = options;
  const { text, tables } = open(bytes, source);
  const reading = (text && readPlainList(text, options)) || readTables(tables(), options);
  const { dictionary, method, shortfall, skipped } = reading;
  checkCount(dictionary.size, 'words', source);
  if (dictionary.size === 0 && shortfall !== undefined) {
    throw badList(`${source} gives no words ${method}; ${shortfall.replace(' more', '')}.`);
  }
  if (dictionary.size === 0 && (options.needsWords || skipped)) {
    const cause = skipped === undefined ? '' : ` of the letters a-z: ${skipped}`;
    throw badList(`${source} holds no words${cause}. Type them in as text, one on each line.`);
  }
  const isWhole = text !== undefined && !all && !skipped && !shortfall;
  return { ...reading, isOwnLayout: isWhole && isCleanLevelFile(text) };
}

/** We save only level lines, and words in small letters with spaces between them. */
const isCleanLevelFile = (text: string): boolean =>
  /^\s*(?:[12]|$)/.test(text) && !/[^a-z \n12]|[^\n][12]|[12] *[^ \n]/.test(text);

/** Big lists are nearly always as we save them, or a word a line, and this is many times quicker. */
function readPlainList(text: string, options: DictionaryOptions): ListReading | undefined {
  const { column, all, level = 1 } = options;
  // Below a line of one word, a line of two may be a phrase, and needs a closer look.
  const mayHavePhrases = text.includes(' ') && /^[a-z]+ *\n[a-z]/m.test(text);
  if (column || mayHavePhrases || (/[ 12]/.test(text) && !isCleanLevelFile(text))) return undefined;
  const words = packWords(all ? text.replace(/[12]/g, '') : text, level);
  const firstWords = [...new Set(text.slice(0, 4000).match(/[a-z]+/g))];
  const dictionary = words && new Dictionary(words);
  return dictionary && { dictionary, firstWords, method: 'as a list', leftOut: [] };
}

/** A term as the games have it. Text from a PDF has ligatures, which NFKD takes apart. */
function plainWord(term: string): string | undefined {
  if (isWord(term.toLowerCase())) return term.toLowerCase();
  const word = normalise(withoutAccents(term, 'NFKD'));
  return isWord(word) ? word : undefined;
}

function readTables(tables: readonly Table[], options: DictionaryOptions): ListReading {
  const { level: usual = 1 } = options;
  const words: Record<Level, string[]> = { 1: [], 2: [] };
  const finished = lazy(() => Dictionary.fromLevels(words[1], words[2]));
  const take: WordTaker['take'] = (word, level) => words[level?.() ?? usual].push(word);
  const has = (word: string): boolean => finished().packed().levelOf(word) !== undefined;
  const account = gather(tables, options, { wordOf: plainWord, take, has, mostNamed: MOST_SHOWN });
  const firstWords = [...new Set([words[1], words[2]].flatMap((all) => all.slice(0, 999)))];
  const isUnusual = tables.some(({ remark }) => remark);
  return { ...account, dictionary: finished(), firstWords, isUnusual };
}

/** Whether this is text with a level line, and so likely to be one of ours. */
export function hasLevelLine(bytes: Uint8Array): boolean {
  try {
    const { text = '', tables } = open(bytes, '');
    if (/^[12]\n/.test(text)) return true;
    const rows = tables()[0]?.rows.filter(({ style }) => style !== 'comment') ?? [];
    return sortRows({ kind: 'lines', rows }).levelLines.length > 0;
  } catch {
    return false;
  }
}
