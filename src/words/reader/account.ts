// The wording of how a list was read, and of what was skipped.
import { MAX_WORD_LETTERS } from '../../core/limits.js';
import { countOf, formatNumber, listOf, quote } from '../../core/text.js';
import { isLetters, isWord } from '../../core/word.js';
import type { Choice } from './choose.js';
import { termOf } from './entry.js';
import { isUnnamed } from './headings.js';
import type { Table } from './table.js';

/** Of words, of skipped entries and of tables. */
export const MOST_SHOWN = 5;
/** A week's list of this many is shown in full. */
export const MOST_WORDS_SHOWN = 30;

/** How the file was read, to follow "took 3 words": `from column 1 of 3`. */
export function describeMethod(choices: readonly Choice[]): string {
  const used = choices.filter(({ body, wordColumns }) => body[0] && wordColumns?.length !== 0);
  const methods = [
    ...new Set(used.map((choice) => describeChoice(choice) + placeOf(choice.table))),
  ];
  const more = methods.length > MOST_SHOWN ? ', among others' : '';
  return (listOf(methods.slice(0, MOST_SHOWN), 'and') || 'as a list') + more;
}

const placeOf = ({ name }: Table): string => (name === undefined ? '' : ` in ${name}`);

function describeChoice({ table, wordColumns, levelColumn, names, width }: Choice): string {
  const isList = width <= 1 || table.shape === 'spaced';
  if (table.remark !== undefined) return table.remark;
  if (isList && table.levelLines?.length) return 'as a list with level lines';
  if (isList) return width > 1 ? 'from between the spaces' : 'as a list';
  if (wordColumns === undefined) return 'from every cell';
  const numbers = wordColumns.map((column) => `${column + 1}`);
  if (numbers.length > 1) return `from columns ${listOf(numbers, 'and')} of ${width}`;
  const name = names[wordColumns[0] ?? 0] ?? '';
  const heading = isUnnamed(name) ? '' : ` (${quote(name.trim())})`;
  const levels = levelColumn === undefined ? '' : `, with levels from column ${levelColumn + 1}`;
  return `from column ${numbers.join()} of ${width}${heading}${levels}`;
}

/** An entry, and where it stands. */
export interface Spot {
  readonly table: Table;
  readonly line: number;
  readonly entry: string;
}

export function describeSpot({ table, line, entry }: Spot): string {
  const name = table.name === undefined ? '' : `${table.name}, `;
  return `${name}line ${table.lineOf?.(entry) ?? line}`;
}

/** Counts the entries that gave no word, and keeps the first few. */
export class Skips {
  private count = 0;
  private readonly first: Spot[] = [];

  /** A table's asides come before its rows, but are shown in the order of the file. */
  add(skip: Spot): void {
    this.count++;
    const { first } = this;
    const later = first.findIndex(({ table, line }) => table === skip.table && line > skip.line);
    if (later !== -1) first.splice(later, 0, skip);
    else first.push(skip);
    if (first.length > MOST_SHOWN) first.pop();
  }

  describe(): string | undefined {
    const { count } = this;
    if (count === 0) return undefined;
    const what = `${countOf(count, 'entry', 'entries')} that gave no word`;
    const shown = this.first.map((skip) => {
      const term = termOf(skip.entry);
      const reason = isLetters(term) && !isWord(term) ? `, over ${MAX_WORD_LETTERS} letters` : '';
      return `${quote(skip.entry.trim())} (${describeSpot(skip)}${reason})`;
    });
    const more = count > MOST_SHOWN ? ` and ${formatNumber(count - MOST_SHOWN)} more` : '';
    return `skipped ${what}: ${shown.join(', ')}${more}`;
  }
}
