// Opens lines of text into a table: as records with a delimiter, or else as a list that was typed.
import { parseLevel, parseLevelTitle } from '../groups.js';
import { isKnownHeading } from '../headings.js';
import { checkCount, countCharacters } from '../limits.js';
import { trimLine } from '../marks.js';
import type { ListLine, Row, Table } from '../table.js';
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
