import { countOf } from '../../core/text.js';
import type { Practice } from '../../engine/progress/practice.js';
import { showTries, type ShowTyped } from '../progress-wording.js';
import { type Markup, markup } from './markup.js';

/** Two rows on paper, and as many as anyone will practise in a week. */
const WORDS_SHOWN = 8;

/** The first of the words to practise, of one player or of a class. */
export function wordCards(
  words: readonly (Practice & { word: string })[],
  show: ShowTyped,
  isOfClass: boolean,
): Markup {
  const cards = words.slice(0, WORDS_SHOWN).map((entry) => {
    if (entry.count === 0) {
      return markup`<li><b>${show(entry.word)}</b> <span>copied once shown</span></li>`;
    }
    const times = ['once', 'twice'][entry.count - 1] ?? countOf(entry.count, 'time');
    const players = isOfClass && `, ${countOf(entry.players, 'player')}`;
    return markup`<li><b>${show(entry.word)}</b> <span>typed as <i>${showTries(entry.tries, show)}</i></span> <span>${times}${players}</span></li>`;
  });
  return markup`<ol class="words">${cards}</ol>`;
}
