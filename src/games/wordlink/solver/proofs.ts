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

export function holdsFor({ needs }: Proof, surplus: Int32Array): boolean {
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
  /** Names the letter to move and the links that have words, whatever their numbers. */
  readonly shape: string;
}

/** Bounds the time of a look-up. Past it the oldest goes, and new ones are also kept by exact numbers. */
const MOST_PROOFS_OF_A_SHAPE = 64;

export function positionAt({ targets }: LetterGraph, letter: number, letters: number): Position {
  const codes = [letter, letters >>> 16, letters];
  for (let rest = letters; rest !== 0; rest &= rest - 1) {
    const onward = (targets[lowestBit(rest)] ?? 0) & letters;
    codes.push(onward >>> 16, onward);
  }
  // Each code is cut to its low 16 bits.
  return { letter, letters, shape: String.fromCharCode(...codes) };
}

/** The proofs found so far. It also reads, and never changes, a table that it is given. */
export class ProofTable {
  private readonly byShape = new Map<string, Proof[]>();
  private readonly byNumbers = new Map<string, Proof>();

  constructor(private readonly inherited?: ProofTable) {}

  find(position: Position, graph: LetterGraph): Proof | undefined {
    return this.inherited?.find(position, graph) ?? this.findOwn(position, graph);
  }

  add(position: Position, graph: LetterGraph, proof: Proof): void {
    const proofs = this.byShape.get(position.shape);
    if (proofs === undefined) {
      this.byShape.set(position.shape, [proof]);
    } else if (proofs.push(proof) > MOST_PROOFS_OF_A_SHAPE) {
      proofs.shift();
      this.byNumbers.set(withNumbers(position, graph), proof);
    }
  }

  private findOwn(position: Position, graph: LetterGraph): Proof | undefined {
    const proofs = this.byShape.get(position.shape);
    if (proofs === undefined) return undefined;
    const proof = proofs.findLast((candidate) => holdsFor(candidate, graph.surplus));
    if (proof !== undefined || proofs.length < MOST_PROOFS_OF_A_SHAPE) return proof;
    return this.byNumbers.get(withNumbers(position, graph));
  }
}

function withNumbers({ letters, shape }: Position, { targets, surplus }: LetterGraph): string {
  const codes: number[] = [];
  for (let rest = letters; rest !== 0; rest &= rest - 1) {
    const from = lowestBit(rest);
    for (let onward = (targets[from] ?? 0) & letters; onward !== 0; onward &= onward - 1) {
      const words = surplus[linkBetween(from, lowestBit(onward))] ?? 0;
      codes.push(words >>> 16, words);
    }
  }
  return shape + String.fromCharCode(...codes);
}
