import { formatDate, formatDay } from '../core/dates.js';
import { MAX_NAME_CHARACTERS } from '../core/limits.js';
import { countOf, formatNumber, percent, truncate } from '../core/text.js';
import type { WordResult } from '../games/wordlink/spelling/turns.js';
import { NO_NAME } from '../transcript/records.js';
import type { BuiltIns } from '../words/built-ins.js';
import { childWordsOf } from '../words/child-words.js';
import {
  type Figure,
  type GameFigures,
  LINEWORD_FIGURES,
  type Totals,
  WORDLINK_FIGURES,
} from './figures.js';
import type { ClassProgress, PlayerProgress, Track } from './gradebook.js';
import type { Remark } from './remarks.js';
import { countResults, type Practice, type WordProgress } from './words.js';

// What the text, the CSV and the HTML of `report` say alike.

const LONGEST_WORD = 24;
const TRIES_SHOWN = 3;
const TREND_WEEKS = 8;
const BARS = '▁▂▃▄▅▆▇█';
const MISSED_WEEK = '·';

export function nameOf({ name }: PlayerProgress): string {
  return name === null ? NO_NAME : truncate(name, MAX_NAME_CHARACTERS);
}

export const HIDDEN = '(hidden)';
export const HIDDEN_MEANS = `${HIDDEN} stands for typing that was not one word, or for a word that the game does not show to children.`;

/** Makes text that a player typed fit for a page: a word of a sensible length, or else `HIDDEN`. */
export type ShowTyped = (typed: string) => string;

/** The words of these players' lists were chosen by a teacher, and so are shown unless they are blocked. */
export function typedTextFor(players: readonly PlayerProgress[], builtIns: BuiltIns): ShowTyped {
  const lists = players.flatMap(({ lists: own, latestList }) => own.concat(latestList ?? []));
  const chosen = new Set(lists.flatMap(({ words }) => words.map(({ word }) => word)));
  return (typed) =>
    childWordsOf(builtIns).isShowable(typed, chosen) ? truncate(typed, LONGEST_WORD) : HIDDEN;
}

/** The first few different ones. */
export function showTries(tries: readonly string[], show: ShowTyped): string {
  const different = [...new Set([...new Set(tries)].slice(0, TRIES_SHOWN + 1).map(show))];
  return different.length > TRIES_SHOWN
    ? `${different.slice(0, TRIES_SHOWN).join(', ')}, ...`
    : different.join(', ');
}

/** The marks of the grid. They differ in shape, so that they survive a grey print. */
export const RESULT_MARKS = [
  { result: 'right', sign: '✓', label: 'right', meaning: 'right first time' },
  { result: 'corrected', sign: '~', label: 'corrected', meaning: 'corrected after a miss' },
  { result: 'copied', sign: 'C', label: 'copied', meaning: 'copied once shown' },
  { result: null, sign: '·', label: 'no result', meaning: 'not tried, or no result' },
] as const;

export const LATEST_ONLY = 'Each word counts as it went in the latest game.';

export function markOf(result: WordResult | null): (typeof RESULT_MARKS)[number] {
  return RESULT_MARKS.find((mark) => mark.result === result) ?? RESULT_MARKS[3];
}

export function describeList({ date }: { readonly date: string | null }): string {
  return date === null ? 'The list with no date' : `The list of ${formatDate(date)}`;
}

/** Such as "7/10": the words that were right first time, out of all. */
export function describeRight(words: readonly WordProgress[]): string {
  return `${countResults(words, 'right')}/${words.length}`;
}

/** One word of the latest list, for every player. */
export function gridColumn(players: readonly PlayerProgress[], place: number): WordProgress[] {
  return players.flatMap(({ latestList }) => latestList?.words[place] ?? []);
}

export function formatFigure({ key, format }: Figure, totals: Totals | undefined): string {
  const value = totals?.[key] ?? null;
  // A dash, since 0 would be false for a player whose games all count as `other`.
  if (value === null || (key === 'games' && value === 0)) return '-';
  if (format === 'share') return percent(value, '');
  return format === 'mean' ? value.toFixed(1) : formatNumber(value);
}

