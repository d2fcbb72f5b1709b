import { badList, type Notify } from '../core/errors.js';
import { countOf, quote } from '../core/text.js';
import type { Dictionary } from '../words/dictionary.js';
import { listWords, MOST_WORDS_SHOWN, readListBytes } from '../node/list-file.js';
import { ClassList } from '../report/class-list.js';
import { ENGLISH_1, type BuiltIns } from '../words/built-ins.js';
import { childWordsOf } from '../words/child-words.js';
import { readNames } from '../words/reader/names.js';
import { plainWord } from '../words/reader/read-list.js';
import { readWeek } from '../words/reader/week.js';
import { suggest } from '../words/speller.js';
import type { Args } from './args.js';
import type { Context } from './context.js';
import { listChoiceOf } from './list-options.js';

// --spell and --class: the week's words and the pupils, for a game in a terminal or in the page.

/** No dictionary has these, or contractions, and they are no mistakes. */
const TITLE_OR_CONTRACTION = /^(?:mr|mrs|ms|mx|dr|st|prof|rev|jr|sr)$|'/i;

/**
 * The words of --spell FILE, in small letters and sorted. Whoever starts the game is told what will be
 * asked. `dictionary` is the one that the game uses.
 */
export function readWordsToSpell(
  args: Args,
  { io, builtIns }: Context,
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
  for (const notice of doubtSpellings(written, dictionary, builtIns)) io.notify(notice);
  return asked.sort();
}

/** A notice for each word that neither `english` nor the user's dictionary has. */
function doubtSpellings(words: readonly string[], own: Dictionary, builtIns: BuiltIns): string[] {
  const [known, childWords] = [builtIns.load(ENGLISH_1).extendedBy(own), childWordsOf(builtIns)];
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

/** Any class is shown in full, and a whole school is not. */
const MOST_NAMES_SHOWN = 60;

/**
 * The class list of --class FILE, if that is given. With `show`, whoever starts the game sees the
 * names and the rows that were passed over, and so can tell if either was taken for the other.
 */
export function readClassList(args: Args, show?: Notify): ClassList | undefined {
  const path = args.text('class');
  if (path === undefined) return undefined;
  const skipped: string[] = [];
  const pupils = new ClassList(readNames(readListBytes(path), path, skipped), path);
  show?.(`The class has ${countOf(pupils.names.length, 'name')}: ${quoteAll(pupils.names)}.`);
  if (skipped.length > 0) show?.(`${path}: not taken for a pupil: ${quoteAll(skipped)}.`);
  return pupils;
}

function quoteAll(texts: readonly string[]): string {
  const shown = texts.slice(0, MOST_NAMES_SHOWN).map((text) => quote(text));
  return shown.join(', ') + (texts.length > MOST_NAMES_SHOWN ? ', ...' : '');
}
