import { cachedOn } from '../../../core/cache.js';
import { ALPHABET_SIZE, firstLetter, lastLetter, LETTERS } from '../../../core/word.js';
import type { WordPool } from '../rules/chain.js';

export const LINK_COUNT = ALPHABET_SIZE * ALPHABET_SIZE;
export const ALL_LETTERS = 2 ** ALPHABET_SIZE - 1;

/** A first and a last letter as one number. Words with the same link are interchangeable. */
export function linkOf(word: string): number {
  return linkBetween(firstLetter(word), lastLetter(word));
}

export function linkBetween(from: number, to: number): number {
  return from * ALPHABET_SIZE + to;
}

export function startOf(link: number): number {
  return Math.floor(link / ALPHABET_SIZE);
}

export function endOf(link: number): number {
  return link % ALPHABET_SIZE;
}

const fullGraph = cachedOn((pool: WordPool): LetterGraph => {
  const graph = new LetterGraph();
  for (const letter of LETTERS) {
    for (const word of pool.startingWith(letter)) graph.putBack(linkOf(word));
  }
  return graph;
});

/**
 * The unused words as a graph on the 26 letters. An a-to-b word cancels a b-to-a word, and two
 * a-to-a words cancel each other: whoever is winning answers the one with the other. Only the
 * surplus decides the game.
 */
export class LetterGraph {
  /** For each link, its unused words. */
  private readonly counts = new Int32Array(LINK_COUNT);
  /** For each link, its words that nothing cancels. */
  readonly surplus = new Int32Array(LINK_COUNT);
  /** For each letter, the set of letters to which it has a surplus. */
  readonly targets = new Int32Array(ALPHABET_SIZE);

  /** The graph before any word is played. */
  static of(pool: WordPool): LetterGraph {
    const full = fullGraph(pool);
    const graph = new LetterGraph();
    graph.counts.set(full.counts);
    graph.surplus.set(full.surplus);
    graph.targets.set(full.targets);
    return graph;
  }

  wordCount(link: number): number {
    return this.counts[link] ?? 0;
  }

  /** The links with an unused word that start at this letter, or at any letter for null. */
  linksFrom(letter: number | null): number[] {
    const links: number[] = [];
    const end = letter === null ? LINK_COUNT : linkBetween(letter + 1, 0);
    for (let link = linkBetween(letter ?? 0, 0); link < end; link++) {
      if (this.wordCount(link) > 0) links.push(link);
    }
    return links;
  }

  take(link: number): void {
    this.change(link, -1);
  }

  putBack(link: number): void {
    this.change(link, 1);
  }

  private change(link: number, words: number): void {
    const from = startOf(link);
    const to = endOf(link);
    const count = this.wordCount(link) + words;
    this.counts[link] = count;
    if (from === to) {
      this.setSurplus(from, to, count % 2);
    } else {
      const lead = count - this.wordCount(linkBetween(to, from));
      this.setSurplus(from, to, Math.max(lead, 0));
      this.setSurplus(to, from, Math.max(-lead, 0));
    }
  }

  private setSurplus(from: number, to: number, words: number): void {
    const targets = this.targets[from] ?? 0;
    this.surplus[linkBetween(from, to)] = words;
    this.targets[from] = words > 0 ? targets | (1 << to) : targets & ~(1 << to);
  }
}
