import { LINK_COUNT } from './letter-graph.js';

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
