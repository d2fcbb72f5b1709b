import { MAX_WORD_LETTERS } from '../core/limits.js';
import { ALPHABET_SIZE, CODE_OF_A } from '../core/word.js';
import type { Level } from './lexicon.js';
import { type Ascii, PackedWords } from './packed-words.js';
import { sortWords } from './word-sort.js';

const NEWLINE = 10;
const SPACE = 32;
const ZERO = 48;

/** Room for the words of a text, which each take two characters at least. */
function tablesFor({
  bytes,
}: Ascii): [starts: Int32Array, lengths: Uint8Array, levels: Uint8Array] {
  const room = Math.ceil(bytes.length / 2);
  return [new Int32Array(room), new Uint8Array(room), new Uint8Array(room)];
}

/**
 * Packs a text of lower-case words, in any order, with spaces or line ends between them. A 1 or a 2
 * sets the level from there on. A word given twice keeps the lower level. Undefined for other text.
 */
export function packWords(text: string, firstLevel: Level): PackedWords | undefined {
  const source = { text, bytes: Buffer.from(`${text}\n`) };
  const { bytes } = source;
  const [starts, lengths, levels] = tablesFor(source);
  let count = 0;
  let level: number = firstLevel;
  let start = 0;
  for (let at = 0; at < bytes.length; at++) {
    const code = bytes[at] ?? 0;
    if (code >= CODE_OF_A && code < CODE_OF_A + ALPHABET_SIZE) continue;
    if (at - start > MAX_WORD_LETTERS) return undefined;
    if (at > start) {
      starts[count] = start;
      lengths[count] = at - start;
      levels[count++] = level;
    }
    start = at + 1;
    if (code === NEWLINE || code === SPACE) continue;
    level = code - ZERO;
    if (level !== 1 && level !== 2) return undefined;
  }
  return sortWords(new PackedWords(source, starts.subarray(0, count), lengths, levels));
}

/** Packs the sorted `word level` lines of a built-in list. Nothing is checked. */
export function packCanonical(bytes: Buffer): PackedWords {
  const source = { text: bytes.toString('latin1'), bytes };
  const [starts, lengths, levels] = tablesFor(source);
  let count = 0;
  for (let start = 0; start < bytes.length; count++) {
    const space = source.text.indexOf(' ', start);
    starts[count] = start;
    lengths[count] = space - start;
    levels[count] = (bytes[space + 1] ?? 0) - ZERO;
    start = space + ' 1\n'.length;
  }
  return new PackedWords(source, starts.subarray(0, count), lengths, levels);
}
