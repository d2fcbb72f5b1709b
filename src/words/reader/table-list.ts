import { CsvError, parse } from 'csv-parse/sync';
import { badList } from '../../core/errors.js';
import { quote } from '../../core/text.js';
import type { Collector } from './collector.js';
import { isComment, type TableHeader } from './table-header.js';

export function readTableList(
  lines: readonly string[],
  header: TableHeader,
  collector: Collector,
): void {
  const { index, delimiter, wordColumn, levelColumn } = header;
  lines.slice(0, index).forEach((line, above) => {
    const title = line.split(delimiter).join(' ');
    if (isContent(title)) collector.skip(title, above + 1);
  });
  if (levelColumn === -1) {
    collector.note(
      `only the column ${quote(header.cells[wordColumn] ?? '')} was read, as none is named "level"`,
    );
  }
  let line = index + 2;
  for (const cells of parseRows(lines.slice(index + 1), header, collector.source)) {
    readRow(cells, line, header, collector);
    line += cells.reduce((count, cell) => count + cell.split('\n').length - 1, 1);
  }
}

function readRow(
  cells: readonly string[],
  line: number,
  header: TableHeader,
  collector: Collector,
): void {
  const { delimiter, wordColumn, levelColumn } = header;
  const word = cells[wordColumn] ?? '';
  const level = cells[levelColumn] ?? '';
  const row = cells.join(' ');
  const repeatsHeader = word === header.cells[wordColumn] && level === header.cells[levelColumn];
  if (!isContent(row) || repeatsHeader) return;
  if (word.trim() === '') collector.skip(row, line);
  else collector.addWithLevel(word, level, line);
  // A stray quote that is closed further down takes the rows between into its cell.
  const holdsRows = (cell: string): boolean =>
    cell.includes('\n') && cell.includes(delimiter, cell.indexOf('\n'));
  const swallowed = cells.find(holdsRows);
  if (swallowed !== undefined && swallowed !== word) collector.skip(swallowed, line);
}

function isContent(row: string): boolean {
  return /[\p{L}\p{N}]/u.test(row) && !row.startsWith('sep=') && !isComment(row);
}

function parseRows(
  lines: readonly string[],
  { index, delimiter }: TableHeader,
  source: string,
): string[][] {
  // With no quotes to mind, splitting is several times quicker than parsing.
  if (!lines.some((line) => line.includes('"'))) return lines.map((line) => line.split(delimiter));
  const lenient = { relax_column_count: true, relax_quotes: true, ltrim: true };
  try {
    return parse(lines.join('\n'), { delimiter, record_delimiter: '\n', ...lenient });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const line = index + 2 + Number(error.records);
    throw badList(`${source} is not valid CSV: check the quotes from line ${line} on.`);
  }
}
