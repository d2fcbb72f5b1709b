// A Word document, as the lines and tables that Markdown would have for it.
import { tidy } from '../decode.js';
import {
  checkCount,
  type Document,
  isFilled,
  type Line,
  linesOf,
  type Row,
  type Table,
} from '../table.js';
import { attribute, type Attributes, type Parts, visitXml, type XmlVisitor } from './archive.js';
import { hasBoldHeading } from './xlsx.js';

export const DOCUMENT = 'word/document.xml';
export const DOCUMENT_PARTS = /^word\/(?:document|styles)\.xml$/;

const HEADING_STYLE = /^(?:heading|title|subtitle|caption|toc)/i;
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
  depth?: number;
}

interface Paragraph extends Look {
  text: string;
  /** How much of the text, from its start, is bold. */
  boldLength: number;
}

export function parseWordDocument(parts: Parts, source: string): Document {
  const reader = new BodyReader(readStyles(parts.get('word/styles.xml') ?? '<a/>', source), source);
  visitXml(parts.get(DOCUMENT) ?? '', reader, source);
  const { lines, tables, boldParagraphs } = reader;
  // People make a title bold more often than they give it a style.
  const [first, ...rest] = lines;
  const hasTitle = first !== undefined && rest.length > 0 && boldParagraphs.lastIndexOf(true) === 0;
  return { lines: hasTitle ? [{ ...first, text: `# ${first.text}` }, ...rest] : lines, tables };
}

/** A style's id is in the user's language, but its name is in English. */
function readStyles(xml: string, source: string): ReadonlyMap<string, Look> {
  const styles = new Map<string, Look>();
  let look: Look = {};
  const open = (name: string, attributes: Attributes): void => {
    if (name === 'style') styles.set(attribute(attributes, 'styleId') ?? '', (look = {}));
    if (name === 'name') look.isHeading = HEADING_STYLE.test(attribute(attributes, 'val') ?? '');
    if (name === 'numId') look.isListItem = attribute(attributes, 'val') !== '0';
  };
  visitXml(xml, { open }, source);
  return styles;
}

/** Each paragraph, line break and row of a table counts as a line. */
class BodyReader implements XmlVisitor {
  /** Tracked deletions, old formatting, tab stops, readings, and the second copy of a text box. */
  readonly ignored = ['del', 'moveFrom', 'pPrChange', 'rPrChange', 'tabs', 'rt', 'Fallback'];
  readonly lines: Line[] = [];
  readonly tables: Table[] = [];
  readonly boldParagraphs: boolean[] = [];
  /** Both nest: a text box stands within a paragraph, and a table within a cell. */
  private readonly paragraphs: Paragraph[] = [];
  private readonly openTables: TableReader[] = [];
  private run = { isBold: false, isHidden: false };
  private line = 0;
  private filledLines = 0;
  private cells = 0;

  constructor(
    private readonly styles: ReadonlyMap<string, Look>,
    private readonly source: string,
  ) {}

  open(name: string, attributes: Attributes): void {
    const value = attribute(attributes, 'val') ?? '';
    const isOn = value !== '0' && value !== 'false';
    const [paragraph, table] = [this.paragraphs.at(-1), this.openTables.at(-1)];
    if (name === 'p') this.paragraphs.push({ text: '', boldLength: 0 });
    if (name === 'r') this.run = { isBold: false, isHidden: false };
    if (name === 'b') this.run.isBold = isOn;
    if (name === 'vanish') this.run.isHidden = isOn;
    if (name === 'tbl') this.openTables.push(new TableReader());
    if (name === 'gridSpan') table?.widenCell(smallNumber(value));
    if (paragraph === undefined) return;
    if (name === 'pStyle') {
      Object.assign(paragraph, this.styles.get(value) ?? { isHeading: HEADING_STYLE.test(value) });
    }
    if (name === 'numId') paragraph.isListItem = isOn;
    if (name === 'ilvl') paragraph.depth = smallNumber(value);
    paragraph.text += CHARACTERS.get(name) ?? '';
  }

