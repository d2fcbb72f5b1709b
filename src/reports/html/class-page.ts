import { countOf, formatNumber } from '../../core/text.js';
import type { ClassProgress, PlayerProgress } from '../../engine/progress/gradebook.js';
import type { Figure, Remark } from '../../engine/progress/tracker.js';
import {
  describeSpan,
  formatFigure,
  nameOf,
  needsHelp,
  type Section,
  sectionsOf,
  splitPractice,
  trackIn,
} from '../progress-wording.js';
import { trendChart } from './charts.js';
import { capitalised, type Content, type Markup, markup } from './markup.js';
import { wordCards } from './word-cards.js';

const PLAYERS_AT_A_GLANCE = 8;

/** The teacher's page: who stands out, a row for each player, and the words of the whole class. */
export function classPage(progress: ClassProgress, blocklist: ReadonlySet<string>): Markup {
  const { players, skipped } = progress;
  const leftOut = `${countOf(skipped, 'game was', 'games were')} damaged or could not be checked, and left out.`;
  return markup`<section class="page" id="class" aria-labelledby="class-title">
    <header>
      <p class="eyebrow">Word games report</p>
      <h1 id="class-title">The class</h1>
      <p class="span">${countOf(players.length, 'player')}, ${describeSpan(players, progress.games)}</p>
    </header>
    <div class="glance">
      ${standouts(players, 'help', 'Could use some help')}
      ${standouts(players, 'good', 'Coming on well')}
    </div>
    ${classTable(progress)}
    ${classWords(progress, blocklist)}
    ${skipped > 0 && markup`<p class="aside">${leftOut}</p>`}
    </section>\n`;
}

/** Ids go by place, so that no name gets into an address. */
export function idOfPlayer(place: number): string {
  return `player-${place + 1}`;
}

function linkTo(player: PlayerProgress, place: number): Markup {
  return markup`<a href="#${idOfPlayer(place)}"><bdi>${nameOf(player)}</bdi></a>`;
}

function standouts(
  players: readonly PlayerProgress[],
  wanted: Remark['tone'],
  title: string,
): Content {
  const items = players.flatMap((player, place) => {
    const facts = player.remarks.filter(({ tone }) => tone === wanted);
    const text = facts.map(({ evidence }) => evidence).join(' ');
    return facts.length === 0 ? [] : markup`<li>${linkTo(player, place)} <span>${text}</span></li>`;
  });
  if (items.length === 0) return undefined;
  const more = items.length - PLAYERS_AT_A_GLANCE;
  return markup`<div class="note ${wanted}">
    <h2>${title}</h2>
    <ul>${items.slice(0, PLAYERS_AT_A_GLANCE)}</ul>
    ${more > 0 && markup`<p>And ${formatNumber(more)} more, marked in the table.</p>`}
    </div>`;
}

function classTable(progress: ClassProgress): Markup {
  const sections = sectionsOf(progress).filter(({ isPlayed }) => isPlayed);
  const spanOf = ({ figures, weeks }: Section): number => figures.length + Math.sign(weeks.length);
  const rows = progress.players.map(
    (player, place) => markup`<tr${needsHelp(player) && markup` class="flagged"`}>
      <th scope="row">${linkTo(player, place)} ${player.remarks.map(({ tone, label }) => markup`<span class="tag ${tone}">${label}</span> `)}</th>
      ${sections.map((section) => sectionCells(section, player))}</tr>`,
  );
  return markup`<h2 id="everyone">Everyone</h2>
    <table class="class" aria-labelledby="everyone">
    <thead>
      <tr class="wide"><td></td>${sections.map((section) => markup`<th class="game" colspan="${spanOf(section)}">${section.kind.title}</th>`)}</tr>
      <tr><th scope="col">Name</th>${sections.map(sectionHeadings)}</tr>
    </thead>
    <tbody>${rows}</tbody>
    </table>`;
}

/** A phone has room only for the figure that is charted. */
function classOf(figure: Figure, { kind }: Section): string {
  return figure === kind.tracker.charted ? 'key' : 'wide';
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

function classWords({ practise }: ClassProgress, blocklist: ReadonlySet<string>): Content {
  const { words } = splitPractice(practise, blocklist);
  if (words.length === 0) return undefined;
  return markup`<div class="together"><h2>Words to practise</h2>${wordCards(words, true)}</div>`;
}
