// Makes tables of the lists, records and keys in a tree of values from JSON or YAML.
import { isJsonObject, type JsonObject } from '../../../core/json-lines.js';
import { entriesIn, holdsWord } from '../entry.js';
import { isGroupName, parseLevelTitle } from '../groups.js';
import { isKnownHeading, roleOf, wordColumnsIn } from '../headings.js';
import { checkCount } from '../limits.js';
import { isMostly, sample, TOP_ROWS } from '../sample.js';
import { isFilled, type ReadOptions, type Row, type Table } from '../table.js';

const DEEPEST = 12;
/** An object with more is keyed by its words. */
const MOST_KEYS_IN_A_RECORD = 50;
const WORD_KEYS = 'word Word WORD words Words headword headWord term Term'.split(' ');
const LIST_KEY = /word|list|item|spelling|vocab/i;
const ABOUT_THE_FILE =
  /^[_$]|^(?:meta|metadata|info|about|title|tags|sources?|authors?|licen[cs]e)$/i;

export function openTree(root: unknown, { source, column = '' }: ReadOptions): Table[] {
  const tables: Table[] = [];
  const details: string[] = [];
  const add = (table: Table, level: string): void => {
    const levelLines = level === '' ? [] : [{ line: 0, level }];
    checkCount(table.rows.length, 'lines', source);
    checkCount(tables.push({ ...table, levelLines }), 'tables', source);
  };
  const visit = (value: unknown, name: string, level: string, depth: number): void => {
    const items = isJsonObject(value) && !isListOfRecords(value) ? undefined : itemsOf(value);
    if (items === undefined) visitObject(value as JsonObject, level, depth);
    else if (depth < DEEPEST && items.length > 0 && sample(items).every(isGroupOfLists)) {
      for (const item of items) visit(item, name, level, depth + 1);
    } else add(tableOfItems(items, name, source), level);
  };
  const visitObject = (object: JsonObject, outerLevel: string, depth: number): void => {
    const groups = new Set(depth < DEEPEST ? groupsOf(object) : []);
    if (groups.size === 0 || (groups.size > 1 && /^\d+$/.test(column))) {
      add(tableOfKeys(object), outerLevel);
      return;
    }
    const levelKey = Object.keys(object).find((key) => roleOf(key) === 'level' && !groups.has(key));
    const level = levelKey === undefined ? outerLevel : cellOf(object[levelKey]);
    const areLevels = [...groups].every((key) => key === '1' || key === '2');
    for (const [key, value] of Object.entries(object)) {
      const own = areLevels ? key : parseLevelTitle(key)?.level;
      if (groups.has(key)) visit(value, key, own ?? level, depth + 1);
      else details.push(cellOf(value), wordLikeKeys(isJsonObject(value) ? value : {}).join('\n'));
    }
    const keys = wordLikeKeys(object).filter((key) => groups.size > 1 || !groups.has(key));
    details.push(keys.join('\n'));
  };
  visit(root, '', '', 0);
  return [...tables, { rows: [], details }];
}

/** Listing a great many keys is slow, and several tests need them. */
const keyLists = new WeakMap<JsonObject, string[]>();
function keysOf(object: JsonObject): string[] {
  const keys = keyLists.get(object) ?? Object.keys(object);
  if (keys.length > MOST_KEYS_IN_A_RECORD) keyLists.set(object, keys);
  return keys;
}

function hasOwnWord(value: unknown): value is JsonObject {
  return isJsonObject(value) && WORD_KEYS.some((key) => typeof value[key] === 'string');
}

/** An object is a list if it is one record, or if its keys only number or name its records. */
function isListOfRecords(object: JsonObject): boolean {
  const keys = sample(keysOf(object));
  const isNumbered = (key: string): boolean =>
    keys.length > 1 && /^\d+$/.test(key) && isJsonObject(object[key]);
  if (hasOwnWord(object) && keys.every(isKnownHeading)) return true;
  return keys.length > 0 && keys.every((key) => isNumbered(key) || hasOwnWord(object[key]));
}

/** A record that only wraps another, as in `{"id": 1, "entry": {"word": "cat"}}`, gives way to it. */
function itemsOf(value: unknown): unknown[] {
  const isOne = !isJsonObject(value) || hasOwnWord(value);
  const outer: unknown[] = Array.isArray(value) ? value : isOne ? [value] : Object.values(value);
  const items = sample(outer).flat().some(isJsonObject) ? outer.flat() : outer;
  const innerOf = (item: unknown): JsonObject | undefined =>
    isJsonObject(item) && !hasOwnWord(item) ? Object.values(item).find(hasOwnWord) : undefined;
  return innerOf(items[0]) ? items.map((item) => ({ ...innerOf(item), wrapper: item })) : items;
}

/** Whether it has no word of its own, and either further records or nothing but lists. */
function isGroupOfLists(value: unknown): boolean {
  if (!isJsonObject(value) || hasOwnWord(value)) return false;
  const fields = Object.values(value);
  const hasRecords = fields.some((field) => Array.isArray(field) && field.some(isJsonObject));
  const isGroup = hasRecords || fields.every((field) => typeof field === 'object');
  return isGroup && groupsOf(value).length > 0;
}

