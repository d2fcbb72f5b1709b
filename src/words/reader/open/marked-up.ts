// Text that marks its own layout: Markdown, Anki's export and Hunspell's dictionary.
import { checkCount, countCharacters } from '../limits.js';
import { withoutHtml } from '../marks.js';
import { sample, shareOf, TOP_ROWS } from '../sample.js';
import { type Document, isFilled, type ListLine, type Row, type Table } from '../table.js';
import { commonDelimiter, splitRows } from './delimited.js';

const TABLE_RULE = /^(?=.*\|)(?=.*-)[ |:-]+$/;
const CELL_BORDER = /(?<!\\)\|/;
const FENCE = /^ {0,3}(?:```|~~~)(\w*)/;
const LINK = /(!?)\[([^[\]]*)\]\((#?)[^()]*\)/g;

/** Bullets and numbers alone are no sign of Markdown: any typed list may have them. */
export function looksLikeMarkdown(lines: readonly ListLine[]): boolean {
  const isSign = ({ text }: ListLine): boolean =>
    TABLE_RULE.test(text) || FENCE.test(text) || text.includes('](') || text.startsWith('### ');
  return lines.some(isSign) || frontMatterLength(lines) > 0;
}

export function parseMarkdown(all: readonly ListLine[], source: string): Document {
  const lines: ListLine[] = [];
  const tables: { rows: Row[]; heading: 'marked' | 'likely' }[] = [];
  let rows: Row[] | undefined;
  let isInCode = false;
  let cellCount = 0;
  const frontMatter = all.slice(0, frontMatterLength(all));
  const details = frontMatter.map(({ text }) => text.replace(/^\w+:/, ''));
  const body = all.slice(frontMatter.length);
  body.forEach(({ line, text }, index) => {
    const language = FENCE.exec(text)?.[1];
    // A fence with no language often holds the list itself.
    if (language !== undefined) isInCode = !isInCode && !/^(?:te?xt|csv|tsv|)$/.test(language);
    else if (isInCode) details.push(text);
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
    const cells = plain
      .trim()
      .replace(/^\||\|$/g, '')
      .split(CELL_BORDER);
    if (isHeading) {
      rows = [];
      const heading = cells.some(isFilled) ? 'marked' : 'likely';
      checkCount(tables.push({ rows, heading }), 'tables', source);
    }
    if (cells.some(isFilled)) rows?.push({ line, cells: cells.map((cell) => cell.trim()) });
  });
  return { lines, tables, details };
}

function frontMatterLength(lines: readonly ListLine[]): number {
  if (lines[0]?.text !== '---' || !/^\w+:/.test(lines[1]?.text ?? '')) return 0;
  return lines.slice(0, TOP_ROWS).findIndex(({ text }, index) => index > 0 && text === '---') + 1;
}

const ANKI_SETTING =
  /^#(separator|html|tags|columns|notetype|deck|(?:notetype|deck|tags|guid) column):(.*)$/i;
const ANKI_SEPARATORS: ReadonlyMap<string, string> = new Map(
  Object.entries({ tab: '\t', comma: ',', semicolon: ';', space: ' ', pipe: '|', colon: ':' }),
);

/** Undefined without the header lines that only Anki writes. */
export function openAnki(lines: readonly ListLine[], source: string): Table | undefined {
  const settings = new Map<string, string>();
  let start = 0;
  lines.slice(0, TOP_ROWS).forEach(({ text }, index) => {
    const [, name, value = ''] = ANKI_SETTING.exec(text) ?? [];
    if (name === undefined) return;
    settings.set(name.toLowerCase(), value);
    start = index + 1;
  });
  if (!settings.has('separator') && !settings.has('html')) return undefined;
  const notes = lines.slice(start);
  // Older exports do not say what their separator is.
  const seen = sample(notes).map(({ text }) => text);
  const declared = settings.get('separator') ?? commonDelimiter(seen).delimiter;
  const name = /^[a-z]+/i.exec(declared)?.[0].toLowerCase() ?? '';
  const delimiter = ANKI_SEPARATORS.get(name) ?? (declared.charAt(0) || '\t');
  // The name of a deck or of a note type may well be one word.
  const bookkeeping = [...settings].flatMap(([setting, value]) =>
    setting.endsWith(' column') ? [Number.parseInt(value) - 1] : [],
  );
  const split = splitRows(notes, delimiter, source);
  const details = split.flatMap(({ cells }) => bookkeeping.map((column) => cells[column] ?? ''));
  const field = (cell: string, column: number): string =>
    bookkeeping.includes(column) ? '' : withoutHtml(cell).trim();
  const rows = split.map(({ line, cells }) => ({ line, cells: cells.map(field) }));
  const names = settings.get('columns')?.split(delimiter);
  if (names !== undefined) rows.unshift({ line: start, cells: names });
  return { rows, heading: names && 'certain', shape: 'cards', details };
}

/** Undefined unless its name says so, or it has a count and then `stem/FLAGS` on many lines. */
export function openHunspell(lines: readonly ListLine[], isNamed: boolean): Table | undefined {
  const hasCount = /^\d+\s*$/.test(lines[0]?.text ?? '');
  const hasFlags = ({ text }: ListLine): boolean => /^[^\s/]{1,99}\/[A-Z\d]\S{0,99}$/.test(text);
  if (!isNamed && !(hasCount && shareOf(sample(lines), hasFlags) > 0.25)) return undefined;
  const rows = lines
    .filter(({ text }, index) => !/^[#\t]/.test(text) && (index > 0 || !hasCount))
    .map(({ line, text }) => ({ line, cells: [text.replace(/(?:[/\t]| \w\w:).*/, '')] }));
  return { rows, shape: 'list', remark: 'as a Hunspell file: stems only, without their endings' };
}
