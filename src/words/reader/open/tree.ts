// Makes tables of the lists, records and keys in a tree of values from JSON or YAML.
import { badList } from '../../../core/errors.js';
import { isJsonObject, type JsonObject } from '../../../core/json.js';
import { listOf, quote } from '../../../core/text.js';
import type { ChoiceOptions } from '../choose.js';
import { holdsWord, isWordClass } from '../entry.js';
import {
  isDetailHeading,
  isGroupName,
  isLanguage,
  isLevelHeading,
  parseLevelTitle,
} from '../headings.js';
import {
  checkCount,
  isFilled,
  isMostly,
  type Row,
  sample,
  shareOf,
  type Table,
  TOP_ROWS,
} from '../table.js';
import {
  ABOUT_THE_FILE,
  cellOf,
  DEEPEST,
  findNamedWords,
  isContainer,
  MOST_KEYS_IN_A_RECORD,
} from './named-words.js';

const SHORTEST_PLAIN_GROUP = 8;
const CHOICES_SHOWN = 5;
/** A grade, a letter, a plural, or a name that is no word. */
const GRADED_GROUP = /^(?:easy|medium|hard|common|rare|data|items|list|[a-z])$|[^a-z]|[^s]s$/i;

type Member = readonly [key: string, value: unknown];

export function openTree(root: unknown, options: ChoiceOptions): Table[] {
  const named = findNamedWords(root, options);
  if (named !== undefined) return [named];
  const tables = tablesIn(root, undefined, 0, options);
  checkCount(tables.length, 'tables', options.source);
  return tables;
}

function tablesIn(
  value: unknown,
  level: string | undefined,
  depth: number,
  options: ChoiceOptions,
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
  if (isNumberedRecords) {
    const records = inner.map(([, item]) => item);
    return tablesIn(records, level, depth + 1, options);
  }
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

function membersOf(object: JsonObject, { source }: ChoiceOptions): Member[] {
  const keys = Object.keys(object);
  checkCount(keys.length, 'lines', source);
  return keys.map((key) => [key, object[key]]);
}

/** Whether the keys name groups of words. If not, they are the words. */
function areGroups(inner: readonly Member[], keyCount: number, options: ChoiceOptions): boolean {
  if (inner.length === 0 || keyCount - inner.length > MOST_KEYS_IN_A_RECORD) return false;
  const seen = sample(inner);
  if (inner.length === 1) return keyCount > 1 || !isMeanings(seen[0]?.[1]);
  if (/^\d+$/.test(options.column ?? '')) return false;
  const keys = seen.map(([key]) => key);
  const isGroupKey = (key: string): boolean =>
    isGroupName(key) || isWordClass(key) || GRADED_GROUP.test(key);
  const areLanguages = keys.filter(isLanguage).length > 1;
  const areMeanings = isMostly(seen, ([, item]) => isMeanings(item));
  if (!areLanguages && shareOf(keys, isGroupKey) >= 1 / 3) return !areMeanings;
  if (!isMostly(seen, ([, item]) => isWordList(item))) return keyCount > inner.length;
  const isLong = ([, item]: Member): boolean =>
    Array.isArray(item) && item.length >= Math.max(inner.length, SHORTEST_PLAIN_GROUP);
  if (!areLanguages && (keyCount > inner.length || isMostly(seen, isLong))) return true;
  const shown = listOf(
    keys.slice(0, CHOICES_SHOWN).map((key) => quote(key)),
    'and',
  );
  throw badList(
    `${options.source} has lists of words under keys such as ${shown}, so either could be the words. ${options.askForColumn} 1 for the keys, 2 for all the lists, or the name of one list.`,
  );
}

function isWordList(value: unknown): boolean {
  return (
    Array.isArray(value) &&
    isMostly(value.slice(0, TOP_ROWS), (item) => typeof item === 'string' && holdsWord(item))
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

function tableOfItems(items: readonly unknown[], { source }: ChoiceOptions): Table {
  const seen = sample(items);
  const records = seen.filter(isJsonObject);
  const keys = [...new Set(records.flatMap((record) => Object.keys(record)))];
  const toRows = (cellsOf: (item: unknown) => string[]): Row[] =>
    items
      .map((item) => ({ line: 0, cells: cellsOf(item) }))
      .filter(({ cells }) => cells.some(isFilled));
  // In YAML, "- cat: a small pet" is an object of one key.
  const areCards = keys.length > 1 && records.every((record) => Object.keys(record).length === 1);
  if (2 * records.length > seen.length && !areCards) {
    const names = keys.slice(0, MOST_KEYS_IN_A_RECORD);
    checkCount(names.length * items.length, 'cells', source);
    const rows = toRows((item) =>
      isJsonObject(item) ? names.map((key) => cellOf(item[key])) : [],
    );
    return { rows: [{ line: 0, cells: names }, ...rows], heading: 'certain', shape: 'cards' };
  }
  if (isMostly(seen, Array.isArray)) {
    return { rows: toRows((item) => [item].flat(2).map(cellOf)), heading: 'possible' };
  }
  const cellsOf = (item: unknown): string[] =>
    isJsonObject(item) ? (Object.entries(item)[0]?.map(cellOf) ?? []) : [cellOf(item)];
  return { rows: toRows(cellsOf), heading: 'none', shape: records.length > 0 ? 'cards' : 'list' };
}
