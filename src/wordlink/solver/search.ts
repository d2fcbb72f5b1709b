import type { Budget } from './budget.js';
import { label, LOST, WON } from './labels.js';
import { ALL_LETTERS, type LetterGraph, linkBetween, lowestLetter } from './letter-graph.js';
import { keyOf, type PositionKey, PositionTable } from './position-table.js';

/** A position whose moves are being tried. */
interface Frame {
  readonly letter: number;
  /** The undecided letters within reach. */
  readonly letters: number;
  readonly key: PositionKey;
  /** The letters not yet moved to. */
  untried: number;
  /** The move being tried, which is out of the graph meanwhile. */
  link: number;
}

/** Depth-first search of a graph's surplus. It keeps its own stack, since a game can be very long. */
export class Search {
  private readonly table = new PositionTable();
  private readonly stack: Frame[] = [];

  constructor(private readonly graph: LetterGraph) {}

  /** Whether the player who must start a word with `letter` wins; undefined if not proven in time. */
  wins(letter: number, budget: Budget): boolean | undefined {
    const { graph, stack } = this;
    const { allowance } = budget;
    if (allowance === 0) return undefined;
    let nodes = 1;
    let wins = this.enter(letter, ALL_LETTERS);
    for (let frame = stack.at(-1); frame !== undefined; frame = stack.at(-1)) {
      if (wins !== undefined) graph.putBack(frame.link);
      const hasWinningMove = wins === false;
      if (hasWinningMove || frame.untried === 0) {
        wins = hasWinningMove;
        this.table.set(frame.key, wins);
        stack.pop();
      } else if (nodes < allowance) {
        nodes++;
        wins = this.tryNextMove(frame);
      } else {
        wins = undefined;
        this.abandon();
      }
    }
    budget.spend(nodes);
    return wins;
  }

  /** The result, if it needs no search. If it does, the position goes on the stack. */
  private enter(letter: number, undecided: number): boolean | undefined {
    const letters = label(this.graph, letter, undecided);
    if (letters === WON || letters === LOST) return letters === WON;
    const key = keyOf(this.graph, letter, letters);
    const known = this.table.get(key);
    if (known === undefined) {
      const untried = (this.graph.targets[letter] ?? 0) & letters;
      this.stack.push({ letter, letters, key, untried, link: 0 });
    }
    return known;
  }

  private tryNextMove(frame: Frame): boolean | undefined {
    const target = this.withFewestReplies(frame);
    frame.untried &= ~(1 << target);
    frame.link = linkBetween(frame.letter, target);
    this.graph.take(frame.link);
    return this.enter(target, frame.letters);
  }

  private withFewestReplies({ untried, letters }: Frame): number {
    let best = 0;
    let fewest = Infinity;
    for (let rest = untried; rest !== 0; rest &= rest - 1) {
      const target = lowestLetter(rest);
      const replies = sizeOf((this.graph.targets[target] ?? 0) & letters);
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

function sizeOf(letters: number): number {
  let size = 0;
  for (let rest = letters; rest !== 0; rest &= rest - 1) size++;
  return size;
}