/** The keys that have lists below them. None if the keys are the words: very many, or explained. */
function groupsOf(object: JsonObject): string[] {
  const keys = keysOf(object);
  if (keys.length > MOST_KEYS_IN_A_RECORD && isMostly(sample(keys), holdsWord)) return [];
  const isMeaning = (item: unknown): boolean => typeof item === 'string' && / .* /.test(item);
  const isExplained = (value: unknown): boolean => Array.isArray(value) && value.every(isMeaning);
  if (keys.length > 1 && isMostly(Object.values(object), isExplained)) return [];
  return keys.filter((key) => !ABOUT_THE_FILE.test(key) && holdsList(key, object[key], 0));
}

/** Whether words or records are listed somewhere below, other than as the details of one word. */
function holdsList(name: string, value: unknown, depth: number): boolean {
  const isDetail = (key: string): boolean => roleOf(key) === 'detail';
  const hasWord = (item: unknown): boolean => entriesIn(cellOf(item)).some(holdsWord);
  const isEntry = (item: unknown): boolean =>
    isJsonObject(item) ? !Object.keys(item).every(isDetail) : hasWord(item);
  if (!isJsonObject(value)) return Array.isArray(value) && value.slice(0, TOP_ROWS).some(isEntry);
  const keys = keysOf(value);
  if (keys.length > MOST_KEYS_IN_A_RECORD || isListOfRecords(value)) return true;
  if (roleOf(name) === 'word') return !isMostly(keys, isDetail);
  const areDetails = keys.some(isDetail) && !keys.some((key) => LIST_KEY.test(key));
  if (areDetails || depth >= DEEPEST) return false;
  return keys.some((key) => holdsList(key, value[key], depth + 1));
}

/** The keys that may be words before their meanings, rather than the names of fields. */
function wordLikeKeys(object: JsonObject): string[] {
  const explains = (value: unknown): boolean =>
    Array.isArray(value) || (typeof value === 'string' && value.includes(' '));
  const keys = Object.keys(object).filter((key) => explains(object[key]) && !isGroupName(key));
  return keys.filter((key) => !ABOUT_THE_FILE.test(key) && !isKnownHeading(key));
}

function tableOfKeys(object: JsonObject): Table {
  const keys = keysOf(object);
  const first = object[keys[0] ?? ''];
  const level = isJsonObject(first) && Object.keys(first).find((key) => roleOf(key) === 'level');
  const rows = keys.map((key): Row => {
    const value = object[key];
    const levels = level && isJsonObject(value) ? [cellOf(value[level])] : [];
    return { line: 0, cells: [key, ...levels, cellOf(value)] };
  });
  return { ...headedBy(level ? ['key', level] : [], rows), shape: 'cards' };
}

/** The key above a plain list is its heading, so that "words" is preferred to any other. */
function tableOfItems(items: readonly unknown[], name: string, source: string): Table {
  const rowsOf = (cellsOf: (item: unknown) => unknown[]): Row[] => {
    const rows = items.map((item) => ({ line: 0, cells: cellsOf(item).map(cellOf) }));
    return rows.filter(({ cells }) => cells.some(isFilled));
  };
  const seen = sample(items);
  const records = seen.filter(isJsonObject).map((record) => Object.keys(record));
  const keys = [...new Set(records.flat())].slice(0, MOST_KEYS_IN_A_RECORD);
  const [wordColumn] = wordColumnsIn(keys);
  // In YAML, "- cat: a small pet" is an object of one key.
  const areCards = keys.length > 1 && records.every(({ length }) => length === 1);
  if (!areCards && (wordColumn !== undefined || 2 * records.length > seen.length)) {
    checkCount(keys.length * items.length, 'cells', source);
    // A plain word may stand among the records, and a field that has no column goes after the last.
    const rows = rowsOf((item) => {
      const record = isJsonObject(item) ? item : { [keys[wordColumn ?? 0] ?? '']: item };
      const fields = keys.map((key) => record[key]);
      for (const key in record) if (!keys.includes(key)) fields.push(record[key]);
      return fields;
    });
    return { ...headedBy(keys, rows), shape: 'cards' };
  }
  if (isMostly(seen, Array.isArray) && roleOf(name) !== 'word') {
    return { rows: rowsOf((item) => [item].flat(2)), heading: 'possible' };
  }
  const rows = rowsOf((item) => (isJsonObject(item) ? Object.entries(item).flat() : [item]));
  return { ...headedBy([name], rows), shape: records.length > 0 ? 'cards' : 'list' };
}

function headedBy(cells: string[], rows: Row[]): Table {
  if (!cells.some(isFilled)) return { rows };
  return { rows: [{ line: 0, cells }, ...rows], heading: 'certain' };
}

/** Only text can be a word: JSON's `true` and `null` are not. A container gives its texts, a line each. */
function cellOf(value: unknown): string {
  if (typeof value === 'string' || typeof value === 'number') return String(value);
  if (typeof value === 'boolean') return `(${String(value)})`;
  // It may be of any depth, so it is walked without recursion.
  const values = [value];
  for (const outer of values) {
    if (typeof outer !== 'object') continue;
    for (const inner of Object.values(outer ?? {})) values.push(inner);
  }
  return values.filter((text) => typeof text === 'string').join('\n');
}
