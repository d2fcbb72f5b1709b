import { highestFirst } from '../../core/arrays.js';
import { countOf } from '../../core/text.js';
import { TITLES } from '../../transcript/text.js';
import type { BuiltIns } from '../../words/built-ins.js';
import type { PlayerProgress, Track } from '../gradebook.js';
import type { Remark } from '../remarks.js';
import {
  describeList,
  describeSpan,
  figuresOf,
  formatFigure,
  HIDDEN,
  HIDDEN_MEANS,
  LATEST_ONLY,
  markOf,
  nameOf,
  showTries,
  type ShowTyped,
  splitPractice,
  typedTextFor,
} from '../wording.js';
import { countResults, type ListProgress, type Practice, type WordProgress } from '../words.js';
import { weeksChart } from './charts.js';
import { capitalised, type Content, markup, type Markup } from './markup.js';
import { gameDetails } from './recent-games.js';

// These limits keep a page to one sheet of paper.
const STRAYS_SHOWN = 5;
const LONG_TITLE = 30;
const WORDS_SHOWN = 30;
const WORDS_IN_TWO_ROWS = 10;
const EARLIER_LISTS_SHOWN = 4;
const WORDS_NAMED = 8;

export interface SheetSettings {
  readonly id: string;
  readonly gamesShown: number;
  /** Whether there is a class page to go back to. */
  readonly isInClass: boolean;
  readonly builtIns: BuiltIns;
}

/** A page for a parent. It is made from this player alone, so it can tell nothing of another. */
export function playerPage(player: PlayerProgress, settings: SheetSettings): Markup {
  const { id, gamesShown, isInClass, builtIns } = settings;
  const show = typedTextFor([player], builtIns);
  const games = player.recent.slice(0, gamesShown).map((game) => gameDetails(game, show, builtIns));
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
  const { shown, totals } = track;
  const figures = figuresOf(shown, [track]).filter(
    ({ leftOut }) => totals.games !== 0 || leftOut !== undefined,
  );
  const about = [shown.about, ...figures.flatMap(({ leftOut }) => leftOut ?? [])].join(' ');
  const numbers = figures.map(
    (figure) =>
      markup`<div><dt>${capitalised(figure.label)}</dt><dd>${formatFigure(figure, totals)}</dd></div>`,
  );
  return markup`<div class="track">
    <div><h2>${TITLES[shown.game]}</h2><p class="aside">${about}</p><dl>${numbers}</dl></div>
    ${weeksChart(track)}
    </div>`;
}

function practice({ practise, tracks, remarks, lists }: PlayerProgress, show: ShowTyped): Content {
  if (tracks.every(({ shown }) => shown.game !== 'wordlink')) return undefined;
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

/** A pupil's own lists, which lead their page. */
function playerLists({ lists, latestList }: PlayerProgress, show: ShowTyped): Content {
  const [newest, ...earlier] = lists;
  const isOwn = JSON.stringify(latestList) === JSON.stringify(newest);
  const waiting =
    latestList !== undefined &&
    !isOwn &&
    markup`<p class="aside">${describeList(latestList)} has no game yet. Its words: ${namesOf(latestList.words, WORDS_SHOWN, show)}.</p>`;
  if (newest === undefined) return waiting;
  const { words } = newest;
  const more = earlier.length - EARLIER_LISTS_SHOWN;
  // Of a long list, the words that need work are the ones to show.
  const shown =
    words.length > WORDS_SHOWN
      ? highestFirst(words, ({ result }) => (result === 'right' ? 0 : result === null ? 1 : 2))
      : words;
  return markup`${waiting}
    <h2>${describeList(newest)}: ${countResults(words, 'right')} of ${words.length} right first time</h2>
    <p class="legend">${LATEST_ONLY}${countResults(words, 'copied') > 0 && ' "Copied" means that the game showed the word, as help.'}</p>
    <ol class="own${words.length > WORDS_IN_TWO_ROWS && ' long'}">${shown.slice(0, WORDS_SHOWN).map((word) => wordResult(word, show))}</ol>
    ${words.length > WORDS_SHOWN && markup`<p class="aside">And ${countOf(words.length - WORDS_SHOWN, 'more word')}.</p>`}
    ${earlier.length > 0 && markup`<ul class="earlier">${earlier.slice(0, EARLIER_LISTS_SHOWN).map((list) => earlierList(list, show))}</ul>`}
    ${more > 0 && markup`<p class="aside">And ${countOf(more, 'earlier list')}.</p>`}`;
}

function wordResult({ word, result, typed }: WordProgress, show: ShowTyped): Markup {
  const { sign, label } = markOf(result);
  const tries =
    typed.length > 0 &&
    markup`<span>${result === 'right' ? 'also typed' : 'typed'}: <i>${showTries(typed, show)}</i></span>`;
  return markup`<li class="is-${result ?? 'untried'}"><b>${show(word)}</b> <span>${sign} ${result === null && typed.length > 0 ? 'not finished' : label}</span> ${tries}</li>`;
}

function earlierList(list: ListProgress, show: ShowTyped): Markup {
  const { words } = list;
  const missed = words.filter(({ result }) => result !== null && result !== 'right');
  const untried = countResults(words, null);
  const facts = [
    `${countResults(words, 'right')} of ${words.length} right first time`,
    ...(untried > 0 ? [`${untried} with no result`] : []),
    ...(missed.length > 0 ? [`to go over: ${namesOf(missed, WORDS_NAMED, show)}`] : []),
  ];
  return markup`<li><b>${describeList(list)}:</b> ${facts.join('; ')}</li>`;
}

function namesOf(words: readonly WordProgress[], most: number, show: ShowTyped): string {
  const named = words.slice(0, most).map(({ word }) => show(word));
  return named.concat(words.length > most ? '...' : []).join(', ');
}

/** Two rows on paper, and as many as anyone will practise in a week. */
const CARDS_SHOWN = 8;

/** The first of the words to practise, of one player or of a class. */
export function wordCards(
  words: readonly (Practice & { word: string })[],
  show: ShowTyped,
  isOfClass: boolean,
): Markup {
  const cards = words.slice(0, CARDS_SHOWN).map((entry) => {
    if (entry.count === 0) {
      return markup`<li><b>${show(entry.word)}</b> <span>copied once shown</span></li>`;
    }
    const times = ['once', 'twice'][entry.count - 1] ?? countOf(entry.count, 'time');
    const players = isOfClass && `, ${countOf(entry.players, 'player')}`;
    return markup`<li><b>${show(entry.word)}</b> <span>typed as <i>${showTries(entry.tries, show)}</i></span> <span>${times}${players}</span></li>`;
  });
  return markup`<ol class="words">${cards}</ol>`;
}
