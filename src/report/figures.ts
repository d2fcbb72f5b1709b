import { countWhere, groupBy, sumOf } from '../core/arrays.js';
import { cachedOn, RecentCache } from '../core/cache.js';
import { formatNumber, percent } from '../core/text.js';
import { isLetters } from '../core/word.js';
import { hasUsualTerms } from '../games/lineword/rules/board.js';
import { isCheat, type LineWord } from '../games/lineword/rules/records.js';
import { Friend } from '../games/wordlink/computer/friendly.js';
import { Chain, WordPool } from '../games/wordlink/rules/chain.js';
import { isHint, type WordLink } from '../games/wordlink/rules/records.js';
import type { Recording } from '../transcript/game-kind.js';
import { isAccepted, isRejected, type MoveRecord, type Player } from '../transcript/records.js';
import type { GameName } from '../transcript/replay.js';
import { isNear } from '../words/speller.js';

// The numbers that `report` gives for each game, and the slips that it lists. It says only what the records bear out.

/** Each figure by its name in JSON and CSV, with its label for a parent. */
export const LABELS = {
  games: 'games',
  words: 'words played',
  firstTry: 'with no slip or hint',
  hints: 'hints',
  best: 'best score',
  mean: 'average score',
  other: 'other games',
};
export type Figure = keyof typeof LABELS;

/** A share or a mean of nothing is null. */
export type Totals = Readonly<Partial<Record<Figure, number | null>>>;

/** Each game's figures. The first three are also given week by week, and the third of those is drawn. */
export const FIGURES = {
  wordlink: ['games', 'words', 'firstTry', 'hints'],
  lineword: ['games', 'best', 'mean', 'other'],
} as const;

export const chartedIn = (game: GameName): Figure => FIGURES[game][2];

/** The count of other games is hidden while it is 0. */
export function figuresShown(game: GameName, tracks: readonly { totals: Totals }[]): Figure[] {
  return FIGURES[game].filter(
    (key) => key !== 'other' || tracks.some(({ totals }) => totals.other !== 0),
  );
}

export function formatFigure(key: Figure, totals: Totals | undefined): string {
  const value = totals?.[key] ?? null;
  // A dash, since 0 would be false for a player whose games all count as `other`.
  if (value === null || (key === 'games' && value === 0)) return '-';
  if (key === 'firstTry') return percent(value, '');
  return key === 'mean' ? value.toFixed(1) : formatNumber(value);
}

export function wordLinkTotals(games: readonly TurnSummary[]): Totals {
  const sum = (key: Exclude<keyof TurnSummary, 'slips'>): number =>
    sumOf(games, (game) => game[key]);
  const firstTry = sum('turns') === 0 ? null : sum('firstTries') / sum('turns');
  return { games: games.length, words: sum('words'), firstTry, hints: sum('hints') };
}

/** Null for a game whose score cannot be set beside the others. */
export function comparableScore({ start, moves, end }: Recording<LineWord>): number | null {
  const isAbandoned = end.reason !== 'time-up' && !moves.some(isAccepted);
  return hasUsualTerms(start) && !isAbandoned && !moves.some(isCheat) ? end.score : null;
}

export function lineWordTotals(games: readonly { score: number | null }[]): Totals {
  const scores = games.flatMap(({ score }) => score ?? []);
  const isEmpty = scores.length === 0;
  return {
    games: scores.length,
    best: isEmpty ? null : scores.reduce((best, score) => Math.max(best, score)),
    mean: isEmpty ? null : sumOf(scores, Number) / scores.length,
    other: games.length - scores.length,
  };
}

/** `word` is what was meant, or null where that would be a guess. */
export interface Slip {
  readonly typed: string;
  readonly word: string | null;
}

/** What is kept of one player's game of WordLink. */
export interface TurnSummary {
  /** A turn is a player's moves up to and with an accepted word, or up to the end of the game. */
  readonly turns: number;
  /** The words that came with no mistake and no hint. */
  readonly firstTries: number;
  readonly words: number;
  readonly hints: number;
  readonly slips: readonly Slip[];
}

/** A class makes the same slips again and again, and the speller is slow. */
const SUGGESTIONS_KEPT = 100_000;
const recentSuggestions = cachedOn(() => new RecentCache<string[]>(SUGGESTIONS_KEPT));

export function summariseTurns(recording: Recording<WordLink>, player: Player): TurnSummary {
  const { start, dictionary } = recording;
  const summary = { turns: 0, firstTries: 0, words: 0, hints: 0, slips: [] as Slip[] };
  const played = new Set<string>();
  let moves: MoveRecord<WordLink>[] = [];
  let { next } = start;

  /** Asks the speller again, for a game that did not record what it suggested. */
  const firstChoiceFor = (typed: string): string | undefined => {
    const { letter } = next;
    const key = `${typed} ${letter ?? ''} ${start.level} ${start.focus?.join() ?? ''}`;
    const choices = recentSuggestions(dictionary).get(key, () => {
      const pool = WordPool.of(dictionary, start.level, start.focus);
      return new Friend(new Chain(pool, letter === null ? [] : [letter])).suggest(typed);
    });
    return choices.find((choice) => !played.has(choice));
  };
  const close = (word: string | undefined): void => {
    const slips = moves
      .filter(isRejected)
      .flatMap(({ word: typed = '', faults, suggestions }): Slip[] => {
        if (next.ask !== undefined) return [{ typed, word: next.ask }];
        if (!faults.includes('unknown-word') || !isLetters(typed)) return [];
        if (word === undefined) return [{ typed, word: null }];
        const likeliest = suggestions?.[0] ?? (isNear(typed, word) && firstChoiceFor(typed));
        return [{ typed, word: likeliest === word ? word : null }];
      });
    // Where a word is asked, a line that was no move is no try at it.
    const tries = moves.filter(({ action }) => next.ask === undefined || action !== 'invalid');
    summary.turns += Number(moves.length > 0);
    summary.words += Number(moves.some(isAccepted));
    summary.firstTries += Number(word !== undefined && tries.length === 1);
    summary.hints += countWhere(moves, isHint);
    for (const slip of slips) summary.slips.push(slip);
    moves = [];
  };

  for (const move of recording.moves) {
    // Leaving is no try at a word.
    if (move.player === player && move.action !== 'quit') moves.push(move);
    if (!isAccepted(move)) continue;
    close(move.word);
    played.add(move.word ?? '');
    next = move.next ?? next;
  }
  close(undefined);
  return summary;
}

/** The slips that meant one word, or else those with one spelling whose word is not known. */
export interface SlipCount {
  readonly word: string | null;
  readonly count: number;
  readonly players: number;
  /** Commonest first. */
  readonly tries: readonly string[];
}

/** Commonest first, from a list of slips for each player. */
export function countSlips(players: readonly (readonly Slip[])[]): SlipCount[] {
  const slips = players.flatMap((own, player) => own.map((slip) => ({ ...slip, player })));
  // The tilde keeps a slip whose word is not known apart from a real word with the same letters,
  // and sorts it after all words.
  return [...groupBy(slips, ({ word, typed }) => word ?? `~${typed}`)]
    .sort(([aKey, a], [bKey, b]) => b.length - a.length || (aKey < bKey ? -1 : 1))
    .map(([, group]) => ({
      word: group[0]?.word ?? null,
      count: group.length,
      players: new Set(group.map(({ player }) => player)).size,
      tries: [...groupBy(group, ({ typed }) => typed)]
        .sort(([, a], [, b]) => b.length - a.length)
        .map(([typed]) => typed),
    }));
}
