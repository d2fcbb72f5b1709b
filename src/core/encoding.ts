export type UnicodeEncoding = 'utf-8' | 'utf-16le' | 'utf-16be';

const SNIFFED_BYTES = 1024;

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
