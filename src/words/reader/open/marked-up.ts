// Text that marks its own layout: Markdown, Anki's export and Hunspell's dictionary.
import { countWhere } from '../../../core/arrays.js';
import { holdsWord, withoutHtml } from '../entry.js';
import {
  checkCount,
  countCharacters,
  type Document,
  isFilled,
  type Line,
  type Row,
  sample,
  shareOf,
  type Table,
  TOP_ROWS,
} from '../table.js';
import { splitRows } from './delimited.js';
import { openCells, openText } from './text.js';

const TABLE_RULE = /^(?=.*\|)(?=.*-)[ |:-]+$/;
const FENCE = /^ {0,3}(?:```|~~~)(\w*)/;
const LINK = /(!?)\[([^[\]]*)\]\((#?)[^()]*\)/g;

/** Bullets and numbers alone are no sign of Markdown: any typed list may have them. */
export function looksLikeMarkdown(lines: readonly Line[]): boolean {
  const isSign = ({ text }: Line): boolean =>
    TABLE_RULE.test(text) || FENCE.test(text) || text.includes('](') || text.startsWith('### ');
  return lines.some(isSign) || frontMatterLength(lines) > 0;
}

export function parseMarkdown(all: readonly Line[], source: string): Document {
  const lines: Line[] = [];
  const tables: { rows: Row[]; heading: 'certain' | 'possible' }[] = [];
  let rows: Row[] | undefined;
  let isInCode = false;
  let cellCount = 0;
  const body = all.slice(frontMatterLength(all));
  body.forEach(({ line, text }, index) => {
    const language = FENCE.exec(text)?.[1];
    // A fence with no language often holds the list itself.
    if (language !== undefined) isInCode = !isInCode && !/^(?:te?xt|csv|tsv|)$/.test(language);
    if (language !== undefined || isInCode || TABLE_RULE.test(text)) return;
    const plain = text.replace(LINK, (_, image: string, label: string, anchor: string) =>
      image || anchor ? '' : label,
    );
    const isHeading = TABLE_RULE.test(body[index + 1]?.text ?? '');
    if (!text.includes('|') || (rows === undefined && !isHeading)) {
      rows = undefined;
      const content = withoutHtml(plain).replaceAll('\n', ' ');
      if (/[\p{L}\p{N}]|[-=]{3}/u.test(content)) lines.push({ line, text: content });
      return;
    }
    checkCount((cellCount += countCharacters(text, '|')), 'cells', source);
    const cells = cellsOfRow(plain);
    if (isHeading) {
      rows = [];
      const heading = cells.some(isFilled) ? 'certain' : 'possible';
      checkCount(tables.push({ rows, heading }), 'tables', source);
    }
    if (cells.some(isFilled)) rows?.push({ line, cells });
  });
  return { lines, tables };
}

function frontMatterLength(lines: readonly Line[]): number {
  if (lines[0]?.text !== '---' || !/^\w+:/.test(lines[1]?.text ?? '')) return 0;
  return lines.slice(0, TOP_ROWS).findIndex(({ text }, index) => index > 0 && text === '---') + 1;
}

function cellsOfRow(text: string): string[] {
  const inner = text.trim().replace(/^\|/, '').replace(/\|$/, '');
  return inner.split(/(?<!\\)\|/).map((cell) => cell.trim());
}

/** A document's text comes first, then its tables. A level line in the text holds for both. */
export function openDocument({ lines, tables }: Document, source: string): Table[] {
  const text = openText(lines, { source, hasHeadings: true });
  const glossary = tables.length === 0 ? glossaryOfHeadings(lines, text) : undefined;
  if (glossary !== undefined) return [glossary];
  const opened = tables.map((table) => {
    const start = table.rows[0]?.line ?? 0;
    const above = text.levelLines?.findLast(({ line }) => line < start);
    return openCells({ ...table, levelLines: above ? [above] : [] }, source);
  });
  // A line or two beside each table is its caption, unless it is plainly a list.
  const isListed = lines.some((item) => /^\s*(?:[-*+]|\d+[.)])\s|^\s*\w+, \w+,/.test(item.text));
  const areCaptions = !isListed && tables.length > 0 && text.rows.length <= tables.length + 1;
  return [areCaptions ? { ...text, rows: [] } : text, ...opened];
}

/** Notes may have a heading for each word, in small letters, with its meaning below. */
function glossaryOfHeadings(lines: readonly Line[], text: Table): Table | undefined {
  const rows = lines.flatMap(({ line, text: written }) => {
    const word = /^#{2,6} +([a-z]+)$/.exec(written)?.[1];
    return word === undefined ? [] : [{ line, cells: [word] }];
  });
  const meanings = text.asides?.length ?? 0;
  if (rows.length < 2 || 2 * meanings < rows.length) return undefined;
  const cellsBelow = text.rows.flatMap(({ cells }) => cells);
  if (countWhere(cellsBelow, holdsWord) >= rows.length) return undefined;
  return { rows, heading: 'none', shape: 'list', remark: 'from the headings' };
}

const ANKI_SETTING =
  /^#(separator|html|tags|columns|notetype|deck|(?:notetype|deck|tags|guid) column):(.*)$/i;
const ANKI_SEPARATORS: ReadonlyMap<string, string> = new Map(
  Object.entries({ tab: '\t', comma: ',', semicolon: ';', space: ' ', pipe: '|', colon: ':' }),
);

export function looksLikeAnki(lines: readonly Line[]): boolean {
  return lines
    .slice(0, TOP_ROWS)
    .some(({ text }) => /^#(?:separator:|html:(?:true|false))/i.test(text));
}

export function openAnki(lines: readonly Line[], source: string): Table {
  const settings = new Map<string, string>();
  let start = 0;
  lines.slice(0, TOP_ROWS).forEach(({ text }, index) => {
    const [, name, value = ''] = ANKI_SETTING.exec(text) ?? [];
    if (name === undefined) return;
    settings.set(name.toLowerCase(), value);
    start = index + 1;
  });
  const notes = lines.slice(start);
  const declared = settings.get('separator') ?? 'tab';
  const name = /^[a-z]+/i.exec(declared)?.[0].toLowerCase() ?? '';
  const delimiter = ANKI_SEPARATORS.get(name) ?? (declared.charAt(0) || '\t');
  // The name of a deck or of a note type may well be one word.
  const bookkeeping = [...settings].flatMap(([setting, value]) =>
    setting.endsWith(' column') ? [Number.parseInt(value) - 1] : [],
  );
  const rows = splitRows(notes, delimiter, source).map(({ line, cells }) => ({
    line,
    cells: cells.map((cell, column) =>
      bookkeeping.includes(column) ? '' : withoutHtml(cell).trim(),
    ),
  }));
  const names = settings.get('columns')?.split(delimiter);
  if (names === undefined) return { rows, heading: 'none', shape: 'cards' };
  return { rows: [{ line: start, cells: names }].concat(rows), heading: 'certain', shape: 'cards' };
}

/** A count on the first line, then `stem/FLAGS` on a good share of the others. */
export function looksLikeHunspell(lines: readonly Line[]): boolean {
  const hasFlags = ({ text }: Line): boolean => /^[^\s/]+\/[A-Z\d]\S*$/.test(text);
  return /^\d+$/.test(lines[0]?.text ?? '') && shareOf(sample(lines), hasFlags) > 0.25;
}

export function openHunspell(lines: readonly Line[]): Table {
  const rows = lines
    .filter(
      ({ text }, index) => !/^[#\t]/.test(text) && !(index === 0 && /^\d+$/.test(text.trim())),
    )
    .map(({ line, text }) => ({ line, cells: [text.replace(/(?:[/\t]| \w\w:).*/, '')] }));
  const remark = 'as a Hunspell file: stems only, without their endings';
  return { rows, heading: 'none', shape: 'list', remark };
}
