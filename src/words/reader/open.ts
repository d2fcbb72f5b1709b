// Opens a file of any format into tables. Its ending or its content tells what it is. This file,
// text.ts, office.ts and data.ts know the formats, and leave it to the readers to say what a cell means.
import { decodeFile } from '../../core/encoding.js';
import { badList } from '../../core/errors.js';
import { openData } from './data.js';
import { isOfficeFile, openOfficeFile } from './office.js';
import { checkSizeLimit, checkText, type Table } from './table.js';
import { markComments, openText } from './text.js';

const OTHER_FORMATS = Object.entries({
  'a PDF file': /^%PDF-/,
  'a rich text file': /^\{\\rtf/,
  'a web page or an XML file': /^\s*<(?:!doctype|html|\?xml)/i,
  'a binary file, or text that is not UTF-8': /\0/,
});

/** `text` is all of a plain text file, for a reader that has a quick way with some of those. */
export function open(bytes: Uint8Array, source: string): { text?: string; tables: () => Table[] } {
  checkSizeLimit(bytes.length, source);
  if (isOfficeFile(bytes)) return { tables: () => openOfficeFile(bytes, source).map(markComments) };
  const text = decodeFile(bytes).split(/\r\n?/).join('\n');
  const [format] = OTHER_FORMATS.find(([, sign]) => sign.test(text)) ?? [];
  if (format) throw badList(`${source} is ${format}. Save it as .docx, .xlsx or "CSV UTF-8".`);
  checkText(text, source);
  const tables = (): Table[] => openData(text, source) ?? openText(text, source);
  return /\.(?:[ct]sv|dic)$/i.test(source) ? { tables } : { text, tables };
}
