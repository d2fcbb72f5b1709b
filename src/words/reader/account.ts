// Step 3: says how a list was read, and what was skipped.
import { MAX_WORD_LETTERS } from '../../core/limits.js';
import { countOf, formatNumber, listOf, quote } from '../../core/text.js';
import { isLetters, isWord } from '../../core/word.js';
import { type Choice, widthOf } from './choose.js';
import { termOf } from './entry.js';
import { isUnnamed } from './headings.js';
import type { Table } from './table.js';

/** Of words, of skipped entries, of columns and of tables. */
export const MOST_SHOWN = 5;

export interface Method {
  /** How the file was read, to follow "Took 3 words": `from column 1 of 3`. */
  readonly method: string;
  /** Whether the file could have been read in another way. */
  readonly hadToChoose: boolean;
}

export function methodOf(tables: readonly Table[], choices: readonly Choice[]): Method {
  const chosen = new Set(choices.map(({ table }) => table));
  const left = tables.filter((table) => !chosen.has(table) && table.rows.length > 0).length;
  const methods = [...new Set(choices.map(describeChoice))];
  const taken = listOf(methods.slice(0, MOST_SHOWN), 'and') || 'as a list';
  const more = methods.length > MOST_SHOWN ? ', among others' : '';
  const leftOut = left > 0 ? `, and not from ${countOf(left, 'other part')} of the file` : '';
  return { method: taken + more + leftOut, hadToChoose: left > 0 || choices.some(isOpenToDoubt) };
}

function describeChoice(choice: Choice): string {
  const { table, wordColumns, levelColumn, names } = choice;
  const width = widthOf(choice);
  const where = table.name === undefined ? '' : ` in ${table.name}`;
  if (table.remark !== undefined) return table.remark + where;
  if (width <= 1 || table.shape === 'list') {
    return `as a list${table.levelLines?.length ? ' with level lines' : ''}${where}`;
  }
  if (wordColumns === undefined) return `from every cell${where}`;
  const numbers = listOf(
    wordColumns.map((column) => `${column + 1}`),
    'and',
  );
  if (wordColumns.length > 1) return `from columns ${numbers} of ${width}${where}`;
  const name = names[wordColumns[0] ?? 0] ?? '';
  const heading = isUnnamed(name) ? '' : ` (${quote(name.trim())})`;
  const levels = levelColumn === undefined ? '' : `, with levels from column ${levelColumn + 1}`;
  return `from column ${numbers} of ${width}${heading}${where}${levels}`;
}

function isOpenToDoubt(choice: Choice): boolean {
  const { table, wordColumns, levelColumn, columns, heading, body } = choice;
  if (table.remark !== undefined) return true;
  if (wordColumns !== undefined) {
    const used = [...wordColumns, levelColumn];
    return columns.some((column) => !used.includes(column.index) && !column.isSerial);
  }
  // Rows of one length could also be a word and its details.
  const lengths = new Set(columns.map(({ cells }) => cells.length));
  const isRectangle = body.length > 1 && columns.length > 1 && lengths.size === 1;
  return table.shape !== 'list' && (heading !== undefined || isRectangle);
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
  count = 0;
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

  describe(): string {
    const { count } = this;
    const what = countOf(
      count,
      'entry that does not fit or is no word',
      'entries that do not fit or are no words',
    );
    const shown = this.first.map((skip) => {
      const term = termOf(skip.entry);
      const reason = isLetters(term) && !isWord(term) ? `, over ${MAX_WORD_LETTERS} letters` : '';
      return `${quote(skip.entry.trim())} (${describeSpot(skip)}${reason})`;
    });
    const more = count > MOST_SHOWN ? ` and ${formatNumber(count - MOST_SHOWN)} more` : '';
    return `skipped ${what}: ${shown.join(', ')}${more}`;
  }
}
