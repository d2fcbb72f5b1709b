// Opens text into tables: typed lines, CSV and its kin, flash cards, Markdown and Hunspell. The page has only this opener.
import { parse } from 'csv-parse/sync';
import { countWhere, sumOf } from '../../core/arrays.js';
import { badList } from '../../core/errors.js';
import {
  append,
  countCharacters,
  firstCell,
  isFilled,
  type Row,
  sample,
  type Table,
} from './table.js';

/** The lines that hold more than spaces and empty cells. The others cost no memory. */
function linesOf(text: string): Row[] {
  const rows: Row[] = [];
  for (let line = 1, start = 0; start < text.length; line++) {
    const end = text.indexOf('\n', start);
    const cell = text.slice(start, end === -1 ? undefined : end);
    if (/[^\s,;]/.test(cell)) rows.push({ line, cells: [cell] });
    start += cell.length + 1;
  }
  return rows;
}

/** A "#" may also head a column, number a row, or start one of a spreadsheet's errors. */
const COMMENT = /^\s*(?:#+(?![\d#,;\t]|$|N\/A|[A-Z/0]{3,5}[!?])|\/\/|;+ |sep=.?$)\s*/;
/** Bullets and numbers are no sign of it, as any typed list may have them. */
const SIGN_OF_MARKDOWN = /^[ |:]*-[ :-]*\|[ |:-]*$|^\| ?:?---|^```|^### |\]\(/m;
const LEVEL_FILE = /^\s*[12]\s*\n[a-z\s12]*$/;
const SIGN_OF_HUNSPELL = /^\d+\n(?:.*\n){0,30}\S+\/[A-Z]/;

export function openText(text: string, source: string): Table[] {
  const [lines, head] = [linesOf(text), text.slice(0, 1000)];
  const isAnki = /^#(?:separator|html):/im.test(head);
  const isSheet = isAnki || /\.[ct]sv$/i.test(source);
  if (/\.dic$/i.test(source) || SIGN_OF_HUNSPELL.test(head)) return [openHunspell(lines)];
  const isMarkdown = /\.(?:md|markdown)$/i.test(source) || SIGN_OF_MARKDOWN.test(text);
  if (isMarkdown && !isSheet) return openMarkdown(lines);
  // Under a level line, as in a dictionary that someone has edited, a tab need not start a column.
  const delimiter = !isSheet && LEVEL_FILE.test(head) ? undefined : findDelimiter(lines, isSheet);
  if (delimiter === undefined) return [markComments({ kind: 'lines', rows: lines })];
  const rows = splitCells(lines, delimiter, source).map(markComment);
  if (!isAnki) return [{ kind: 'grid', rows }];
  // Anki's own columns come before the front of a card, and may well hold one word. So they go last.
  const own = head.match(/^#(?:guid|notetype|deck) column:/gm)?.length ?? 0;
  const turn = (cells: readonly string[]): string[] => cells.slice(own).concat(cells.slice(0, own));
  const notes = rows.filter(({ style }) => style !== 'comment');
  return [{ kind: 'cards', rows: notes.map(({ line, cells }) => ({ line, cells: turn(cells) })) }];
}

export const markComments = (table: Table): Table => ({
  ...table,
  rows: table.rows.map(markComment),
});

function markComment(row: Row): Row {
  if (!COMMENT.test(firstCell(row))) return row;
  return { line: row.line, cells: [row.cells.join(' ').replace(COMMENT, '')], style: 'comment' };
}

/** A program puts no space after a comma and a person does, so "One, Alpha" shows no columns. */
const DELIMITERS = Object.entries({ '\t': /\t/, ';': /;(?! \w)/, '|': /\|/, ',': /,(?! [^"]|$)/ });

/** The delimiter that half of the lines have, or the commonest if the file must have one. */
function findDelimiter(lines: readonly Row[], isSheet: boolean): string | undefined {
  const rows = sample(lines).filter((row) => !COMMENT.test(firstCell(row)));
  const text = rows.map(firstCell).join('\n');
  const seen = text.replace(/"[^"]*"/g, '""').split('\n');
  const counts = DELIMITERS.map(([, sign]) => countWhere(seen, (line) => sign.test(line)));
  const best = Math.max(...counts);
  if (best === 0) return isSheet ? ',' : undefined;
  return isSheet || 2 * best >= seen.length ? DELIMITERS[counts.indexOf(best)]?.[0] : undefined;
}

function splitCells(lines: readonly Row[], delimiter: string, source: string): Row[] {
  // With no quotes to mind, splitting gives the same cells several times quicker than parsing.
  const hasQuotes = lines.some((row) => firstCell(row).includes('"'));
  const cellsOf = (row: Row): string[] => withoutHtml(firstCell(row)).split(delimiter);
  const parsed = hasQuotes ? parseCells(lines, delimiter, source) : undefined;
  const rows = parsed ?? lines.map((row) => ({ line: row.line, cells: cellsOf(row) }));
  return rows.filter(({ cells }) => cells.some(isFilled));
}

/**
 * csv-parse builds an error for each row of another length, even when told to allow it, and that
 * takes seconds. So it is given one long row, in which a cell of \0 marks the end of each line.
 */
function parseCells(lines: readonly Row[], delimiter: string, source: string): Row[] | undefined {
  const lineEnd = `${delimiter}\0${delimiter}`;
  // People type a space before a quote. The parser's own trimming would take empty TSV cells too.
  const text = (lines.map(firstCell).join(lineEnd) + lineEnd).replaceAll(', "', ',"');
  try {
    const [cells = []] = parse(text, { delimiter, record_delimiter: '\n', relax_quotes: true });
    const rows: Row[] = [];
    for (let start = 0, at = 0, end; (end = cells.indexOf('\0', start)) !== -1; start = end + 1) {
      const row = cells.slice(start, end).map((cell) => cell.replaceAll(lineEnd, '\n'));
      rows.push({ line: lines[at]?.line ?? 0, cells: row.map(withoutHtml) });
      at += 1 + sumOf(row, (cell) => countCharacters(cell, '\n'));
    }
    return rows;
  } catch {
    // Only CSV has a rule for quotes. Elsewhere one that is never closed is just a character.
    if (/[\t|]/.test(delimiter)) return undefined;
    const { line = 1 } = lines.findLast((row) => countCharacters(firstCell(row), '"') % 2) ?? {};
    throw badList(`${source} is not valid CSV: check the quotes from line ${line} on.`);
  }
}

/** Flash cards and Markdown may hold HTML. */
function withoutHtml(text: string): string {
  if (!/[<&[]/.test(text)) return text;
  const lines = text.replace(/<\/?(?:br|div|p|li)\b[^<>]*>/gi, '\n').replaceAll('&nbsp;', ' ');
  return lines.replace(/<\/?[a-z]+(?:\s[^<>]*)?>|\[sound:[^[\]]*\]/gi, '');
}

const TABLE_RULE = /^(?=.*\|)(?=.*-)[ |:-]+$/;
const LINK = /!\[[^[\]]*\]\([^()]*\)|\[([^[\]]*)\]\([^()]*\)/g;

function openMarkdown(lines: readonly Row[]): Table[] {
  const tables: Table[] = [];
  const frontMatter = firstCell(lines[0]) === '---' ? lines.map(firstCell).indexOf('---', 1) : -1;
  let [isInCode, isInTable] = [false, false];
  lines.forEach(({ line, cells: [written = ''] }, at) => {
    const language = /^ {0,3}(?:```|~~~)(\w*)/.exec(written)?.[1];
    // A fence with no language often holds the list itself.
    if (language !== undefined) isInCode = !isInCode && !/^(?:te?xt|csv|)$/.test(language);
    if (language !== undefined || TABLE_RULE.test(written)) return;
    const isFirst = TABLE_RULE.test(firstCell(lines[at + 1]));
    isInTable = !isInCode && written.includes('|') && (isInTable || isFirst);
    const [mark = ''] = isInTable ? [] : (/^#+ /.exec(written) ?? []);
    const text = written.slice(mark.length).replace(LINK, '$1').trim();
    const cells = isInTable
      ? text
          .replace(/^\||\|$/g, '')
          .replaceAll('\\|', '¦')
          .split('|')
      : [text];
    const style = isFirst ? 'bold' : mark ? 'heading' : undefined;
    const kind = isInCode || at <= frontMatter ? 'margin' : isInTable ? 'grid' : 'lines';
    append(tables, kind, { line, cells: cells.map(withoutHtml), style }, isFirst);
  });
  return tables;
}

/** A count, and then `stem/FLAGS` on each line. */
function openHunspell(lines: readonly Row[]): Table {
  const rows = lines
    .filter((row) => !/^[#\t]|^\d+\s*$/.test(firstCell(row)))
    .map((row) => ({ line: row.line, cells: [firstCell(row).replace(/(?:[/\t]| \w\w:).*/, '')] }));
  return { kind: 'cards', rows, remark: 'as a Hunspell file: stems only, without their endings' };
}
