// Opens lines of text, cells and whole documents into tables of records, or else of typed lists.
import { countWhere } from '../../../core/arrays.js';
import { entriesIn, holdsWord } from '../entry.js';
import { parseLevel, parseLevelTitle } from '../groups.js';
import { isKnownHeading } from '../headings.js';
import { checkCount, countCharacters } from '../limits.js';
import { isCapitalised, trimLine } from '../marks.js';
import { sample } from '../sample.js';
import type { Document, ListLine, Row, Table } from '../table.js';
import { delimiterOfRecords, splitRows, withoutContinuations } from './delimited.js';
import { isLevelLine, takeLevelRows } from './level-lines.js';
import { openTypedList } from './typed.js';

/** In a table, "#" may also head a column, number a row or mark an error. Older lexicons comment with ";". */
const COMMENT = /^\s*(?:"?#(?![\d,;\t|"]|N\/A|[A-Z/0]{3,5}[!?][,;\t])|\/\/|;+ |<!--|"?sep=."?$)/i;
/** Excel obeys a first line of "sep=;". */
const DECLARED_DELIMITER = /^"?sep=([\t,;|])"?$/i;

interface TextOptions {
  readonly source: string;
  readonly isSpreadsheet?: boolean;
  /** Whether "#" starts a heading, as in Markdown. */
  readonly hasHeadings?: boolean;
}

export function openText(all: readonly ListLine[], options: TextOptions): Table {
  const { source, isSpreadsheet = false, hasHeadings = false } = options;
  checkCount(all.length, 'lines', source);
  const lines = withoutComments(all, hasHeadings);
  const declared = DECLARED_DELIMITER.exec(all[0]?.text ?? '')?.[1];
  const delimiter = declared ?? delimiterOfRecords(lines, isSpreadsheet);
  const heading = isSpreadsheet ? 'likely' : 'possible';
  if (delimiter === undefined) {
    const typed = openTypedList(lines, source);
    return { ...typed, heading: typed.heading && heading };
  }
  const rows = splitRows(lines, delimiter, source);
  return withoutContinuations(takeLevelRows({ rows, heading }), delimiter);
}

/** Cells from a spreadsheet or a document. One column of them reads as the same text would. */
export function openCells(table: Table, source: string): Table {
  const { rows, heading } = table;
  const isHeaded = heading === 'marked' || isKnownHeading(rows[0]?.cells[0] ?? '');
  const isWide = rows.some(({ cells }) => cells.length > 1);
  if (isWide || (isHeaded && rows.length > 1)) return takeLevelRows(table);
  const linesOfRow = ({ line, cells: [cell = ''] }: Row): ListLine[] =>
    cell.split('\n').map((text) => ({ line, text }));
  const lines = rows.flatMap(linesOfRow);
  const typed = openText(lines, { source, isSpreadsheet: lines.length === rows.length });
  const levelLines = [...(table.levelLines ?? []), ...(typed.levelLines ?? [])];
  return { ...table, ...typed, levelLines };
}

/** A document's text comes first, then its tables. A level line in the text holds for both. */
export function openDocument({ lines, tables, details }: Document, source: string): Table[] {
  const text = openText(lines, { source, hasHeadings: true });
  const opened = tables.map((table) => {
    const above = text.levelLines?.findLast(({ line }) => line < (table.rows[0]?.line ?? 0));
    return openCells({ ...table, levelLines: above ? [above] : [] }, source);
  });
  // A comment is no part of a list, but the words of a document's headings count as left out.
  const titles = lines.filter((line) => line.text.startsWith('#'));
  const rows = titles.map(({ line, text }) => ({ line, cells: [text.replace(/^#+ */, '')] }));
  opened.push({ rows: [], details: details.concat(rows.flatMap(({ cells }) => cells)) });
  // Notes may have a heading for each word. The evidence is that there are few words besides.
  const words = rows.filter(({ cells }) => /^\p{L}{1,64}$/u.test(cells.join()));
  const cells = [text, ...opened].flatMap(({ rows }) => sample(rows).flatMap((row) => row.cells));
  const others = countWhere(cells.flatMap(entriesIn), holdsWord);
  if (words.length <= Math.max(others, 1)) return [text, ...opened];
  const small = words.filter((row) => !isCapitalised(row.cells.join()));
  const glossary = { rows: small.length > 1 ? small : words, remark: 'from the headings' };
  return [{ ...glossary, details: lines.map((line) => line.text) }, ...opened];
}

function withoutComments(lines: readonly ListLine[], hasHeadings: boolean): ListLine[] {
  const isLevelComment = (text: string): boolean => {
    const title = parseLevelTitle(text);
    if (title === undefined) return false;
    return title.rest === '' || (hasHeadings && parseLevel(title.level) !== undefined);
  };
  let isInQuotes = false;
  const isComment = lines.map(({ text }) => {
    // The last line of a quoted cell must stay, whatever it starts with.
    const hasOddQuotes = text.includes('"') && countCharacters(text, '"') % 2 === 1;
    if (COMMENT.test(text) && !(isInQuotes && hasOddQuotes)) return true;
    if (hasOddQuotes) isInQuotes = !isInQuotes;
    return false;
  });
  // "## Level 2" is a comment in a file with level lines, and a heading in a file without.
  const keepsLevels =
    lines.some(({ text }, index) => isComment[index] && isLevelComment(text)) &&
    !lines.some(({ text }, index) => !isComment[index] && isLevelLine(trimLine(text)));
  return lines.filter(({ text }, at) => !isComment[at] || (keepsLevels && isLevelComment(text)));
}
