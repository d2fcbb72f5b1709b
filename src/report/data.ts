import { formatCsvRow } from '../core/csv.js';
import { formatJsonLine } from '../core/json-lines.js';
import { LINEWORD_FIGURES, WORDLINK_FIGURES } from './figures.js';
import type { ClassProgress, Track } from './gradebook.js';
import { drawTrend, sectionsOf, trackIn } from './wording.js';
import { countResults } from './words.js';

// The forms of `report` that programs read. Their names and their order are public.

const WORDS_IN_A_CELL = 5;

/** The class table, with every column whatever was played, and its numbers not rounded. */
export function progressCsv(progress: ClassProgress): string[] {
  const sections = sectionsOf(progress);
  const headings = sections.flatMap(({ shown: { game, figures } }) =>
    [...figures.map(({ key }) => key), 'weeks'].map((key) => `${game}.${key}`),
  );
  const rows = progress.players.map((player) => [
    player.name,
    ...sections.flatMap((section) => {
      const track = trackIn(player, section.shown);
      const figures = section.shown.figures.map(({ key }) => track?.totals[key]);
      return [...figures, drawTrend(section, track)];
    }),
    player.remarks.map(({ label }) => label).join(', '),
    player.practise
      .flatMap(({ word }) => word ?? [])
      .slice(0, WORDS_IN_A_CELL)
      .join(' '),
    player.latestList && countResults(player.latestList.words, 'right'),
    player.latestList?.words.length,
  ]);
  return [['name', ...headings, 'remarks', 'practise', 'list.right', 'list.size'], ...rows].map(
    formatCsvRow,
  );
}

/** A record for each player, and then a summary. */
export function progressJson(progress: ClassProgress): string[] {
  const { players, games, skipped, practise } = progress;
  const records = players.map((player) => ({
    type: 'player',
    name: player.name,
    wordlink: trackRecord(trackIn(player, WORDLINK_FIGURES), {
      practise: player.practise.map(({ word, count, tries }) => ({ word, count, tries })),
      lists: player.lists,
    }),
    lineword: trackRecord(trackIn(player, LINEWORD_FIGURES)),
  }));
  const summary = { type: 'summary', players: players.length, games, skipped, practise };
  return [...records, summary].map(formatJsonLine);
}

function trackRecord(track: Track | undefined, more?: object): object | null {
  if (track === undefined) return null;
  const weekly = track.shown.figures.filter(({ isWeekly }) => isWeekly);
  return {
    ...track.totals,
    weeks: track.weeks.map(({ week, totals }) => ({
      week,
      ...Object.fromEntries(weekly.map(({ key }) => [key, totals[key]])),
    })),
    ...more,
  };
}
