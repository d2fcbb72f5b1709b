const WARM_UP_DRAWS = 15;
const utf8 = new TextEncoder();

/**
 * The sfc32 generator, keyed by text. Every seed depends on it, so it must never change:
 * docs/seeds.md defines it, with test vectors.
 */
export class Random {
  private a = 0x9e3779b9 | 0;
  private b = 0x243f6a88;
  private c = 0xb7e15162 | 0;
  private counter = 1;

  constructor(key: string) {
    for (const byte of utf8.encode(key)) {
      this.c ^= byte;
      this.next();
    }
    for (let draw = 0; draw < WARM_UP_DRAWS; draw++) this.next();
  }

  /** An unsigned 32-bit number. */
  next(): number {
    const result = (this.a + this.b + this.counter) | 0;
    this.counter = (this.counter + 1) | 0;
    this.a = this.b ^ (this.b >>> 9);
    this.b = (this.c + (this.c << 3)) | 0;
    this.c = (((this.c << 21) | (this.c >>> 11)) + result) | 0;
    return result >>> 0;
  }

  /** A whole number from 0 to `bound` - 1. */
  below(bound: number): number {
    return Math.floor((this.next() * bound) / 2 ** 32);
  }
}
