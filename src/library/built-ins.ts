import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { BuiltIns } from '../words/built-ins.js';
import { EMBEDDED_DATA } from './embedded-data.js';

export const toBytes = (text: string): Uint8Array => new TextEncoder().encode(text);

/** The built-in lists, as the library and the page hold them: in their own code. */
export const EMBEDDED = new BuiltIns(
  (file) => {
    const text = EMBEDDED_DATA[file];
    if (text === undefined) throw new Error(`the build has not embedded ${file}`);
    return toBytes(text);
  },
  // The hash of the Web Crypto API is asynchronous.
  (text) => bytesToHex(sha256(toBytes(text))),
);
