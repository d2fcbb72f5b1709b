/** Puts off making a value until it is first asked for, and then keeps it. */
export function lazy<T extends object>(make: () => T): () => T {
  let value: T | undefined;
  return () => (value ??= make());
}

/** Keeps what `derive` gives for each object, for as long as that lives. It is for objects that never change. */
export function cachedOn<K extends object, T>(derive: (key: K) => T): (key: K) => T {
  const results = new WeakMap<K, T>();
  return (key) => {
    let result = results.get(key);
    if (result === undefined) results.set(key, (result = derive(key)));
    return result;
  };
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
