import { countBits, lowestBit } from '../../../core/arrays.js';
import { type LetterGraph, LINK_COUNT, linkBetween } from './letter-graph.js';

/**
 * A result, with what it depends on. Play depends only on which links have words left, so a proof
 * holds wherever the same links would run out at the same moments: a link that it uses up must
 * have exactly as many words, and any other just more than it uses. Whether a link has 250 words or
 * 249 then makes no new position, which is what keeps big dictionaries quick.
 */
export interface Proof {
  readonly wins: boolean;
  /** For each link played: the link, the most uses on any line of play, and whether that is all. */
  readonly needs: readonly number[];
}

/** A move, and the proof of the position that it leads to. */
export interface Continuation {
  readonly link: number;
  readonly reply: Proof;
}

export const PLAIN_WIN: Proof = { wins: true, needs: [] };
export const PLAIN_LOSS: Proof = { wins: false, needs: [] };

// A need is packed in one number, since a search keeps millions of them.
const LINK_BITS = 0x3ff;
const USES_UP = 0x400;
const USES_SHIFT = 11;

function holdsFor({ needs }: Proof, surplus: Int32Array): boolean {
  for (const need of needs) {
    const words = surplus[need & LINK_BITS] ?? 0;
    const uses = need >> USES_SHIFT;
    if (need & USES_UP ? words !== uses : words <= uses) return false;
  }
  return true;
}

/** For each link, its most uses in the proof being combined. `combine` leaves it all zero again. */
const mostUses = new Int32Array(LINK_COUNT);
/** The links of the proof that is being combined. */
const linksUsed = new Int32Array(LINK_COUNT);

/** The proof made of these lines: one winning move, or every move of a lost position. */
export function combine(wins: boolean, lines: readonly Continuation[], surplus: Int32Array): Proof {
  let count = 0;
  for (const line of lines) {
    count = noteUses(line.link, 1, count);
    for (const need of line.reply.needs) {
      const link = need & LINK_BITS;
      count = noteUses(link, (need >> USES_SHIFT) + (link === line.link ? 1 : 0), count);
    }
  }
  const needs = new Array<number>(count);
  for (let place = 0; place < count; place++) {
    const link = linksUsed[place] ?? 0;
    const uses = mostUses[link] ?? 0;
    mostUses[link] = 0;
    needs[place] = (uses << USES_SHIFT) | (uses === surplus[link] ? USES_UP : 0) | link;
  }
  return { wins, needs };
}

/** Takes and returns the number of links used so far. */
function noteUses(link: number, uses: number, count: number): number {
  const before = mostUses[link] ?? 0;
  if (uses > before) mostUses[link] = uses;
  if (before > 0) return count;
  linksUsed[count] = link;
  return count + 1;
}

/** A position, as far as it matters: the words among the undecided letters within reach. */
export interface Position {
  readonly letter: number;
  readonly letters: number;
  /** The hash of its shape, which is the letter to move and the links that have any words. */
  readonly hash: number;
}

/**
 * A look-up tries each proof of a shape, so their number is limited. Past the limit the oldest proof
 * is dropped, and each new one is also kept under its position's exact numbers of words.
 */
const MOST_PROOFS_OF_A_SHAPE = 64;
const HASH_MULTIPLIER = 0x9e3779b1;

export function positionAt({ targets }: LetterGraph, letter: number, letters: number): Position {
  let hash = (letters << 5) | letter;
  for (let rest = letters; rest !== 0; rest &= rest - 1) {
    hash =
      Math.imul(hash ^ (hash >>> 15), HASH_MULTIPLIER) ^
      ((targets[lowestBit(rest)] ?? 0) & letters);
  }
  // A key of 30 bits is a small integer to V8, and costs no allocation.
  hash = Math.imul(hash, HASH_MULTIPLIER);
  return { letter, letters, hash: (hash ^ (hash >>> 15)) >>> 2 };
}

/** The proofs for the positions of one shape. */
interface Shape {
  readonly letter: number;
  readonly letters: number;
  /** For each of the letters, those that it leads to. */
  readonly onward: readonly number[];
  readonly proofs: Proof[];
  byNumbers: Map<string, Proof> | undefined;
}

/** The proofs found so far. It also reads, and never changes, a table that it is given. */
export class ProofTable {
  /** A shape whose hash is taken has the next free key. Keys of text would slow a hard search by a third. */
  private readonly byHash = new Map<number, Shape>();

  constructor(private readonly inherited?: ProofTable) {}

  clone(): ProofTable {
    const copy = new ProofTable(this.inherited);
    for (const [key, shape] of this.byHash) {
      const byNumbers = shape.byNumbers && new Map(shape.byNumbers);
      copy.byHash.set(key, { ...shape, proofs: [...shape.proofs], byNumbers });
    }
    return copy;
  }

  find(position: Position, graph: LetterGraph): Proof | undefined {
    const inherited = this.inherited?.find(position, graph);
    if (inherited !== undefined) return inherited;
    const shape = this.shapeOf(position, graph);
    return (
      shape?.proofs.findLast((proof) => holdsFor(proof, graph.surplus)) ??
      shape?.byNumbers?.get(wordCounts(position, graph))
    );
  }

  add(position: Position, graph: LetterGraph, proof: Proof): void {
    const shape = this.shapeOf(position, graph);
    if (shape === undefined) {
      const { letter, letters, hash } = position;
      const onward = new Array<number>(countBits(letters));
      for (let rest = letters, place = 0; rest !== 0; rest &= rest - 1, place++) {
        onward[place] = (graph.targets[lowestBit(rest)] ?? 0) & letters;
      }
      let key = hash;
      while (this.byHash.has(key)) key++;
      this.byHash.set(key, { letter, letters, onward, proofs: [proof], byNumbers: undefined });
    } else if (shape.proofs.push(proof) > MOST_PROOFS_OF_A_SHAPE) {
      shape.proofs.shift();
      (shape.byNumbers ??= new Map()).set(wordCounts(position, graph), proof);
    }
  }

  private shapeOf(position: Position, graph: LetterGraph): Shape | undefined {
    for (let key = position.hash; ; key++) {
      const shape = this.byHash.get(key);
      if (shape === undefined || fits(shape, position, graph)) return shape;
    }
  }
}

function fits(shape: Shape, { letter, letters }: Position, { targets }: LetterGraph): boolean {
  if (shape.letter !== letter || shape.letters !== letters) return false;
  for (let rest = letters, place = 0; rest !== 0; rest &= rest - 1, place++) {
    if (((targets[lowestBit(rest)] ?? 0) & letters) !== shape.onward[place]) return false;
  }
  return true;
}

function wordCounts({ letters }: Position, { targets, surplus }: LetterGraph): string {
  const codes: number[] = [];
  for (let rest = letters; rest !== 0; rest &= rest - 1) {
    const from = lowestBit(rest);
    for (let onward = (targets[from] ?? 0) & letters; onward !== 0; onward &= onward - 1) {
      const words = surplus[linkBetween(from, lowestBit(onward))] ?? 0;
      codes.push(words >>> 16, words);
    }
  }
  // Each code is cut to its low 16 bits.
  return String.fromCharCode(...codes);
}
