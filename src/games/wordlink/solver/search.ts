import { countBits, lowestBit } from '../../../core/arrays.js';
import type { Budget } from './budget.js';
import { ALL_LETTERS, type LetterGraph, linkBetween } from './letter-graph.js';
import {
  combine,
  type Continuation,
  PLAIN_LOSS,
  PLAIN_WIN,
  type Position,
  positionAt,
  type Proof,
  type ProofTable,
} from './proofs.js';

/** A position whose moves are being tried. */
interface Frame {
  readonly position: Position;
  /** The moves tried, all of which lose. */
  readonly refuted: Continuation[];
  /** The letters not yet moved to. */
  untried: number;
  /** The move being tried, which is out of the graph meanwhile. */
  link: number;
}

/** Depth-first search of a graph's surplus, with a stack of its own, as a game can be very long. */
export class Search {
  private readonly stack: Frame[] = [];

  constructor(
    private readonly graph: LetterGraph,
    private readonly table: ProofTable,
  ) {}

  /** Whether the player who must start with `letter` wins; undefined if that is not proven. */
  wins(letter: number, budget: Budget): boolean | undefined {
    const { allowance } = budget;
    if (allowance === 0) return undefined;
    let nodes = 1;
    let proof = this.enter(letter, ALL_LETTERS);
    for (let frame = this.stack.at(-1); frame !== undefined; frame = this.stack.at(-1)) {
      if (proof !== undefined) {
        proof = this.finishMove(frame, proof);
      } else if (nodes < allowance) {
        nodes++;
        proof = this.startMove(frame);
      } else {
        this.abandon();
      }
    }
    budget.spend(nodes);
    return proof?.wins;
  }

  /** The proof, if it needs no search. If it does, the position goes on the stack. */
  private enter(letter: number, undecided: number): Proof | undefined {
    const letters = label(this.graph, letter, undecided);
    if (letters === WON) return PLAIN_WIN;
    if (letters === LOST) return PLAIN_LOSS;
    const position = positionAt(this.graph, letter, letters);
    const known = this.table.find(position, this.graph);
    if (known === undefined) {
      const untried = (this.graph.targets[letter] ?? 0) & letters;
      this.stack.push({ position, refuted: [], untried, link: 0 });
    }
    return known;
  }

  private startMove(frame: Frame): Proof | undefined {
    const { letter, letters } = frame.position;
    const target = this.withFewestReplies(frame.untried, letters);
    frame.untried &= ~(1 << target);
    frame.link = linkBetween(letter, target);
    this.graph.take(frame.link);
    return this.enter(target, letters);
  }

  /** The proof of the frame's position, if this move settles it. */
  private finishMove(frame: Frame, reply: Proof): Proof | undefined {
    const { graph } = this;
    graph.putBack(frame.link);
    const line = { link: frame.link, reply };
    if (reply.wins) frame.refuted.push(line);
    if (reply.wins && frame.untried !== 0) return undefined;
    const proof = combine(!reply.wins, reply.wins ? frame.refuted : [line], graph.surplus);
    this.table.add(frame.position, graph, proof);
    this.stack.pop();
    return proof;
  }

  private withFewestReplies(untried: number, letters: number): number {
    let best = 0;
    let fewest = Infinity;
    for (let rest = untried; rest !== 0; rest &= rest - 1) {
      const target = lowestBit(rest);
      const replies = countBits((this.graph.targets[target] ?? 0) & letters);
      if (replies < fewest) {
        best = target;
        fewest = replies;
      }
    }
    return best;
  }

  /** Empties the stack and restores the graph. The top frame has no move out. */
  private abandon(): void {
    this.stack.pop();
    for (const { link } of this.stack.splice(0)) this.graph.putBack(link);
  }
}

const WON = -1;
const LOST = -2;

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
