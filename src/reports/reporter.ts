import type { Tally } from '../engine/grade.js';

/** Turns a stream of games into text, a piece at a time. */
export interface Reporter<T> {
  game(item: T): string;
  end(tally: Tally): string;
}

export interface Table<T> {
  readonly heading: readonly string[];
  row(item: T): string[];
  totals(tally: Tally): string[];
}

/** Shows one game in full, or many as a table. The first waits until it is known which. */
export function oneOrMany<T extends object>(
  inFull: (item: T) => string[],
  table: Table<T>,
): Reporter<T> {
  let first: T | undefined;
  let count = 0;
  return {
    game(item) {
      if (++count === 1) first = item;
      if (first === undefined) return asText(table.row(item));
      if (count === 1) return '';
      const lines = [...table.heading, ...table.row(first), ...table.row(item)];
      first = undefined;
      return asText(lines);
    },
    end: (tally) => asText(first === undefined ? ['', ...table.totals(tally)] : inFull(first)),
  };
}

function asText(lines: readonly string[]): string {
  return lines.length === 0 ? '' : `${lines.join('\n')}\n`;
}
