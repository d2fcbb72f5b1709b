import { countWhere, groupBy } from '../core/arrays.js';
import { compareDates } from '../core/dates.js';
import type { Misspelling, WordResult } from '../games/wordlink/spelling/turns.js';
import type { WordLinkSummary } from './figures.js';

// The weeks' lists, how each player stands with them, and the words to practise.

/** A set of words that games were played with. */
export interface WeekList {
  /** In alphabetical order. */
  readonly words: readonly string[];
  date: string | null;
  /** Whether a game of it falls within the report. Earlier games only give it its date. */
  isCurrent: boolean;
}

/** How one player stands with a list of words. */
export interface ListProgress {
  /** The day on which anyone first played the list; null if no game of it has a date. */
  readonly date: string | null;
  readonly words: readonly WordProgress[];
}

export interface WordProgress {
  readonly word: string;
  /** From the latest game in which the word was answered, on any list. */
  readonly result: WordResult | null;
  /** Every miss of the word, oldest first. */
  readonly typed: readonly string[];
}

/** All the lists that a class has had. */
export class WeekLists {
  private readonly lists = new Map<string, WeekList>();

  /** Notes that somebody played a list on a day, and gives the one value that stands for that list. */
  note(words: readonly string[], date: string | undefined, isCurrent: boolean): WeekList {
    const key = words.join();
    const list = this.lists.get(key) ?? { words, date: null, isCurrent };
    this.lists.set(key, list);
    if (date !== undefined && (list.date === null || date < list.date)) list.date = date;
    list.isCurrent ||= isCurrent;
    return list;
  }

  /** Of two lists with one date, the one met later is the newer, as when a typo is mended at once. */
  newestFirst(): WeekList[] {
    const current = [...this.lists.values()].filter(({ isCurrent }) => isCurrent);
    return current.sort((first, second) => compareDates(first.date, second.date)).reverse();
  }
}

/** A player's latest result for each word, and their misses of it. */
export class SpellingRecord {
  private readonly results: ReadonlyMap<string, WordResult>;
  private readonly misses: ReadonlyMap<string | null, readonly Misspelling[]>;

  /** The games come oldest first. */
  constructor(games: readonly WordLinkSummary[]) {
    this.results = new Map(games.flatMap(({ answers }) => answers));
    this.misses = groupBy(
      games.flatMap(({ misspellings }) => misspellings),
      ({ word }) => word,
    );
  }

  progressWith({ date, words }: WeekList): ListProgress {
    return {
      date,
      words: words.map((word) => ({
        word,
        result: this.results.get(word) ?? null,
        typed: this.misses.get(word)?.map(({ typed }) => typed) ?? [],
      })),
    };
  }
}

export function countResults(words: readonly WordProgress[], wanted: WordResult | null): number {
  return countWhere(words, ({ result }) => result === wanted);
}

/** A word to practise, or one slip whose word is not known. */
export interface Practice {
  readonly word: string | null;
  /** Of slips. */
  readonly count: number;
  readonly players: number;
  /** Commonest first. */
  readonly tries: readonly string[];
}

/** Commonest first, from a list of misspellings for each player. */
export function wordsToPractise(players: readonly (readonly Misspelling[])[]): Practice[] {
  const groups = new Map<string, { word: string | null; tries: string[]; players: Set<number> }>();
  players.forEach((misspellings, player) => {
    for (const { typed, word } of misspellings) {
      // The tilde keeps a slip whose word is not known apart from a real word with the same letters,
      // and sorts it after all words.
      const key = word ?? `~${typed}`;
      const group = groups.get(key) ?? { word, tries: [], players: new Set() };
      group.tries.push(typed);
      group.players.add(player);
      groups.set(key, group);
    }
  });
  return [...groups]
    .sort(([aKey, a], [bKey, b]) => b.tries.length - a.tries.length || (aKey < bKey ? -1 : 1))
    .map(([, group]) => ({
      word: group.word,
      count: group.tries.length,
      players: group.players.size,
      tries: commonestFirst(group.tries).map(([typed]) => typed),
    }));
}

/** Each text with its count. Equals stay in the order first seen. */
export function commonestFirst(texts: readonly string[]): [text: string, count: number][] {
  const counts = new Map<string, number>();
  for (const text of texts) counts.set(text, (counts.get(text) ?? 0) + 1);
  return [...counts].sort(([, first], [, second]) => second - first);
}
