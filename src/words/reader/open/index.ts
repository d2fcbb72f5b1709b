// Step 1: opens a container into tables. Its ending or its content tells what it is.
import { badList } from '../../../core/errors.js';
import type { ChoiceOptions } from '../choose.js';
import { type Line, linesOf, type Table } from '../table.js';
import { unpack } from './archive.js';
import { lineFinder, looksLikeJson, looksLikeYaml, parseJsonList, parseYamlList } from './data.js';
import { DOCUMENT, DOCUMENT_PARTS, parseWordDocument } from './docx.js';
import {
  looksLikeAnki,
  looksLikeHunspell,
  looksLikeMarkdown,
  openAnki,
  openDocument,
  openHunspell,
  parseMarkdown,
} from './marked-up.js';
import { openText } from './text.js';
import { openTree } from './tree.js';
import { openWorkbook, WORKBOOK, WORKBOOK_PARTS } from './xlsx.js';

export const SPREADSHEET = /\.[ct]sv$/i;
export const HUNSPELL = /\.dic$/i;
const MARKDOWN = /\.(?:md|markdown)$/i;
const YAML = /\.ya?ml$/i;

export function openArchive(bytes: Uint8Array, source: string): Table[] {
  const wanted = new RegExp(`${WORKBOOK_PARTS.source}|${DOCUMENT_PARTS.source}`);
  const parts = unpack(bytes, wanted, source);
  if (parts.has(DOCUMENT)) return openDocument(parseWordDocument(parts, source), source);
  if (parts.has(WORKBOOK)) return openWorkbook(parts, source);
  throw badList(
    `${source} is a zip file, but no Excel or Word file. Save it as .xlsx, .docx, CSV or plain text.`,
  );
}

export function openTextFile(text: string, options: ChoiceOptions): Table[] {
  const { source } = options;
  const openValue = (value: unknown): Table[] =>
    openTree(value, options).map((table) => ({ ...table, lineOf: lineFinder(text) }));
  if (looksLikeJson(text)) return openValue(parseJsonList(text, source));
  const lines = linesOf(text);
  if (HUNSPELL.test(source) || looksLikeHunspell(lines)) return [openHunspell(lines)];
  if (looksLikeAnki(lines)) return [openAnki(lines, source)];
  if (SPREADSHEET.test(source)) return [openText(lines, { source, isSpreadsheet: true })];
  const isYaml = YAML.test(source)
    ? !isPlainList(lines)
    : !MARKDOWN.test(source) && looksLikeYaml(lines);
  if (isYaml) return openValue(parseYamlList(text, source));
  if (MARKDOWN.test(source) || looksLikeMarkdown(lines)) {
    return openDocument(parseMarkdown(lines, source), source);
  }
  return [openText(lines, { source })];
}

/** With no keys and no brackets it needs no YAML parser, and so may be of any length. */
function isPlainList(lines: readonly Line[]): boolean {
  return !lines.some(({ text }) => !text.startsWith('#') && /[:[{]/.test(text));
}
