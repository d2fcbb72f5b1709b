// Opens Word and Excel files, which are zip files of XML parts.
import { crc32 } from '@exodus/bytes/crc.js';
import { type UnzipFileInfo, unzipSync } from 'fflate';
import { Parser } from 'htmlparser2';
import { decodeFile } from '../../core/encoding.js';
import { badList, WordGamesError } from '../../core/errors.js';
import { quote } from '../../core/text.js';
import { ALPHABET_SIZE } from '../../core/word.js';
import {
  append,
  checkCount,
  checkSizeLimit,
  checkText,
  isFilled,
  type Row,
  type Table,
} from './table.js';

/** The first bytes of a zip file, and of a .doc or .xls file or a newer one with a password. */
const [ZIP, OLD_OFFICE] = ['80,75,3,4', '208,207,17,224'];
const signatureOf = (bytes: Uint8Array): string => bytes.subarray(0, 4).join();

export const isOfficeFile = (bytes: Uint8Array): boolean =>
  [ZIP, OLD_OFFICE].includes(signatureOf(bytes));

export function openOfficeFile(bytes: Uint8Array, source: string): Table[] {
  const refuse = (kind: string): never => {
    throw badList(`${source} is ${kind}. Save it as .docx or .xlsx, with no password.`);
  };
  if (signatureOf(bytes) !== ZIP) refuse('locked with a password, or an old .doc or .xls file');
  const zip = new OfficeZip(bytes, source);
  if (zip.find(/^content\.xml$/).length > 0) refuse('an OpenDocument file');
  if (zip.find(WORKBOOK).length + zip.find(BODY).length === 0) refuse('no Excel or Word file');
  const tables = zip.find(WORKBOOK).length > 0 ? openWorkbook(zip) : openDocument(zip);
  const lines = tables.flatMap(({ rows }) => rows.map(({ cells }) => cells.join('\t')));
  checkText(lines.join('\n'), source);
  return tables;
}

type Attributes = Readonly<Record<string, string | undefined>>;

/** The names of elements and attributes come without their prefix, which each program chooses. */
interface XmlVisitor {
  readonly open: (name: string, attributes: Attributes) => void;
  readonly close?: (name: string, text: string) => void;
}

const DEEPEST_XML = 64;
/** Tracked deletions, old formatting, tab stops, readings, and the second copy of a text box. */
const UNSEEN = /^(?:del|moveFrom|[pr]PrChange|tabs|rt|rPh|Fallback|cellStyleXfs|dxfs)$/;
const withoutPrefix = (name: string): string => name.slice(name.indexOf(':') + 1);
const isOn = (value = '1'): boolean => !/^(?:0|false|off)$/.test(value);

const damaged = (source: string): WordGamesError =>
  badList(`${source} is a damaged Excel or Word file. Open it, and save it again.`);

class OfficeZip {
  /** By their paths in small letters, as Office ignores their case. */
  private readonly parts: ReadonlyMap<string, Uint8Array>;

  constructor(
    private readonly bytes: Uint8Array,
    readonly source: string,
  ) {
    let [count, unpacked] = [0, 0];
    // fflate unpacks no more than the size that a part declares, so that is the size to limit.
    const filter = ({ name, size, originalSize }: UnzipFileInfo): boolean => {
      checkCount(++count, 'tables', source);
      if (!/\.(?:xml|rels)$/i.test(name)) return false;
      checkSizeLimit((unpacked += Math.max(size, originalSize)), `${source}, when it is unpacked,`);
      return true;
    };
    try {
      const parts = Object.entries(unzipSync(bytes, { filter }));
      this.parts = new Map(parts.map(([path, part]) => [path.toLowerCase(), part]));
    } catch (error) {
      throw error instanceof WordGamesError ? error : damaged(source);
    }
  }

  find(pattern: RegExp): string[] {
    return [...this.parts.keys()].filter((path) => pattern.test(path));
  }

