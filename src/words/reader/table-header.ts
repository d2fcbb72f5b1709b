import { unquote } from './collector.js';

/** A spreadsheet's header row, and what it says of the rows below. */
export interface TableHeader {
  readonly index: number;
  readonly delimiter: string;
  readonly cells: readonly string[];
  readonly wordColumn: number;
  /** -1 if there is none. */
  readonly levelColumn: number;
}

const DELIMITERS = [',', ';', '\t', '|'];
const LINES_SEARCHED = 30;
/** The likeliest first: "Term" may also head a column of school terms. */
const WORD_HEADINGS = [/^(?:spelling )?words?$/i, /^(?:spellings?|vocabulary|term)$/i];
const LEVEL_HEADING = /^(?:(?:word )?levels?|lvl|difficulty(?: level)?)(?: ?\(.*\))?$/i;
const OTHER_HEADING = /^(?:notes?|meaning|definition|example|sentence|topic|category|comments?)$/i;

export function findTableHeader(
  lines: readonly string[],
  isSpreadsheet: boolean,
): TableHeader | undefined {
  const head = lines.slice(0, LINES_SEARCHED);
  for (const [index, line] of head.entries()) {
    if (isComment(line)) continue;
    const delimiters = DELIMITERS.filter((delimiter) => line.includes(delimiter));
    for (const delimiter of isSpreadsheet ? [...delimiters, ','] : delimiters) {
      const header = asHeader(line, index, delimiter);
      if (header !== undefined && isHeader(header, head.slice(index + 1), isSpreadsheet)) {
        return header;
      }
    }
  }
  return undefined;
}

/** In a table, "#" may also head a column, or number a row. */
export function isComment(row: string): boolean {
  return /^\s*#(?![\d,;\t|])/.test(row);
}

function asHeader(line: string, index: number, delimiter: string): TableHeader | undefined {
  const cells = line.split(delimiter).map(unquote);
  const columnOf = (heading: RegExp): number => cells.findIndex((cell) => heading.test(cell));
  const wordColumn = WORD_HEADINGS.map(columnOf).find((column) => column !== -1);
  if (wordColumn === undefined) return undefined;
  return { index, delimiter, cells, wordColumn, levelColumn: columnOf(LEVEL_HEADING) };
}

/** "word" and "level" are words too, so a row that has them may be part of a plain list. */
function isHeader(
  { index, delimiter, cells, levelColumn }: TableHeader,
  rowsBelow: readonly string[],
  isSpreadsheet: boolean,
): boolean {
  const named = cells.filter((cell) => cell !== '');
  const isAllHeadings = named.every((cell) =>
    [...WORD_HEADINGS, LEVEL_HEADING, OTHER_HEADING].some((heading) => heading.test(cell)),
  );
  if (levelColumn !== -1) {
    const hasLevels = rowsBelow.some((row) => row.includes(delimiter) && /\d/.test(row));
    return isAllHeadings || isSpreadsheet || hasLevels;
  }
  const isStyledTopRow = index === 0 && named.some((cell) => /[^a-z]/.test(cell));
  if (isSpreadsheet) return isStyledTopRow || (isAllHeadings && (named.length > 1 || index === 0));
  return isStyledTopRow && isAllHeadings && named.length > 1;
}
