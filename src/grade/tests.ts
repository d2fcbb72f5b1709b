import { isOneOf } from '../core/arrays.js';
import { isDate } from '../core/dates.js';
import { badOption, type WordGamesError } from '../core/errors.js';
import { nearest, quote } from '../core/text.js';
import { COLUMN_KINDS, COLUMNS, type GradeColumn, type GradeRow } from './columns.js';

const OPERATORS = ['=', '!=', '>=', '<=', '>', '<'] as const;
const TEST = /^\s*([^\s=!<>]+)(\s*)(!=|>=|<=|=|<|>)(.*)$/s;
const NUMBER = /^\s*-?(?:\d+\.?\d*|\.\d+)\s*$/;

/** One test of --require, or of --where. */
export interface Requirement {
  /** As it was typed. */
  readonly text: string;
  readonly column: GradeColumn;
  readonly operator: (typeof OPERATORS)[number];
  readonly value: string;
}

/** `option` names where the test was given. */
export function parseRequirement(text: string, option: string): Requirement {
  const refuse = (why: string): WordGamesError => badOption(`${option} ${quote(text)}: ${why}`);
  const [, column, space, operator, rest = ''] = TEST.exec(text) ?? [];
  // A seed may start with a space or "=", so the value is taken as it stands. Only in a test with a space
  // before its operator, as in "score >= 10", is the value trimmed.
  const value = space ? rest.trim() : rest;
  if (column === undefined || !isOneOf(OPERATORS, operator) || (space && rest.startsWith('='))) {
    throw refuse(
      'a test is a column, one of = != < <= > >=, and a value. In a shell, quote it: "score>=10".',
    );
  }
  if (!isOneOf(COLUMNS, column)) {
    const near = nearest(column, COLUMNS);
    const help = near ? `Did you mean ${near}?` : `The columns are ${COLUMNS.join(', ')}.`;
    throw refuse(`there is no column ${quote(column)}. ${help}`);
  }
  const isEquality = operator === '=' || operator === '!=';
  if (column === 'date' && !isEquality) {
    if (!isDate(value)) throw refuse(`a date is a day as YYYY-MM-DD, and ${quote(value)} is not.`);
  } else if (COLUMN_KINDS[column] === 'text') {
    if (!isEquality) throw refuse(`${column} is text, so it takes = or != only.`);
  } else if (!NUMBER.test(value) && !(isEquality && value.trim() === 'null')) {
    throw refuse(`${column} is a number, and ${quote(value)} is not.`);
  }
  return { text, column, operator, value };
}

export function meets(row: GradeRow, { column, operator, value }: Requirement): boolean {
  const actual = row[column] ?? null;
  if (actual === null) return operator === '=' && value.trim() === 'null';
  const wanted = typeof actual === 'number' ? Number(value) : value;
  switch (operator) {
    case '=':
      return actual === wanted;
    case '!=':
      return actual !== wanted;
    case '>=':
      return actual >= wanted;
    case '<=':
      return actual <= wanted;
    case '>':
      return actual > wanted;
    case '<':
      return actual < wanted;
  }
}
