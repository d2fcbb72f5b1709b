import { lowestBit } from '../../../core/arrays.js';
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
export interface Line {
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

/** All zero between calls of `combine`. */
const mostUses = new Int32Array(LINK_COUNT);

/** The proof made of these lines: one winning move, or every move of a lost position. */
export function combine(wins: boolean, lines: readonly Line[], surplus: Int32Array): Proof {
  const links: number[] = [];
  const note = (link: number, uses: number): void => {
    const before = mostUses[link] ?? 0;
    if (before === 0) links.push(link);
    if (uses > before) mostUses[link] = uses;
  };
  for (const line of lines) {
    note(line.link, 1);
    for (const need of line.reply.needs) {
      const link = need & LINK_BITS;
      note(link, (need >> USES_SHIFT) + (link === line.link ? 1 : 0));
    }
  }
  const needs = links.map((link) => {
    const uses = mostUses[link] ?? 0;
    mostUses[link] = 0;
    return (uses << USES_SHIFT) | (uses === surplus[link] ? USES_UP : 0) | link;
  });
  return { wins, needs };
}

/** A position, as far as it matters: the words among the undecided letters within reach. */
export interface Position {
  readonly letter: number;
  readonly letters: number;
  /** Of its shape: the letter to move and the links that have words, whatever their numbers. */
  readonly hash: number;
}

/** The proofs for the positions of one shape. */
interface Shape {
  readonly letter: number;
  readonly letters: number;
  /** For each of the letters, those that it leads to. */
  readonly onward: readonly number[];
  readonly proofs: Proof[];
  byNumbers?: Map<string, Proof>;
  /** Another with the same hash. */
  readonly next: Shape | undefined;
}

/** Bounds the time of a look-up. Past it the oldest goes, and new ones are also kept by exact numbers. */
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
  return { letter, letters, hash: Math.imul(hash, HASH_MULTIPLIER) >>> 2 };
}

/** The proofs found so far. It also reads, and never changes, a table that it is given. */
export class ProofTable {
  private readonly shapes = new Map<number, Shape>();

  constructor(private readonly inherited?: ProofTable) {}

  find(position: Position, graph: LetterGraph): Proof | undefined {
    return this.inherited?.find(position, graph) ?? this.findOwn(position, graph);
  }

  add(position: Position, graph: LetterGraph, proof: Proof): void {
    const shape = this.shapeOf(position, graph);
    if (shape === undefined) {
      const { letter, letters, hash } = position;
      const onward: number[] = [];
      for (let rest = letters; rest !== 0; rest &= rest - 1) {
        onward.push((graph.targets[lowestBit(rest)] ?? 0) & letters);
      }
      this.shapes.set(hash, {
        letter,
        letters,
        onward,
        proofs: [proof],
        byNumbers: undefined,
        next: this.shapes.get(hash),
      });
    } else if (shape.proofs.push(proof) > MOST_PROOFS_OF_A_SHAPE) {
      shape.proofs.shift();
      (shape.byNumbers ??= new Map()).set(wordCounts(position, graph), proof);
    }
  }

  private findOwn(position: Position, graph: LetterGraph): Proof | undefined {
    const shape = this.shapeOf(position, graph);
    if (shape === undefined) return undefined;
    const proof = shape.proofs.findLast((candidate) => holdsFor(candidate, graph.surplus));
    return proof ?? shape.byNumbers?.get(wordCounts(position, graph));
  }

  private shapeOf(position: Position, graph: LetterGraph): Shape | undefined {
    let shape = this.shapes.get(position.hash);
    while (shape !== undefined && !hasShape(position, graph, shape)) shape = shape.next;
    return shape;
  }
}

function hasShape({ letter, letters }: Position, { targets }: LetterGraph, shape: Shape): boolean {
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
