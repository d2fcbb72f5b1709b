import { badList, WordGamesError } from '../../core/errors.js';
import { countOf, formatNumber } from '../../core/text.js';
import { normalise } from '../../core/word.js';
import { blocklist } from '../../words/built-ins.js';
import type { Dictionary } from '../../words/dictionary.js';
import type { Table } from '../../words/reader/table.js';
import { openText } from '../../words/reader/text.js';
import { checkWeek } from '../../words/reader/week.js';
import { lettersOf, type WeekList } from '../../words/written.js';

// Reads the words that a family types or pastes into the page, or that a link brings.

const MOST_WORDS = 100;
const MOST_CHARACTERS = 10_000;
const SOURCE = 'The list';

/** `list` is undefined if there is nothing to keep, and the last notice then says why. */
export interface OurWords {
  readonly list: WeekList | undefined;
  readonly notices: readonly string[];
}

export function readOurWords(text: string, isFromLink: boolean, dictionary: Dictionary): OurWords {
  const notices: string[] = [];
  try {
    if (text.length > MOST_CHARACTERS) {
      throw badList(`${SOURCE} is over the limit of ${formatNumber(MOST_CHARACTERS)} characters.`);
    }
    // Whoever reads a notice must not be shown a blocked word either, so its whole line goes first.
    const lines = text.split(/\r\n?|\n/);
    const fit = lines.filter((line) => !isBlocked(line));
    if (fit.length < lines.length) {
      notices.push(
        `Left out ${countOf(lines.length - fit.length, 'line')} with a word that is not for children.`,
      );
    }
    // A link has a word on each line, and any sentence after a tab. So its layout is not guessed at.
    const rows = fit.map((line, place) => ({ line: place + 1, cells: line.split('\t') }));
    const tables: Table[] = isFromLink
      ? [{ kind: 'cards', rows }]
      : openText(fit.join('\n'), SOURCE);
    const list = checkWeek(
      tables,
      { source: SOURCE, advise: () => 'put one word on each line' },
      dictionary,
      (notice) => notices.push(notice),
    );
    if (list.words.length <= MOST_WORDS) return { list, notices };
    return { list: undefined, notices: [`${SOURCE} is over the limit of ${MOST_WORDS} words.`] };
  } catch (error) {
    if (!(error instanceof WordGamesError)) throw error;
    return { list: undefined, notices: [...notices, error.message] };
  }
}

/** Whether the text has a word of the blocklist, whole or spaced out. */
export function isBlocked(text: string): boolean {
  const plain = normalise(text.normalize('NFKC')).replace(/\p{Default_Ignorable_Code_Point}/gu, '');
  return [
    lettersOf(plain),
    ...plain.split(/[^a-z]+/),
    ...plain.split(/[\s,]+/).map(lettersOf),
  ].some((word) => blocklist().has(word));
}
