// Opens lines of text into a table: as records with a delimiter, or else as a list that was typed.
import { countWhere } from '../../../core/arrays.js';
import { isKnownHeading, parseLevel, parseLevelTitle } from '../headings.js';
import { checkCount, countCharacters, type Line, type Row, sample, type Table } from '../table.js';
import {
  commonDelimiter,
  delimiterOfHeading,
  firstDelimiter,
  leavesQuoteOpen,
  splitRows,
  withoutContinuations,
} from './delimited.js';
import { isLevelLine, takeLevelRows } from './level-lines.js';
import { openTypedList, trimLine } from './typed.js';

/** In a table, "#" may also head a column, number a row or mark an error. Older lexicons comment with ";". */
const COMMENT = /^\s*(?:"?#(?![\d,;\t|"]|N\/A|[A-Z/0]{3,5}[!?][,;\t])|\/\/|;+ |<!--|"?sep=."?$)/i;

export interface TextOptions {
  readonly source: string;
  readonly isSpreadsheet?: boolean;
  /** Whether "#" starts a heading, as in Markdown. */
  readonly hasHeadings?: boolean;
}

export function openText(all: readonly Line[], options: TextOptions): Table {
  const { source, isSpreadsheet = false } = options;
  checkCount(all.length, 'lines', source);
  const lines = withoutComments(all, options);
  const seen = sample(lines).map(({ text }) => text);
  const isQuoted = seen.some(leavesQuoteOpen) && seen.some((text) => /[\t,;|]"/.test(text));
  const delimiter =
    declaredDelimiter(all) ??
    delimiterOfHeading(lines) ??
    (isSpreadsheet || isQuoted ? delimiterOfRecords(seen, isQuoted) : undefined);
  const heading = isSpreadsheet ? 'likely' : 'possible';
  if (delimiter === undefined) return openTypedList(lines, heading, source);
  const table = takeLevelRows({ rows: splitRows(lines, delimiter, source), heading });
  return { ...table, ...withoutContinuations(table.rows, delimiter) };
}

/** Cells from a spreadsheet or a document. One column of them reads as the same text would. */
export function openCells(table: Table, source: string): Table {
  const isOneLine = ({ cells }: Row): boolean => cells.length === 1 && !cells[0]?.includes('\n');
  const isHeaded = table.heading === 'certain' || isKnownHeading(table.rows[0]?.cells[0] ?? '');
  if (isHeaded || !table.rows.every(isOneLine)) return takeLevelRows(table);
  const lines = table.rows.map(({ line, cells }) => ({ line, text: cells[0] ?? '' }));
  const typed = openText(lines, { source, isSpreadsheet: true });
  const levelLines = [...(table.levelLines ?? []), ...(typed.levelLines ?? [])];
  return { ...table, ...typed, levelLines };
}

/** Excel obeys a first line of "sep=;". */
function declaredDelimiter([first]: readonly Line[]): string | undefined {
  return /^"?sep=([\t,;|])"?$/i.exec(first?.text ?? '')?.[1];
}

function delimiterOfRecords(texts: readonly string[], isQuoted: boolean): string | undefined {
  const common = commonDelimiter(texts.map(trimLine));
  const others = countWhere(texts, (text) => !firstDelimiter(text) && /\s/.test(text.trim()));
  return common && (isQuoted || common.lines.length >= others) ? common.delimiter : undefined;
}

function withoutComments(lines: readonly Line[], { hasHeadings }: TextOptions): Line[] {
  const isLevelComment = (text: string): boolean => {
    const title = parseLevelTitle(text);
    if (title === undefined) return false;
    return title.rest === '' || (hasHeadings === true && parseLevel(title.level) !== undefined);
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
  return lines.filter(
    ({ text }, index) => !isComment[index] || (keepsLevels && isLevelComment(text)),
  );
}
