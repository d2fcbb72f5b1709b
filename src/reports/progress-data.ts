import { formatJsonLine } from '../core/json.js';
import { countResults } from '../engine/progress/lists.js';
import type { ClassProgress, PlayerProgress, Track } from '../engine/progress/progress.js';
import { formatCsvRow } from './csv.js';
import { drawTrend, sectionsOf, trackIn } from './progress-wording.js';

// The forms of `report` that programs read. Their names and their order are public.

const WORDS_IN_A_CELL = 5;

/** The class table, with every column whatever was played, and its numbers not rounded. */
export function progressCsv(progress: ClassProgress): string[] {
  const sections = sectionsOf(progress);
  const headings = progress.kinds.flatMap(({ name, tracker }) =>
    [...tracker.figures.map(({ key }) => key), 'weeks'].map((key) => `${name}.${key}`),
  );
  const rows = progress.players.map((player) => [
    player.name,
    ...sections.flatMap((section) => {
      const track = trackIn(player, section.kind);
      const figures = section.kind.tracker.figures.map(({ key }) => track?.totals[key]);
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
  const { kinds, players, games, skipped, practise } = progress;
  const records = players.map((player) => ({
    type: 'player',
    name: player.name,
    ...Object.fromEntries(
      kinds.map((kind) => [kind.name, trackRecord(trackIn(player, kind), player)]),
    ),
  }));
  const summary = { type: 'summary', players: players.length, games, skipped, practise };
  return [...records, summary].map(formatJsonLine);
}

function trackRecord(track: Track | undefined, { lists }: PlayerProgress): object | null {
  if (track === undefined) return null;
  const { tracker } = track.kind;
  const weekly = tracker.figures.filter(({ isWeekly }) => isWeekly);
  return {
    ...track.totals,
    weeks: track.weeks.map(({ week, totals }) => ({
      week,
      ...Object.fromEntries(weekly.map(({ key }) => [key, totals[key]])),
    })),
    ...(tracker.spelling && {
      practise: track.practise.map(({ word, count, tries }) => ({ word, count, tries })),
      lists,
    }),
  };
}
