import { chunk, firstIndexWhere } from '../core/arrays.js';
import type { PackedWords } from '../core/packed-words.js';

/** The indexes of some distinct words, in their order. */
type Run = Int32Array;

/**
 * Sorts words and drops repeats, keeping the lower level. It merges the runs that are in order
 * already, so a list that is sorted, or nearly, costs one pass.
 */
export function sortWords(words: PackedWords): PackedWords {
  let runs = findRuns(words);
  while (runs.length > 1) {
    const room = new Int32Array(words.size);
    let used = 0;
    runs = chunk(runs, 2).map(([left = NO_RUN, right = NO_RUN]) => {
      const start = used;
      used = merge(words, left, right, room, start);
      return room.subarray(start, used);
    });
  }
  return words.select(runs[0] ?? NO_RUN);
}

const NO_RUN: Run = new Int32Array(0);

function findRuns(words: PackedWords): Run[] {
  const indexes = new Int32Array(words.size);
  const ends: number[] = [];
  for (let index = 1; index < words.size; index++) {
    indexes[index] = index;
    if (compare(words, index - 1, index) >= 0) ends.push(index);
  }
  return [...ends, words.size].map((end, run) => indexes.subarray(ends[run - 1] ?? 0, end));
}

/** Writes the merged run into `room` from `start`, and returns where it ends. */
function merge(words: PackedWords, left: Run, right: Run, room: Int32Array, start: number): number {
  // All of `left` that comes before `right` begins is found by bisection, not word by word.
  let inLeft = firstIndexWhere(
    left.length,
    (at) => right.length > 0 && compare(words, left[at] ?? 0, right[0] ?? 0) >= 0,
  );
  let inRight = 0;
  let end = copy(left, 0, inLeft, room, start);
  while (inLeft < left.length && inRight < right.length) {
    const first = left[inLeft] ?? 0;
    const second = right[inRight] ?? 0;
    const order = compare(words, first, second);
    if (order <= 0) inLeft++;
    if (order >= 0) inRight++;
    room[end++] = order < 0 || (order === 0 && words.levelAt(first) === 1) ? first : second;
  }
  return copy(right, inRight, right.length, room, copy(left, inLeft, left.length, room, end));
}

function copy(run: Run, from: number, to: number, room: Int32Array, start: number): number {
  let end = start;
  for (let at = from; at < to; at++) room[end++] = run[at] ?? 0;
  return end;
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