  text(text: string, parent: string): void {
    const [paragraph, table] = [this.paragraphs.at(-1), this.openTables.at(-1)];
    if (parent !== 't' || paragraph === undefined || this.run.isHidden) return;
    if (this.run.isBold && paragraph.boldLength === paragraph.text.length) {
      paragraph.boldLength += text.length;
    }
    paragraph.text += text;
    if (table && isFilled(text)) table.isRowBold &&= this.run.isBold;
  }

  close(name: string): void {
    const table = this.openTables.at(-1);
    const paragraph = name === 'p' ? this.paragraphs.pop() : undefined;
    if (paragraph !== undefined) this.endParagraph(paragraph, table);
    if (table === undefined) return;
    if (name === 'tc') checkCount((this.cells += table.endCell()), 'cells', this.source);
    if (name === 'tr') table.endRow(++this.line);
    if (name === 'tbl') {
      checkCount(this.tables.push(table.finish()), 'tables', this.source);
      this.openTables.pop();
    }
  }

  private endParagraph(paragraph: Paragraph, table: TableReader | undefined): void {
    const { isHeading, isListItem, depth = 0 } = paragraph;
    const text = tidy(withBoldTerm(paragraph));
    checkCount((this.filledLines += linesOf(text).length), 'lines', this.source);
    if (table !== undefined) {
      if (isFilled(text)) table.paragraphs.push(text.trim());
      return;
    }
    if (isFilled(text)) {
      this.boldParagraphs.push(
        !isListItem && !isFilled(paragraph.text.slice(paragraph.boldLength)),
      );
    }
    const indent = LIST_INDENT.repeat(depth);
    text.split('\n').forEach((part, index) => {
      const marker = isListItem ? indent + (index === 0 ? '- ' : LIST_INDENT) : '';
      this.line++;
      if (isFilled(part)) {
        this.lines.push({ line: this.line, text: (isHeading ? '# ' : marker) + part });
      }
    });
  }
}

class TableReader {
  /** The paragraphs of the cell that is being read. */
  paragraphs: string[] = [];
  isRowBold = true;
  private readonly rows: Row[] = [];
  private readonly boldRows: boolean[] = [];
  private cells: string[] = [];
  private span = 1;

  widenCell(span: number): void {
    this.span = span;
  }

  /** Gives the number of columns that the cell fills. */
  endCell(): number {
    const filled = Math.max(this.span, 1);
    this.cells.push(this.paragraphs.join('\n'));
    for (; this.span > 1; this.span--) this.cells.push('');
    this.paragraphs = [];
    return filled;
  }

  endRow(line: number): void {
    if (this.cells.some(isFilled)) {
      this.rows.push({ line, cells: this.cells });
      this.boldRows.push(this.isRowBold);
    }
    [this.cells, this.isRowBold] = [[], true];
  }

  finish(): Table {
    const { rows, boldRows } = this;
    return { rows, heading: hasBoldHeading(rows, boldRows) ? 'certain' : 'likely' };
  }
}

function smallNumber(text: string): number {
  return /^\d+$/.test(text) ? Math.min(Number(text), MOST_STEPS) : 0;
}

/** Bold type may be all that parts a word from its meaning. */
function withBoldTerm({ text, boldLength }: Paragraph): string {
  const term = text.slice(0, boldLength).trim();
  const rest = text.slice(boldLength);
  const endsAtSpace = /\s/.test(text.slice(Math.max(boldLength - 1, 0), boldLength + 1));
  const isTerm =
    /^\p{L}{1,64}$/u.test(term) && endsAtSpace && /^ {0,9}\p{L}{1,64} \p{L}/u.test(rest);
  return isTerm ? `${term} - ${rest.trim()}` : text;
}
