// Finds the table in a tree of values from JSON or YAML.
import { badList } from '../../../core/errors.js';
import { isJsonObject, type JsonObject } from '../../../core/json.js';
import { listOf, quote } from '../../../core/text.js';
import { holdsWord, isWordClass } from '../entry.js';
import {
  isDetailHeading,
  isGroupName,
  isLanguage,
  isLevelHeading,
  parseLevelTitle,
  wordColumnsIn,
} from '../headings.js';
import { checkCount, isFilled, isMostly, type Row, sample, type Table } from '../table.js';

const DEEPEST = 12;
const MOST_KEYS_IN_A_RECORD = 50;
const SHORTEST_PLAIN_GROUP = 8;
const CHOICES_SHOWN = 5;
const ABOUT_THE_FILE = /^[_$]|^(?:meta|metadata|info|about|tags|sources?|authors?|licen[cs]e)$/i;
const GRADED_GROUP = /^(?:easy|medium|hard|common|rare|data|items|list|[a-z])$|[^a-z]|[^s]s$/i;

export interface TreeOptions {
  readonly source: string;
  readonly column?: string;
  readonly columnOption: string;
}

type Member = readonly [key: string, value: unknown];

export function openTree(root: unknown, options: TreeOptions): Table[] {
  const named = new NamedWords(options);
  named.search(root, '', 0);
  if (named.isFound) return [named.table()];
  const tables = tablesIn(root, undefined, 0, options);
  checkCount(tables.length, 'tables', options.source);
  return tables;
}

/** Gathers what stands under a key such as "word", at any depth, with the level beside or above. */
class NamedWords {
  isFound = false;
  private readonly rows: Row[] = [];
  private key = 'word';
  private hasOtherKeys = false;
  /** Records repeat their keys, and telling what a key names is the slow part. */
  private readonly keyings = new Map<string, { word?: string; level?: string }>();

  constructor(private readonly options: TreeOptions) {}

  search(value: unknown, level: string, depth: number): void {
    if (depth > DEEPEST || !isContainer(value)) return;
    if (!isJsonObject(value)) {
      for (const item of value) {
        if (isContainer(item)) this.search(item, level, depth + 1);
        else if (depth === 0) this.take(item, level, depth);
      }
      return;
    }
    const keys = Object.keys(value);
    const keying = this.keyingOf(keys);
    const ownLevel = keying.level === undefined ? level : cellOf(value[keying.level]);
    if (keying.word !== undefined && this.namesWords(value, keying.word, depth)) {
      this.isFound = true;
      this.key = keying.word;
      this.hasOtherKeys ||= keys.length > (keying.level === undefined ? 1 : 2);
      this.take(value[keying.word], ownLevel, depth);
    } else if (depth > 0 || !isGlossary(value)) {
      for (const key of keys) {
        if (!isContainer(value[key]) || ABOUT_THE_FILE.test(key)) continue;
        this.search(value[key], parseLevelTitle(key)?.level ?? ownLevel, depth + 1);
      }
    }
  }

  table(): Table {
    const { key, rows, hasOtherKeys, options } = this;
    // A column that was asked for keeps its name, so that it is found again.
    const heading = { line: 0, cells: [options.column ?? 'word', 'level'] };
    const remark = hasOtherKeys ? `from the key ${quote(key)}` : undefined;
    return { rows: [heading as Row].concat(rows), heading: 'certain', remark };
  }

  /** In a dictionary keyed by word, "word" and "term" are two of the words. */
  private namesWords(record: JsonObject, key: string, depth: number): boolean {
    const value = record[key];
    if (!Array.isArray(value)) return !isContainer(value) && (depth > 0 || this.isRecord(record));
    return isMostly(sample(value), (item) => !isContainer(item));
  }

  private isRecord(record: JsonObject): boolean {
    const keys = Object.keys(record);
    return keys.filter((key) => !isDetailHeading(key) && !isLevelHeading(key)).length === 1;
  }

  private take(value: unknown, level: string, depth: number): void {
    if (Array.isArray(value) && depth < DEEPEST) {
      for (const item of value) this.take(item, level, depth + 1);
    } else {
      const row = { line: 0, cells: [cellOf(value), level] };
      checkCount(this.rows.push(row), 'lines', this.options.source);
    }
  }

