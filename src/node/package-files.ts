import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { lazy, lazyPerKey } from '../core/cache.js';
import { createDeal, type Deal } from '../games/lineword/deal.js';
import { type BuiltIn, ENGLISH_1, KIDS_1, type LoadBuiltIn } from '../words/built-ins.js';
import { Dictionary } from '../words/dictionary.js';
import { packCanonical } from '../words/packing.js';
import { attempt } from './files.js';

/** What ships with the program. Each file is read when it is first needed, and never written. */
export class PackageFiles {
  constructor(private readonly root: string) {}

  get version(): string {
    return (JSON.parse(this.read('package.json').toString()) as { version: string }).version;
  }

  readonly loadBuiltIn: LoadBuiltIn = lazyPerKey(
    ({ id }: BuiltIn) => new Dictionary(packCanonical(this.read('data', `${id}.txt`))),
  );

  readonly deal: Deal = (seed, resets) => this.dealer()(seed, resets);

  private readonly dealer = lazy(() =>
    createDeal({
      english: this.loadBuiltIn(ENGLISH_1),
      kids: this.loadBuiltIn(KIDS_1),
      blocked: this.read('data', 'blocklist@1.txt').toString().trim().split('\n'),
    }),
  );

  private read(...parts: string[]): Buffer {
    const path = join(this.root, ...parts);
    return attempt(`read ${path}`, () => readFileSync(path));
  }
}
