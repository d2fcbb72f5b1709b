// Opens JSON and YAML: parses them into values, and makes a table of each list in those.
import { Composer, type CST, Lexer, Parser } from 'yaml';
import { badList } from '../../core/errors.js';
import { isJsonObject, type JsonObject, parseJson } from '../../core/json-lines.js';
import {
  checkCount,
  countCharacters,
  isFilled,
  isMostly,
  overLimit,
  sample,
  type Table,
} from './table.js';

/** Brackets, or a field of two records. Lines such as `cat: a pet` read as well if taken as typed. */
const SIGN_OF_YAML = /^\w+: \[[^\]\n]*\]$|^( +|- | +- )(\w+): .*\n(?:.*\n)*?\1\2: /m;
/** The YAML parser takes a hundred times the time and memory of JSON.parse. */
const MOST_YAML = { characters: 1024 * 1024, marks: 100_000, depth: 100 };
/** An object with more keys is a list of them. */
const MOST_FIELDS = 50;

/** Undefined if the text is neither. */
export function openData(text: string, source: string): Table[] | undefined {
  const head = text.slice(0, 4096);
  const isJson = /^\s*(?:\[[\s[]*(?:["{]|\]\s*$)|\{\s*["}])/.test(head);
  // With no keys and no brackets a list needs no YAML parser, and so may be of any length.
  const isNamedYaml = /\.ya?ml$/i.test(source) && /^(?!#).*[:[{]/m.test(text);
  const looksLikeYaml = SIGN_OF_YAML.test(head) && !/^[\w|][^:\n]*\n|^\d/m.test(head);
  if (!isJson && !isNamedYaml && !looksLikeYaml) return undefined;
  // The parsers keep no positions, so an entry that is reported is looked for in the text.
  const placeOf = (_: number, entry: string): string => lineAt(text, text.indexOf(entry) + 1);
  const tables: Table[] = [];
  visit(isJson ? parseJsonList(text, source) : parseYamlList(text, source), '', '', 0);
  return tables;

  function add(kind: Table['kind'], title: string, values: readonly unknown[][]): void {
    const rows = values.map((row) => ({ line: 0, cells: row.map(cellOf) }));
    const table = { kind, title, placeOf, rows: rows.filter(({ cells }) => cells.some(isFilled)) };
    if (table.rows.length > 0) checkCount(tables.push(table) / 2, 'tables', source);
  }

  /** `key` is the value's own name, and `title` the nearest one above it that gives a level. */
  function visit(value: unknown, key: string, title: string, depth: number): void {
    const keys = isJsonObject(value) ? Object.keys(value) : undefined;
    const items = keys?.map((name) => (value as JsonObject)[name]) ?? asRow(value);
    const seen = sample(items);
    if (depth > MOST_YAML.depth) {
      add('margin', title, [items]);
    } else if (
      areRecords(seen) &&
      (keys === undefined || (keys.length > 1 && seen.every(isNested)))
    ) {
      add('records', title, rowsOfRecords(items, keys, source));
    } else if (keys !== undefined && keys.length <= MOST_FIELDS && items.some(holdsList)) {
      visitGroup(value as JsonObject, title, depth);
    } else if (keys === undefined && seen.filter(isNested).flatMap(Object.values).some(isNested)) {
      for (const item of items) visit(item, key, title, depth + 1);
    } else if (keys === undefined && isMostly(seen, Array.isArray)) {
      add('grid', title, items.map(asRow));
    } else {
      // In YAML, "- cat: a small pet" is an object of one key.
      const cardOf = (item: unknown, at: number): unknown[] =>
        keys ? [keys[at], item] : isJsonObject(item) ? Object.entries(item).flat() : [item];
      add(key === '' ? 'cards' : 'records', title, [[key], ...items.map(cardOf)]);
    }
  }

  /** An object that holds lists. Beside a list, its other fields are settings or a description. */
  function visitGroup(group: JsonObject, outerTitle: string, depth: number): void {
    const hasArray = Object.values(group).some(Array.isArray);
    const isSettings = (value: object): boolean =>
      hasArray && isJsonObject(value) && !Object.values(value).some(isNested);
    const isList = (value: unknown): boolean => holdsList(value) && !isSettings(value);
    const lists = Object.keys(group).filter((key) => isList(group[key]));
    for (const key of lists) {
      const level = lists.every((name) => /^[12]$/.test(name)) ? key : cellOf(group.level);
      const title = /^level/i.test(key) ? key : level === '' ? outerTitle : `Level ${level}`;
      visit(group[key], key, title, depth + 1);
    }
    // The names of several lists, and the keys of settings, may be words with their meanings.
    const others = Object.values(group).filter((value) => !isList(value));
    const names = others.filter(isJsonObject).flatMap(Object.keys);
    add('margin', outerTitle, [[others, names, lists.length > 1 ? lists : '']]);
  }
}

const lineAt = (text: string, at: number): string =>
  `line ${countCharacters(text.slice(0, at), '\n') + 1}`;
const asRow = (item: unknown): unknown[] => (Array.isArray(item) ? item : [item]);
const isNested = (value: unknown): value is object => typeof value === 'object' && value !== null;
/** A list of sentences is only the meanings of its key. */
const isMeaning = (item: unknown): boolean => typeof item === 'string' && / .* /.test(item);
const holdsList = (value: unknown): value is object =>
  Array.isArray(value) ? !isMeaning(value[0]) : isNested(value);

/** Whether these are objects of one shape, and not groups that only hold further records. */
function areRecords(items: readonly unknown[]): boolean {
  const first = items.find(isJsonObject) ?? {};
  const fields = Object.keys(first).filter((key) => !isNested(first[key]));
  const hasRecords = Object.values(first).filter(Array.isArray).flat().some(isJsonObject);
  // An entry of a dictionary may have records of its meanings.
  if (hasRecords && !fields.some((key) => /word$|^term$/i.test(key))) return false;
  return isMostly(items, (item) => isJsonObject(item) && fields.some((key) => key in item));
}

/** A heading, and a row for each record. If the records have keys, those are the first column. */
function rowsOfRecords(items: unknown[], keys: string[] | undefined, source: string): unknown[][] {
  const seen = sample(items).filter(isJsonObject);
  const fields = [...new Set(seen.flatMap(Object.keys))].slice(0, MOST_FIELDS);
  checkCount(fields.length * items.length, 'cells', source);
  const rows = items.map((item, at) => {
    const record = isJsonObject(item) ? item : { [fields[0] ?? '']: item };
    const cells = fields.map((field) => record[field]);
    for (const field in record) if (!fields.includes(field)) cells.push(record[field]);
    return keys ? [keys[at], ...cells] : cells;
  });
  return [keys ? ['key', ...fields] : fields, ...rows];
}

/** JSON's `true` and `null` are no text. A list or an object gives its texts, a line each. */
function cellOf(value: unknown): string {
  if (typeof value === 'string' || typeof value === 'number') return String(value);
  // It may be of any depth, so it is walked without recursion.
  const values = [value];
  for (const outer of values) {
    if (isNested(outer)) for (const inner of Object.values(outer)) values.push(inner);
  }
  return values.filter((text) => typeof text === 'string').join('\n');
}

/** One value, or a record on each line as `dict list --json` prints. */
function parseJsonList(text: string, source: string): unknown {
  checkCount(countCharacters(text, '[{'), 'lines', source);
  const whole = /^\{"word":"\w+","level":/.test(text) ? undefined : parseJson(text);
  const value = whole ?? parseJson(`[${text.trim().replace(/\} *\n+/g, '},')}]`);
  if (value !== undefined) return value;
  throw badList(`${source} is not valid JSON. A list in JSON looks like ["cat", "dog"].`);
}

function parseYamlList(text: string, source: string): unknown {
  const marks = countCharacters(text, '\n,:[]{}-?&*!');
  if (text.length > MOST_YAML.characters || marks > MOST_YAML.marks) {
    throw overLimit(source, '1 MiB, or 100,000 lines and punctuation marks, for YAML');
  }
  // In the failsafe schema every value is text, so that "true" and "null" stay words.
  const composer = new Composer({ schema: 'failsafe', uniqueKeys: false, logLevel: 'silent' });
  const values = [...composer.compose(yamlTokens(text, source))].map((document): unknown => {
    const [error] = document.errors;
    if (error) throw badList(`${source} is not valid YAML: check ${lineAt(text, error.pos[0])}.`);
    try {
      return document.toJS({ maxAliasCount: 0 });
    } catch {
      throw badList(`${source} has YAML aliases, which are not read. Write the list out.`);
    }
  });
  return values.length === 1 ? values[0] : values.flat();
}

/** The composer recurses, and V8 aborts the process if its stack runs out within a pattern. */
function* yamlTokens(text: string, source: string): Generator<CST.Token> {
  const parser = new Parser();
  for (const lexeme of new Lexer().lex(text)) {
    yield* parser.next(lexeme);
    if (parser.stack.length > MOST_YAML.depth) throw overLimit(source, '100 levels of nesting');
  }
  yield* parser.end();
}
