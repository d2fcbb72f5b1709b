// --spell FILE: reads the week's words, and tells whoever starts the game what will be asked.
import { badList } from '../core/errors.js';
import { countOf } from '../core/text.js';
import { listWords, MOST_WORDS_SHOWN, readListBytes } from '../node/list-file.js';
import { ENGLISH_1, type Shelf } from '../words/built-ins.js';
import { childWordsOf } from '../words/child-words.js';
import type { Dictionary } from '../words/dictionary.js';
import { plainWord } from '../words/reader/read-list.js';
import { readWeek } from '../words/reader/week.js';
import { suggest } from '../words/speller.js';
import type { Args } from './args.js';
import type { Context } from './context.js';
import { listChoiceOf } from './list-options.js';

/** No dictionary has these, or contractions, and they are no mistakes. */
const TITLE_OR_CONTRACTION = /^(?:mr|mrs|ms|mx|dr|st|prof|rev|jr|sr)$|'/i;

/** The words to ask, in small letters and sorted. `dictionary` is the one that the game uses. */
export function readWordsToSpell(
  args: Args,
  { io, shelf }: Context,
  dictionary: Dictionary,
): string[] | undefined {
  const source = args.text('spell');
  if (source === undefined) return undefined;
  const week = readWeek(readListBytes(source), { ...listChoiceOf(args), source });
  const written = week.words.map(({ word }) => word);
  // A transcript can ask only for the letters a to z.
  const asked = [...new Set(written.flatMap((word) => plainWord(word) ?? []))];
  const unasked = written.filter((word) => plainWord(word) === undefined);
  if (week.skipped !== undefined) io.notify(`${source}: ${week.skipped}.`);
  if (unasked.length > 0) {
    io.notify(
      `${source}: not asked, as the game takes only the letters a-z: ${unasked.join(', ')}`,
    );
  }
  const shortfall = week.shortfall === undefined ? '' : `; ${week.shortfall}`;
  if (asked.length === 0) {
    throw badList(`${source} holds no words${shortfall}. Type them in as text, one on each line.`);
  }
  const shown = listWords(asked, asked.length, MOST_WORDS_SHOWN);
  io.notify(
    `${source}: took ${countOf(asked.length, 'word')} ${week.method}: ${shown}${shortfall}`,
  );
  for (const notice of doubtSpellings(written, dictionary, shelf)) io.notify(notice);
  return asked.sort();
}

/** A notice for each word that neither `english` nor the user's dictionary has. */
function doubtSpellings(words: readonly string[], own: Dictionary, shelf: Shelf): string[] {
  const [known, childWords] = [shelf.load(ENGLISH_1).extendedBy(own), childWordsOf(shelf)];
  const isKnown = (part: string): boolean =>
    TITLE_OR_CONTRACTION.test(part) || known.levelOf(plainWord(part) ?? '') !== undefined;
  const unknown = words.filter((word) => !word.split(/[ -]/).every(isKnown));
  const candidates = unknown.length > 0 ? known.entries().map(({ word }) => word) : [];
  const rarity = (word: string): number =>
    childWords.isSayable(word) ? childWords.rarityOf(word, known) : Infinity;
  const mend = (part: string): string => {
    const [likely = part] = isKnown(part)
      ? []
      : suggest(plainWord(part) ?? '', candidates, { rarity });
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
