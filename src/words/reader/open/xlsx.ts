// An Excel workbook: a table for each sheet. The words of a hidden one count as left out.
import { quote } from '../../../core/text.js';
import { ALPHABET_SIZE } from '../../../core/word.js';
import { tidy } from '../decode.js';
import { parseLevel, parseLevelTitle } from '../groups.js';
import { checkCount, checkSizeLimit } from '../limits.js';
import { isFilled, linesOf, type Row, type Table } from '../table.js';
import type { Archive } from './archive.js';
import { openCells } from './text.js';
import { attribute, type Attributes, damaged } from './xml.js';

/** How a Japanese word is said, which Excel keeps beside it. */
const PHONETIC_RUN = ['rPh'];

export function openWorkbook(archive: Archive, workbook: string): Table[] {
  const relations = archive.relationsOf(workbook);
  // By path, so that a sheet that is listed many times is read once.
  const sheets = new Map<string, Attributes>();
  const open = (element: string, attributes: Attributes): void => {
    const path = relations.get(attribute(attributes, 'id'))?.path ?? '';
    if (element === 'sheet' && !path.includes('chartsheets/')) sheets.set(path, attributes);
  };
  archive.visit(workbook, { open });
  const reader = new SheetReader(archive, workbook);
  return [...sheets].map(([path, { name = '', state = '' }]) => {
    const table = reader.read(path);
    if (/hidden/i.test(state)) return { rows: [], details: table.rows.flatMap((row) => row.cells) };
    const level = parseLevelTitle(name)?.level ?? '';
    const levelLines = parseLevel(level) === undefined ? [] : [{ line: 0, level }];
    const place = sheets.size > 1 ? `sheet ${quote(name)}` : undefined;
    return openCells({ ...table, name: place, levelLines }, archive.source);
  });
}

/** Holds what the sheets share, and counts what they take between them. */
class SheetReader {
  private readonly strings: string[] = [];
  private readonly boldStyles: boolean[] = [];
  private cells = 0;
  private lines = 0;
  private characters = 0;

  constructor(
    private readonly archive: Archive,
    workbook: string,
  ) {
    const [strings = 'xl/sharedstrings.xml'] = archive.partsOf(workbook, 'sharedStrings');
    const [styles = 'xl/styles.xml'] = archive.partsOf(workbook, 'styles');
    if (archive.has(strings)) this.readStrings(strings);
    if (archive.has(styles)) this.readStyles(styles);
  }

  read(path: string): Table {
    const rows: (Row & { isBold: boolean })[] = [];
    let [line, column, value, isBold] = [0, -1, '', true];
    let cells: string[] = [];
    let cell: Attributes = {};
    const open = (name: string, attributes: Attributes): void => {
      const { r: place } = attributes;
      if (name === 'row') [line, column, cells, isBold] = [Number(place) || line + 1, -1, [], true];
      if (name === 'c') [column, cell, value] = [columnOf(place) ?? column + 1, attributes, ''];
    };
    const close = (name: string): void => {
      if (name === 'c' && value !== '') {
        this.put(cells, column, this.textOf(value, cell.t));
        isBold &&= this.boldStyles[Number(cell.s)] === true;
      }
      if (name !== 'row' || !cells.some(isFilled)) return;
      checkCount((this.lines += linesOf(cells.join('')).length), 'lines', this.archive.source);
      rows.push({ line, cells, isBold });
    };
    const text = (piece: string, parent: string): void => {
      if (parent === 'v' || parent === 't') value += piece;
    };
    this.archive.visit(path, { ignored: PHONETIC_RUN, open, text, close });
    return { rows, heading: headingByType(rows) };
  }

  private textOf(value: string, type: string | undefined): string {
    if (type === 'b') return value === '1' ? 'TRUE' : 'FALSE';
    const text = type === 's' ? this.strings[Number(value)] : unescape(value);
    if (text === undefined) throw damaged(this.archive.source);
    return text;
  }

  /** A short file can name a far column, or use one long string a great many times. */
  private put(cells: string[], column: number, text: string): void {
    const { source } = this.archive;
    checkCount((this.cells += Math.max(column + 1 - cells.length, 1)), 'cells', source);
    checkSizeLimit((this.characters += text.length), `${source}, when it is unpacked,`);
    while (cells.length < column) cells.push('');
    cells[column] = text;
  }

  private readStrings(path: string): void {
    let string = '';
    const text = (piece: string, parent: string): void => {
      if (parent === 't') string += piece;
    };
    const close = (name: string): void => {
      if (name !== 'si') return;
      this.strings.push(unescape(string));
      string = '';
    };
    this.archive.visit(path, { ignored: PHONETIC_RUN, text, close });
  }

  private readStyles(path: string): void {
    const boldFonts: boolean[] = [];
    const open = (name: string, { val = '1', fontId }: Attributes): void => {
      if (name === 'font') boldFonts.push(false);
      if (name === 'b') boldFonts[boldFonts.length - 1] = val === '1' || val === 'true';
      if (name === 'xf') this.boldStyles.push(boldFonts[Number(fontId)] === true);
    };
    this.archive.visit(path, { ignored: ['cellStyleXfs', 'dxfs'], open });
  }
}

/** The first row is marked as a heading if it alone is bold. One cell above wider rows is a title. */
export function headingByType(rows: readonly (Row & { isBold: boolean })[]): Table['heading'] {
  const [first, second] = rows;
  if (!first || !second || rows.findLastIndex(({ isBold }) => isBold) !== 0) return 'likely';
  const isTitle = first.cells.filter(isFilled).length === 1 && second.cells.length > 1;
  return isTitle || /^(?:level\b|\d)/i.test(first.cells.join('')) ? 'likely' : 'marked';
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
