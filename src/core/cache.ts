/** Puts off making a value until it is first asked for, and then keeps it. */
export function lazy<T extends object>(make: () => T): () => T {
  let value: T | undefined;
  return () => (value ??= make());
}

/** A base for objects that never change, so that what is computed from one can be cached on it. */
export class Unchanging {
  private readonly results = new Map<unknown, unknown>();

  /** Calls `derive` once. Its result lives as long as this does. */
  derived<T extends object>(derive: (source: this) => T): T {
    let result = this.results.get(derive) as T | undefined;
    if (result === undefined) this.results.set(derive, (result = derive(this)));
    return result;
  }
}

/** Keeps the values made last, and no more, so that memory stays flat over a stream of games. */
export class RecentCache<T> {
  private readonly entries = new Map<string, { value: T; weight: number }>();
  private weight = 0;

  /** The newest value is kept, whatever its weight. */
  constructor(
    private readonly capacity: number,
    private readonly weigh: (key: string, value: T) => number = () => 1,
  ) {}

  get(key: string, make: () => T): T {
    const known = this.entries.get(key);
    if (known !== undefined) return known.value;
    const value = make();
    const entry = { value, weight: this.weigh(key, value) };
    this.weight += entry.weight;
    for (const [oldest, { weight }] of this.entries) {
      if (this.weight <= this.capacity) break;
      this.entries.delete(oldest);
      this.weight -= weight;
    }
    this.entries.set(key, entry);
    return entry.value;
  }
}
