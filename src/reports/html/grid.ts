import { chunk, itemAt, sumOf } from '../../core/arrays.js';
import { countResults } from '../../engine/progress/lists.js';
import type { ClassProgress, PlayerProgress } from '../../engine/progress/progress.js';
import type { WordProgress } from '../../engine/progress/tracker.js';
import {
  describeList,
  describeRight,
  gridColumn,
  LATEST_ONLY,
  markOf,
  nameOf,
  needsHelp,
  RESULT_MARKS,
  type ShowTyped,
} from '../progress-wording.js';
import { type Content, type Markup, markup } from './markup.js';

/** With more, a sheet of paper is too narrow, and the grid goes on in another table. */
const MOST_COLUMNS = 30;
/** With more letters in all, the words no longer fit side by side, and stand on end. */
const MOST_LETTERS_ACROSS = 64;

/** Players against the words of the latest list, with totals for each player and each word. */
export function classGrid({ players, latestList }: ClassProgress, show: ShowTyped): Content {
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
export function scrolling(label: string, table: Markup): Markup {
  return markup`<div class="scrolling" role="group" aria-label="${label}" tabindex="0">${table}</div>`;
}

/** Ids go by place, so that no name gets into an address. */
export function idOfPlayer(place: number): string {
  return `player-${place + 1}`;
}

export function linkTo(player: PlayerProgress, place: number): Markup {
  return markup`<a href="#${idOfPlayer(place)}"><bdi>${nameOf(player)}</bdi></a>`;
}