  visit(path: string, { open, close }: XmlVisitor): void {
    const part = this.parts.get(path);
    if (part === undefined || !this.hasChecksum(crc32(part))) throw damaged(this.source);
    let [depth, unseenFrom, text] = [0, Infinity, ''];
    const onopentag = (tag: string, attributes: Record<string, string>): void => {
      if (++depth > DEEPEST_XML) throw damaged(this.source);
      if (UNSEEN.test(withoutPrefix(tag))) unseenFrom = Math.min(unseenFrom, depth);
      for (const name in attributes) attributes[withoutPrefix(name)] = attributes[name] ?? '';
      if (depth < unseenFrom) open(withoutPrefix(tag), attributes);
      text = '';
    };
    const onclosetag = (tag: string): void => {
      if (depth < unseenFrom) close?.(withoutPrefix(tag), text);
      if (depth-- === unseenFrom) unseenFrom = Infinity;
    };
    const ontext = (piece: string): string => (text += piece);
    new Parser({ onopentag, onclosetag, ontext }, { xmlMode: true }).write(decodeFile(part));
    if (depth > 0) throw damaged(this.source);
  }

  /**
   * One changed byte can unpack into other words, and only the checksum would tell. fflate neither
   * checks it nor gives it, so it is looked for from the file's end, where the directory is.
   */
  private hasChecksum(checksum: number): boolean {
    const view = new DataView(this.bytes.buffer, this.bytes.byteOffset);
    let at = this.bytes.length - 4;
    while (at >= 0 && view.getUint32(at, true) !== checksum) at--;
    return at >= 0;
  }
}

const WORKBOOK = /^xl\/workbook\d*\.xml$/;

/** A table for each sheet. The sheets share their strings and their styles, which are read first. */
function openWorkbook(zip: OfficeZip): Table[] {
  const [paths, sheets] = [new Map<string | undefined, string>(), new Map<string, Attributes>()];
  const [strings, boldFonts, boldStyles]: [string[], boolean[], boolean[]] = [[], [], []];
  const used = { cells: 0, characters: 0 };
  let [rows, cells, cell]: [Row[], string[], Attributes] = [[], [], {}];
  let [line, column, value, isBold] = [0, -1, '', true];
  const open = (name: string, attributes: Attributes): void => {
    const { r: place, val, fontId, Id, id, Target = '' } = attributes;
    if (name === 'Relationship') paths.set(Id, Target.toLowerCase().replace(/^(\/xl\/)?/, 'xl/'));
    if (name === 'sheet') sheets.set(paths.get(id) ?? '', attributes);
    if (name === 'font') boldFonts.push(false);
    if (name === 'b' && boldStyles.length === 0) boldFonts.fill(isOn(val), -1);
    if (name === 'xf') boldStyles.push(boldFonts[Number(fontId)] === true);
    if (name === 'row') [line, column, cells, isBold] = [Number(place) || line + 1, -1, [], true];
    if (name === 'c') [column, cell] = [place ? columnOf(place) : column + 1, attributes];
    if (name === 'c' || name === 'si') value = '';
  };
  const close = (name: string, content: string): void => {
    // Excel writes a carriage return as _x000D_.
    if (name === 'v' || name === 't') value += content.replace(/_x000D_|\r/g, '');
    if (name === 'si') strings.push(value);
    const style = isBold ? 'bold' : undefined;
    if (name === 'row' && cells.some(isFilled)) rows.push({ line, cells, style });
    if (name !== 'c' || value === '') return;
    // Excel makes a truth value of a typed "true" or "false".
    if (cell.t === 'b') value = String(isOn(value));
    const text = cell.t === 's' ? strings[Number(value)] : value;
    if (text === undefined) throw damaged(zip.source);
    // A short file can name a far column, or use one long string a great many times.
    checkCount((used.cells += Math.max(column + 1 - cells.length, 1)), 'cells', zip.source);
    checkSizeLimit((used.characters += text.length), `${zip.source}, when it is unpacked,`);
    while (cells.length < column) cells.push('');
    cells[column] = text;
    isBold &&= boldStyles[Number(cell.s)] === true;
  };
  const shared = zip.find(/^xl\/(?:_rels\/|styles\.xml$|sharedstrings\.xml$)/);
  for (const path of shared.concat(zip.find(WORKBOOK))) zip.visit(path, { open, close });
  return [...sheets].map(([path, { name = '', state = '' }]) => {
    [rows, line] = [[], 0];
    zip.visit(path, { open, close });
    const sheet = sheets.size > 1 ? `sheet ${quote(name)}, ` : '';
    const kind = /hidden/i.test(state) ? 'margin' : 'grid';
    return { kind, rows, title: name, placeOf: (number) => `${sheet}line ${number}` };
  });
}

