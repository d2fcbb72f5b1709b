import { widthOf } from '../../core/layout.js';
import { countOf } from '../../core/text.js';
import {
  describeTotal,
  RESULT_MARKS,
  resultsOf,
  stillWrong,
  type WordProgress,
} from '../../games/wordlink/spelling/results.js';
import { TITLES } from '../../transcript/printer.js';
import { GAME_NAMES, type GameName } from '../../transcript/replay.js';
import { figuresShown, formatFigure, LABELS } from '../figures.js';
import type { PlayerProgress, Track } from '../gradebook.js';
import {
  describeLists,
  describeSpan,
  FREE_SLIPS,
  freeSlipsOf,
  HIDDEN,
  HIDDEN_MEANS,
  nameOf,
  showTries,
  type ShowTyped,
  TRIES_SHOWN,
  typedTextFor,
} from '../view.js';
import { weeksChart } from './charts.js';
import { capitalised, type Content, markup, type Markup, scrolling, unbroken } from './markup.js';
import { gameDetails } from './recent-games.js';

const LEGEND =
  'Corrected: right at the second try. Copied: the game had shown the word as help. Missed: left after a miss or a hint. Heard or seen: how the word was first given.';
/** For someone who has never seen the games. */
const ABOUT = {
  wordlink:
    'A chain of words, each of which starts with the last letter of the one before. These figures count every turn of every game.',
  lineword:
    'Three minutes to make as many words as possible from a board of letters. Longer words score more.',
  other:
    ' Other games had a different length, a chosen board, a move limit or a look at the answers, or were stopped with no word found.',
};
const EARLIER_LISTS_SHOWN = 4;
/** As many as anyone will practise in a week. */
const SLIPS_SHOWN = 8;

/** A page for a parent. It is made from this player alone, so it can tell nothing of another. */
export function playerPage(
  player: PlayerProgress,
  id: string,
  gamesShown: number,
  isInClass: boolean,
): Markup {
  const show = typedTextFor([player]);
  const games = player.recent.slice(0, gamesShown).map((game) => gameDetails(game, show));
  const title = player.name === null && !isInClass ? 'Your games' : nameOf(player);
  const body = markup`${playerLists(player, show)}
    ${freeSlips([player], show)}
    <div class="tracks">${GAME_NAMES.map((game) => trackCard(game, player.tracks[game]))}</div>`;
  return markup`<section class="page player" id="${id}" aria-labelledby="${id}-title">
    <header>
      <p class="eyebrow">Word games report</p>
      <h1 id="${id}-title" style="--letters:${widthOf(title)}"><bdi>${title}</bdi></h1>
      <p class="span">${player.games === 0 ? 'No games in this report' : describeSpan([player], player.games)}</p>
      ${isInClass && markup`<a class="back" href="#class">Back to the class</a>`}
    </header>
    ${body}${explainHidden([body])}
    ${games.length > 0 && markup`<div class="games"><h2>Recent games</h2>${scrolling('Recent games', games)}${explainHidden(games)}</div>`}
    </section>\n`;
}

function explainHidden(parts: readonly Markup[]): Content {
  if (!parts.some(({ html }) => html.includes(HIDDEN))) return undefined;
  return markup`<p class="aside hidden-note">${HIDDEN_MEANS}</p>`;
}

function trackCard(game: GameName, track: Track | undefined): Content {
  if (track === undefined) return undefined;
  const { totals } = track;
  const figures = figuresShown(game, [track]).filter(
    (key) => totals.games !== 0 || key === 'other',
  );
  const numbers = figures.map(
    (key) =>
      markup`<div><dt>${capitalised(LABELS[key])}</dt><dd>${formatFigure(key, totals)}</dd></div>`,
  );
  return markup`<div class="track">
    <div><h2>${TITLES[game]}</h2><p class="aside">${ABOUT[game]}${figures.includes('other') && ABOUT.other}</p><dl>${numbers}</dl></div>
    ${weeksChart(game, track)}
    </div>`;
}

/** A pupil's own lists, which lead their page. An earlier one may have had a typo, so its words are not named. */
function playerLists({ lists: [newest, ...earlier] }: PlayerProgress, show: ShowTyped): Content {
  if (newest === undefined) return undefined;
  const { words } = newest;
  const named = (label: string, own: readonly string[]): Content =>
    own.length > 0 &&
    scrolling(label, markup`<b>${label}:</b> ${unbroken(own.map((word) => show(word, word)))}`);
  const unasked = words.flatMap(({ word, result }) => (result === null ? word : []));
  const cards = words.filter(({ result }) => result !== null).map((word) => wordCard(word, show));
  const totals = earlier
    .slice(0, EARLIER_LISTS_SHOWN)
    .map((list) => markup`<li>${describeLists([list])}: ${describeTotal(list.words)}</li>`);
  const more = earlier.length - totals.length;
  return markup`<h2>${describeLists([newest])}</h2>
    <p class="total">${describeTotal(words)}</p>
    ${named('Words to practise', stillWrong(words))}
    ${scrolling('Each word', markup`<ol class="cards">${cards}</ol>`)}
    <p class="legend">${LEGEND}</p>
    ${named('Not asked yet', unasked)}
    ${totals.length > 0 && markup`<h2>Earlier lists</h2><ul class="earlier">${totals}</ul>`}
    ${more > 0 && markup`<p class="aside">And ${countOf(more, 'more list')}.</p>`}`;
}

function wordCard(progress: WordProgress, show: ShowTyped): Markup {
  const { word, result, typed, cue } = progress;
  const results = resultsOf(progress).map((each, place, { length }) => {
    const when = length > 1 && (place === 0 ? 'first: ' : 'now: ');
    return markup`<p>${when}${RESULT_MARKS[each].sign} ${each}${place === 0 && cue !== null && ` (${cue})`}</p>`;
  });
  return markup`<li class="is-${result ?? 'unasked'}"><b class="whole">${show(word, word)}</b>${results}${typedAs(showTries(typed, show, word))}</li>`;
}

function typedAs(tries: readonly string[]): Content {
  return tries.length > 0 && markup`<p>typed as <i>${unbroken(tries)}</i></p>`;
}

/** The commonest of them, of one player or of a class. */
export function freeSlips(players: readonly PlayerProgress[], show: ShowTyped): Content {
  const { known, strays } = freeSlipsOf(players);
  if (known.length + strays.length === 0) return undefined;
  const cards = known.slice(0, SLIPS_SHOWN).map((entry) => {
    const by = players.length > 1 && `, ${countOf(entry.players, 'player')}`;
    return markup`<li><b class="whole">${show(entry.word)}</b>${typedAs(showTries(entry.tries.slice(0, TRIES_SHOWN), show))}<p>${countOf(entry.count, 'slip')}${by}</p></li>`;
  });
  const unknown = showTries(strays.slice(0, SLIPS_SHOWN), show);
  const body = markup`${cards.length > 0 && markup`<ol class="cards">${cards}</ol>`}
    ${unknown.length > 0 && markup`<p class="aside">Typed, but we cannot tell what was meant: <i>${unbroken(unknown)}</i></p>`}`;
  return markup`<div class="together"><h2>${FREE_SLIPS}</h2>${scrolling(FREE_SLIPS, body)}</div>`;
}
