import { formatJsonLine } from '../core/json.js';
import { columnWidths, INK, type Paint, tableRow, textCell } from '../core/layout.js';
import type { Options } from '../core/options.js';
import { countOf, formatNumber } from '../core/text.js';
import type { Ranking, Standing } from '../engine/tournament/standings.js';
import { formatCsvRow } from './csv.js';

const FIELDS = [
  'rank',
  'name',
  'games',
  'score',
  'low',
  'high',
  'forfeits',
  'invalid',
  'rejected',
] as const;
const HEADINGS = [
  'rank',
  'name',
  'games',
  'score',
  '95% interval',
  'forfeits',
  'invalid',
  'rejected',
];
const FLUSH_RIGHT = [0, 2, 3, 5, 6, 7];

function standingsJson({ standings, games, seeds }: Ranking): string {
  const records = standings.map((standing) => ({ type: 'standing', ...standing }));
  return [...records, { type: 'summary', games, players: standings.length, seeds }]
    .map(formatJsonLine)
    .join('');
}

function standingsCsv({ standings }: Ranking): string {
  return [FIELDS, ...standings.map((standing) => FIELDS.map((field) => standing[field]))]
    .map(formatCsvRow)
    .join('');
}

function standingsText({ standings, games, seeds }: Ranking, paint: Paint): string {
  const rows = [HEADINGS.map((heading) => paint(INK.strong, heading)), ...standings.map(cellsOf)];
  const widths = columnWidths(rows);
  const total = `${countOf(games, 'game')}, ${countOf(standings.length, 'player')}, ${countOf(seeds, 'seed')}.`;
  return `${rows.map((cells) => tableRow(cells, widths, FLUSH_RIGHT)).join('\n')}\n\n${total}\n`;
}

function cellsOf({
  rank,
  name,
  games,
  score,
  low,
  high,
  forfeits,
  invalid,
  rejected,
}: Standing): string[] {
  const interval = low === null || high === null ? '' : `${low.toFixed(3)} to ${high.toFixed(3)}`;
  return [
    String(rank),
    textCell(name),
    formatNumber(games),
    score.toFixed(3),
    interval,
    ...[forfeits, invalid, rejected].map(formatNumber),
  ];
}

export function formatStandings(ranking: Ranking, given: Options, paint: Paint): string {
  if (given.has('json')) return standingsJson(ranking);
  return given.has('csv') ? standingsCsv(ranking) : standingsText(ranking, paint);
}
