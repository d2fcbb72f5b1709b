import { lowestBit } from '../../../core/bits.js';
import { type LetterGraph, linkBetween } from './letter-graph.js';
import { holdsFor, type Proof } from './proof.js';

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