  private keyingOf(keys: readonly string[]): { word?: string; level?: string } {
    if (keys.length > MOST_KEYS_IN_A_RECORD) return {};
    const signature = keys.join('\n');
    const known = this.keyings.get(signature);
    if (known !== undefined) return known;
    checkCount(this.keyings.size, 'tables', this.options.source);
    const column = this.options.column?.toLowerCase();
    const word =
      column === undefined
        ? keys[wordColumnsIn(keys)[0] ?? -1]
        : keys.find((key) => key.toLowerCase() === column && !/^\d+$/.test(key));
    const keying = { word, level: keys.find(isLevelHeading) };
    this.keyings.set(signature, keying);
    return keying;
  }
}

/** Many words as keys: whatever is below them explains them. */
function isGlossary(object: JsonObject): boolean {
  const keys = Object.keys(object);
  const values = sample(keys).map((key) => object[key]);
  const hasWordKey = (value: unknown): boolean => /"(?:head)?words?":/i.test(shallowText(value));
  return (
    keys.length > MOST_KEYS_IN_A_RECORD &&
    isMostly(sample(keys), holdsWord) &&
    !values.some(hasWordKey)
  );
}

function shallowText(value: unknown): string {
  const first: unknown = Array.isArray(value) ? value[0] : value;
  return isJsonObject(first) ? `"${Object.keys(first).join('":"')}":` : '';
}

function tablesIn(
  value: unknown,
  level: string | undefined,
  depth: number,
  options: TreeOptions,
): Table[] {
  const levelLines = level === undefined ? [] : [{ line: 0, level }];
  if (!isJsonObject(value)) {
    const items: readonly unknown[] = Array.isArray(value) ? value : [value];
    checkCount(items.length, 'lines', options.source);
    const groups = sample(items).every(isGroupOfWords) && depth < DEEPEST && items.length > 0;
    if (!groups) return [{ ...tableOfItems(items, options), levelLines }];
    checkCount(items.length, 'tables', options.source);
    return items.flatMap((item) => tablesIn(item, level, depth + 1, options));
  }
  const members = membersOf(value, options);
  const inner = members.filter(([key, item]) => isContainer(item) && !ABOUT_THE_FILE.test(key));
  const keys = inner.map(([key]) => key);
  const isNumberedRecords =
    inner.length > 1 && inner.every(([key, item]) => /^\d+$/.test(key) && isJsonObject(item));
  if (isNumberedRecords)
    return tablesIn(
      inner.map(([, item]) => item),
      level,
      depth + 1,
      options,
    );
  if (depth >= DEEPEST || !areGroups(inner, members.length, options)) {
    return [{ ...tableOfKeys(members), levelLines }];
  }
  checkCount(inner.length, 'tables', options.source);
  const areLevels = keys.every((key) => key === '1' || key === '2');
  return inner.flatMap(([key, item]) => {
    const ownLevel = areLevels ? key : (parseLevelTitle(key)?.level ?? level);
    const tables = tablesIn(item, ownLevel, depth + 1, options);
    const remark = members.length > inner.length ? `from the key ${quote(key)}` : undefined;
    return tables.map((table) => ({ remark, ...table }));
  });
}

function tableOfKeys(members: readonly Member[]): Table {
  const first = members[0]?.[1];
  const levelKey = isJsonObject(first)
    ? Object.keys(first).slice(0, MOST_KEYS_IN_A_RECORD).find(isLevelHeading)
    : undefined;
  const rows = members.map(([key, item]): Row => {
    const value = levelKey !== undefined && isJsonObject(item) ? item[levelKey] : item;
    return { line: 0, cells: [key, cellOf(value)] };
  });
  if (levelKey === undefined) return { rows, heading: 'none', shape: 'cards' };
  return { rows: [{ line: 0, cells: ['key', levelKey] }, ...rows], heading: 'certain' };
}

function membersOf(object: JsonObject, { source }: TreeOptions): Member[] {
  const keys = Object.keys(object);
  checkCount(keys.length, 'lines', source);
  return keys.map((key) => [key, object[key]]);
}

