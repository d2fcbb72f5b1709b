// The one reader of word lists. It opens the container into tables (open/), chooses where the
// words are (choose.ts), takes them (collector.ts), and says what it took (account.ts).
import { badList } from '../../core/errors.js';
import { formatBytes, MAX_DICTIONARY_BYTES, MAX_DICTIONARY_WORDS } from '../../core/limits.js';
import { countOf, formatNumber } from '../../core/text.js';
import type { Level } from '../../core/word.js';
import { Dictionary } from '../dictionary.js';
import { packWords } from '../packing.js';
import { MOST_SHOWN } from './account.js';
import { choose } from './choose.js';
import { collect, type CollectorOptions, type Harvest } from './collector.js';
import { decodeText } from './decode.js';
import { isArchive } from './open/archive.js';
import { HUNSPELL, openArchive, openTextFile, SPREADSHEET } from './open/index.js';
import { isLevelLine } from './open/level-lines.js';
import { trimLine } from './open/typed.js';
import { linesOf, overLimit, type Table } from './table.js';

const SEARCHED_FOR_FIRST_WORDS = 1000;
/** We save several words a line, so a level with more lines than one starts with a full line. */
const AS_SAVED = /^[12]\n(?:[a-z]+ ){2}|^1\n(?:[a-z ]+\n)?2\n(?:(?:[a-z]+ ){2}|[a-z ]*\n?$)/;

export interface ListOptions {
  /** Names the list in messages. Its ending may tell what kind of file it is. */
  readonly source: string;
  /** For words that carry none. */
  readonly level?: Level;
  /** The name or the number of the column that holds the words. */
  readonly column?: string;
  /** How a message starts to ask for `column`. */
  readonly askForColumn?: string;
}

export interface ListReading extends Harvest {
  /** Whether saving the dictionary over its file would lose nothing. */
  readonly isOwnLayout: boolean;
}

export function readList(bytes: Uint8Array, given: ListOptions): ListReading {
  const { source, column, level = 1, askForColumn = 'Give the column' } = given;
  const options = { source, column, level, askForColumn };
  checkSizeLimit(bytes.length, source);
  const decoded = isArchive(bytes) ? undefined : decodeText(bytes, source);
  const readTables = (tables: readonly Table[]): Harvest =>
    collect(tables, choose(tables, options), options);
  const harvest =
    decoded === undefined
      ? readTables(openArchive(bytes, source))
      : (readCleanList(decoded.text, options) ?? readTables(openTextFile(decoded.text, options)));
  checkWordLimit(harvest.dictionary, source);
  return {
    ...harvest,
    // Only a save asks, so a plain read is spared another pass over the text.
    get isOwnLayout() {
      const isWhole = harvest.notice === undefined && !harvest.hadToChoose;
      return decoded?.isUtf8 === true && isWhole && isCleanLevelFile(decoded.text);
    },
  };
}

/** `3 words from column 1 of 2: cat, dog, zebra` */
export function describeReading({ dictionary, method, firstWords }: ListReading): string {
  const more = dictionary.size > firstWords.length ? ', ...' : '';
  const words = firstWords.length > 0 ? `: ${firstWords.join(', ')}${more}` : '';
  return `${countOf(dictionary.size, 'word')} ${method}${words}`;
}

export function checkWordLimit(dictionary: Dictionary, source: string): void {
  if (dictionary.size <= MAX_DICTIONARY_WORDS) return;
  throw overLimit(source, `${formatNumber(MAX_DICTIONARY_WORDS)} words`);
}

export function checkSizeLimit(bytes: number, source: string): void {
  if (bytes <= MAX_DICTIONARY_BYTES) return;
  const limit = formatBytes(MAX_DICTIONARY_BYTES);
  throw badList(`${source} is over the limit of ${limit} for a dictionary. Use a shorter list.`);
}

/** Whether this is text with a level line, and so likely to be one of ours. */
export function hasLevelLine(bytes: Uint8Array): boolean {
  try {
    const { text } = decodeText(bytes, '');
    if (/^[12]\n/.test(text)) return true;
    const isLevel = (line: string): boolean => !line.startsWith('#') && isLevelLine(line);
    return linesOf(text).some((line) => isLevel(trimLine(line.text)));
  } catch {
    return false;
  }
}

/** Whether the text has only level lines and lower-case words, as the files that we save do. */
function isCleanLevelFile(text: string): boolean {
  const startsWithLevel = /^[ \n]*$|^\n*[12] *(?:\n|$)/.test(text);
  return startsWithLevel && !/[^a-z \n12]|[^\n][12]|[12] *[^ \n]/.test(text);
}

/**
 * Reads a lower-case word a line, or a file as we save it, and gives undefined for any other text.
 * Big lists are nearly always clean, and this takes a fraction of the time of the three steps.
 */
function readCleanList(
  text: string,
  { source, column, level }: CollectorOptions,
): Harvest | undefined {
  if (column !== undefined || SPREADSHEET.test(source) || HUNSPELL.test(source)) return undefined;
  const isWordALine = !text.includes(' ') && !text.includes('1') && !text.includes('2');
  const isAsSaved = AS_SAVED.test(text) && isCleanLevelFile(text);
  const words = isWordALine || isAsSaved ? packWords(text, level) : undefined;
  if (words === undefined) return undefined;
  const top = text.slice(0, SEARCHED_FOR_FIRST_WORDS).match(/[a-z]+/g);
  return {
    dictionary: new Dictionary(words),
    firstWords: [...new Set(top)].slice(0, MOST_SHOWN),
    method: isAsSaved ? 'as a list with level lines' : 'as a list',
    hadToChoose: false,
    notice: undefined,
  };
}
