// A Word document, as the lines and tables that Markdown would have for it.
import { tidy } from '../decode.js';
import { checkCount } from '../limits.js';
import { isCapitalised } from '../marks.js';
import { type Document, isFilled, linesOf, type ListLine, type Row, type Table } from '../table.js';
import type { Archive } from './archive.js';
import { headingByType } from './xlsx.js';
import { attribute, type Attributes, type XmlVisitor } from './xml.js';

/** Parts beside the body that show text. Their words count as left out. */
const MARGINS = ['header', 'footer', 'footnotes', 'endnotes', 'diagramData'];
const CHARACTERS: ReadonlyMap<string, string> = new Map(
  Object.entries({ tab: '\t', ptab: '\t', br: '\n', cr: '\n', noBreakHyphen: '-' }),
);
const LIST_INDENT = '    ';
/** Of the levels of a list, and of the columns that one cell spans. */
const MOST_STEPS = 12;

/** What a style or a paragraph's own properties make of a paragraph. */
interface Look {
  isHeading?: boolean;
  isListItem?: boolean;
  isDropCap?: boolean;
  depth?: number;
}

interface Paragraph extends Look {
  text: string;
  /** How much of the text, from its start, is bold. */
  boldLength: number;
}

interface OpenTable {
  readonly rows: (Row & { isBold: boolean })[];
  /** Of the row that is being read. */
  readonly cells: string[];
  isBold: boolean;
  /** The paragraphs of the cell that is being read, and the columns that it fills. */
  readonly texts: string[];
  span?: number;
}

export function parseWordDocument(archive: Archive, main: string): Document {
  const reader = new BodyReader(readStyles(archive, main), archive.source);
  archive.visit(main, reader);
  const [lines, tables] = [reader.lines.splice(0), reader.tables.splice(0)];
  // People make a title bold more often than they give it a style.
  const [first, second] = lines;
  if (first && second && reader.lastBoldLine === first.line && isCapitalised(first.text)) {
    lines[0] = { ...first, text: `# ${first.text}` };
  }
  for (const part of archive.partsOf(main, ...MARGINS)) archive.visit(part, reader);
  const cells = reader.tables.flatMap(({ rows }) => rows.flatMap((row) => row.cells));
  return { lines, tables, details: reader.lines.map(({ text }) => text).concat(cells) };
}

/** A style's id is in the user's language, but its name is in English. */
function readStyles(archive: Archive, main: string): ReadonlyMap<string, Look> {
  const styles = new Map<string, Look>();
  let look: Look = {};
  const open = (name: string, attributes: Attributes): void => {
    if (name === 'style') styles.set(attribute(attributes, 'styleId') ?? '', (look = {}));
    if (name === 'name') Object.assign(look, lookOfName(attribute(attributes, 'val') ?? ''));
    if (name === 'numId') look.isListItem = attribute(attributes, 'val') !== '0';
  };
  const [path = 'word/styles.xml'] = archive.partsOf(main, 'styles');
  if (archive.has(path)) archive.visit(path, { open });
  return styles;
}

function lookOfName(name: string): Look {
  const isHeading = /^(?:heading|title|subtitle|caption|toc)/i.test(name);
  return { isHeading, isListItem: /^list ?(?:number|bullet)/i.test(name) };
}

/** Each paragraph, line break and row of a table counts as a line. */
class BodyReader implements XmlVisitor {
  /** Tracked deletions, old formatting, tab stops, readings, and the second copy of a text box. */
  readonly ignored = ['del', 'moveFrom', 'pPrChange', 'rPrChange', 'tabs', 'rt', 'Fallback'];
  readonly lines: ListLine[] = [];
  readonly tables: Table[] = [];
  lastBoldLine = 0;
  /** Both nest: a text box stands within a paragraph, and a table within a cell. */
  private readonly paragraphs: Paragraph[] = [];
  private readonly openTables: OpenTable[] = [];
  /** A large first letter is a paragraph of its own, before the rest of its word. */
  private readonly dropCaps: string[] = [];
  private readonly counts = { lines: 0, cells: 0 };
  private run = { isBold: false, isHidden: false };
  private line = 0;

  constructor(
    private readonly styles: ReadonlyMap<string, Look>,
    private readonly source: string,
  ) {}

