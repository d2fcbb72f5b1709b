import { addWeeks, formatDay, formatMonth, weeksBetween } from '../../core/dates.js';
import type { GameFigures } from '../figures.js';
import type { Track } from '../gradebook.js';
import { formatFigure, type Section } from '../wording.js';
import { capitalised, type Content, markup, type Markup } from './markup.js';

const CHART = { width: 320, height: 132, base: 110, tallest: 90, widestBar: 44 };
const SMALL_CHART = { step: 9, bar: 7, height: 24 };
const LABEL_GAP = 6;
const MONTH_WIDTH = 22;
const WEEKS_IN_YEAR = 52;
/** With more, the axis has months, and only the first and the last bar have their values. */
const MOST_WEEKS_LABELLED = 7;

interface Bar {
  readonly middle: number;
  readonly height: number;
  /** The height of the outline round it, so that two thirds looks like two thirds. */
  readonly room: number;
  readonly day: string;
  readonly value: string;
}

/** A bar for each week of a player's last year. A week with no game leaves a gap. */
export function weeksChart({ shown, weeks: allWeeks }: Track): Content {
  const { charted } = shown;
  const known = allWeeks.filter(({ totals }) => totals[charted.key] !== null);
  const last = known.at(-1)?.week;
  if (last === undefined) return undefined;
  const weeks = known.filter(({ week }) => weeksBetween(week, last) < WEEKS_IN_YEAR);
  const slots = weeksBetween(weeks[0]?.week ?? last, last) + 1;
  const step = CHART.width / slots;
  const isShare = charted.format === 'share';
  const top = isShare ? 1 : Math.max(1, ...weeks.map(({ totals }) => totals[charted.key] ?? 0));
  const bars = weeks.map(({ week, totals }) => ({
    middle: round(CHART.width - (weeksBetween(week, last) + 0.5) * step),
    height: Math.max(1, round((CHART.tallest * (totals[charted.key] ?? 0)) / top)),
    room: isShare ? CHART.tallest : 0,
    day: formatDay(week),
    value: formatFigure(charted, totals),
  }));
  return markup`<figure>
    <figcaption>${capitalised(charted.label)}, week by week</figcaption>
    <svg class="chart" viewBox="0 0 ${CHART.width} ${CHART.height}" role="img" aria-label="${describeWeeks(shown, weeks)}">
    ${drawBars(bars, Math.min(0.7 * step, CHART.widestBar), CHART.base)}
    <path class="axis" d="M0 ${CHART.base}H${CHART.width}"/>
    ${slots <= MOST_WEEKS_LABELLED ? bars.map(labelBar) : [labelEnds(bars), labelMonths(last, slots)]}</svg>
    </figure>`;
}

function labelBar({ middle, height, room, day, value }: Bar): Markup {
  const above = round(CHART.base - Math.max(height, room) - LABEL_GAP);
  return markup`<text class="value" x="${middle}" y="${above}">${value}</text><text x="${middle}" y="${CHART.height - LABEL_GAP}">${day}</text>`;
}

function labelEnds(bars: readonly Bar[]): Content {
  const label = (bar: Bar | undefined, side: string, x: number): Content =>
    markup`<text class="${side}" x="${x}" y="${CHART.base - CHART.tallest - LABEL_GAP}">${bar?.day}: <tspan class="value">${bar?.value}</tspan></text>`;
  return [label(bars[0], 'first', 0), label(bars.at(-1), 'last', CHART.width)];
}

/** Each month's name, under its first Monday. */
function labelMonths(last: string, slots: number): Content {
  const step = CHART.width / slots;
  return Array.from({ length: slots }, (_, slot) => {
    const week = addWeeks(last, slot + 1 - slots);
    if (formatMonth(week) === formatMonth(addWeeks(week, -1))) return undefined;
    const x = Math.min(slot * step, CHART.width - MONTH_WIDTH);
    return markup`<text class="first" x="${round(x)}" y="${CHART.height - LABEL_GAP}">${formatMonth(week)}</text>`;
  });
}

/** The last few weeks, small enough for a row of the class table. */
export function trendChart(section: Section, track: Track | undefined): Content {
  const weeks = track?.weeks.filter(({ week }) => section.weeks.includes(week)) ?? [];
  if (weeks.length === 0) return undefined;
  const { step, height } = SMALL_CHART;
  const width = section.weeks.length * step;
  const bars = section.trendOf(track).flatMap((share, place) => {
    const middle = (place + 0.5) * step;
    return share === null ? [] : { middle, height: Math.max(1, share * height), room: height };
  });
  return markup`<svg viewBox="0 0 ${width} ${height}" width="${width}" height="${height}" role="img" aria-label="${describeWeeks(section.shown, weeks)}">${drawBars(bars, SMALL_CHART.bar, height)}</svg>`;
}

/** One path for all the bars keeps a year of them small. */
function drawBars(
  bars: readonly Omit<Bar, 'day' | 'value'>[],
  width: number,
  base: number,
): Markup {
  const outline = (middle: number, height: number): string =>
    height === 0
      ? ''
      : `M${round(middle - width / 2)} ${base}v${-round(height)}h${round(width)}V${base}z`;
  const rooms = bars.map(({ middle, room }) => outline(middle, room)).join('');
  const filled = bars.map(({ middle, height }) => outline(middle, height)).join('');
  return markup`<path class="room" d="${rooms}"/><path class="bars" d="${filled}"/>`;
}

/** A chart as a screen reader says it. */
function describeWeeks({ charted }: GameFigures, weeks: Track['weeks']): string {
  const values = weeks.map(
    ({ week, totals }) => `${formatDay(week)}, ${formatFigure(charted, totals)}`,
  );
  return `${capitalised(charted.label)} in the week of ${values.join('; ')}`;
}

function round(length: number): number {
  return Math.round(10 * length) / 10;
}
