// The one reader of word lists. Its contract is that each word that stands alone in a file is taken,
// or else counted as left out. It opens the file into tables (open/), chooses where the words are
// (choose.ts), and takes those while it measures the rest (collector.ts, stand-alone.ts).
import { badList } from '../../core/errors.js';
import { countOf, formatNumber } from '../../core/text.js';
import { Dictionary } from '../dictionary.js';
import { packWords } from '../packed-words.js';
import { describeMethod, MOST_SHOWN, MOST_WORDS_SHOWN } from './account.js';
import { choose } from './choose.js';
import { Collector, type Harvest } from './collector.js';
import { decodeText } from './decode.js';
import { checkCount, checkSizeLimit } from './limits.js';
import { trimLine } from './marks.js';
import { isArchive } from './open/archive.js';
import { HUNSPELL, openArchive, openTextFile, SPREADSHEET } from './open/index.js';
import { isLevelLine } from './open/level-lines.js';
import { linesOf, type ReadOptions, type Table } from './table.js';

const SEARCHED_FOR_FIRST_WORDS = 4000;
/** We save several words a line, so a level with more lines than one starts with a full line. */
const AS_SAVED = /^[12]\n(?:[a-z]+ ){2}|^1\n(?:[a-z ]+\n)?2\n(?:(?:[a-z]+ ){2}|[a-z ]*\n?$)/;

export interface ListOptions extends Partial<ReadOptions> {
  readonly source: string;
  /** Whether a list with nothing in it is refused. An empty dictionary is no error. */
  readonly needsWords?: boolean;
}

interface Reading extends Harvest {
  /** How the file was read, to follow "took 3 words". */
  readonly method: string;
  /** Whether the method would surprise the user, so that it is told even if nothing was left out. */
  readonly isUnusual?: boolean;
}

export interface ListReading extends Reading {
  /** The count of the words left out, and how to get them. Undefined if there are none. */
  readonly shortfall: string | undefined;
  /** Whether saving the dictionary over its file would lose nothing. */
  readonly isOwnLayout: boolean;
}

export function readList(bytes: Uint8Array, given: ListOptions): ListReading {
  const { source, all, level = 1, advise = (option): string => `add --${option}` } = given;
  const options = { source, all, level, advise, column: all ? undefined : given.column };
  checkSizeLimit(bytes.length, source);
  const decoded = isArchive(bytes) ? undefined : decodeText(bytes, source);
  const open = (): Table[] =>
    decoded ? openTextFile(decoded.text, options) : openArchive(bytes, source);
  const reading = (decoded && readCleanList(decoded.text, options)) ?? readTables(open(), options);
  const { dictionary, method, leftOut, skipped } = reading;
  checkCount(dictionary.size, 'words', source);
  const count = `left out ${formatNumber(leftOut.length)}`;
  const remedy = `(${listWords(leftOut.slice(0, MOST_SHOWN), leftOut.length)}): ${advise('all')}`;
  if (dictionary.size === 0 && leftOut.length > 0) {
    throw badList(`${source} gives no words ${method}; ${count} ${remedy}.`);
  }
  if (dictionary.size === 0 && (given.needsWords || skipped)) {
    const cause = skipped === undefined ? '' : ` of the letters a-z: ${skipped}`;
    throw badList(`${source} holds no words${cause}. Type them in as text, one on each line.`);
  }
  return {
    ...reading,
    shortfall: leftOut.length > 0 ? `${count} more ${remedy}` : undefined,
    // Only a save asks, so a plain read is spared another pass over the text.
    get isOwnLayout() {
      const isWhole = skipped === undefined && leftOut.length === 0 && !all;
      return decoded?.isUtf8 === true && isWhole && isCleanLevelFile(decoded.text);
    },
  };
}

function readTables(tables: readonly Table[], options: ReadOptions): Reading {
  const choices = choose(tables, options);
  const method = options.all ? 'from the whole file' : describeMethod(choices);
  const collector = new Collector(options);
  for (const choice of choices) collector.read(choice);
  return { ...collector.finish(), method, isUnusual: tables.some(({ remark }) => remark) };
}

/** `3 words from column 1 of 2: cat, dog, zebra`. A longer list than `most` shows only its start. */
export function describeReading(reading: ListReading, most: number): string {
  const { size } = reading.dictionary;
  const shown = reading.firstWords.slice(0, size > most ? Math.min(most, MOST_SHOWN) : most);
  const words = shown.length > 0 ? `: ${listWords(shown, size)}` : '';
  return `${countOf(size, 'word')} ${reading.method}${words}`;
}

function listWords(shown: readonly string[], total: number): string {
  return shown.join(', ') + (total > shown.length ? ', ...' : '');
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
function readCleanList(text: string, options: ReadOptions): Reading | undefined {
  const { source, column, all, level } = options;
  if (column !== undefined || SPREADSHEET.test(source) || HUNSPELL.test(source)) return undefined;
  const isWordALine = !text.includes(' ') && !text.includes('1') && !text.includes('2');
  const isAsSaved = AS_SAVED.test(text) && isCleanLevelFile(text);
  if (!isWordALine && !isAsSaved) return undefined;
  const words = packWords(all ? text.replace(/[12]/g, '') : text, level);
  if (words === undefined) return undefined;
  const top = text.slice(0, SEARCHED_FOR_FIRST_WORDS).match(/[a-z]+/g);
  return {
    dictionary: new Dictionary(words),
    firstWords: [...new Set(top)].slice(0, MOST_WORDS_SHOWN),
    leftOut: [],
    skipped: undefined,
    method: isAsSaved && !all ? 'as a list with level lines' : 'as a list',
  };
}
