import { isOneOf } from './arrays.js';
import { isDate } from './dates.js';
import { badOption, type WordGamesError } from './errors.js';
import { isJsonObject } from './json-lines.js';
import { MAX_SEED_CHARACTERS } from './limits.js';
import { formatNumber, listOf, nearest, quote } from './text.js';
import { characters } from './word.js';

const LARGEST_NUMBER = 1_000_000_000_000;

/**
 * The options of a library call, each checked as it is asked for. A command line's `Args` extend
 * this, so that an option has one check and one default for both.
 */
export class Options {
  constructor(protected readonly values: Readonly<Record<string, unknown>>) {}

  /** Refuses anything but an object whose options are all among `known`. */
  static of(given: unknown, known: readonly string[]): Options {
    if (!isJsonObject(given)) throw badOption(`The options must be an object, not ${show(given)}.`);
    const unknown = Object.keys(given).find((name) => !known.includes(name));
    if (unknown === undefined) return new Options(given);
    const near = nearest(unknown, known);
    const help = near ? `Did you mean "${near}"?` : `The options are ${listOf(known, 'and')}.`;
    throw badOption(`There is no option ${quote(unknown)}. ${help}`);
  }

  /** How messages name an option. */
  label(name: string): string {
    return `"${name}"`;
  }

  value(name: string): unknown {
    return this.values[name];
  }

  has(name: string): boolean {
    return this.values[name] !== undefined;
  }

  isOn(name: string): boolean {
    const value = this.value(name);
    if (value === undefined || typeof value === 'boolean') return value === true;
    throw this.refuse(name, 'true or false', value);
  }

  text(name: string): string | undefined {
    const value = this.value(name);
    if (value === '') throw badOption(`${this.label(name)} needs a value that is not empty.`);
    if (value === undefined || typeof value === 'string') return value;
    throw this.refuse(name, 'text', value);
  }

  texts(name: string): string[] {
    const value = this.has(name) ? this.value(name) : [];
    const items: unknown[] | undefined = Array.isArray(value) ? Array.from(value) : undefined;
    if (items?.every((item) => typeof item === 'string')) return items;
    throw this.refuse(name, 'an array of text', value);
  }

  integer(name: string, least: number, most = LARGEST_NUMBER): number | undefined {
    const value = this.value(name);
    if (value === undefined) return undefined;
    const number = this.toNumber(value);
    if (Number.isInteger(number) && number >= least && number <= most) return number;
    const hasUpperBound = most < LARGEST_NUMBER || number > most;
    const range = hasUpperBound ? `from ${least} to ${formatNumber(most)}` : `of ${least} or more`;
    throw this.refuse(name, `a whole number ${range}`, value);
  }

  choice<T extends string | number>(name: string, choices: readonly T[]): T | undefined {
    const value = this.value(name);
    if (value === undefined || isOneOf(choices, value)) return value;
    throw notAChoice(this.label(name), value, choices);
  }

  seed(): string | undefined {
    const seed = this.text('seed');
    if (seed === undefined || characters(seed).length <= MAX_SEED_CHARACTERS) return seed;
    throw badOption(
      `${this.label('seed')} is over the limit of ${MAX_SEED_CHARACTERS} characters.`,
    );
  }

  date(name = 'date'): string | undefined {
    const date = this.text(name);
    if (date === undefined || isDate(date)) return date;
    throw this.refuse(name, 'a day as YYYY-MM-DD', date);
  }

  conflict(first: string, second: string): WordGamesError {
    return badOption(`${this.label(first)} and ${this.label(second)} cannot be used together.`);
  }

  refuse(name: string, wanted: string, found: unknown): WordGamesError {
    return badOption(`${this.label(name)} takes ${wanted}, not ${show(found)}.`);
  }

  protected toNumber(value: unknown): number {
    return typeof value === 'number' ? value : NaN;
  }
}

export function notAChoice(
  what: string,
  found: unknown,
  choices: readonly (string | number)[],
): WordGamesError {
  const names = choices.filter((choice) => typeof choice === 'string');
  const near = typeof found === 'string' ? nearest(found, names) : undefined;
  const hint = near === undefined ? '' : ` Did you mean ${near}?`;
  return badOption(
    `${what} must be ${listOf(choices.map(String), 'or')}, not ${show(found)}.${hint}`,
  );
}

function show(value: unknown): string {
  if (typeof value === 'string') return quote(value);
  if (Array.isArray(value)) return 'this array';
  if (typeof value === 'function') return 'a function';
  return isJsonObject(value) ? 'an object' : String(value);
}
