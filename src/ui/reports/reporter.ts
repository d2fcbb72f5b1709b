import type { Tally } from '../../review/tally.js';

/** Turns a stream of games into text, a piece at a time. */
export interface Reporter<T> {
  game(item: T): string;
  end(tally: Tally): string;
}

export interface Views<T> {
  readonly one: (item: T) => string[];
  readonly heading: readonly string[];
  readonly row: (item: T) => string[];
  readonly totals: (tally: Tally) => string[];
}

/** Shows one game in full, or many as a table. The first waits until it is known which. */
export function oneOrMany<T extends object>(views: Views<T>): Reporter<T> {
  let first: T | undefined;
  let count = 0;
  return {
    game(item) {
      if (++count === 1) first = item;
      if (first === undefined) return asText(views.row(item));
      if (count === 1) return '';
      const lines = [...views.heading, ...views.row(first), ...views.row(item)];
      first = undefined;
      return asText(lines);
    },
    end: (tally) => asText(first === undefined ? ['', ...views.totals(tally)] : views.one(first)),
  };
}

function asText(lines: readonly string[]): string {
  return lines.length === 0 ? '' : `${lines.join('\n')}\n`;
}
