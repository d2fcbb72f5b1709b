import { isOneOf } from '../core/arrays.js';
import { isDate } from '../core/dates.js';
import { badOption, type WordGamesError } from '../core/errors.js';
import { textCell } from '../core/layout.js';
import type { Options } from '../core/options.js';
import { TEXT } from '../core/schema.js';
import { formatNumber, listOf, nearest, quote } from '../core/text.js';
import { namesIn, playerKey } from '../transcript/records.js';
import type { StoredGame } from '../transcript/splitter.js';
import { BUILT_IN_NAMES, BUILT_INS } from '../words/built-ins.js';
import { SHA256 } from '../words/description.js';
import { type Column, COLUMN_TYPES, COLUMNS, type GradeRow, isNumeric } from './columns.js';

// The tests of --require and --where, such as "score>=10". A test that cannot mean what its author meant
// is refused, since a slip of the finger would otherwise turn a check off.

const OPERATORS = ['=', '!=', '>=', '<=', '>', '<'] as const;
type Operator = (typeof OPERATORS)[number];

const PARTS = /^([^=!<>]*)([=!<>][=!<>\s]*)(.*)$/s;
const DECIMAL = /^-?(?:\d+\.?\d*|\.\d+)$/;

export interface Test {
  /** As it was typed. */
  readonly text: string;
  readonly column: Column;
  readonly operator: Operator;
  readonly value: string | number | null;
}

/** Why a value cannot be tested for, with the nearest that can, if any is near. */
interface BadValue {
  readonly why: string;
  readonly near?: string | number | undefined;
}

export function readTests(given: Options, option: string): Test[] {
  return given.texts(option).map((text) => parseTest(text, given.label(option)));
}

/** `label` names where the test was given. */
export function parseTest(text: string, label = 'The test'): Test {
  const [, name, sign, value] = PARTS.exec(text)?.map((part) => part.trim()) ?? [];
  const refuse = (why: string, near?: string): WordGamesError =>
    badOption(`${label} ${quote(text)}: ${why}.${near ? ` Did you mean ${textCell(near)}?` : ''}`);
  if (!name || !sign || value === undefined) {
    throw refuse(
      'a test is a column, one of = != < <= > >=, and a value. In a shell, quote it, as in "score>=10"',
    );
  }
  const column = isOneOf(COLUMNS, name) ? name : nearest(name.toLowerCase(), COLUMNS);
  if (column === undefined) {
    throw refuse(`there is no column ${quote(name)}. The columns are ${COLUMNS.join(', ')}`);
  }
  const isOrdered = column === 'date' || isNumeric(column);
  const operator = nearestOperator(sign, isOrdered);
  const read = readValue(column, operator, value);
  const isBad = typeof read === 'object' && read !== null;
  const nearValue = isBad ? read.near : value;
  const near = nearValue === undefined ? undefined : `${column}${operator}${nearValue}`;
  if (column !== name) throw refuse(`there is no column ${quote(name)}`, near ?? column);
  if (operator !== sign && sign !== '==') {
    const why = isOneOf(OPERATORS, sign)
      ? `${column} is text, so it takes = or != only`
      : `${quote(sign)} is no operator, and a value cannot start with one`;
    throw refuse(why, near);
  }
  if (isBad) throw refuse(read.why, near);
  return { text, column, operator, value: read };
}

function nearestOperator(sign: string, isOrdered: boolean): Operator {
  if (sign.includes('!') || sign === '<>') return '!=';
  if (isOrdered && sign.includes('>')) return sign.includes('=') ? '>=' : '>';
  if (isOrdered && sign.includes('<')) return sign.includes('=') ? '<=' : '<';
  return '=';
}

function readValue(column: Column, operator: Operator, typed: string): Test['value'] | BadValue {
  const { schema } = COLUMN_TYPES[column];
  const isEquality = operator === '=' || operator === '!=';
  const folded = typed.toLowerCase();
  if (typed === '') {
    return {
      why: 'the value is missing. For no value, write null',
      near: isEquality ? 'null' : undefined,
    };
  }
  if (isEquality && (schema === TEXT ? typed : folded) === 'null') return null;
  if (schema.enum !== undefined) {
    const names = schema.enum.map(String);
    if (!names.includes(folded)) {
      return notAmong(column, folded, isEquality ? [...names, 'null'] : names);
    }
    return isNumeric(column) ? Number(folded) : folded;
  }
  if (isNumeric(column)) return readNumber(column, typed, isEquality);
  if (column === 'date') {
    return isDate(typed)
      ? typed
      : { why: `a date is a day as YYYY-MM-DD, and ${quote(typed)} is not` };
  }
  if (column === 'dictionary') {
    // The column has a built-in's name, so that is what its hash must be compared as.
    if (SHA256.test(folded)) return BUILT_INS.find(({ sha256 }) => sha256 === folded)?.id ?? folded;
    const names = [...BUILT_IN_NAMES, ...BUILT_INS.map(({ id }) => id)];
    return names.includes(folded)
      ? folded
      : notAmong(column, folded, [...names, 'null', "a list's hash"]);
  }
  return typed;
}

