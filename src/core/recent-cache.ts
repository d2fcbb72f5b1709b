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
