import { chunk, itemAt, sumOf } from '../../core/arrays.js';
import { widthOf } from '../../core/layout.js';
import { countOf } from '../../core/text.js';
import {
  RESULT_MARKS,
  resultsOf,
  totalOf,
  type WordProgress,
} from '../../games/wordlink/spelling/results.js';
import { TITLES } from '../../transcript/printer.js';
import { chartedIn, formatFigure, LABELS } from '../figures.js';
import type { ClassProgress, PlayerProgress } from '../gradebook.js';
import {
  describeSpan,
  type Grid,
  gridsOf,
  nameOf,
  sectionsOf,
  type ShowTyped,
  signsOf,
  TOTALS,
  TWO_MARKS,
  typedTextFor,
} from '../view.js';
import { trendChart } from './charts.js';
import { capitalised, type Content, markup, type Markup, scrolling, unbroken } from './markup.js';
import { freeSlips, playerPage } from './player-page.js';
import { STYLE } from './style.js';

// The report as one web page: the teacher's pages, and then each pupil's.

/** The most games of one player that are shown move by move. */
export const RECENT_GAMES = 6;
/** And of all players together, so that a whole school's report can be mailed. */
const GAMES_IN_FULL = 900;

/** The page has no script, and a browser is told to run none and to fetch nothing. */
const POLICY = "default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'";

/** One web page, a piece at a time. A report on one player is that player's page alone. */
export function* progressHtml(progress: ClassProgress): Generator<string> {
  const { players } = progress;
  const isInClass = players.length > 1;
  // Browsers print the title on every sheet, so it names nobody unless every sheet is theirs.
  const named = isInClass ? [] : players.filter(({ name }) => name !== null);
  const title = ['Word games report', ...named.map(nameOf)].join(': ');
  yield markup`<!doctype html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${POLICY}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${title}</title>\n`.html;
  yield `<style>${STYLE}</style>\n</head>\n<body>\n<main>\n`;
  if (players.length === 0) yield '<h1 class="page">No games yet</h1>\n';
  if (isInClass) yield classPage(progress).html;
  const gamesShown = Math.ceil(GAMES_IN_FULL / players.length);
  for (const [place, player] of players.entries()) {
    yield playerPage(player, idOfPlayer(place), gamesShown, isInClass).html;
  }
  yield '</main>\n</body>\n</html>\n';
}

/** A sheet of paper is about so many letters wide, and a word's column about so many if the word stands on end. */
const WIDTH_IN_LETTERS = { sheet: 104, column: 4, totals: 13 };
const FEWEST_COLUMNS = 5;

/** The teacher's pages: the grids, if there are any, and then the figures of all games. */
function classPage(progress: ClassProgress): Markup {
  const { players, skipped } = progress;
  const show = typedTextFor(players);
  const link = (player: PlayerProgress): Markup => linkTo(player, players.indexOf(player));
  const leftOut = `${countOf(skipped, 'game was', 'games were')} damaged or could not be checked, and left out.`;
  const page = (
    id: string,
    title: string,
    body: Content,
  ): Markup => markup`<section class="page class" id="${id}" aria-labelledby="${id}-title">
    <header>
    <p class="eyebrow">Word games report</p>
    <h1 id="${id}-title">${title}</h1>
    <p class="span">${countOf(players.length, 'player')}, ${describeSpan(players, progress.games)}</p>
    ${skipped > 0 && markup`<p class="aside">${leftOut}</p>`}
    </header>${body}</section>\n`;
  const figures = [classTable(progress), freeSlips(players, show)];
  const { grids, others } = gridsOf(players);
  if (grids.length === 0) return page('class', 'The class', figures);
  const named = others.map(
    ([why, own]) => markup`<h2>${why}</h2>${scrolling(why, unbroken(own.map(link)))}`,
  );
  const first = [grids.map((grid) => gridTables(grid, show, link)), named];
  return markup`${page('class', 'The class', first)}${page('figures', 'The class: all games', figures)}`;
}

