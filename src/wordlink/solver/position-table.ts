import { lazy } from '../../core/lazy.js';
import { Random } from '../../core/random.js';
import { ALPHABET_SIZE } from '../../core/word.js';
import { type LetterGraph, LINK_COUNT, linkBetween, lowestLetter } from './letter-graph.js';

/** A 96-bit fingerprint of a position: one part picks its place, and two tell it from others. */
export interface PositionKey {
  readonly place: number;
  readonly high: number;
  readonly low: number;
}

const KEY_PARTS = 3;
const FIRST_CAPACITY = 64;

/** Random weights for each link, and after them for each letter to move. */
const weights = lazy(() => {
  const random = new Random('position keys');
  return Int32Array.from({ length: (LINK_COUNT + ALPHABET_SIZE) * KEY_PARTS }, () => random.next());
});

/** Only the words among the undecided letters within reach can matter, so only they are keyed. */
export function keyOf(graph: LetterGraph, start: number, letters: number): PositionKey {
  const weight = weights();
  let at = (LINK_COUNT + start) * KEY_PARTS;
  let place = weight[at] ?? 0;
  let high = weight[at + 1] ?? 0;
  let low = weight[at + 2] ?? 0;
  for (let rest = letters; rest !== 0; rest &= rest - 1) {
    const from = lowestLetter(rest);
    for (let onward = (graph.targets[from] ?? 0) & letters; onward !== 0; onward &= onward - 1) {
      const link = linkBetween(from, lowestLetter(onward));
      const words = graph.surplus[link] ?? 0;
      at = link * KEY_PARTS;
      place = (place + Math.imul(words, weight[at] ?? 0)) | 0;
      high = (high + Math.imul(words, weight[at + 1] ?? 0)) | 0;
      low = (low + Math.imul(words, weight[at + 2] ?? 0)) | 0;
    }
  }
  return { place, high, low };
}

const SLOT_SIZE = 4;
const EMPTY = 0;
const WIN = 1;
const LOSS = 2;

/** The positions proven so far, in one flat array: a Map of millions of them is too slow. */
export class PositionTable {
  /** Each slot is a result and the three parts of its key. */
  private slots = new Int32Array(0);
  private size = 0;

  /** Whether the player to move wins, if that is known. */
  get(key: PositionKey): boolean | undefined {
    const result = this.size === 0 ? EMPTY : this.slots[this.slotFor(key)];
    return result === EMPTY ? undefined : result === WIN;
  }

  set(key: PositionKey, wins: boolean): void {
    if (2 * SLOT_SIZE * ++this.size > this.slots.length) this.grow();
    this.write(key, wins ? WIN : LOSS);
  }

  private write(key: PositionKey, result: number): void {
    const at = this.slotFor(key);
    this.slots[at] = result;
    this.slots[at + 1] = key.place;
    this.slots[at + 2] = key.high;
    this.slots[at + 3] = key.low;
  }

  /** The slot that holds this key, or else the empty one where it belongs. */
  private slotFor({ place, high, low }: PositionKey): number {
    const { slots } = this;
    const wrap = slots.length - 1;
    for (let at = ((place ^ (place >>> 15)) * SLOT_SIZE) & wrap; ; at = (at + SLOT_SIZE) & wrap) {
      if (slots[at] === EMPTY) return at;
      if (slots[at + 1] === place && slots[at + 2] === high && slots[at + 3] === low) return at;
    }
  }

  private grow(): void {
    const old = this.slots;
    this.slots = new Int32Array(Math.max(2 * old.length, FIRST_CAPACITY * SLOT_SIZE));
    for (let at = 0; at < old.length; at += SLOT_SIZE) {
      const result = old[at] ?? EMPTY;
      if (result === EMPTY) continue;
      this.write({ place: old[at + 1] ?? 0, high: old[at + 2] ?? 0, low: old[at + 3] ?? 0 }, result);
    }
  }
}
