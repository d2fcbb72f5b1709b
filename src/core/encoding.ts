// Chooses among the encodings that a user's file may have. A library does the decoding, since the
// TextDecoder of some releases of Node lacks one of them or gets it wrong.
import { TextDecoder as LibraryDecoder } from '@exodus/bytes/encoding-lite.js';

export type UnicodeEncoding = 'utf-8' | 'utf-16le' | 'utf-16be';
type LegacyEncoding = 'windows-1252' | 'macintosh';

const SNIFFED_BYTES = 1024;
const SNIFFED_HIGH_BYTES = 1000;
const FIRST_HIGH_BYTE = 0x80;
const UTF8_MARK = [0xef, 0xbb, 0xbf];

/** Signs of the wrong encoding: a rare character, a capital after a small letter, a mark in a word. */
const ODDITIES =
  /[\x81-\x9fƒˆ˜‰‹›‚ŠšŽžŸÐÞ¥√∆˘˙˚¸˝˛ˇ]|[a-z][À-ÖØ-ÝŒ]|[a-z][‘“”„•†‡™…€·][a-z]|[a-z][†‡]|\s[ÒÔ]/g;

export function decoderFor(
  encoding: UnicodeEncoding | LegacyEncoding,
): InstanceType<typeof LibraryDecoder> {
  return new LibraryDecoder(encoding);
}

/** The text of a whole file in UTF-8, UTF-16, Windows-1252 or Mac Roman. */
export function decodeFile(bytes: Uint8Array): { text: string; isUtf8: boolean } {
  const encoding = sniffEncoding(bytes);
  if (encoding !== 'utf-8') return { text: decoderFor(encoding).decode(bytes), isUtf8: false };
  try {
    // Every runtime has UTF-8, so most commands need not load the library.
    return { text: new TextDecoder('utf-8', { fatal: true }).decode(bytes), isUtf8: true };
  } catch {
    // A UTF-8 file keeps its mark when older text is appended.
    const unmarked = bytes.subarray(startsWithBytes(bytes, UTF8_MARK) ? UTF8_MARK.length : 0);
    return { text: decoderFor(legacyEncodingOf(unmarked)).decode(unmarked), isUtf8: false };
  }
}

export function startsWithBytes(bytes: Uint8Array, signature: readonly number[]): boolean {
  return signature.every((byte, index) => bytes[index] === byte);
}

/**
 * Tells UTF-16 from UTF-8 by its byte order mark or, without one, by the zero byte that it has
 * beside each Latin letter. Charset guessers fail on short files.
 */
export function sniffEncoding(bytes: Uint8Array): UnicodeEncoding {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const pairs = Math.floor(Math.min(bytes.length, SNIFFED_BYTES) / 2);
  let leadingZeroSurplus = 0;
  for (let pair = 0; pair < pairs; pair++) {
    if (bytes[2 * pair] === 0) leadingZeroSurplus++;
    if (bytes[2 * pair + 1] === 0) leadingZeroSurplus--;
  }
  if (Math.abs(leadingZeroSurplus) <= pairs / 2) return 'utf-8';
  return leadingZeroSurplus > 0 ? 'utf-16be' : 'utf-16le';
}

/** Windows-1252, or the Mac Roman in which Excel on a Mac saves plain CSV: the one that reads better. */
function legacyEncodingOf(bytes: Uint8Array): LegacyEncoding {
  const excerpt = aroundHighBytes(bytes);
  const oddities = (encoding: LegacyEncoding): number =>
    decoderFor(encoding).decode(excerpt).match(ODDITIES)?.length ?? 0;
  const macAdvantage = oddities('windows-1252') - oddities('macintosh');
  const hasMacLineEnds = bytes.includes(0x0d) && !bytes.includes(0x0a);
  return macAdvantage > 0 || (macAdvantage === 0 && hasMacLineEnds) ? 'macintosh' : 'windows-1252';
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
