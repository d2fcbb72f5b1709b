import { badList, type Notify } from '../core/errors.js';
import { countOf } from '../core/text.js';
import { ENGLISH_1, loadBuiltIn } from './built-ins.js';
import { isSayable, rarityOf } from './child-words.js';
import type { Dictionary } from './dictionary.js';
import type { ListOptions } from './reader/columns.js';
import { listWords, MOST_WORDS_SHOWN } from './reader/gather.js';
import type { Table } from './reader/table.js';
import { readWeek } from './reader/week.js';
import { suggest } from './speller.js';
import { lettersOf, type WeekList } from './written.js';

// Tells a grown-up what was read as the week's words, and which of them may be mistyped.

/** No dictionary has these, or contractions, and they are no mistakes. */
const TITLE_OR_CONTRACTION = /^(?:mr|mrs|ms|mx|dr|st|prof|rev|jr|sr)$|'/i;

/** `own` is the dictionary that the game uses. A list with no word is refused. */
export function checkWeek(
  tables: readonly Table[],
  options: ListOptions,
  own: Dictionary,
  notify: Notify,
): WeekList {
  const { source } = options;
  const { words, sentences, ...account } = readWeek(tables, options);
  const shown = (some: readonly string[]): string => listWords(some, some.length, MOST_WORDS_SHOWN);
  if (account.skipped !== undefined) notify(`${source}: ${account.skipped}.`);
  const shortfall = account.shortfall === undefined ? '' : `; ${account.shortfall}`;
  if (words.length === 0) {
    throw badList(`${source} holds no words${shortfall}. Type them in as text, one on each line.`);
  }
  notify(
    `${source}: took ${countOf(words.length, 'word')} ${account.method}: ${shown(words)}${shortfall}`,
  );
  const withSentence = Object.keys(sentences);
  if (withSentence.length > 0) notify(`${source}: has a sentence for ${shown(withSentence)}`);
  for (const notice of doubtSpellings(words, own)) notify(notice);
  return { words, sentences };
}

/** A notice for each word that neither `english` nor the user's dictionary has. */
function doubtSpellings(words: readonly string[], own: Dictionary): string[] {
  const known = loadBuiltIn(ENGLISH_1).extendedBy(own);
  const isKnown = (part: string): boolean =>
    TITLE_OR_CONTRACTION.test(part) || known.levelOf(lettersOf(part)) !== undefined;
  const unknown = words.filter((word) => !word.split(/[ -]/).every(isKnown));
  const candidates = unknown.length > 0 ? known.entries().map(({ word }) => word) : [];
  const rarity = (word: string): number => (isSayable(word) ? rarityOf(word, known) : Infinity);
  const mend = (part: string): string => {
    const [likely = part] = isKnown(part) ? [] : suggest(lettersOf(part), candidates, { rarity });
    if (!/^[A-Z]/.test(part)) return likely;
    // A word with a capital may be a name, and one with another first letter is then no help.
    const initial = part.charAt(0);
    return likely.startsWith(initial.toLowerCase()) ? initial + likely.slice(1) : part;
  };
  // Each search goes through the whole of English, so a long list has only its first few made.
  const notices = unknown.slice(0, MOST_WORDS_SHOWN).map((word) => {
    const likely = word.replace(/[^ -]+/g, mend);
    return `${word}: ${likely === word ? 'the dictionary lacks it. Check its spelling.' : `did you mean ${likely}?`}`;
  });
  const more = unknown.length - notices.length;
  return more > 0 ? [...notices, `The dictionary lacks ${countOf(more, 'more word')}.`] : notices;
}
