import { groupBy, itemAt, sumOf } from '../core/arrays.js';
import { addDays, compareDates, formatDays } from '../core/dates.js';
import { MAX_NAME_CHARACTERS } from '../core/limits.js';
import { countOf, truncate } from '../core/text.js';
import { partsOf } from '../core/word.js';
import {
  type ListProgress,
  RESULT_MARKS,
  resultsOf,
  stillWrong,
  type WordProgress,
} from '../games/wordlink/spelling/results.js';
import { NO_NAME } from '../transcript/records.js';
import { GAME_NAMES, type GameName } from '../transcript/replay.js';
import { isShowable } from '../words/child-words.js';
import { lettersOf, spellingOf } from '../words/written.js';
import { chartedIn, countSlips, type Figure, figuresShown, type SlipCount } from './figures.js';
import type { ClassProgress, PlayerProgress } from './gradebook.js';

// What the text, the CSV and the HTML of `report` all show. Each only draws it in its own way.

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

/** Such as "108 games, 7 Dec to 25 Dec 2026". */
export function describeSpan(players: readonly PlayerProgress[], games: number): string {
  const dates = players.flatMap((player) => player.dates);
  return [countOf(games, 'game'), formatDays(dates)].filter(Boolean).join(', ');
}

/** The part of the class table that is about one kind of game. */
export interface Section {
  readonly game: GameName;
  readonly isPlayed: boolean;
  /** Those that have something to say. */
  readonly figures: readonly Figure[];
  /** The last few in which anyone played. */
  readonly weeks: readonly string[];
  /** For each of those weeks, a height from 0 to 1, or null if the player missed it. */
  trendOf(player: PlayerProgress): (number | null)[];
}

export function sectionsOf({ players }: ClassProgress): Section[] {
  return GAME_NAMES.map((game) => {
    const key = chartedIn(game);
    const tracks = players.flatMap((player) => player.tracks[game] ?? []);
    const played = tracks.flatMap((track) => track.weeks);
    const weeks = [...new Set(played.map(({ week }) => week))].sort().slice(-TREND_WEEKS);
    // One scale for everyone, so that rows can be compared.
    const top = played
      .filter(({ week }) => key === 'mean' && weeks.includes(week))
      .reduce((most, { totals }) => Math.max(most, totals[key] ?? 0), 1);
    return {
      game,
      isPlayed: tracks.length > 0,
      figures: figuresShown(game, tracks),
      weeks,
      trendOf: (player) =>
        weeks.map((week) => {
          const value =
            player.tracks[game]?.weeks.find((own) => own.week === week)?.totals[key] ?? null;
          return value === null ? null : value / top;
        }),
    };
  });
}

/** A character for each week. */
export function drawTrend(section: Section, player: PlayerProgress): string {
  if (player.tracks[section.game] === undefined) return '';
  const bar = (height: number | null): string =>
    height === null ? MISSED_WEEK : BARS.charAt(Math.round(height * (BARS.length - 1)));
  return section.trendOf(player).map(bar).join('');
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

const DAYS_SHOWN = 7;

/** What a report leads with: pupils against words, for a list that the class has played lately. */
export interface Grid {
  /** Such as "The words of 7 Dec to 9 Dec 2026". */
  readonly title: string;
  /** Each word, with how each pupil of `rows` did. */
  readonly columns: readonly { readonly word: string; readonly results: WordProgress[] }[];
  /** Those with most still wrong come first.  */
  readonly rows: readonly { readonly player: PlayerProgress; readonly list: ListProgress }[];
}

export interface Grids {
  /** The most played first. */
  readonly grids: readonly Grid[];
  /** The players who are in no grid, by the reason. */
  readonly others: readonly (readonly [why: string, players: readonly PlayerProgress[]])[];
}

/** For the seven days up to the class's last game. If no game has a date, all count as played in them. */
export function gridsOf(players: readonly PlayerProgress[]): Grids {
  const lastDay = players
    .flatMap(({ dates }) => dates.slice(-1))
    .sort()
    .at(-1);
  const firstDay = lastDay && addDays(lastDay, 1 - DAYS_SHOWN);
  const isLately = (date: string | null | undefined): boolean => compareDates(date, firstDay) >= 0;
  const rows = players
    .flatMap((player) => player.lists.map((list) => ({ player, list })))
    .filter(({ list }) => isLately(list.lastDate))
    .sort((one, other) => stillWrong(other.list.words).length - stillWrong(one.list.words).length);
  const gamesIn = (own: Grid['rows']): number => sumOf(own, ({ list }) => list.games);
  const grids = [...groupBy(rows, ({ list }) => list.key).values()]
    .sort((one, other) => other.length - one.length || gamesIn(other) - gamesIn(one))
    .map((own) => ({
      title: describeLists(own.map(({ list }) => list)),
      columns: itemAt(own, 0).list.words.map(({ word }, place) => ({
        word,
        results: own.map(({ list }) => itemAt(list.words, place)),
      })),
      rows: own,
    }));
  const days = firstDay && lastDay ? `, ${formatDays([firstDay, lastDay])}` : '';
  const left = players.filter(({ lists }) => !lists.some(({ lastDate }) => isLately(lastDate)));
  const others = groupBy(left, ({ games, dates }) =>
    games > 0 && isLately(dates.at(-1)) ? `Played, but on no list${days}` : `No game${days}`,
  );
  return { grids, others: grids.length > 0 ? [...others] : [] };
}

/** A list has no name, so it goes by the days on which it was played. */
export function describeLists(lists: readonly ListProgress[]): string {
  const days = formatDays(
    lists.flatMap(({ date, lastDate }) => (date && lastDate ? [date, lastDate] : [])),
  );
  return days ? `The words of ${days}` : 'Words with no date';
}

/** The headings of the totals beside and under a grid, by their keys in `totalOf`. */
export const TOTALS = [
  ['asked', 'Asked'],
  ['first', 'Right first'],
  ['now', 'Right now'],
] as const;

export function signsOf(word: WordProgress): string {
  return resultsOf(word)
    .map((result) => RESULT_MARKS[result].sign)
    .join('');
}

export const TWO_MARKS = 'Two marks are the first result and the latest.';
