import { parse } from 'csv-parse/sync';
import { messageOf, UserError } from '../../core/errors.js';
import { type Collector, unquote } from './collector.js';

/** A spreadsheet's header row, and what it says of the rows below. */
export interface TableHeader {
  readonly index: number;
  readonly delimiter: string;
  readonly wordColumn: number;
  /** -1 if there is none. */
  readonly levelColumn: number;
}

const DELIMITERS = [',', ';', '\t', '|'];
const LINES_SEARCHED = 30;
const WORD_HEADING = /^(?:spelling )?words?$/i;
const LEVEL_HEADING = /^(?:levels?|difficulty(?: level)?)(?: ?\(.*\))?$/i;
const OTHER_HEADING = /^(?:notes?|meaning|definition|example|sentence|topic|category|comments?)$/i;

export function findTableHeader(
  lines: readonly string[],
  isSpreadsheet: boolean,
): TableHeader | undefined {
  const head = lines.slice(0, LINES_SEARCHED);
  for (const [index, line] of head.entries()) {
    if (!/word/i.test(line) || line.startsWith('#')) continue;
    const candidates = DELIMITERS.filter((delimiter) => line.includes(delimiter));
    for (const delimiter of isSpreadsheet ? [...candidates, ','] : candidates) {
      const cells = line.split(delimiter).map(unquote);
      const header: TableHeader = {
        index,
        delimiter,
        wordColumn: cells.findIndex((cell) => WORD_HEADING.test(cell)),
        levelColumn: cells.findIndex((cell) => LEVEL_HEADING.test(cell)),
      };
      if (header.wordColumn !== -1 && isHeader(header, cells, head, isSpreadsheet)) return header;
    }
  }
  return undefined;
}

/** "word" and "level" are words too, so a row that has them may be part of a plain list. */
function isHeader(
  { index, delimiter, levelColumn }: TableHeader,
  cells: readonly string[],
  head: readonly string[],
  isSpreadsheet: boolean,
): boolean {
  const namesAColumn = (cell: string): boolean =>
    [WORD_HEADING, LEVEL_HEADING, OTHER_HEADING].some((heading) => heading.test(cell));
  const named = cells.filter((cell) => cell !== '');
  if (named.every(namesAColumn) && (named.length > 1 || index === 0)) {
    return isSpreadsheet || named.length > 1;
  }
  if (levelColumn === -1) {
    return isSpreadsheet && index === 0 && cells.some((cell) => /^\p{Lu}|[^a-z]/u.test(cell));
  }
  const rows = head.slice(index + 1);
  return isSpreadsheet || rows.some((row) => row.includes(delimiter) && /\d/.test(row));
}

export function readTableList(
  lines: readonly string[],
  header: TableHeader,
  collector: Collector,
): void {
  const isContent = (text: string): boolean => /^(?!\s*#|sep=).*[\p{L}\p{N}]/su.test(text);
  lines.slice(0, header.index).forEach((line, index) => {
    const title = line.split(header.delimiter).join(' ');
    if (isContent(title)) collector.skip(title, index + 1);
  });
  let line = header.index + 2;
  for (const cells of parseRows(lines, header, collector.source)) {
    const word = cells[header.wordColumn] ?? '';
    const level = cells[header.levelColumn] ?? '';
    const row = cells.join(' ');
    const repeatsHeader = WORD_HEADING.test(word) && LEVEL_HEADING.test(level);
    if (isContent(row) && !repeatsHeader) {
      if (word.trim() === '') collector.skip(row, line);
      else collector.addWithLevel(word, level, line);
    }
    line += row.split('\n').length;
  }
}

function parseRows(lines: readonly string[], header: TableHeader, source: string): string[][] {
  // Blank lines stand in for all down to the header, so that an error's line number is right.
  const skipped = header.index + 1;
  const text = '\n'.repeat(skipped) + lines.slice(skipped).join('\n');
  try {
    const { delimiter } = header;
    const lenient = { relax_column_count: true, relax_quotes: true, ltrim: true };
    return parse(text, { delimiter, record_delimiter: '\n', ...lenient }).slice(skipped);
  } catch (error) {
    throw new UserError(`${source} is not valid CSV: ${messageOf(error)}. Check its quotes.`);
  }
}