/** Such as "108 games, 7 Dec to 25 Dec 2026". */
export function describeSpan(players: readonly PlayerProgress[], games: number): string {
  const dates = players.flatMap((player) => player.dates).sort();
  const [first, last] = [dates[0], dates.at(-1)];
  if (first === undefined || last === undefined) return countOf(games, 'game');
  const from = first.slice(0, 4) === last.slice(0, 4) ? formatDay(first) : formatDate(first);
  return `${countOf(games, 'game')}, ${first === last ? '' : `${from} to `}${formatDate(last)}`;
}

/** The remarks that a teacher should hear now. */
export function newsOf({ remarks, hasLapsed }: PlayerProgress): readonly Remark[] {
  return hasLapsed ? [] : remarks;
}

export function needsHelp(player: PlayerProgress): boolean {
  return newsOf(player).some(({ tone }) => tone === 'help');
}

/** The players who have such remarks, with the greatest need first. */
export function standouts(
  players: readonly PlayerProgress[],
  wanted: Remark['tone'],
): { player: PlayerProgress; remarks: Remark[] }[] {
  const needIn = (remarks: readonly Remark[]): number =>
    Math.max(...remarks.map(({ need = 0 }) => need));
  return players
    .map((player) => ({ player, remarks: newsOf(player).filter(({ tone }) => tone === wanted) }))
    .filter(({ remarks }) => remarks.length > 0)
    .sort((first, second) => needIn(second.remarks) - needIn(first.remarks));
}

export function trackIn({ tracks }: PlayerProgress, shown: GameFigures): Track | undefined {
  return tracks.find((track) => track.shown === shown);
}

/** The part of the class table that is about one kind of game. */
export interface Section {
  readonly shown: GameFigures;
  readonly isPlayed: boolean;
  /** Those that have something to say. */
  readonly figures: readonly Figure[];
  /** The last few in which anyone played. */
  readonly weeks: readonly string[];
  /** For each of those weeks, a height from 0 to 1, or null if the player missed it. */
  trendOf(track: Track | undefined): (number | null)[];
}

export function sectionsOf({ players }: ClassProgress): Section[] {
  return [WORDLINK_FIGURES, LINEWORD_FIGURES].map((shown) => {
    const { key, format } = shown.charted;
    const tracks = players.flatMap((player) => trackIn(player, shown) ?? []);
    const played = tracks.flatMap((track) => track.weeks);
    const weeks = [...new Set(played.map(({ week }) => week))].sort().slice(-TREND_WEEKS);
    // One scale for everyone, so that rows can be compared.
    const top = played
      .filter(({ week }) => format !== 'share' && weeks.includes(week))
      .reduce((most, { totals }) => Math.max(most, totals[key] ?? 0), 1);
    return {
      shown,
      isPlayed: tracks.length > 0,
      figures: figuresOf(shown, tracks),
      weeks,
      trendOf: (track) =>
        weeks.map((week) => {
          const value = track?.weeks.find((own) => own.week === week)?.totals[key] ?? null;
          return value === null ? null : value / top;
        }),
    };
  });
}

/** A character for each week. */
export function drawTrend(section: Section, track: Track | undefined): string {
  if (track === undefined) return '';
  const bar = (height: number | null): string =>
    height === null ? MISSED_WEEK : BARS.charAt(Math.round(height * (BARS.length - 1)));
  return section.trendOf(track).map(bar).join('');
}

export function figuresOf({ figures }: GameFigures, tracks: readonly Track[]): Figure[] {
  return figures.filter(
    ({ key, leftOut }) => leftOut === undefined || tracks.some(({ totals }) => totals[key] !== 0),
  );
}

/** The words to practise, and apart from them the slips whose word is not known. */
export function splitPractice(practise: readonly Practice[]): {
  words: (Practice & { word: string })[];
  strays: string[];
} {
  return {
    words: practise.filter((entry): entry is Practice & { word: string } => entry.word !== null),
    strays: practise.flatMap(({ word, tries }) => (word === null ? tries : [])),
  };
}
