import { itemAt } from '../../../core/arrays.js';
import type { Chain } from '../chain.js';
import { linkOf, startOf } from './letter-graph.js';

/** Turns the solver's links back into words, for a chain that only grows. */
export class LinkWords {
  /** Each search goes on from where the last for that link ended. */
  private readonly places = new Map<number, number>();

  constructor(private readonly chain: Chain) {}

  /** The first unused word with this link, which must have one. */
  first(link: number): string {
    const words = this.chain.pool.startingWith(startOf(link));
    const fits = (word: string): boolean => linkOf(word) === link && !this.chain.has(word);
    let place = this.places.get(link) ?? 0;
    while (!fits(itemAt(words, place))) place++;
    this.places.set(link, place);
    return itemAt(words, place);
  }
}