/** A grid that is too wide for a sheet of paper goes on in another table. */
function gridTables(grid: Grid, show: ShowTyped, link: (player: PlayerProgress) => Markup): Markup {
  const { sheet, column, totals } = WIDTH_IN_LETTERS;
  const room = sheet - totals - Math.max(...grid.rows.map(({ player }) => widthOf(nameOf(player))));
  const { columns } = grid;
  const count = Math.ceil(columns.length / Math.max(FEWEST_COLUMNS, Math.floor(room / column)));
  const tables = chunk(columns, Math.ceil(columns.length / count)).map((own, part) => {
    const isCrowded = sumOf(own, ({ word }) => Math.max(word.length + 1, column)) > room;
    // A pupil's totals are of the whole list, so they stand only at its end.
    const beside = part === count - 1 ? TOTALS : [];
    const headings = [
      own.map(({ word }) => markup`<th scope="col"><span>${show(word, word)}</span></th>`),
      beside.map(([, label]) => markup`<th scope="col" class="total"><span>${label}</span></th>`),
    ];
    const rows = grid.rows.map(
      ({ player, list }, row) =>
        markup`<tr><th scope="row">${link(player)}</th>${own.map(({ results }) => markCell(itemAt(results, row)))}${beside.map(([key]) => markup`<td class="total">${totalOf(list.words)[key]}</td>`)}</tr>`,
    );
    const sums = TOTALS.map(
      ([key, label]) =>
        markup`<tr class="sums"><th scope="row">${label}</th>${own.map(({ results }) => markup`<td>${totalOf(results)[key]}</td>`)}</tr>`,
    );
    return scrolling(
      `${grid.title}, word by word`,
      markup`<table class="grid${isCrowded && ' crowded'}">
        <thead><tr><th scope="col">Name</th>${headings}</tr></thead>
        <tbody>${rows}${sums}</tbody>
        </table>`,
    );
  });
  const legend = Object.entries(RESULT_MARKS).map(
    ([result, { sign, meaning }]) =>
      markup`<span><b class="mark is-${result}">${sign}</b> ${meaning}</span> `,
  );
  return markup`<div class="together"><h2>${grid.title}</h2><p class="legend">${legend}${TWO_MARKS}</p>${tables[0]}</div>${tables.slice(1)}`;
}

/** It has the colour of the latest result. */
function markCell(word: WordProgress): Markup {
  const label = resultsOf(word)
    .map((result) => RESULT_MARKS[result].meaning)
    .join(', and now ');
  return markup`<td class="is-${word.result ?? 'unasked'}" aria-label="${label}">${signsOf(word)}</td>`;
}

function classTable(progress: ClassProgress): Markup {
  const sections = sectionsOf(progress).filter(({ isPlayed }) => isPlayed);
  const games = sections.map(
    ({ game, figures, weeks }) =>
      markup`<th class="game" colspan="${figures.length + Math.sign(weeks.length)}">${TITLES[game]}</th>`,
  );
  const headings = sections.map(({ figures, weeks }) => [
    figures.map((key) => markup`<th scope="col">${capitalised(LABELS[key])}</th>`),
    weeks.length > 0 && markup`<th scope="col" class="trend">By week</th>`,
  ]);
  const rows = progress.players.map((player, place) => {
    const cells = sections.map((section) => [
      section.figures.map(
        (key) =>
          markup`<td class="${key === chartedIn(section.game) ? 'key' : 'plain'}">${formatFigure(key, player.tracks[section.game]?.totals)}</td>`,
      ),
      section.weeks.length > 0 && markup`<td class="trend">${trendChart(section, player)}</td>`,
    ]);
    return markup`<tr><th scope="row">${linkTo(player, place)}</th>${cells}</tr>`;
  });
  return scrolling(
    'Every player',
    markup`<table class="figures">
    <thead><tr><td></td>${games}</tr><tr><th scope="col">Name</th>${headings}</tr></thead>
    <tbody>${rows}</tbody>
    </table>`,
  );
}

/** Ids go by place, so that no name gets into an address. */
function idOfPlayer(place: number): string {
  return `player-${place + 1}`;
}

function linkTo(player: PlayerProgress, place: number): Markup {
  return markup`<a href="#${idOfPlayer(place)}"><bdi>${nameOf(player)}</bdi></a>`;
}
