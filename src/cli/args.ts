import { UserError } from '../core/errors.js';
import { formatNumber, listOf, nearest, quote } from '../core/text.js';

const LARGEST_NUMBER = 1_000_000_000_000;

/** A command's options and operands. All come as text, and are checked as they are asked for. */
export class Args {
  constructor(
    readonly operands: readonly string[],
    private readonly values: Readonly<Record<string, unknown>>,
  ) {}

  has(name: string): boolean {
    return this.values[name] !== undefined;
  }

  /** For an option that may be repeated. */
  all(name: string): string[] {
    return this.has(name) ? [this.values[name]].flat().map(String) : [];
  }

  text(name: string): string | undefined {
    const [text, other] = new Set(this.all(name));
    if (other !== undefined) throw new UserError(`--${name} is given twice. Give it once.`);
    if (text === '') throw new UserError(`--${name} needs a value that is not empty.`);
    return text;
  }

  integer(name: string, least: number, most = LARGEST_NUMBER): number | undefined {
    const text = this.text(name);
    if (text === undefined) return undefined;
    const value = /^\d+$/.test(text) ? Number(text) : NaN;
    if (value >= least && value <= most) return value;
    const hasUpperBound = most < LARGEST_NUMBER || value > most;
    const range = hasUpperBound ? `from ${least} to ${formatNumber(most)}` : `of ${least} or more`;
    throw new UserError(`--${name} takes a whole number ${range}, not ${quote(text)}.`);
  }

  choice<T extends string | number>(name: string, choices: readonly T[]): T | undefined {
    const text = this.text(name);
    return text === undefined ? undefined : choose(`--${name}`, text, choices);
  }
}

export function choose<T extends string | number>(
  what: string,
  text: string,
  choices: readonly T[],
): T {
  const choice = choices.find((candidate) => String(candidate) === text);
  if (choice !== undefined) return choice;
  const near = nearest(
    text,
    choices.filter((candidate) => typeof candidate === 'string'),
  );
  const hint = near === undefined ? '' : ` Did you mean ${near}?`;
  throw new UserError(
    `${what} must be ${listOf(choices.map(String), 'or')}, not ${quote(text)}.${hint}`,
  );
}
