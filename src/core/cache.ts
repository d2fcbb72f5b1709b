/** Puts off making a value until it is first asked for, and then keeps it. */
export function lazy<T extends object>(make: () => T): () => T {
  let value: T | undefined;
  return () => (value ??= make());
}

/** Like `lazy`, with one value for each key. A value lives no longer than its key. */
export function lazyPerKey<K extends object, T extends object>(make: (key: K) => T): (key: K) => T {
  const values = new WeakMap<K, T>();
  return (key) => {
    let value = values.get(key);
    if (value === undefined) values.set(key, (value = make(key)));
    return value;
  };
}

/** Keeps the values made last, and no more, so that memory stays flat over a stream of games. */
export class RecentCache<T extends object> {
  private readonly values = new Map<string, T>();

  constructor(private readonly capacity: number) {}

  get(key: string, make: () => T): T {
    let value = this.values.get(key);
    if (value === undefined) {
      this.values.set(key, (value = make()));
      const [oldest] = this.values.keys();
      if (oldest !== undefined && this.values.size > this.capacity) this.values.delete(oldest);
    }
    return value;
  }
}
