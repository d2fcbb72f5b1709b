import { isLevelLine, trimLine } from './line-shapes.js';

/** A line of a typed list that is neither blank nor a comment. */
export interface Row {
  readonly line: number;
  readonly text: string;
  /** Whether an empty cell came after the text, as in `cat,`. */
  readonly endsInEmptyCell: boolean;
}

const MARKDOWN_LEVEL = /^#+ *level *\d+:? *$/i;

export function toRows(lines: readonly string[]): Row[] {
  const rows = readRows(lines, trimLine);
  // "## Level 2" is a comment in a file with level lines, and a heading in a file without.
  if (!lines.some((line) => MARKDOWN_LEVEL.test(line))) return rows;
  if (rows.some((row) => isLevelLine(row.text))) return rows;
  return readRows(lines, (line) => (MARKDOWN_LEVEL.test(line) ? line : trimLine(line)));
}

function readRows(lines: readonly string[], trim: (line: string) => string): Row[] {
  const rows: Row[] = [];
  lines.forEach((line, index) => {
    const text = trim(line);
    const endsInEmptyCell = text !== line && /[,;\t]$/.test(line);
    if (text !== '') rows.push({ line: index + 1, text, endsInEmptyCell });
  });
  return rows;
}

const MOST_ROWS_SAMPLED = 2000;

/** Rows spread evenly through the file: enough to tell its layout, however long it is. */
export function sample(rows: readonly Row[]): readonly Row[] {
  const step = Math.ceil(rows.length / MOST_ROWS_SAMPLED);
  return step > 1 ? rows.filter((_, index) => index % step === 0) : rows;
}
