import { badList } from '../../core/errors.js';
import { formatBytes, MAX_DICTIONARY_BYTES, MAX_DICTIONARY_WORDS } from '../../core/limits.js';
import { formatNumber } from '../../core/text.js';
import type { Level } from '../../core/word.js';
import type { Dictionary } from '../dictionary.js';
import { isCleanLevelFile, readCleanList } from './clean-list.js';
import { Collector } from './collector.js';
import { decodeText } from './decode.js';
import { readFlatList } from './flat-list.js';
import { readHunspellList } from './hunspell-list.js';
import { looksLikeJson, readJsonList } from './json-list.js';
import { findLevelColumns, readLevelColumns } from './level-columns.js';
import { findFirstLevel, readLevelList } from './level-list.js';
import { isLevelLine, trimLine } from './line-shapes.js';
import { findPairParser, readPairList } from './pair-list.js';
import { type Row, toRows } from './rows.js';
import { findTableHeader } from './table-header.js';
import { readTableList } from './table-list.js';

const SPREADSHEET = /\.[ct]sv$/i;
const HUNSPELL = /\.dic$/i;

export interface ListOptions {
  /** Names the list in messages. Its ending may tell what kind of file it is. */
  readonly source: string;
  /** For words that carry none. */
  readonly level?: Level;
  /** The name or the number of the column that holds the words. */
  readonly column?: string;
  /** What messages call the option that gives `column`. */
  readonly columnOption?: string;
}

export interface ListReading {
  readonly dictionary: Dictionary;
  /** What was skipped or left out, if anything was. */
  readonly notice: string | undefined;
  /** Whether saving the dictionary over its file would lose nothing. */
  readonly isOwnLayout: boolean;
}

/** The one reader of word lists. */
export function readList(bytes: Uint8Array, options: ListOptions): ListReading {
  const { source, level: defaultLevel = 1 } = options;
  checkSizeLimit(bytes.length, source);
  const { text, isUtf8 } = decodeText(Buffer.from(bytes), source);
  const clean =
    SPREADSHEET.test(source) || HUNSPELL.test(source)
      ? undefined
      : readCleanList(text, defaultLevel);
  const { dictionary, notice } = clean
    ? { dictionary: clean, notice: undefined }
    : readAnyLayout(text, new Collector(source, defaultLevel));
  checkWordLimit(dictionary, source);
  return {
    dictionary,
    notice,
    // Only a save asks, so a plain read is spared another pass over the text.
    get isOwnLayout() {
      return isUtf8 && notice === undefined && isCleanLevelFile(text);
    },
  };
}

export function checkWordLimit(dictionary: Dictionary, source: string): void {
  if (dictionary.size <= MAX_DICTIONARY_WORDS) return;
  const limit = formatNumber(MAX_DICTIONARY_WORDS);
  throw badList(`${source} is over the limit of ${limit} words. Use a shorter list.`);
}

/** Whether this is text with a level line, and so likely to be meant for WordLink. */
export function hasLevelLine(bytes: Buffer): boolean {
  try {
    const lines = decodeText(bytes, '').text.split('\n');
    return lines.some((line) => isLevelLine(trimLine(line)));
  } catch {
    return false;
  }
}

function readAnyLayout(text: string, collector: Collector): Omit<ListReading, 'isOwnLayout'> {
  if (HUNSPELL.test(collector.source)) readHunspellList(text, collector);
  else if (looksLikeJson(text)) readJsonList(text, collector);
  else readLines(text.split('\n'), collector);
  return collector.finish();
}

function readLines(lines: readonly string[], collector: Collector): void {
  const header = findTableHeader(lines, SPREADSHEET.test(collector.source));
  const levelColumns = findLevelColumns(lines);
  if (header !== undefined) readTableList(lines, header, collector);
  else if (levelColumns !== -1) readLevelColumns(lines, levelColumns, collector);
  else readTypedList(toRows(lines), collector);
}

function readTypedList(rows: readonly Row[], collector: Collector): void {
  const pairParser = findPairParser(rows);
  const firstLevel = pairParser === undefined ? findFirstLevel(rows) : -1;
  if (pairParser !== undefined) readPairList(rows, pairParser, collector);
  else if (firstLevel !== -1) readLevelList(rows, firstLevel, collector);
  else readFlatList(rows, collector);
}

export function checkSizeLimit(bytes: number, source: string): void {
  if (bytes <= MAX_DICTIONARY_BYTES) return;
  const limit = formatBytes(MAX_DICTIONARY_BYTES);
  throw badList(`${source} is over the limit of ${limit} for a dictionary. Use a shorter list.`);
}
