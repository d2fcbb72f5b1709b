import { highestFirst } from '../../core/arrays.js';
import { countOf } from '../../core/text.js';
import { countResults } from '../../engine/progress/lists.js';
import type { PlayerProgress } from '../../engine/progress/progress.js';
import type { ListProgress, WordProgress } from '../../engine/progress/tracker.js';
import {
  describeList,
  LATEST_ONLY,
  markOf,
  showTries,
  type ShowTyped,
} from '../progress-wording.js';
import { type Content, type Markup, markup } from './markup.js';

// A pupil's own lists, which lead their page.

// These limits keep the page to one sheet of paper.
const WORDS_SHOWN = 30;
const WORDS_IN_TWO_ROWS = 10;
const EARLIER_LISTS_SHOWN = 4;
const WORDS_NAMED = 8;

export function playerLists({ lists, latestList }: PlayerProgress, show: ShowTyped): Content {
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
