// An Excel workbook: a table for each sheet that is not hidden.
import { formatBytes, MAX_DICTIONARY_BYTES } from '../../../core/limits.js';
import { quote } from '../../../core/text.js';
import { ALPHABET_SIZE } from '../../../core/word.js';
import { tidy } from '../decode.js';
import { parseLevel, parseLevelTitle } from '../headings.js';
import { checkCount, isFilled, linesOf, overLimit, type Row, type Table } from '../table.js';
import { attribute, type Attributes, damaged, type Parts, visitXml } from './archive.js';
import { openCells } from './text.js';

export const WORKBOOK = 'xl/workbook.xml';
export const WORKBOOK_PARTS =
  /^xl\/(?:workbook\.xml|_rels\/workbook\.xml\.rels|sharedStrings\.xml|styles\.xml|worksheets\/[^/]+\.xml)$/i;

/** How a Japanese word is said, which Excel keeps beside it. */
const PHONETIC_RUN = ['rPh'];

export function openWorkbook(parts: Parts, source: string): Table[] {
  const reader = new SheetReader(parts, source);
  const sheets = listSheets(parts, source);
  return sheets.map(({ name, xml }) => {
    const level = parseLevelTitle(name)?.level ?? '';
    const table: Table = {
      ...reader.read(xml),
      name: sheets.length > 1 ? `sheet ${quote(name)}` : undefined,
      levelLines: parseLevel(level) === undefined ? [] : [{ line: 0, level }],
    };
    return openCells(table, source);
  });
}

function listSheets(parts: Parts, source: string): { name: string; xml: string }[] {
  const targets = new Map<string | undefined, string>();
  const noteTarget = (_: string, { Id, Target = '' }: Attributes): void => {
    targets.set(Id, `xl/${Target.replace(/^\/?xl\//, '')}`);
  };
  visitXml(parts.get('xl/_rels/workbook.xml.rels') ?? '', { open: noteTarget }, source);
  // By path, so that a sheet that is listed many times is read once.
  const sheets = new Map<string, { name: string; xml: string }>();
  const noteSheet = (element: string, attributes: Attributes): void => {
    if (element !== 'sheet' || /hidden/i.test(attributes.state ?? '')) return;
    const path = targets.get(attribute(attributes, 'id')) ?? '';
    const xml = parts.get(path);
    if (xml !== undefined) sheets.set(path, { name: attributes.name ?? '', xml });
    else if (!path.includes('chartsheets/')) throw damaged(source);
  };
  visitXml(parts.get(WORKBOOK) ?? '', { open: noteSheet }, source);
  return [...sheets.values()];
}

/** Holds what the sheets share, and counts what they take between them. */
class SheetReader {
  private readonly strings: string[] = [];
  private readonly boldStyles: boolean[] = [];
  private cells = 0;
  private lines = 0;
  private characters = 0;

  constructor(
    parts: Parts,
    private readonly source: string,
  ) {
    this.readStrings(parts.get('xl/sharedStrings.xml') ?? '<sst/>');
    this.readStyles(parts.get('xl/styles.xml') ?? '<styleSheet/>');
  }

  read(xml: string): Table {
    const rows: Row[] = [];
    const boldRows: boolean[] = [];
    let [line, column, value, isBold] = [0, -1, '', true];
    let cells: string[] = [];
    let cell: Attributes = {};
    const open = (name: string, attributes: Attributes): void => {
      if (name === 'row') {
        [line, column, cells, isBold] = [Number(attributes.r) || line + 1, -1, [], true];
      }
      if (name === 'c') {
        [column, cell, value] = [columnOf(attributes.r) ?? column + 1, attributes, ''];
      }
    };
    const close = (name: string): void => {
      if (name === 'c' && value !== '') {
        this.put(cells, column, this.textOf(value, cell.t));
        isBold &&= this.boldStyles[Number(cell.s)] === true;
      }
      if (name !== 'row' || !cells.some(isFilled)) return;
      checkCount((this.lines += linesOf(cells.join('')).length), 'lines', this.source);
      rows.push({ line, cells });
      boldRows.push(isBold);
    };
    const text = (piece: string, parent: string): void => {
      if (parent === 'v' || parent === 't') value += piece;
    };
    visitXml(xml, { ignored: PHONETIC_RUN, open, text, close }, this.source);
    return { rows, heading: hasBoldHeading(rows, boldRows) ? 'certain' : 'likely' };
  }

  private textOf(value: string, type: string | undefined): string {
    if (type === 'b') return value === '1' ? 'TRUE' : 'FALSE';
    const text = type === 's' ? this.strings[Number(value)] : unescape(value);
    if (text === undefined) throw damaged(this.source);
    return text;
  }

  /** A short file can name a far column, or use one long string a great many times. */
  private put(cells: string[], column: number, text: string): void {
    checkCount((this.cells += Math.max(column + 1 - cells.length, 1)), 'cells', this.source);
    if ((this.characters += text.length) > MAX_DICTIONARY_BYTES) {
      throw overLimit(this.source, `${formatBytes(MAX_DICTIONARY_BYTES)} when it is unpacked`);
    }
    while (cells.length < column) cells.push('');
    cells[column] = text;
  }

  private readStrings(xml: string): void {
    let string = '';
    const text = (piece: string, parent: string): void => {
      if (parent === 't') string += piece;
    };
    const close = (name: string): void => {
      if (name !== 'si') return;
      this.strings.push(unescape(string));
      string = '';
    };
    visitXml(xml, { ignored: PHONETIC_RUN, text, close }, this.source);
  }

  private readStyles(xml: string): void {
    const boldFonts: boolean[] = [];
    const open = (name: string, { val = '1', fontId }: Attributes): void => {
      if (name === 'font') boldFonts.push(false);
      if (name === 'b') boldFonts[boldFonts.length - 1] = val === '1' || val === 'true';
      if (name === 'xf') this.boldStyles.push(boldFonts[Number(fontId)] === true);
    };
    visitXml(xml, { ignored: ['cellStyleXfs', 'dxfs'], open }, this.source);
  }
}

/** Whether the first row is bold and no other is. One cell above wider rows is a title instead. */
export function hasBoldHeading([first, second]: readonly Row[], bold: readonly boolean[]): boolean {
  if (first === undefined || second === undefined || bold.lastIndexOf(true) !== 0) return false;
  const filled = first.cells.filter(isFilled);
  const isLevel = filled.length === 1 && /^(?:level\b|\d)/i.test(filled[0] ?? '');
  return !isLevel && (filled.length > 1 || second.cells.length === first.cells.length);
}

/** "C7" is in column 2, counted from 0. */
function columnOf(reference: string | undefined): number | undefined {
  const letters = /^[A-Z]{1,3}/.exec(reference ?? '')?.[0];
  if (letters === undefined) return undefined;
  let number = 0;
  for (const letter of letters) number = number * ALPHABET_SIZE + Number.parseInt(letter, 36) - 9;
  return number - 1;
}

/** Excel writes a carriage return as _x000D_. */
function unescape(text: string): string {
  return tidy(text.replace(/_x000D_/g, '\r'));
}
