import { sha256 as digest } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { EMBEDDED_DATA } from './embedded-data.js';

// `#data` for the library and the page, which hold the files of data/ in their own code.

export function readData(file: string): Uint8Array {
  const text = EMBEDDED_DATA[file];
  if (text === undefined) throw new Error(`the build has not embedded ${file}`);
  return new TextEncoder().encode(text);
}

/** The hash of the Web Crypto API is asynchronous, so it will not do. */
export function sha256(text: string): string {
  return bytesToHex(digest(new TextEncoder().encode(text)));
}
