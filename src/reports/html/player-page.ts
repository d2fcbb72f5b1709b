import { highestFirst } from '../../core/arrays.js';
import { formatDay } from '../../core/dates.js';
import { countOf } from '../../core/text.js';
import type { PlayedGame, PlayerProgress, Track } from '../../engine/progress/progress.js';
import type { Remark, Step, StoryPart } from '../../engine/progress/tracker.js';
import type { Shelf } from '../../words/built-ins.js';
import {
  describeSpan,
  figuresOf,
  formatFigure,
  HIDDEN,
  HIDDEN_MEANS,
  nameOf,
  type ShowTyped,
  splitPractice,
  typedTextFor,
} from '../progress-wording.js';
import { weeksChart } from './charts.js';
import { capitalised, type Content, type Markup, markup } from './markup.js';
import { playerLists } from './player-lists.js';
import { wordCards } from './word-cards.js';

// These limits keep a page to one sheet of paper, and a school's report small enough to mail.
const STRAYS_SHOWN = 5;
const MOVES_SHOWN = 80;
const LONG_TITLE = 30;

export interface SheetSettings {
  readonly id: string;
  readonly gamesShown: number;
  /** Whether there is a class page to go back to. */
  readonly isInClass: boolean;
  readonly shelf: Shelf;
}

/** A page for a parent. It is made from this player alone, so it can tell nothing of another. */
export function playerPage(player: PlayerProgress, settings: SheetSettings): Markup {
  const { id, gamesShown, isInClass, shelf } = settings;
  const show = typedTextFor([player], shelf);
  const games = player.recent.slice(0, gamesShown).map((game) => gameDetails(game, show, shelf));
  const title = player.name === null && !isInClass ? 'Your games' : nameOf(player);
  const remarks =
    player.remarks.length > 0 ? player.remarks : player.tracks.flatMap((track) => track.remarks);
  const body = markup`${playerLists(player, show)}
    ${remarks.length > 0 && markup`<div class="glance">${remarks.map(remarkNote)}</div>`}
    <div class="tracks">${player.tracks.map(trackCard)}</div>
    ${practice(player, show)}`;
  return markup`<section class="page player" id="${id}" aria-labelledby="${id}-title">
    <header>
      <p class="eyebrow">Word games report</p>
      <h1 id="${id}-title"${title.length > LONG_TITLE && markup` class="long"`}><bdi>${title}</bdi></h1>
      <p class="span">${player.games === 0 ? 'No games in this report' : describeSpan([player], player.games)}</p>
      ${isInClass && markup`<a class="back" href="#class">Back to the class</a>`}
    </header>
    ${body}${explainHidden([body])}
    ${games.length > 0 && markup`<div class="games"><h2>Recent games</h2>${games}${explainHidden(games)}</div>`}
    </section>\n`;
}

function explainHidden(parts: readonly Markup[]): Content {
  if (!parts.some(({ html }) => html.includes(HIDDEN))) return undefined;
  return markup`<p class="aside hidden-note">${HIDDEN_MEANS}</p>`;
}

function remarkNote({ tone, label, evidence, advice }: Remark): Markup {
  return markup`<div class="note ${tone}"><h2>${label}</h2><p>${evidence} ${advice}</p></div>`;
}

function trackCard(track: Track): Markup {
  const { kind, totals } = track;
  const figures = figuresOf(kind, [track]).filter(
    ({ leftOut }) => totals.games !== 0 || leftOut !== undefined,
  );
  const about = [kind.tracker.about, ...figures.flatMap(({ leftOut }) => leftOut ?? [])].join(' ');
  const numbers = figures.map(
    (figure) =>
      markup`<div><dt>${capitalised(figure.label)}</dt><dd>${formatFigure(figure, totals)}</dd></div>`,
  );
  return markup`<div class="track">
    <div><h2>${kind.title}</h2><p class="aside">${about}</p><dl>${numbers}</dl></div>
    ${weeksChart(track)}
    </div>`;
}

function practice({ practise, tracks, remarks, lists }: PlayerProgress, show: ShowTyped): Content {
  if (tracks.every(({ kind }) => kind.tracker.spelling === undefined)) return undefined;
  const { words: misspelt, strays } = splitPractice(practise);
  // A word that was asked for and copied has no slip, and needs practice all the same.
  const copied = (lists[0]?.words ?? []).filter(
    ({ result, typed }) => result === 'copied' && typed.length === 0,
  );
  const words = [
    ...copied.map(({ word }) => ({ word, count: 0, players: 1, tries: [] })),
    ...misspelt,
  ];
  // A word that a remark names must not be crowded out by older and commoner ones.
  const named = remarks.flatMap((remark) => remark.words ?? []);
  const inOrder = highestFirst(words, ({ word }) => Number(named.includes(word)));
  const unknown = [...new Set(strays.slice(0, STRAYS_SHOWN).map(show))].join(', ');
  const list =
    words.length === 0
      ? markup`<p class="aside">None so far.</p>`
      : markup`<p class="aside">Look at the word, say it, cover it, write it, and then check.</p>${wordCards(inOrder, show, false)}`;
  return markup`<h2>Words to practise</h2>${list}
    ${unknown !== '' && markup`<p class="aside strays">Also typed, but we cannot tell what was meant: <i>${unknown}</i></p>`}`;
}

function gameDetails({ recording, player }: PlayedGame, show: ShowTyped, shelf: Shelf): Markup {
  const { kind, start, moves } = recording;
  const { headline, parts } = kind.tracker.story(recording, player, MOVES_SHOWN, shelf);
  const day = start.date === undefined ? 'No date' : formatDay(start.date);
  const more = moves.length - MOVES_SHOWN;
  return markup`<details>
    <summary><span class="day">${day}</span> <b>${kind.title}</b> <span>${headline}</span></summary>
    ${parts.map((part) => partOf(part, show))}
    ${more > 0 && markup`<p class="aside">And ${countOf(more, 'more move')}.</p>`}
    </details>`;
}

function partOf({ board, steps }: StoryPart, show: ShowTyped): Markup {
  return markup`<div class="scene">${board && boardOf(board)}<ol>${steps.map((step) => stepOf(step, show))}</ol></div>`;
}

function boardOf(rows: readonly string[]): Markup {
  const spelledOut = rows.map((row) => row.toUpperCase().split('').join(' '));
  const tiles = rows
    .join('')
    .split('')
    .map((letter) => markup`<b>${letter}</b>`);
  return markup`<div class="board" style="--columns:${rows[0]?.length}" role="img" aria-label="The board, row by row: ${spelledOut.join('; ')}">${tiles}</div>`;
}

function stepOf({ mark, text, isTyped, note, better }: Step, show: ShowTyped): Markup {
  const advice = better !== undefined && markup` <small>better: <i>${better}</i></small>`;
  return markup`<li class="${mark}"><bdi>${isTyped ? show(text) : text}</bdi> <small>${note}</small>${advice}</li>`;
}
