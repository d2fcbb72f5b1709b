import { formatDay } from '../../core/dates.js';
import { countOf, formatNumber } from '../../core/text.js';
import type { ClassProgress, PlayerProgress } from '../../engine/progress/progress.js';
import type { Figure, Remark } from '../../engine/progress/tracker.js';
import type { Shelf } from '../../words/built-ins.js';
import {
  describeSpan,
  formatFigure,
  needsHelp,
  type Section,
  sectionsOf,
  type ShowTyped,
  splitPractice,
  standouts,
  trackIn,
  typedTextFor,
} from '../progress-wording.js';
import { trendChart } from './charts.js';
import { classGrid, linkTo, scrolling } from './grid.js';
import { capitalised, type Content, type Markup, markup } from './markup.js';
import { wordCards } from './word-cards.js';

const PLAYERS_AT_A_GLANCE = 8;

/** The teacher's pages. The first sheet has the grid of the latest list, or with no list the table, and who stands out. */
export function classPage(progress: ClassProgress, shelf: Shelf): Markup {
  const { players, skipped, latestList } = progress;
  const show = typedTextFor(players, shelf);
  const leftOut = `${countOf(skipped, 'game was', 'games were')} damaged or could not be checked, and left out.`;
  const header = (id: string, title: string): Markup => markup`<header>
    <p class="eyebrow">Word games report</p>
    <h1 id="${id}-title">${title}</h1>
    <p class="span">${countOf(players.length, 'player')}, ${describeSpan(players, progress.games)}</p>
    </header>`;
  const figures = [classTable(progress), classWords(progress, show)];
  return markup`<section class="page class" id="class" aria-labelledby="class-title">
    ${header('class', 'The class')}
    ${classGrid(progress, show)}
    <div class="glance">
      ${standoutNote(players, 'help', 'Could use some help')}
      ${standoutNote(players, 'good', 'Coming on well')}
    </div>
    ${skipped > 0 && markup`<p class="aside">${leftOut}</p>`}
    ${latestList === undefined && figures}
    </section>
    ${latestList && markup`<section class="page class" id="figures" aria-labelledby="figures-title">${header('figures', 'The class: all games')}${figures}</section>`}\n`;
}

function standoutNote(
  players: readonly PlayerProgress[],
  tone: Remark['tone'],
  title: string,
): Content {
  const all = standouts(players, tone);
  if (all.length === 0) return undefined;
  const items = all
    .slice(0, PLAYERS_AT_A_GLANCE)
    .map(
      ({ player, remarks }) =>
        markup`<li>${linkTo(player, players.indexOf(player))} <span class="evidence">${remarks.map(({ evidence }) => evidence).join(' ')}</span><span class="labels">${remarks.map(({ label }) => label).join(', ')}</span></li>`,
    );
  const more = all.length - items.length;
  return markup`<div class="note ${tone}">
    <h2>${title}</h2>
    <ul>${items}</ul>
    ${more > 0 && markup`<p>And ${formatNumber(more)} more, marked in the table.</p>`}
    </div>`;
}

function tagsOf(player: PlayerProgress): Content {
  const lastDay = player.dates.at(-1);
  if (player.games === 0) return markup`<span class="tag other">No games</span>`;
  if (player.hasLapsed && lastDay) {
    return markup`<span class="tag other">Last played ${formatDay(lastDay)}</span>`;
  }
  return player.remarks.map(
    ({ tone, label }) => markup`<span class="tag ${tone}">${label}</span> `,
  );
}

function classTable(progress: ClassProgress): Markup {
  const sections = sectionsOf(progress).filter(({ isPlayed }) => isPlayed);
  const spanOf = ({ figures, weeks }: Section): number => figures.length + Math.sign(weeks.length);
  const rows = progress.players.map(
    (player, place) => markup`<tr${needsHelp(player) && markup` class="flagged"`}>
      <th scope="row">${linkTo(player, place)} ${tagsOf(player)}</th>
      ${sections.map((section) => sectionCells(section, player))}</tr>`,
  );
  return scrolling(
    'Every player',
    markup`<table class="figures">
    <thead>
      <tr><td></td>${sections.map((section) => markup`<th class="game" colspan="${spanOf(section)}">${section.kind.title}</th>`)}</tr>
      <tr><th scope="col">Name</th>${sections.map(sectionHeadings)}</tr>
    </thead>
    <tbody>${rows}</tbody>
    </table>`,
  );
}

function classOf(figure: Figure, { kind }: Section): string {
  return figure === kind.tracker.charted ? 'key' : 'plain';
}

function sectionHeadings(section: Section): Content {
  return [
    section.figures.map(
      (figure) =>
        markup`<th scope="col" class="${classOf(figure, section)}">${capitalised(figure.label)}</th>`,
    ),
    section.weeks.length > 0 && markup`<th scope="col" class="trend">By week</th>`,
  ];
}

function sectionCells(section: Section, player: PlayerProgress): Content {
  const track = trackIn(player, section.kind);
  return [
    section.figures.map(
      (figure) =>
        markup`<td class="${classOf(figure, section)}">${formatFigure(figure, track?.totals)}</td>`,
    ),
    section.weeks.length > 0 && markup`<td class="trend">${trendChart(section, track)}</td>`,
  ];
}

function classWords({ practise }: ClassProgress, show: ShowTyped): Content {
  const { words } = splitPractice(practise);
  if (words.length === 0) return undefined;
  return markup`<div class="together"><h2>Words for the class to practise</h2>${wordCards(words, show, true)}</div>`;
}
