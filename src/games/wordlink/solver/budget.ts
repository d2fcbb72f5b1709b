// A budget counts positions looked at and not time, so that the same question gets the same answer.
export const SOLVE_NODES = 1_000_000;
export const MOVE_NODES = 150_000;
export const HINT_NODES = 50_000;

const FIRST_SHARE = 16;
const SHARE_GROWTH = 4;

/** The nodes left for one task. */
export class Budget {
  /** The most that one question may use. It grows from round to round. */
  private share = FIRST_SHARE;

  constructor(private nodesLeft: number) {}

  get left(): number {
    return this.nodesLeft;
  }

  get allowance(): number {
    return Math.min(this.share, this.nodesLeft);
  }

  spend(nodes: number): void {
    this.nodesLeft -= nodes;
  }

  /**
   * Repeats a round of questions, with a larger share for each, until the round reports that all
   * is settled or the nodes run out. So one hard question cannot starve the easy ones.
   */
  inRounds(isSettledAfterRound: () => boolean): void {
    this.share = FIRST_SHARE;
    while (this.nodesLeft > 0 && !isSettledAfterRound()) this.share *= SHARE_GROWTH;
  }
}
