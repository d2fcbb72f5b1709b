import { badList } from '../../core/errors.js';
import { sniffEncoding } from '../../core/lines.js';

export interface DecodedText {
  /** With LF for every line end, and without the invisible characters that pasting leaves. */
  readonly text: string;
  readonly isUtf8: boolean;
}

/** Windows-1252 differs from Latin-1 from 0x80 to 0x9f. Some Node releases decode both alike. */
const WINDOWS_1252_EXTRAS = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u2060\ufeff]/g;
// eslint-disable-next-line no-control-regex -- they are what is looked for
const CONTROLS = /[\x01-\x08\x0e-\x19\x1c-\x1f]/g;
const SNIFFED_CHARACTERS = 4096;
const MOST_CONTROLS_IN_TEXT = 0.02;

const DOCUMENT_SIGNATURES: readonly (readonly [string, string])[] = [
  ['PK\x03\x04', 'a binary file, such as an Excel or Word document'],
  ['%PDF-', 'a PDF file'],
  ['{\\rtf', 'a rich text file'],
];

export function decodeText(bytes: Buffer, source: string): DecodedText {
  const encoding = sniffEncoding(bytes);
  const utf8 = encoding === 'utf-8' ? decodeStrictUtf8(bytes) : undefined;
  const text =
    encoding === 'utf-8'
      ? (utf8 ?? decodeWindows1252(bytes))
      : new TextDecoder(encoding).decode(bytes);
  const kind = describeNonText(text);
  if (kind !== undefined) {
    throw badList(`${source} is ${kind}, not a word list. Save it as plain text or CSV.`);
  }
  return { text: text.replace(INVISIBLE, '').replace(/\r\n?/g, '\n'), isUtf8: utf8 !== undefined };
}

function decodeStrictUtf8(bytes: Buffer): string | undefined {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

function decodeWindows1252(bytes: Buffer): string {
  return bytes
    .toString('latin1')
    .replace(/^\xef\xbb\xbf/, '') // A UTF-8 file keeps its mark when older text is appended.
    .replace(/[\x80-\x9f]/g, (byte) => WINDOWS_1252_EXTRAS.charAt(byte.charCodeAt(0) - 0x80));
}

function describeNonText(text: string): string | undefined {
  const document = DOCUMENT_SIGNATURES.find(([signature]) => text.startsWith(signature));
  if (document !== undefined) return document[1];
  const head = text.slice(0, SNIFFED_CHARACTERS);
  const controls = head.match(CONTROLS)?.length ?? 0;
  const isBinary = text.includes('\0') || controls > 2 + head.length * MOST_CONTROLS_IN_TEXT;
  return isBinary ? 'a binary file' : undefined;
}
