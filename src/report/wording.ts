import { formatDays } from '../core/dates.js';
import { MAX_NAME_CHARACTERS } from '../core/limits.js';
import { countOf, formatNumber, percent, truncate } from '../core/text.js';
import { partsOf } from '../core/word.js';
import { NO_NAME } from '../transcript/records.js';
import { isShowable } from '../words/child-words.js';
import { lettersOf, spellingOf } from '../words/written.js';
import {
  type Figure,
  type GameFigures,
  LINEWORD_FIGURES,
  type Totals,
  WORDLINK_FIGURES,
} from './figures.js';
import type { ClassProgress, PlayerProgress, Track } from './gradebook.js';
import { countSlips, type SlipCount } from './turns.js';

// What the text, the CSV and the HTML of `report` say alike.

/** For a slip of free play. Every miss of a list's word is shown. */
export const TRIES_SHOWN = 3;
const TREND_WEEKS = 8;
const BARS = '▁▂▃▄▅▆▇█';
const MISSED_WEEK = '·';

export function nameOf({ name }: PlayerProgress): string {
  return name === null ? NO_NAME : truncate(name, MAX_NAME_CHARACTERS);
}

export const HIDDEN = '(hidden)';
export const HIDDEN_MEANS = `${HIDDEN} stands for typing that was not one word, or for a word that the game does not show to children.`;

/** Gives text that a player typed if it is fit for a page, and else `HIDDEN`. `meant` is the word that was asked. */
export type ShowTyped = (typed: string, meant?: string) => string;

/** The words of these players' lists were chosen by a teacher. So they and their parts are shown, unless they are blocked. */
export function typedTextFor(players: readonly PlayerProgress[]): ShowTyped {
  const words = players.flatMap(({ lists }) => lists.flatMap((list) => list.words));
  const chosen = new Set(
    [...new Set(words.map(({ word }) => word))].flatMap((word) => partsOf(lettersOf(word), 1)),
  );
  return (typed, meant = '') => {
    // Two words are shown only as a try at a word that has two parts.
    const parts = /[ -]/.test(meant) ? spellingOf(typed).split(/[ -]/) : [spellingOf(typed)];
    const texts = [parts.join(''), ...parts.filter((part) => part !== '')];
    return texts.every((text) => isShowable(text, chosen)) ? typed : HIDDEN;
  };
}

/** Each different try, once. */
export function showTries(tries: readonly string[], show: ShowTyped, meant?: string): string[] {
  return [...new Set(tries.map((typed) => show(typed, meant)))];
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
  return `${countOf(games, 'game')}, ${formatDays(first, last)}`;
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

export const FREE_SLIPS = 'Slips from free play';

/** These players' slips in free play, commonest first. Those whose word is not known stand apart. */
export function freeSlipsOf(players: readonly PlayerProgress[]): {
  known: (SlipCount & { word: string })[];
  strays: string[];
} {
  const counts = countSlips(players.map(({ freeSlips }) => freeSlips));
  return {
    known: counts.flatMap(({ word, ...count }) => (word === null ? [] : { word, ...count })),
    strays: counts.flatMap(({ word, tries }) => (word === null ? tries : [])),
  };
}
