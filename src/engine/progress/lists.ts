import { countWhere, groupBy } from '../../core/arrays.js';
import { compareDates } from '../../core/dates.js';
import type { ListProgress, Misspelling, Spelling, WordProgress, WordResult } from './tracker.js';

// The weeks' lists, and how each player stands with them.

/** A set of words that games were played with. */
export interface WeekList {
  /** In alphabetical order. */
  readonly words: readonly string[];
  date: string | null;
  /** Whether a game of it falls within the report. Earlier games only give it its date. */
  isCurrent: boolean;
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
  readonly results = new Map<string, WordResult>();
  private readonly misses: ReadonlyMap<string | null, readonly Misspelling[]>;

  /** The games come oldest first. */
  constructor(games: readonly Spelling[]) {
    for (const { answers } of games) {
      for (const { word, result } of answers) this.results.set(word, result);
    }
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
