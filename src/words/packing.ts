import { MAX_WORD_LETTERS } from '../core/limits.js';
import { ALPHABET_SIZE, CODE_OF_A, type Level } from '../core/word.js';
import { type Ascii, PackedWords } from './packed-words.js';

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
  const source = { text, bytes: new TextEncoder().encode(`${text}\n`) };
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
export function packCanonical(bytes: Uint8Array): PackedWords {
  const source = { text: new TextDecoder().decode(bytes), bytes };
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

/** Sorts words and drops repeats, keeping the lower level. A list that is sorted costs one pass. */
function sortWords(words: PackedWords): PackedWords {
  const indexes = new Array<number>(words.size);
  for (let index = 0; index < indexes.length; index++) indexes[index] = index;
  // A sort has to compare every two words that end up side by side, so it meets any repeat.
  let ties = 0;
  indexes.sort((first, second) => {
    const order = compare(words, first, second);
    if (order === 0) ties++;
    return order || words.levelAt(first) - words.levelAt(second);
  });
  const isNew = (index: number, at: number): boolean =>
    at === 0 || compare(words, indexes[at - 1] ?? 0, index) !== 0;
  return words.select(ties === 0 ? indexes : indexes.filter(isNew));
}

function compare({ source, starts, lengths }: PackedWords, first: number, second: number): number {
  const { bytes } = source;
  const firstStart = starts[first] ?? 0;
  const secondStart = starts[second] ?? 0;
  const firstLength = lengths[first] ?? 0;
  const secondLength = lengths[second] ?? 0;
  for (let at = 0; at < firstLength && at < secondLength; at++) {
    const order = (bytes[firstStart + at] ?? 0) - (bytes[secondStart + at] ?? 0);
    if (order !== 0) return order;
  }
  return firstLength - secondLength;
}
