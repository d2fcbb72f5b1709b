import { lowestBit } from '../../../core/bits.js';
import type { LetterGraph } from './letter-graph.js';

export const WON = -1;
export const LOST = -2;

/**
 * Decides what it can without search, backwards from the letters that have no way on. A letter
 * with a word to a losing letter wins. One with words to winning letters alone loses, or wins if
 * it has a loop to play first.
 *
 * `letters` are those still undecided; any other that they lead to is known to win. Returns WON or
 * LOST for the player at `start`, or else the set of undecided letters within reach of it.
 */
export function label({ targets }: LetterGraph, start: number, letters: number): number {
  let undecided = letters;
  let losing = 0;
  for (let before = 0; undecided !== before;) {
    before = undecided;
    for (let rest = undecided; rest !== 0; rest &= rest - 1) {
      const letter = lowestBit(rest);
      const bit = 1 << letter;
      const onward = targets[letter] ?? 0;
      const reachesLosing = (onward & losing) !== 0;
      if (!reachesLosing && onward & undecided & ~bit) continue;
      const wins = reachesLosing || (onward & bit) !== 0;
      if (letter === start) return wins ? WON : LOST;
      undecided &= ~bit;
      if (!wins) losing |= bit;
    }
  }
  return reachable(targets, start, undecided);
}

function reachable(targets: Int32Array, start: number, within: number): number {
  let reached = 1 << start;
  for (let frontier = reached; frontier !== 0;) {
    const fresh = (targets[lowestBit(frontier)] ?? 0) & within & ~reached;
    reached |= fresh;
    frontier = (frontier & (frontier - 1)) | fresh;
  }
  return reached;
}
