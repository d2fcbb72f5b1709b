import { formatDate, formatDay } from '../core/dates.js';
import { countOf, formatNumber, percent, truncate } from '../core/text.js';
import type { GameKind } from '../engine/kind.js';
import type { ClassProgress, PlayerProgress, Track } from '../engine/progress/gradebook.js';
import type { Practice } from '../engine/progress/practice.js';
import type { Figure, Totals } from '../engine/progress/tracker.js';

// What the text, the CSV and the HTML of `report` say alike.

const LONGEST_NAME = 40;
const LONGEST_WORD = 24;
const TRIES_SHOWN = 3;
const TREND_WEEKS = 8;
const BARS = '▁▂▃▄▅▆▇█';
const MISSED_WEEK = '·';

export function nameOf({ name }: PlayerProgress): string {
  return name === null ? '(no name)' : truncate(name, LONGEST_NAME);
}

/** A typed word of any size, with what could not be seen in it made plain. */
export function showTyped(text: string): string {
  return truncate(text, LONGEST_WORD).replace(/\p{Default_Ignorable_Code_Point}/gu, '\u25a1');
}

export function showTries({ tries }: Practice): string {
  const shown = tries.slice(0, TRIES_SHOWN).map(showTyped).join(', ');
  return tries.length > TRIES_SHOWN ? `${shown}, ...` : shown;
}

export function formatFigure({ key, format }: Figure, totals: Totals | undefined): string {
  const value = totals?.[key] ?? null;
  if (value === null) return '-';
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

export function needsHelp({ remarks }: PlayerProgress): boolean {
  return remarks.some(({ tone }) => tone === 'help');
}

export function trackIn({ tracks }: PlayerProgress, kind: GameKind): Track | undefined {
  return tracks.find((track) => track.kind === kind);
}

/** The part of the class table that is about one kind of game. */
export interface Section {
  readonly kind: GameKind;
  readonly isPlayed: boolean;
  /** Those that have something to say. */
  readonly figures: readonly Figure[];
  /** The last few in which anyone played. */
  readonly weeks: readonly string[];
  /** For each of those weeks, a height from 0 to 1, or null if the player missed it. */
  trendOf(track: Track | undefined): (number | null)[];
}

export function sectionsOf({ kinds, players }: ClassProgress): Section[] {
  return kinds.map((kind) => {
    const { key, format } = kind.tracker.charted;
    const tracks = players.flatMap((player) => trackIn(player, kind) ?? []);
    const played = tracks.flatMap((track) => track.weeks);
    const weeks = [...new Set(played.map(({ week }) => week))].sort().slice(-TREND_WEEKS);
    // One scale for everyone, so that rows can be compared.
    const top = played
      .filter(({ week }) => format !== 'share' && weeks.includes(week))
      .reduce((most, { totals }) => Math.max(most, totals[key] ?? 0), 1);
    return {
      kind,
      isPlayed: tracks.length > 0,
      figures: figuresOf(kind, tracks),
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

export function figuresOf({ tracker }: GameKind, tracks: readonly Track[]): Figure[] {
  return tracker.figures.filter(
    ({ key, leftOut }) => leftOut === undefined || tracks.some(({ totals }) => totals[key] !== 0),
  );
}

/** Words first, and apart from them the slips whose word is not known. A rude word is no slip. */
export function splitPractice(
  practise: readonly Practice[],
  blocklist: ReadonlySet<string>,
): { words: (Practice & { word: string })[]; strays: string[] } {
  return {
    words: practise.filter((entry): entry is Practice & { word: string } => entry.word !== null),
    strays: practise
      .flatMap(({ word, tries }) => (word === null ? tries : []))
      .filter((typed) => !blocklist.has(typed)),
  };
}