function notAmong(column: Column, typed: string, values: readonly string[]): BadValue {
  const [first = '', ...others] = typed.split(/\s*[,|]\s*/);
  const advice = others.length > 0 ? '. A test takes one value, so give a test for each' : '';
  const near =
    nearest(first, values) ?? values.find((value) => first !== '' && value.startsWith(first));
  return { why: `${column} is ${listOf(values, 'or')}${advice}`, near };
}

function readNumber(column: Column, typed: string, isEquality: boolean): number | BadValue {
  const { type, minimum = 0, maximum = Infinity } = COLUMN_TYPES[column].schema;
  if (!DECIMAL.test(typed)) {
    const percentage = /^(\d+) ?%$/.exec(typed)?.[1];
    const near = percentage && type === 'number' ? Number(percentage) / 100 : undefined;
    return { why: `${column} is a number, and ${quote(typed)} is not`, near };
  }
  const number = Number(typed);
  if (number < minimum) {
    return {
      why: `${column} runs from ${minimum} ${maximum === 1 ? 'to 1' : 'up'}`,
      near: minimum,
    };
  }
  if (number > maximum) {
    const near = maximum === 1 && number <= 100 ? number / 100 : maximum;
    return { why: `${column} runs from ${minimum} to ${formatNumber(maximum)}`, near };
  }
  const isFraction = type === 'integer' && isEquality && !Number.isInteger(number);
  return isFraction ? { why: `${column} is a whole number`, near: Math.round(number) } : number;
}

function isName(column: Column): boolean {
  return column === 'name' || column === 'opponentName';
}

/** Whether a game meets a test. Undefined where the value is not known. */
export function meets(row: GradeRow, { column, operator, value }: Test): boolean | undefined {
  if (row.unknown.includes(column)) return undefined;
  const { game = row.game } = COLUMN_TYPES[column];
  if (game !== row.game) return operator === '=' && value === null;
  const actual = row[column] ?? null;
  if (operator === '=') return isEqual(column, actual, value);
  if (operator === '!=') return !isEqual(column, actual, value);
  if (actual === null || value === null) return false;
  if (actual === value) return operator.endsWith('=');
  return operator.startsWith('>') ? actual > value : actual < value;
}

/** A test or a term that a game does not meet. */
export interface Miss {
  readonly text: string;
  readonly why: string;
}

export function findMisses(row: GradeRow, tests: readonly Test[]): Miss[] {
  return tests.flatMap((test) => {
    const { text, column } = test;
    const isMet = meets(row, test);
    if (isMet === true) return [];
    if (isMet === false) return { text, why: `it is ${row[column] ?? 'null'}` };
    const isVerified = row.status === 'verified';
    return {
      text,
      why: isVerified ? 'a move is unproven, so try a larger --budget' : 'the game is not verified',
    };
  });
}

function isEqual(column: Column, actual: Test['value'], wanted: Test['value']): boolean {
  if (typeof actual !== 'string') return actual === wanted;
  // `name=null` also matches a bot that is called "null", since no other test could name it.
  if (isName(column)) return actual === wanted || playerKey(actual) === playerKey(String(wanted));
  return actual === String(wanted) || (column === 'dictionary' && actual.startsWith(`${wanted}@`));
}

const MOST_VALUES_KEPT = 10_000;

/** A name or a seed can be any text, so a typo in one cannot be refused. This notices one that no game has. */
export class TypoCheck {
  /** The names and seeds that were asked for, and that no game has had yet. A name's key is its `playerKey`. */
  private readonly names = new Map<string, string>();
  private readonly seeds = new Set<string>();
  private readonly namesRead = new Map<string, string>();

  /** `name` is that of --name. */
  constructor(name: string | undefined, tests: readonly Test[] = []) {
    for (const { column, value } of tests) {
      if (typeof value !== 'string') continue;
      if (isName(column)) this.names.set(playerKey(value), value);
      if (column === 'seed') this.seeds.add(value);
    }
    if (name !== undefined) this.names.set(playerKey(name), name);
  }

  note({ start = {} }: StoredGame): void {
    if (typeof start.seed === 'string') this.seeds.delete(start.seed);
    if (this.names.size === 0) return;
    for (const name of namesIn(start).filter((own) => own !== null)) {
      const key = playerKey(name);
      this.names.delete(key);
      if (this.namesRead.has(key) || this.namesRead.size >= MOST_VALUES_KEPT) continue;
      this.namesRead.set(key, name.trim());
    }
  }

  notices(): string[] {
    const names = [...this.names].map(([key, name]) => {
      const near = this.namesRead.get(nearest(key, this.namesRead.keys()) ?? '');
      return `No game has the name ${quote(name)}.${near ? ` Did you mean ${quote(near)}?` : ''}`;
    });
    return names.concat([...this.seeds].map((seed) => `No game has the seed ${quote(seed)}.`));
  }
}
