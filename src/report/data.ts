import { formatCsvRow } from '../core/csv.js';
import { formatJsonLine } from '../core/json-lines.js';
import { describeTotal, stillWrong, totalOf } from '../games/wordlink/spelling/results.js';
import { GAME_NAMES, type GameName } from '../transcript/replay.js';
import { countSlips, FIGURES } from './figures.js';
import type { ClassProgress, PlayerProgress } from './gradebook.js';
import { drawTrend, freeSlipsOf, sectionsOf } from './view.js';

// The forms of `report` that programs read. Their names and their order are public.

const WORDS_IN_A_CELL = 5;

/** The class table, with every column whatever was played, and its numbers not rounded. */
export function progressCsv(progress: ClassProgress): string[] {
  const sections = sectionsOf(progress);
  const headings = GAME_NAMES.flatMap((game) =>
    [...FIGURES[game], 'weeks'].map((key) => `${game}.${key}`),
  );
  const rows = progress.players.map((player) => [
    player.name,
    ...sections.flatMap((section) => [
      ...FIGURES[section.game].map((key) => player.tracks[section.game]?.totals[key]),
      drawTrend(section, player),
    ]),
    ...listCells(player),
  ]);
  const lists = ['right', 'size', 'first', 'asked', 'date'].map((key) => `list.${key}`);
  return [['name', ...headings, 'remarks', 'practise', ...lists], ...rows].map(formatCsvRow);
}

/** They are about the player's newest list. With none, the words to practise are the commonest of free play. */
function listCells(player: PlayerProgress): (string | number | null)[] {
  const [list] = player.lists;
  if (list === undefined) {
    const words = freeSlipsOf([player]).known.map(({ word }) => word);
    return [null, words.slice(0, WORDS_IN_A_CELL).join(' '), null, null, null, null, null];
  }
  const { words, date } = list;
  const { asked, first, now } = totalOf(words);
  return [describeTotal(words), stillWrong(words).join(' '), now, words.length, first, asked, date];
}

/** A record for each player, and then a summary. */
export function progressJson({ players, games, skipped }: ClassProgress): string[] {
  const records = players.map((player) => ({
    type: 'player',
    name: player.name,
    wordlink: trackRecord(player, 'wordlink', {
      // `players` is only for the summary.
      practise: countSlips([player.slips]).map((slips) => ({ ...slips, players: undefined })),
      lists: player.lists.map(({ date, lastDate, words }) => ({ date, lastDate, words })),
    }),
    lineword: trackRecord(player, 'lineword'),
  }));
  const practise = countSlips(players.map(({ slips }) => slips));
  const summary = { type: 'summary', players: players.length, games, skipped, practise };
  return [...records, summary].map(formatJsonLine);
}

function trackRecord(player: PlayerProgress, game: GameName, more?: object): object | null {
  const track = player.tracks[game];
  const weeks = track?.weeks.map(({ week, totals }) => ({
    week,
    ...Object.fromEntries(FIGURES[game].slice(0, -1).map((key) => [key, totals[key]])),
  }));
  return track ? { ...track.totals, weeks, ...more } : null;
}
