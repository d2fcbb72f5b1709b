// CSV, TSV and their like.
import { CsvError, parse } from 'csv-parse/sync';
import { countWhere } from '../../../core/arrays.js';
import { badList } from '../../../core/errors.js';
import { holdsWord, kindOf, splitExplained } from '../entry.js';
import { parseLevelTitle } from '../groups.js';
import { isKnownHeading, wordColumnsIn } from '../headings.js';
import { checkCount, countCharacters } from '../limits.js';
import { HEAD_CHARACTERS, isCapitalised, trimLine, withoutMarker } from '../marks.js';
import { sample, TOP_ROWS } from '../sample.js';
import { isFilled, type ListLine, type Row, type Table } from '../table.js';

const DELIMITERS = ['\t', ';', '|', ','];
const FIRST_CELL = /^(?:"(?:[^"]|"")*"|([^\t,;|]*)) *([\t,;|])( ?)/;
const MOST_WORDS_IN_A_TERM = 3;
const MOST_HEADINGS = 200;
/** Decoded text never holds it. */
const ROW_END = '\0';

/** The delimiter of a row near the top that names its columns, or else that of a sheet's rows. */
export function delimiterOfRecords(
  lines: readonly ListLine[],
  isSheet: boolean,
): string | undefined {
  for (const { text } of lines.slice(0, TOP_ROWS)) {
    const found = DELIMITERS.find((delimiter) => namesColumns(text, delimiter));
    if (found !== undefined) return found;
  }
  const texts = sample(lines).map(({ text }) => text);
  // Only a program writes a quoted cell that runs over lines.
  const isQuoted = texts.some(leavesQuoteOpen) && texts.some((text) => /[\t,;|]"/.test(text));
  const { delimiter, lines: records } = commonDelimiter(texts.map(trimLine));
  const others = countWhere(texts, (text) => !firstDelimiter(text) && /\s/.test(text.trim()));
  const areRecords = isQuoted || (isSheet && records.length >= others);
  return records.length > 0 && areRecords ? delimiter : undefined;
}

function namesColumns(text: string, delimiter: string): boolean {
  const cells = text.split(delimiter, MOST_HEADINGS).filter(isFilled);
  // A comma and a space are how people type words, of which "word" and "answer" may be two.
  if (cells.length < 2 || text.includes(', ')) return false;
  const namesWords = wordColumnsIn(cells).length > 0 && countWhere(cells, isKnownHeading) > 1;
  return namesWords || cells.every((cell) => isKnownHeading(cell) || parseLevelTitle(cell));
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
export function commonDelimiter(texts: readonly string[]): { delimiter: string; lines: string[] } {
  const lines = texts.filter((text) => firstDelimiter(text) !== undefined);
  // A comma may be part of a cell, as in "a, an" or "0,5", where a tab never is.
  const isThroughout = (delimiter: string): boolean =>
    lines.every((text) => text.includes(delimiter) && !text.includes('"'));
  const firsts = lines.map(firstDelimiter);
  const uses = (delimiter: string): number => countWhere(firsts, (first) => first === delimiter);
  const commonest = DELIMITERS.reduce((best, other) => (uses(other) > uses(best) ? other : best));
  return { delimiter: isThroughout('\t') ? '\t' : commonest, lines };
}

/** Whether a cell's quotes are still open at the end of this line. */
function leavesQuoteOpen(text: string): boolean {
  return countCharacters(text, '"') % 2 === 1 && /(?:^|[\t,;|] ?)"/.test(text);
}

export function splitRows(lines: readonly ListLine[], delimiter: string, source: string): Row[] {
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
function parseRows(
  lines: readonly ListLine[],
  delimiter: string,
  source: string,
): Row[] | undefined {
  const lineEnd = delimiter + ROW_END + delimiter;
  const joined = lines.map((line) => line.text).join(lineEnd) + delimiter + ROW_END;
  // People type a space after a comma. The parser's own trimming would take empty TSV cells too.
  const text = joined.split(`${delimiter} "`).join(`${delimiter}"`);
  let cells: string[];
  try {
    [cells = []] = parse(text, { delimiter, record_delimiter: '\n', relax_quotes: true });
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

/**
 * Flash cards with a tab or the like are written without quotes, even where a meaning runs over
 * lines. Once one is seen to, a word alone on a line is more likely more of a meaning than a card.
 */
export function withoutContinuations(table: Table, delimiter: string): Table {
  const { rows, details = [] } = table;
  const first = rows.findIndex(({ cells }) => cells.length > 1);
  const isLoose = ({ cells }: Row, index: number): boolean => index > first && cells.length === 1;
  const hasBullet = ({ cells }: Row): boolean => /^\s*[-*•]/.test(cells[0] ?? '');
  const goesOn = (row: Row): boolean =>
    hasBullet(row) || row.cells.some((text) => kindOf(text) === 'meaning' && !isCapitalised(text));
  // A grid has no meanings that could run on.
  const isCard = ({ cells }: Row): boolean => cells.length === 2 && !holdsWord(cells[1] ?? '');
  const seen = sample(rows);
  const areCards = delimiter !== ',' && countWhere(seen, isCard) > 1;
  if (!areCards || !seen.filter(isLoose).some(goesOn)) return table;
  const loose = rows.filter(isLoose).flatMap(({ cells }) => cells);
  const cards = rows.filter((row, index) => !isLoose(row, index));
  return { ...table, rows: cards, details: details.concat(loose) };
}
