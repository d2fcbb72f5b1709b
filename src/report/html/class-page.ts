import { chunk, itemAt, sumOf } from '../../core/arrays.js';
import { formatDay } from '../../core/dates.js';
import { countOf, formatNumber } from '../../core/text.js';
import { TITLES } from '../../transcript/text.js';
import type { BuiltIns } from '../../words/built-ins.js';
import type { Figure } from '../figures.js';
import type { ClassProgress, PlayerProgress } from '../gradebook.js';
import type { Remark } from '../remarks.js';
import {
  describeList,
  describeRight,
  describeSpan,
  formatFigure,
  gridColumn,
  LATEST_ONLY,
  markOf,
  nameOf,
  needsHelp,
  RESULT_MARKS,
  type Section,
  sectionsOf,
  type ShowTyped,
  splitPractice,
  standouts,
  trackIn,
  typedTextFor,
} from '../wording.js';
import { countResults, type WordProgress } from '../words.js';
import { trendChart } from './charts.js';
import { capitalised, type Content, markup, type Markup } from './markup.js';
import { wordCards } from './player-page.js';

const PLAYERS_AT_A_GLANCE = 8;
/** With more, a sheet of paper is too narrow, and the grid goes on in another table. */
const MOST_COLUMNS = 30;
/** With more letters in all, the words no longer fit side by side, and stand on end. */
const MOST_LETTERS_ACROSS = 64;

/** The teacher's pages. The first sheet has the grid of the latest list, or with no list the table, and who stands out. */
export function classPage(progress: ClassProgress, builtIns: BuiltIns): Markup {
  const { players, skipped, latestList } = progress;
  const show = typedTextFor(players, builtIns);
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
      <tr><td></td>${sections.map((section) => markup`<th class="game" colspan="${spanOf(section)}">${TITLES[section.shown.game]}</th>`)}</tr>
      <tr><th scope="col">Name</th>${sections.map(sectionHeadings)}</tr>
    </thead>
    <tbody>${rows}</tbody>
    </table>`,
  );
}

function classOf(figure: Figure, { shown }: Section): string {
  return figure === shown.charted ? 'key' : 'plain';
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
  const track = trackIn(player, section.shown);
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

/** Players against the words of the latest list, with totals for each player and each word. */
function classGrid({ players, latestList }: ClassProgress, show: ShowTyped): Content {
  if (latestList === undefined) return undefined;
  const { words } = latestList;
  const tables = chunk([...words.keys()], MOST_COLUMNS).map((places) => {
    const headings = places.map((place) => show(itemAt(words, place)));
    const isCrowded = sumOf(headings, ({ length }) => Math.max(length, 3)) > MOST_LETTERS_ACROSS;
    const rows = players.map((player, row) => {
      const own = player.latestList?.words ?? [];
      return markup`<tr${needsHelp(player) && markup` class="flagged"`}><th scope="row">${linkTo(player, row)}</th>${places.map((place) => markCell(itemAt(own, place)))}<td class="total">${describeRight(own)}</td></tr>`;
    });
    const totals = places.map(
      (place) => markup`<td>${countResults(gridColumn(players, place), 'right')}</td>`,
    );
    return scrolling(
      'The list, word by word',
      markup`<table class="grid${isCrowded && ' crowded'}">
        <thead><tr><th scope="col">Name</th>${headings.map((word) => markup`<th scope="col"><span>${word}</span></th>`)}<th scope="col"><span>Right</span></th></tr></thead>
        <tbody>${rows}<tr class="sums"><th scope="row">Right, of ${players.length}</th>${totals}<td></td></tr></tbody>
        </table>`,
    );
  });
  const legend = RESULT_MARKS.map(
    ({ result, sign, meaning }) =>
      markup`<span><b class="mark is-${result ?? 'untried'}">${sign}</b> ${meaning}</span> `,
  );
  return markup`<h2>${describeList(latestList)}</h2><p class="legend">${legend}${LATEST_ONLY}</p>${tables}`;
}

function markCell({ result }: WordProgress): Markup {
  const { sign, label } = markOf(result);
  return markup`<td class="is-${result ?? 'untried'}" aria-label="${label}">${sign}</td>`;
}

/** A table too wide for its screen scrolls by itself, by the keyboard too, so that no figure is lost. */
function scrolling(label: string, table: Markup): Markup {
  return markup`<div class="scrolling" role="group" aria-label="${label}" tabindex="0">${table}</div>`;
}

/** Ids go by place, so that no name gets into an address. */
export function idOfPlayer(place: number): string {
  return `player-${place + 1}`;
}

function linkTo(player: PlayerProgress, place: number): Markup {
  return markup`<a href="#${idOfPlayer(place)}"><bdi>${nameOf(player)}</bdi></a>`;
}
