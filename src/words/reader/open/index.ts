// Step 1: opens a container into tables. Its ending or its content tells what it is.
import { badList } from '../../../core/errors.js';
import { linesOf, type ReadOptions, type Table } from '../table.js';
import { Archive } from './archive.js';
import { lineFinder, looksLikeJson, looksLikeYaml, parseJsonList, parseYamlList } from './data.js';
import { parseWordDocument } from './docx.js';
import { looksLikeMarkdown, openAnki, openHunspell, parseMarkdown } from './marked-up.js';
import { openDocument, openText } from './text.js';
import { openTree } from './tree.js';
import { openWorkbook } from './xlsx.js';

export const SPREADSHEET = /\.[ct]sv$/i;
export const HUNSPELL = /\.dic$/i;
const MARKDOWN = /\.(?:md|markdown)$/i;
const YAML = /\.ya?ml$/i;

export function openArchive(bytes: Uint8Array, source: string): Table[] {
  const archive = new Archive(bytes, source);
  const usual = ['word/document.xml', 'xl/workbook.xml'].find((path) => archive.has(path));
  const [main = usual ?? ''] = archive.partsOf('', 'officeDocument');
  const isWorkbook = main.startsWith('xl/') || archive.partsOf(main, 'worksheet').length > 0;
  if (main.endsWith('.xml') && !main.startsWith('ppt/')) {
    if (isWorkbook) return openWorkbook(archive, main);
    return openDocument(parseWordDocument(archive, main), source);
  }
  const type = archive.has('mimetype') ? archive.read('mimetype') : '';
  const kind = /opendoc/.test(type) ? 'an OpenDocument file' : 'no Excel or Word file';
  throw badList(`${source} is ${kind}. Save the list as .docx, .xlsx, CSV or plain text.`);
}

export function openTextFile(text: string, options: ReadOptions): Table[] {
  const { source } = options;
  const openValue = (value: unknown): Table[] =>
    openTree(value, options).map((table) => ({ ...table, lineOf: lineFinder(text) }));
  if (looksLikeJson(text)) return openValue(parseJsonList(text, source));
  const lines = linesOf(text);
  const exported = openHunspell(lines, HUNSPELL.test(source)) ?? openAnki(lines, source);
  if (exported !== undefined) return [exported];
  if (SPREADSHEET.test(source)) return [openText(lines, { source, isSpreadsheet: true })];
  // With no keys and no brackets a list needs no YAML parser, and so may be of any length.
  const isYaml = YAML.test(source) ? /^(?!#).*[:[{]/m.test(text) : looksLikeYaml(lines);
  if (isYaml && !MARKDOWN.test(source)) return openValue(parseYamlList(text, source));
  if (!MARKDOWN.test(source) && !looksLikeMarkdown(lines)) return [openText(lines, { source })];
  return openDocument(parseMarkdown(lines, source), source);
}
