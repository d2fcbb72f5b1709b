// Goes through a list of words for the dictionary's reader and the week's. It offers them the entries
// of the chosen columns, and looks at all other text for words that stand alone there. So a wrong
// choice of column shows as words left out, and no word is lost in silence.
import { firstIndexWhere } from '../../core/arrays.js';
import { badList } from '../../core/errors.js';
import { countOf, formatNumber, listOf, quote } from '../../core/text.js';
import type { Level } from '../../core/word.js';
import { adviceOn, choose, type Layout, type ListOptions, nameIn } from './columns.js';
import { bare, entriesOf, isRule, spellingsOf, splitEntry, standingAlone } from './entry.js';
import { parseLevelTitle } from './rows.js';
import { firstCell, isFilled, NOT_UTF8, placeIn, type Row, type Table } from './table.js';

export interface WordTaker {
  /** A term as the reader would keep it, or undefined if it has no use for it. */
  readonly wordOf: (term: string) => string | undefined;
  /** `rest` is what follows the word in its entry. */
  readonly take: (word: string, level?: () => Level | undefined, rest?: string, row?: Row) => void;
  /** Is asked once all are taken. */
  readonly has: (word: string) => boolean;
  /** Of the entries that were skipped, and of the words left out. */
  readonly mostNamed: number;
}

export interface Account {
  /** How the file was read, to follow "took 3 words". */
  readonly method: string;
  /** The words that stand alone in the file and were not taken. */
  readonly leftOut: readonly string[];
  /** Their count, and how to get them. Undefined if there are none. */
  readonly shortfall?: string;
  /** The entries that gave no word, if there were any. */
  readonly skipped?: string;
}

export function gather(tables: readonly Table[], options: ListOptions, taker: WordTaker): Account {
  const { wordOf, take, has, mostNamed } = taker;
  const [others, methods, named] = [new Set<string>(), new Set<string>(), [] as string[]];
  let [skips, remedy] = [0, ''];

  const note = (text: string, doSpacesPart?: boolean): void => {
    for (const term of standingAlone(text, doSpacesPart)) others.add(wordOf(term) ?? '');
  };
  const skip = (text: string, { line }: Row, table: Table): void => {
    // A rule is not worth naming, and a lone word is counted as left out.
    if (isRule(text) || wordOf(bare(text).replace(/:$/, ''))) return;
    // The first word that did not decode is named even after many others, as it has a remedy.
    const isMisread = remedy === '' && /\p{L}\ufffd|\ufffd[\p{L}\ufffd]/u.test(text);
    if (isMisread) remedy = `. ${NOT_UTF8}`;
    if (skips++ >= mostNamed && !isMisread) return;
    const reason = /^[a-z]{65}/i.test(text) ? ', over 64 letters' : '';
    named.push(`${quote(text)} (${placeIn(table, line, text)}${reason})`);
  };
  const offer = (cell: string, layout: Layout, row: Row, index: number): void => {
    const level = (): Level | undefined => levelOf(layout, row, index, options);
    // Most cells are one plain word, and need no closer look.
    const isPlain = /^[A-Za-z]{1,64}$/.test(cell);
    if (isPlain) take(wordOf(cell) ?? cell, level, '', row);
    else note(cell);
    for (const text of isPlain ? [] : entriesOf(cell)) {
      const [term, rest] = splitEntry(text);
      const found = spellingsOf(term).map(wordOf);
      for (const word of found) if (word !== undefined) take(word, level, rest, row);
      // The numbers of a grid's rows are not worth naming.
      const isSerial = row.cells.length > 1 && /^#?\d+[.)]?$/.test(term);
      if (found.includes(undefined) && !isSerial) skip(text.trim(), row, layout.table);
    }
  };

  for (const layout of choose(tables, options)) {
    const { table, titles, heading, body, cut, words } = layout;
    if (body.length > 0 && words?.length !== 0) methods.add(describeMethod(layout));
    const chosen = words && new Set(words.map(({ index }) => index));
    for (const row of titles) {
      const text = row.cells.map(nameIn).filter(isFilled).join(', ');
      note(text, cut === 'spaces' && !/[.!?]$/.test(text));
      skip(text, row, table);
    }
    if (layout.isDoubtful) note(heading?.cells.join('\n') ?? '');
    for (const row of body) {
      const { cells } = row;
      // A long table may repeat its heading, and the back of a card may run on with bullets.
      if (cells[0] === heading?.cells[0] && cells.join() === heading?.cells.join()) continue;
      const runsOn = cells.length === 1 && /^[-•] /.test(firstCell(row));
      cells.forEach((cell, index) => {
        if (chosen === undefined || (chosen.has(index) && !runsOn)) offer(cell, layout, row, index);
        else note(cell);
      });
    }
  }

  others.delete('');
  if (options.all) for (const word of others) take(word);
  const leftOut = options.all ? [] : [...others].filter((word) => !has(word));
  const shown = leftOut.slice(0, mostNamed).concat(leftOut.length > mostNamed ? '...' : []);
  const shortfall = `left out ${formatNumber(leftOut.length)} more (${shown.join(', ')})`;
  const more = skips > named.length ? ` and ${formatNumber(skips - named.length)} more` : '';
  const skipped = `skipped ${countOf(skips, 'entry', 'entries')} that gave no word`;
  const method = listOf([...methods].slice(0, 3), 'and') || 'as a list';
  return {
    method: options.all ? 'from the whole file' : method,
    leftOut,
    shortfall: leftOut.length > 0 ? `${shortfall}: ${adviceOn('all', options)}` : undefined,
    skipped: skips > 0 ? `${skipped}: ${named.join(', ')}${more}${remedy}` : undefined,
  };
}

