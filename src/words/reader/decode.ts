// From bytes to text, whatever saved them.
import { badList } from '../../core/errors.js';
import { sniffEncoding } from '../../core/lines.js';
import { checkLineCount } from './table.js';

export interface DecodedText {
  /** With LF for every line end, and without the invisible characters that pasting leaves. */
  readonly text: string;
  readonly isUtf8: boolean;
}

// The characters from 0x80 on. Whether TextDecoder knows these encodings depends on the build.
const LATIN_1_TOP = String.fromCharCode(...Array.from({ length: 96 }, (_, index) => 0xa0 + index));
const WINDOWS_1252 = `€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ${LATIN_1_TOP}`;
const MAC_ROMAN =
  'ÄÅÇÉÑÖÜáàâäãåçéèêëíìîïñóòôöõúùûü†°¢£§•¶ß®©™´¨≠ÆØ∞±≤≥¥µ∂∑∏π∫ªºΩæø' +
  '¿¡¬√ƒ≈∆«»…\xa0ÀÃÕŒœ–—“”‘’÷◊ÿŸ⁄€‹›ﬁﬂ‡·‚„‰ÂÊÁËÈÍÎÏÌÓÔ\uf8ffÒÚÛÙıˆ˜¯˘˙˚¸˝˛ˇ';
const FIRST_HIGH_BYTE = 0x80;

/** Signs of the wrong encoding: a rare character, a capital after a small letter, a mark in a word. */
const ODDITIES =
  /[\x81-\x9fƒˆ˜‰‹›‚ŠšŽžŸÐÞ¥√∆˘˙˚¸˝˛ˇ]|[a-z][À-ÖØ-ÝŒ]|[a-z][‘“”„•†‡™…€·][a-z]|[a-z][†‡]|\s[ÒÔ]/g;
const UTF8_MARK = [0xef, 0xbb, 0xbf];

const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u2060\ufeff]/g;
// eslint-disable-next-line no-control-regex -- they are what is looked for
const CONTROLS = /[\x01-\x08\x0e-\x19\x1c-\x1f]/g;
const SNIFFED_CHARACTERS = 4096;
const SNIFFED_HIGH_BYTES = 1000;
const MOST_CONTROLS_IN_TEXT = 0.02;
const PIECE_CHARACTERS = 64 * 1024;

const OTHER_FORMATS: readonly (readonly [RegExp, string])[] = [
  [/^%PDF-/, 'a PDF file'],
  [/^\{\\rtf/, 'a rich text file'],
  [/^\s*<(?:!doctype|html|\?xml)/i, 'a web page or an XML file'],
];

export function decodeText(bytes: Uint8Array, source: string): DecodedText {
  const encoding = sniffEncoding(bytes);
  const utf8 = encoding === 'utf-8' ? decodeStrictUtf8(bytes) : undefined;
  const text = encoding === 'utf-8' ? (utf8 ?? decodeLegacy(bytes)) : decodeUtf16(bytes, encoding);
  const kind = describeNonText(text);
  if (kind !== undefined) {
    throw badList(`${source} is ${kind}, not a word list. Save it as plain text or CSV.`);
  }
  const tidied = tidy(text);
  checkLineCount(tidied, source);
  return { text: tidied, isUtf8: utf8 !== undefined };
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

export function startsWithBytes(bytes: Uint8Array, signature: readonly number[]): boolean {
  return signature.every((byte, index) => bytes[index] === byte);
}

function decodeStrictUtf8(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

function decodeUtf16(bytes: Uint8Array, encoding: 'utf-16le' | 'utf-16be'): string {
  const littleEndian = encoding === 'utf-16le' ? bytes : bytes.map((_, at) => bytes[at ^ 1] ?? 0);
  return new TextDecoder('utf-16le').decode(littleEndian);
}

/** Windows-1252, or the Mac Roman in which Excel on a Mac saves plain CSV: the one that reads better. */
function decodeLegacy(marked: Uint8Array): string {
  // A UTF-8 file keeps its mark when older text is appended.
  const bytes = marked.subarray(startsWithBytes(marked, UTF8_MARK) ? UTF8_MARK.length : 0);
  const excerpt = aroundHighBytes(bytes);
  const oddities = (table: string): number =>
    decodeWith(table, excerpt).match(ODDITIES)?.length ?? 0;
  const macAdvantage = oddities(WINDOWS_1252) - oddities(MAC_ROMAN);
  const hasMacLineEnds = bytes.includes(0x0d) && !bytes.includes(0x0a);
  const isMac = macAdvantage > 0 || (macAdvantage === 0 && hasMacLineEnds);
  return decodeWith(isMac ? MAC_ROMAN : WINDOWS_1252, bytes);
}

/** The first bytes on which the encodings differ, each between its neighbours. */
function aroundHighBytes(bytes: Uint8Array): Uint8Array {
  const space = 0x20;
  const excerpts: number[][] = [];
  for (let at = 0; at < bytes.length && excerpts.length < SNIFFED_HIGH_BYTES; at++) {
    const byte = bytes[at] ?? 0;
    if (byte < FIRST_HIGH_BYTE) continue;
    excerpts.push([bytes[at - 1] ?? space, byte, bytes[at + 1] ?? space, space]);
  }
  return Uint8Array.from(excerpts.flat());
}

function decodeWith(table: string, bytes: Uint8Array): string {
  const units = new DataView(new ArrayBuffer(2 * bytes.length));
  bytes.forEach((byte, at) => {
    const unit = byte < FIRST_HIGH_BYTE ? byte : table.charCodeAt(byte - FIRST_HIGH_BYTE);
    units.setUint16(2 * at, unit, true);
  });
  return new TextDecoder('utf-16le').decode(units);
}

function describeNonText(text: string): string | undefined {
  const head = text.slice(0, SNIFFED_CHARACTERS);
  const format = OTHER_FORMATS.find(([signature]) => signature.test(head));
  if (format !== undefined) return format[1];
  const controls = head.match(CONTROLS)?.length ?? 0;
  const isBinary = text.includes('\0') || controls > 2 + head.length * MOST_CONTROLS_IN_TEXT;
  return isBinary ? 'a binary file' : undefined;
}