/** "C7" is in column 2, counted from 0. */
function columnOf(reference: string): number {
  const letters = reference.match(/[A-Z]/g)?.map((letter) => Number.parseInt(letter, 36) - 9) ?? [];
  return letters.reduce((sum, letter) => sum * ALPHABET_SIZE + letter, 0) - 1;
}

const BODY = /^word\/document\d*\.xml$/;
const MARGINS = /^word\/(?:header|footer|footnotes|endnotes|diagrams\/data)\d*\.xml$/;
/** The ids of Word's styles are in the language of whoever wrote the file. */
const HEADING_STYLE = /^(?:heading|(?:sub)?tit|caption|toc|berschrift|ttulo|kop)/i;
const CHARACTERS = new Map(Object.entries({ tab: '\t', br: '\n', cr: '\n', noBreakHyphen: '-' }));
const WIDEST_CELL = 12;

function openDocument(zip: OfficeZip): Table[] {
  const read = (part: RegExp): Table[] => zip.find(part).flatMap((path) => openWordPart(zip, path));
  return [...read(BODY), { kind: 'margin', rows: read(MARGINS).flatMap(({ rows }) => rows) }];
}

/** Each paragraph, line break and row of a table counts as a line. */
function openWordPart(zip: OfficeZip, path: string): Table[] {
  const tables: Table[] = [];
  // Both nest: a text box stands within a paragraph, and a table within a cell.
  const paragraphs: { text: string; style: string; isDropCap?: boolean }[] = [];
  const grids: { cells: string[]; lines: string[]; padding: string[]; rows: number }[] = [];
  let [line, dropCap, isRunBold, isRunHidden, isRowBold] = [0, '', false, false, true];
  const rowOf = (cells: string[], style = ''): Row => {
    const look = isRowBold ? 'bold' : undefined;
    return { line: ++line, cells, style: HEADING_STYLE.test(style) ? 'heading' : look };
  };
  const open = (name: string, { val = '1', dropCap: drop = 'none' }: Attributes): void => {
    const [paragraph, grid] = [paragraphs.at(-1), grids.at(-1)];
    // Empty cells keep the columns in place after a merged cell, or where a row starts further in.
    const blanks = (): string[] => Array.from({ length: Math.min(+val, WIDEST_CELL) }, () => '');
    if (name === 'gridSpan' && grid) grid.padding = blanks().slice(1);
    if (name === 'gridBefore') grid?.cells.push(...blanks());
    if (name === 'tbl') grids.push({ cells: [], lines: [], padding: [], rows: 0 });
    if (name === 'tr' || (name === 'p' && !grid)) isRowBold = true;
    if (name === 'p') paragraphs.push({ text: dropCap, style: '' });
    if (name === 'r') isRunBold = isRunHidden = false;
    if (name === 'b') isRunBold = isOn(val);
    if (name === 'vanish') isRunHidden = isOn(val);
    if (paragraph === undefined) return;
    if (name === 'pStyle') paragraph.style = val;
    if (name === 'numId' && isOn(val)) paragraph.style += ' list';
    if (name === 'framePr') paragraph.isDropCap = drop !== 'none';
    paragraph.text += CHARACTERS.get(name) ?? '';
  };
  const close = (name: string, content: string): void => {
    const [paragraph, grid] = [name === 'p' ? paragraphs.pop() : paragraphs.at(-1), grids.at(-1)];
    if (name === 't' && paragraph && !isRunHidden) paragraph.text += content.replaceAll('\n', ' ');
    if (name === 't' && isFilled(content)) isRowBold &&= isRunBold;
    if (name === 'tc') grid?.cells.push(grid.lines.splice(0).join('\n'), ...grid.padding.splice(0));
    if (name === 'tr' && grid) append(tables, 'grid', rowOf(grid.cells.splice(0)), !grid.rows++);
    if (name === 'tbl') grids.pop();
    if (name !== 'p' || paragraph === undefined) return;
    const { text, style, isDropCap } = paragraph;
    // A large first letter is a paragraph of its own, before the rest of its word.
    dropCap = isDropCap ? text : '';
    // Word draws the bullets and numbers of a list, so its items get the dash that a typist would.
    const bullet = /list/i.test(style) && !HEADING_STYLE.test(style) ? '- ' : '';
    for (const part of isDropCap ? [] : text.split('\n')) {
      if (grid) grid.lines.push(part);
      else append(tables, 'lines', rowOf([isFilled(part) ? bullet + part : ''], style));
    }
  };
  zip.visit(path, { open, close });
  return tables;
}