/** A1 to C2 are the grades of the Common European Framework. A spreadsheet may write 2 as 2.00. */
const EASY = /^\W*(?:level\s*)?(?:1(?:[.,]0+)?(?:E\+00)?|one|a[12])\W*$/i;
const HARD = /^\W*(?:level\s*)?(?:2(?:[.,]0+)?(?:E\+00)?|two|[bc][12])\W*$/i;

/** A word's level is in its row, or else in its column's heading, or else on a line above. */
function levelOf(layout: Layout, row: Row, index: number, options: ListOptions): Level | undefined {
  const { table, heading, levels, levelLines } = layout;
  const next = firstIndexWhere(levelLines.length, (at) => (levelLines[at]?.line ?? 0) > row.line);
  const above = next > 0 ? levelLines[next - 1] : undefined;
  const inRow = levels && isFilled(row.cells[levels.index]) ? row.cells[levels.index] : undefined;
  const ofColumn = inRow || options.column ? undefined : parseLevelTitle(heading?.cells[index]);
  const level = inRow ?? ofColumn?.level ?? above?.level;
  if (level === undefined || options.all) return undefined;
  if (level === '1' || EASY.test(level)) return 1;
  if (level === '2' || HARD.test(level)) return 2;
  const line = (inRow ? row : ofColumn ? heading : above)?.line ?? 0;
  const place = `${options.source}, ${placeIn(table, line, row.cells[index] ?? '')}`;
  const oneColumn = next > 0 ? '' : `, or ${adviceOn('column', options)} for one column`;
  const remedy = `Use level 1 or 2, or ${adviceOn('all', options)} to ignore levels${oneColumn}.`;
  throw badList(`${place}: there is no level ${quote(level.trim())}. ${remedy}`);
}

function describeMethod({ table, cut, columns, words, levels }: Layout): string {
  if (columns.length < 2 || cut === 'spaces') return table.remark ?? 'as a list';
  if (words === undefined) return 'from every cell';
  const numbers = words.map(({ index }) => `${index + 1}`);
  const name = words.length === 1 && words[0]?.name ? ` (${quote(words[0].name)})` : '';
  const withLevels = levels ? `, with levels from column ${levels.index + 1}` : '';
  return `from column ${listOf(numbers, 'and')} of ${columns.length}${name}${withLevels}`;
}

/** Of words, and of skipped entries. */
export const MOST_SHOWN = 5;
/** A week's list of this many is shown in full. */
export const MOST_WORDS_SHOWN = 30;

/** A longer list than `most` shows only its start. */
export function listWords(first: readonly string[], total: number, most: number): string {
  return total > most ? `${first.slice(0, MOST_SHOWN).join(', ')}, ...` : first.join(', ');
}