  open(name: string, attributes: Attributes): void {
    const valueOf = (key: string): string => attribute(attributes, key) ?? '';
    const value = valueOf('val');
    const isOn = value !== '0' && value !== 'false' && value !== 'off';
    const steps = Math.min(Math.max(Number.parseInt(value) || 0, 0), MOST_STEPS);
    const [paragraph, table] = [this.paragraphs.at(-1), this.openTables.at(-1)];
    if (name === 'p') this.paragraphs.push({ text: this.dropCaps.pop() ?? '', boldLength: 0 });
    if (name === 'r') this.run = { isBold: false, isHidden: false };
    if (name === 'b') this.run.isBold = isOn;
    if (name === 'vanish') this.run.isHidden = isOn;
    if (name === 'tbl') this.openTables.push({ rows: [], cells: [], isBold: true, texts: [] });
    if (name === 'gridSpan' && table) table.span = Math.max(steps, 1);
    if (name === 'gridBefore' && table) this.addCells(table, '', steps);
    if (paragraph === undefined) return;
    if (name === 'pStyle') Object.assign(paragraph, this.styles.get(value) ?? lookOfName(value));
    if (name === 'framePr') paragraph.isDropCap = /drop|margin/.test(valueOf('dropCap'));
    if (name === 'numId') paragraph.isListItem = isOn;
    if (name === 'ilvl') paragraph.depth = steps;
    paragraph.text += CHARACTERS.get(name) ?? '';
  }

  text(text: string, parent: string): void {
    const [paragraph, table] = [this.paragraphs.at(-1), this.openTables.at(-1)];
    if (parent !== 't' || paragraph === undefined || this.run.isHidden) return;
    const isStillBold = this.run.isBold && paragraph.boldLength === paragraph.text.length;
    if (isStillBold) paragraph.boldLength += text.length;
    paragraph.text += text;
    if (table && isFilled(text)) table.isBold &&= this.run.isBold;
  }

  close(name: string): void {
    const table = this.openTables.at(-1);
    const paragraph = name === 'p' ? this.paragraphs.pop() : undefined;
    if (paragraph?.isDropCap) this.dropCaps.push(paragraph.text);
    else if (paragraph !== undefined) this.endParagraph(paragraph, table);
    if (table === undefined) return;
    if (name === 'tc') this.addCells(table, table.texts.splice(0).join('\n'), table.span ?? 1);
    if (name === 'tr') {
      const row = { line: ++this.line, cells: table.cells.splice(0), isBold: table.isBold };
      if (row.cells.some(isFilled)) table.rows.push(row);
      table.isBold = true;
    }
    if (name === 'tbl') {
      const { rows } = table;
      checkCount(this.tables.push({ rows, heading: headingByType(rows) }), 'tables', this.source);
      this.openTables.pop();
    }
  }

  /** Empty cells keep the columns in place after a merged cell, or where a row starts further in. */
  private addCells(table: OpenTable, text: string, count: number): void {
    checkCount((this.counts.cells += count), 'cells', this.source);
    for (let cell = 0; cell < count; cell++) table.cells.push(cell === 0 ? text : '');
    table.span = 1;
  }

  private endParagraph(paragraph: Paragraph, table: OpenTable | undefined): void {
    const { isHeading, isListItem, depth = 0, boldLength } = paragraph;
    const parts = linesOf(tidy(withBoldTerm(paragraph)));
    checkCount((this.counts.lines += parts.length), 'lines', this.source);
    if (table !== undefined) {
      for (const { text } of parts) table.texts.push(text.trim());
      return;
    }
    for (const { line, text } of parts) {
      const marker = isListItem ? LIST_INDENT.repeat(depth) + (line > 1 ? LIST_INDENT : '- ') : '';
      this.lines.push({ line: this.line + line, text: (isHeading ? '# ' : marker) + text });
    }
    this.line += parts.at(-1)?.line ?? 1;
    const isBold = boldLength > 0 && !isFilled(paragraph.text.slice(boldLength));
    if (isBold && !isListItem && parts.length > 0) this.lastBoldLine = this.line;
  }
}

/** Bold type may be all that parts a word from its meaning. */
function withBoldTerm({ text, boldLength }: Paragraph): string {
  const [term, rest] = [text.slice(0, boldLength), text.slice(boldLength)];
  const isTerm =
    boldLength > 0 && /^\p{L}{1,64}(?: +\n *|\n +)\p{L}{1,64} \p{L}/u.test(`${term}\n${rest}`);
  return isTerm ? `${term.trim()} - ${rest.trim()}` : text;
}
