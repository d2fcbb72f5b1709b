import { firstIndexWhere } from '../core/arrays.js';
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

/** The indexes of words, in runs that are each in order and free of repeats. */
class Runs {
  readonly indexes: Int32Array;
  /** Run n is from bounds[n] up to bounds[n + 1]. */
  readonly bounds = [0];
  length = 0;

  constructor(capacity: number) {
    this.indexes = new Int32Array(capacity);
  }

  add(index: number): void {
    this.indexes[this.length++] = index;
  }

  addAll(indexes: Int32Array, from: number, to: number): void {
    for (let at = from; at < to; at++) this.add(indexes[at] ?? 0);
  }

  endRun(): void {
    this.bounds.push(this.length);
  }
}

/**
 * Sorts words and drops repeats, keeping the lower level. It merges the runs that are in order
 * already, so a list that is sorted, or nearly, costs one pass.
 */
function sortWords(words: PackedWords): PackedWords {
  let runs = findRuns(words);
  while (runs.bounds.length > 2) {
    const merged = new Runs(runs.length);
    for (let run = 0; run < runs.bounds.length - 1; run += 2) mergePair(words, runs, run, merged);
    runs = merged;
  }
  return words.select(runs.indexes.subarray(0, runs.length));
}

function findRuns(words: PackedWords): Runs {
  const runs = new Runs(words.size);
  for (let index = 0; index < words.size; index++) {
    if (index > 0 && compare(words, index - 1, index) >= 0) runs.endRun();
    runs.add(index);
  }
  runs.endRun();
  return runs;
}

/** Merges a run with the one after it, if there is one. */
function mergePair(words: PackedWords, { indexes, bounds }: Runs, run: number, merged: Runs): void {
  const start = bounds[run] ?? 0;
  const middle = bounds[run + 1] ?? start;
  const end = bounds[run + 2] ?? middle;
  // All of the first run that comes before the second begins is found by bisection.
  const overlaps = (at: number): boolean =>
    compare(words, indexes[start + at] ?? 0, indexes[middle] ?? 0) >= 0;
  let left = middle === end ? middle : start + firstIndexWhere(middle - start, overlaps);
  let right = middle;
  merged.addAll(indexes, start, left);
  while (left < middle && right < end) {
    const first = indexes[left] ?? 0;
    const second = indexes[right] ?? 0;
    const order = compare(words, first, second);
    if (order <= 0) left++;
    if (order >= 0) right++;
    merged.add(order < 0 || (order === 0 && words.levelAt(first) === 1) ? first : second);
  }
  merged.addAll(indexes, left, middle);
  merged.addAll(indexes, right, end);
  merged.endRun();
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
