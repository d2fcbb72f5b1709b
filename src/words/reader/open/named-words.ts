// Finds what stands under a key such as "word" in a tree of values from JSON or YAML.
import { isJsonObject, type JsonObject } from '../../../core/json.js';
import { quote } from '../../../core/text.js';
import type { ChoiceOptions } from '../choose.js';
import { holdsWord } from '../entry.js';
import {
  isDetailHeading,
  isLevelHeading,
  isSchoolTerm,
  parseLevelTitle,
  wordColumnsIn,
} from '../headings.js';
import { checkCount, isMostly, MOST, type Row, sample, type Table } from '../table.js';

export const DEEPEST = 12;
/** An object with more is keyed by its words. */
export const MOST_KEYS_IN_A_RECORD = 50;
export const ABOUT_THE_FILE =
  /^[_$]|^(?:meta|metadata|info|about|tags|sources?|authors?|licen[cs]e)$/i;

/** The words at any depth, each with the level beside or above it. Undefined if no key names them. */
export function findNamedWords(root: unknown, options: ChoiceOptions): Table | undefined {
  const finder = new Finder(options);
  finder.search(root, '', 0);
  return finder.table();
}

interface Keying {
  readonly word?: string;
  readonly level?: string;
}

class Finder {
  private readonly rows: Row[] = [];
  private key: string | undefined;
  private hasOtherKeys = false;
  /** Records repeat their keys, and telling what a key names is the slow part. */
  private readonly keyings = new Map<string, Keying>();

  constructor(private readonly options: ChoiceOptions) {}

  search(value: unknown, level: string, depth: number): void {
    if (depth > DEEPEST || !isContainer(value)) return;
    if (isJsonObject(value)) {
      this.searchObject(value, level, depth);
      return;
    }
    // Plain words may stand among the records of a list.
    const hasRecords = depth === 0 && value.some(isContainer);
    for (const item of value) {
      if (isContainer(item)) this.search(item, level, depth + 1);
      else if (hasRecords) this.take(item, level, depth);
    }
  }

  table(): Table | undefined {
    const { key, rows, hasOtherKeys, options } = this;
    if (key === undefined) return undefined;
    // A column that was asked for keeps its name, so that it is found again.
    const heading: Row = { line: 0, cells: [options.column ?? 'word', 'level'] };
    const remark = hasOtherKeys ? `from the key ${quote(key)}` : undefined;
    return { rows: [heading].concat(rows), heading: 'certain', remark };
  }

  private searchObject(object: JsonObject, outerLevel: string, depth: number): void {
    const keys = Object.keys(object);
    const keying = this.keyingOf(keys);
    // "levels" may also hold the lists themselves.
    const ownLevel = keying.level === undefined ? outerLevel : object[keying.level];
    const level = isContainer(ownLevel) ? outerLevel : cellOf(ownLevel);
    if (keying.word !== undefined && namesWords(object, keying.word, depth)) {
      this.key = keying.word;
      this.hasOtherKeys ||= keys.length > (keying.level === undefined ? 1 : 2);
      this.take(object[keying.word], level, depth);
    } else if (!isGlossary(object, keys)) {
      for (const key of keys) {
        if (!isContainer(object[key]) || ABOUT_THE_FILE.test(key)) continue;
        this.search(object[key], parseLevelTitle(key)?.level ?? level, depth + 1);
      }
    }
  }

  private take(value: unknown, level: string, depth: number): void {
    if (Array.isArray(value) && depth < DEEPEST) {
      for (const item of value) this.take(item, level, depth + 1);
    } else {
      const row = { line: 0, cells: [cellOf(value), level] };
      checkCount(this.rows.push(row), 'lines', this.options.source);
    }
  }

  private keyingOf(keys: readonly string[]): Keying {
    if (keys.length > MOST_KEYS_IN_A_RECORD) return {};
    const signature = keys.join('\n');
    const known = this.keyings.get(signature);
    // With so many different keys, the keys are the words.
    if (known !== undefined || this.keyings.size >= MOST.tables) return known ?? {};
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

function namesWords(record: JsonObject, key: string, depth: number): boolean {
  const value = record[key];
  if (Array.isArray(value)) {
    return value.length === 0 || isMostly(sample(value), (item) => !isContainer(item));
  }
  if (isContainer(value)) return false;
  const isGroup = /^term$/i.test(key) && isSchoolTerm(cellOf(value));
  if (isGroup && Object.values(record).some(isContainer)) return false;
  // In a file that is keyed by word, "word" and "term" are two of the words.
  const isOther = (other: string): boolean =>
    other !== key && !isDetailHeading(other) && !isLevelHeading(other);
  return depth > 0 || !Object.keys(record).some(isOther);
}

/** Many words as keys: whatever is below them explains them, unless it has its own "word". */
function isGlossary(object: JsonObject, keys: readonly string[]): boolean {
  if (keys.length <= MOST_KEYS_IN_A_RECORD || !isMostly(sample(keys), holdsWord)) return false;
  return !sample(keys).some((key) => {
    const value = object[key];
    const record: unknown = Array.isArray(value) ? value[0] : value;
    return (
      isJsonObject(record) && Object.keys(record).some((name) => /^(?:head)?words?$/i.test(name))
    );
  });
}

export function isContainer(value: unknown): value is JsonObject | readonly unknown[] {
  return typeof value === 'object' && value !== null;
}

/** Only text can be a word: JSON's `true` and `null` are not. */
export function cellOf(value: unknown): string {
  if (typeof value === 'string') return value;
  if (typeof value === 'number') return String(value);
  if (value === null || value === undefined) return '';
  if (typeof value === 'boolean') return `(${String(value)})`;
  const isTexts = Array.isArray(value) && value.every((item) => typeof item === 'string');
  return isTexts ? value.join('\n') : '(nested data)';
}
