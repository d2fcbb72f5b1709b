import { formatDay, weeksBetween } from '../../core/dates.js';
import type { GameName } from '../../transcript/replay.js';
import { chartedIn, type Figure, formatFigure, LABELS } from '../figures.js';
import type { PlayerProgress, Track } from '../gradebook.js';
import type { Section } from '../view.js';
import { capitalised, type Content, markup, type Markup } from './markup.js';

const CHART = { width: 320, height: 132, base: 110, tallest: 90, widestBar: 44 };
const SMALL_CHART = { step: 9, bar: 7, height: 24 };
const LABEL_GAP = 6;
const WEEKS_IN_YEAR = 52;
/** With more, only the first and the last bar have their days and values. */
const MOST_WEEKS_LABELLED = 7;

/** A bar for each week of a player's last year. A week with no game leaves a gap. */
export function weeksChart(game: GameName, track: Track): Content {
  const { width, base, tallest } = CHART;
  const key = chartedIn(game);
  const known = track.weeks.filter(({ totals }) => totals[key] !== null);
  const last = known.at(-1)?.week;
  if (last === undefined) return undefined;
  const weeks = known.filter(({ week }) => weeksBetween(week, last) < WEEKS_IN_YEAR);
  const slots = weeksBetween(weeks[0]?.week ?? last, last) + 1;
  const step = width / slots;
  const top = Math.max(1, ...weeks.map(({ totals }) => totals[key] ?? 0));
  const bars = weeks.map(({ week, totals }) => ({
    middle: round(width - (weeksBetween(week, last) + 0.5) * step),
    height: (tallest * (totals[key] ?? 0)) / top,
    day: formatDay(week),
    value: formatFigure(key, totals),
  }));
  // A share stands in an outline of the whole, so that two thirds looks like two thirds.
  const room = key === 'firstTry' ? tallest : 0;
  const isCrowded = slots > MOST_WEEKS_LABELLED;
  const labels = (
    isCrowded ? bars.filter((_, at) => at === 0 || at === bars.length - 1) : bars
  ).map(({ middle, height, day, value }, at) => {
    const [side, x] = !isCrowded ? ['middle', middle] : at === 0 ? ['start', 0] : ['end', width];
    const above = round(base - (isCrowded ? tallest : Math.max(height, room)) - LABEL_GAP);
    return markup`<g text-anchor="${side}"><text class="value" x="${x}" y="${above}">${value}</text><text x="${x}" y="${CHART.height - LABEL_GAP}">${day}</text></g>`;
  });
  return markup`<figure>
    <figcaption>${capitalised(LABELS[key])}, week by week</figcaption>
    <svg class="chart" viewBox="0 0 ${width} ${CHART.height}" role="img" aria-label="${describeWeeks(key, weeks)}">
    ${drawBars(bars, Math.min(0.7 * step, CHART.widestBar), base, room)}
    <path class="axis" d="M0 ${base}H${width}"/>${labels}</svg>
    </figure>`;
}

/** The last few weeks, small enough for a row of the class table. */
export function trendChart(section: Section, player: PlayerProgress): Content {
  const { game } = section;
  const weeks = player.tracks[game]?.weeks.filter(({ week }) => section.weeks.includes(week)) ?? [];
  if (weeks.length === 0) return undefined;
  const { step, bar, height } = SMALL_CHART;
  const width = section.weeks.length * step;
  const bars = section
    .trendOf(player)
    .flatMap((share, at) =>
      share === null ? [] : { middle: (at + 0.5) * step, height: share * height },
    );
  return markup`<svg viewBox="0 0 ${width} ${height}" width="${width}" height="${height}" role="img" aria-label="${describeWeeks(chartedIn(game), weeks)}">${drawBars(bars, bar, height, height)}</svg>`;
}

/** One path for all the bars keeps a year of them small. `room` is the height of the outline round each. */
function drawBars(
  bars: readonly { middle: number; height: number }[],
  width: number,
  base: number,
  room: number,
): Markup {
  const outline = (middle: number, height: number): string =>
    `M${round(middle - width / 2)} ${base}v${-round(height)}h${round(width)}V${base}z`;
  const rooms = room === 0 ? '' : bars.map(({ middle }) => outline(middle, room)).join('');
  const filled = bars.map(({ middle, height }) => outline(middle, Math.max(1, height))).join('');
  return markup`<path class="room" d="${rooms}"/><path class="bars" d="${filled}"/>`;
}

/** A chart as a screen reader says it. */
function describeWeeks(key: Figure, weeks: Track['weeks']): string {
  const values = weeks.map(
    ({ week, totals }) => `${formatDay(week)}, ${formatFigure(key, totals)}`,
  );
  return `${capitalised(LABELS[key])} in the week of ${values.join('; ')}`;
}

function round(length: number): number {
  return Math.round(10 * length) / 10;
}
