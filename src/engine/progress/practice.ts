import { itemAt } from '../../core/arrays.js';
import { listOf, quote } from '../../core/text.js';
import type { Misspelling, Remark } from './tracker.js';

/** A word to practise, or one slip whose word is not known. */
export interface Practice {
  readonly word: string | null;
  /** Of slips. */
  readonly count: number;
  readonly players: number;
  /** Commonest first. */
  readonly tries: readonly string[];
}

const GAMES_THAT_MAKE_A_HABIT = 3;
const HABITS_NAMED = 3;
const LONGEST_WORD_NAMED = 20;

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

/** Points out the words that went wrong in game after game. Many tries in one game are no habit. */
export function remarkOnHabits(games: readonly (readonly Misspelling[])[]): Remark[] {
  const missed = games.flatMap((game) => [...new Set(game.flatMap(({ word }) => word ?? []))]);
  const habits = commonestFirst(missed)
    .filter(([, count]) => count >= GAMES_THAT_MAKE_A_HABIT)
    .slice(0, HABITS_NAMED);
  if (habits.length === 0) return [];
  const facts = habits.map(([word, count], place) => {
    const outOf = place === 0 ? ` of the last ${games.length} games` : '';
    return `${quote(word, LONGEST_WORD_NAMED)} in ${count}${outOf}`;
  });
  return [
    {
      tone: 'help',
      label: 'Stuck on words',
      evidence: `Misspelled ${listOf(facts, 'and')}.`,
      advice: 'A minute a day on these at home would help.',
      need: itemAt(habits, 0)[1] / (2 * games.length),
      words: habits.map(([word]) => word),
    },
  ];
}

/** Each text with its count. Equals stay in the order first seen. */
function commonestFirst(texts: readonly string[]): [text: string, count: number][] {
  const counts = new Map<string, number>();
  for (const text of texts) counts.set(text, (counts.get(text) ?? 0) + 1);
  return [...counts].sort(([, first], [, second]) => second - first);
}
