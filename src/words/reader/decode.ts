// From a file's bytes to tidy text, or to a refusal that names what the file is.
import { decodeFile } from '../../core/encoding.js';
import { badList } from '../../core/errors.js';
import { checkLineCount } from './limits.js';

const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u2060\ufeff]/g;
// eslint-disable-next-line no-control-regex -- they are what is looked for
const CONTROLS = /[\x01-\x08\x0e-\x19\x1c-\x1f]/g;
const SNIFFED_CHARACTERS = 4096;
const MOST_CONTROLS_IN_TEXT = 0.02;
const PIECE_CHARACTERS = 64 * 1024;

const OTHER_FORMATS: readonly (readonly [RegExp, string])[] = [
  [/^%PDF-/, 'a PDF file'],
  [/^\{\\rtf/, 'a rich text file'],
  [/^\s*<(?:!doctype|html|\?xml)/i, 'a web page or an XML file'],
];

/** The text has LF for every line end, and none of the invisible characters that pasting leaves. */
export function decodeText(bytes: Uint8Array, source: string): { text: string; isUtf8: boolean } {
  const { text, isUtf8 } = decodeFile(bytes);
  const kind = describeNonText(text);
  if (kind !== undefined) {
    throw badList(`${source} is ${kind}, not a word list. Save it as plain text or CSV.`);
  }
  const tidied = tidy(text);
  checkLineCount(tidied, source);
  return { text: tidied, isUtf8 };
}

/** In pieces, as one `replace` with millions of matches takes a great deal of memory. */
export function tidy(text: string): string {
  if (!text.includes('\r') && text.search(INVISIBLE) === -1) return text;
  const pieces: string[] = [];
  for (let start = 0, end = 0; start < text.length; start = end) {
    end = start + PIECE_CHARACTERS + (text[start + PIECE_CHARACTERS] === '\n' ? 1 : 0);
    const piece = text.slice(start, end).replace(INVISIBLE, '');
    pieces.push(piece.split(/\r\n?/).join('\n'));
  }
  return pieces.join('');
}

function describeNonText(text: string): string | undefined {
  const head = text.slice(0, SNIFFED_CHARACTERS);
  const format = OTHER_FORMATS.find(([signature]) => signature.test(head));
  if (format !== undefined) return format[1];
  const controls = head.match(CONTROLS)?.length ?? 0;
  const isBinary = text.includes('\0') || controls > 2 + head.length * MOST_CONTROLS_IN_TEXT;
  return isBinary ? 'a binary file' : undefined;
}