/** Whether the keys name groups of words. If not, they are the words. */
function areGroups(inner: readonly Member[], keyCount: number, options: TreeOptions): boolean {
  if (inner.length === 0 || keyCount - inner.length > MOST_KEYS_IN_A_RECORD) return false;
  const seen = sample(inner);
  if (inner.length === 1) return keyCount > 1 || !isMeanings(seen[0]?.[1]);
  if (/^\d+$/.test(options.column ?? '')) return false;
  const keys = seen.map(([key]) => key);
  const isGroupKey = (key: string): boolean =>
    isGroupName(key) || isWordClass(key) || GRADED_GROUP.test(key);
  const areLanguages = keys.filter(isLanguage).length > 1;
  if (!areLanguages && isMostly(keys, isGroupKey))
    return !isMostly(seen, ([, item]) => isMeanings(item));
  if (!isMostly(seen, ([, item]) => isWordList(item))) return keyCount > inner.length;
  const isLong = ([, item]: Member): boolean =>
    Array.isArray(item) && item.length >= Math.max(inner.length, SHORTEST_PLAIN_GROUP);
  if (!areLanguages && (keyCount > inner.length || isMostly(seen, isLong))) return true;
  const shown = listOf(
    keys.slice(0, CHOICES_SHOWN).map((key) => quote(key)),
    'and',
  );
  throw badList(
    `${options.source} has lists of words under keys such as ${shown}, so either could be the words. Give ${options.columnOption} 1 for the keys, 2 for all the lists, or the name of one list.`,
  );
}

function isWordList(value: unknown): boolean {
  return (
    Array.isArray(value) &&
    isMostly(sample(value), (item) => typeof item === 'string' && holdsWord(item))
  );
}

/** The senses of a word, or a record of its details. */
function isMeanings(value: unknown): boolean {
  if (isJsonObject(value)) return isMostly(sample(Object.keys(value)), isDetailHeading);
  if (!Array.isArray(value)) return false;
  const isSentence = (item: unknown): boolean =>
    typeof item === 'string' && /^\S+ \S+ \S/.test(item);
  return isMostly(
    sample(value),
    (item) => isSentence(item) || (isJsonObject(item) && Object.keys(item).every(isDetailHeading)),
  );
}

/** Such as `{"animals": ["cat", "dog"]}` among others like it. */
function isGroupOfWords(value: unknown): boolean {
  if (!isJsonObject(value)) return false;
  const [only, other] = Object.keys(value);
  return only !== undefined && other === undefined && isWordList(value[only]);
}

function tableOfItems(items: readonly unknown[], { source }: TreeOptions): Table {
  const seen = sample(items);
  const records = seen.filter(isJsonObject);
  const keys = [...new Set(records.flatMap((record) => Object.keys(record)))];
  const toRows = (cellsOf: (item: unknown) => string[]): Row[] =>
    items
      .map((item) => ({ line: 0, cells: cellsOf(item) }))
      .filter(({ cells }) => cells.some(isFilled));
  if (
    2 * records.length > seen.length &&
    !records.every((record) => Object.keys(record).length === 1 && keys.length > 1)
  ) {
    const names = keys.slice(0, MOST_KEYS_IN_A_RECORD);
    checkCount(names.length * items.length, 'cells', source);
    const rows = toRows((item) =>
      isJsonObject(item) ? names.map((key) => cellOf(item[key])) : [],
    );
    return {
      rows: [{ line: 0, cells: names } as Row].concat(rows),
      heading: 'certain',
      shape: 'cards',
    };
  }
  if (isMostly(seen, Array.isArray)) {
    return { rows: toRows((item) => [item].flat(2).map(cellOf)), heading: 'possible' };
  }
  // In YAML, "- cat: a small pet" is an object of one key.
  const cellsOf = (item: unknown): string[] =>
    isJsonObject(item) ? (Object.entries(item)[0]?.map(cellOf) ?? []) : [cellOf(item)];
  return { rows: toRows(cellsOf), heading: 'none', shape: records.length > 0 ? 'cards' : 'list' };
}

function isContainer(value: unknown): value is JsonObject | readonly unknown[] {
  return typeof value === 'object' && value !== null;
}

/** Only text can be a word: JSON's `true` and `null` are not. */
function cellOf(value: unknown): string {
  if (typeof value === 'string') return value;
  if (typeof value === 'number') return String(value);
  if (value === null || value === undefined) return '';
  if (typeof value === 'boolean') return `(${String(value)})`;
  const isTexts = Array.isArray(value) && value.every((item) => typeof item === 'string');
  return isTexts ? value.join('\n') : '(nested data)';
}
