// CSV, TSV and their like.
import { CsvError, parse } from 'csv-parse/sync';
import { countWhere } from '../../../core/arrays.js';
import { badList } from '../../../core/errors.js';
import { isLetters } from '../../../core/word.js';
import { HEAD_CHARACTERS, isCapitalised, kindOf, splitExplained, withoutMarker } from '../entry.js';
import { isKnownHeading, isWordHeading, parseLevelTitle } from '../headings.js';
import {
  checkCount,
  countCharacters,
  isFilled,
  type Line,
  type Row,
  sample,
  type Table,
  TOP_ROWS,
} from '../table.js';

const DELIMITERS = ['\t', ';', '|', ','];
const FIRST_CELL = /^(?:"(?:[^"]|"")*"|([^\t,;|]*)) *([\t,;|])( ?)/;
const MOST_WORDS_IN_A_TERM = 3;
const MOST_HEADINGS = 200;
/** Decoded text never holds it. */
const ROW_END = '\0';

/** The delimiter of a row near the top that names its columns, if there is one. */
export function delimiterOfHeading(lines: readonly Line[]): string | undefined {
  for (const { text } of lines.slice(0, TOP_ROWS)) {
    const found = DELIMITERS.find((delimiter) => namesColumns(text, delimiter));
    if (found !== undefined) return found;
  }
  return undefined;
}

function namesColumns(text: string, delimiter: string): boolean {
  const cells = text.split(delimiter, MOST_HEADINGS).filter(isFilled);
  if (cells.length < 2) return false;
  if (cells.every((cell) => parseLevelTitle(cell) !== undefined)) return true;
  const known = countWhere(cells, isKnownHeading);
  // A comma and a space are how people type words, of which "word" and "answer" may be two.
  const isTyped = text.includes(', ');
  return known === cells.length || (known > 1 && !isTyped && cells.some(isWordHeading));
}

/** The delimiter that ends the line's first cell. A comma within a sentence or a meaning is none. */
export function firstDelimiter(text: string): string | undefined {
  const [, unquoted = '', delimiter, space] =
    FIRST_CELL.exec(text.slice(0, 10 * HEAD_CHARACTERS)) ?? [];
  if (delimiter !== ',' && delimiter !== ';') return delimiter;
  const term = withoutMarker(unquoted.trim());
  const rest = splitExplained(term)?.[1];
  if (rest !== undefined) return /^\([^()]*\)$/.test(rest) ? delimiter : undefined;
  const isLong = term.split(' ', MOST_WORDS_IN_A_TERM + 1).length > MOST_WORDS_IN_A_TERM;
  return isLong && space !== '' ? undefined : delimiter;
}

/** The delimiter that most of these lines have, and the lines that have any. */
export function commonDelimiter(
  texts: readonly string[],
): { delimiter: string; lines: readonly string[] } | undefined {
  const lines = texts.filter((text) => firstDelimiter(text) !== undefined);
  if (lines.length === 0) return undefined;
  // A comma may be part of a cell, as in "a, an" or "0,5", where a tab never is.
  const isThroughout = (delimiter: string): boolean =>
    lines.every((text) => text.includes(delimiter) && !text.includes('"'));
  const firsts = lines.map(firstDelimiter);
  const uses = (delimiter: string): number => countWhere(firsts, (first) => first === delimiter);
  const commonest = DELIMITERS.reduce((best, other) => (uses(other) > uses(best) ? other : best));
  return { delimiter: isThroughout('\t') ? '\t' : commonest, lines };
}

/** Whether a cell's quotes are still open at the end of this line. */
export function leavesQuoteOpen(text: string): boolean {
  return countCharacters(text, '"') % 2 === 1 && /(?:^|[\t,;|] ?)"/.test(text);
}

export function splitRows(lines: readonly Line[], delimiter: string, source: string): Row[] {
  let cells = 0;
  for (const { text } of lines) cells += countCharacters(text, delimiter) + 1;
  checkCount(cells, 'cells', source);
  // With no quotes to mind, splitting gives the same cells several times quicker than parsing.
  const isPlain = !lines.some(({ text }) => text.includes('"'));
  const rows =
    (isPlain ? undefined : parseRows(lines, delimiter, source)) ??
    lines.map(({ line, text }) => ({ line, cells: text.split(delimiter) }));
  return rows.filter((row) => row.cells.some(isFilled));
}

/**
 * csv-parse builds an error for each row of another length, even when told to allow it, and that
 * takes seconds. So it is given one long row, with a cell to mark each line's end.
 */
function parseRows(lines: readonly Line[], delimiter: string, source: string): Row[] | undefined {
  const lineEnd = delimiter + ROW_END + delimiter;
  const text = lines.map((line) => line.text).join(lineEnd) + delimiter + ROW_END;
  let cells: string[];
  try {
    [cells = []] = parse(withoutSpaceBeforeQuotes(text, delimiter), {
      delimiter,
      record_delimiter: '\n',
      relax_quotes: true,
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    // Only CSV has a rule for quotes. Elsewhere one that is never closed is just a character.
    if (delimiter === '\t' || delimiter === '|') return undefined;
    const line = lines.findLast(({ text }) => leavesQuoteOpen(text))?.line ?? 1;
    throw badList(`${source} is not valid CSV: check the quotes from line ${line} on.`);
  }
  const rows: Row[] = [];
  let [first, start, linesInRow] = [0, 0, 1];
  cells.forEach((cell, index) => {
    if (cell === ROW_END) {
      rows.push({ line: lines[first]?.line ?? 0, cells: cells.slice(start, index) });
      [first, start, linesInRow] = [first + linesInRow, index + 1, 1];
    } else if (cell.includes(ROW_END)) {
      linesInRow += countCharacters(cell, ROW_END);
      cells[index] = cell.split(lineEnd).join('\n');
    }
  });
  return rows;
}

/** People type a space after a comma. The parser's own trimming would take empty TSV cells too. */
function withoutSpaceBeforeQuotes(text: string, delimiter: string): string {
  return text.split(`${delimiter} "`).join(`${delimiter}"`);
}

/**
 * Flash cards with a tab or the like are written without quotes, even where a meaning runs over
 * lines. Once one is seen to, a word alone on a line is more likely more of a meaning than a card.
 */
export function withoutContinuations(
  rows: readonly Row[],
  delimiter: string,
): Pick<Table, 'rows' | 'asides'> {
  const first = rows.findIndex(({ cells }) => cells.length > 1);
  const isLoose = ({ cells }: Row, index: number): boolean => index > first && cells.length === 1;
  const hasBullet = ({ cells }: Row): boolean => /^\s*[-*•]/.test(cells[0] ?? '');
  const goesOn = (row: Row): boolean => {
    const [text = ''] = row.cells;
    return hasBullet(row) || (kindOf(text) === 'meaning' && !isCapitalised(text));
  };
  const firstCard = rows[first];
  if (delimiter === ',' || firstCard === undefined || hasBullet(firstCard)) return { rows };
  if (!sample(rows).filter(isLoose).some(goesOn)) return { rows };
  const loose = rows.filter(isLoose).map(({ line, cells }) => ({ line, text: cells[0] ?? '' }));
  return {
    rows: rows.filter((row, index) => !isLoose(row, index)),
    asides: loose.filter(({ text }) => isLetters(text.toLowerCase())),
  };
}
