import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Shelf } from '../words/built-ins.js';
import { attempt } from './files.js';

/** What ships with the program. Each file is read when it is first needed, and never written. */
export class PackageFiles {
  readonly shelf = new Shelf((file) => this.read('data', file), sha256);

  constructor(private readonly root: string) {}

  get version(): string {
    return (JSON.parse(this.read('package.json').toString()) as { version: string }).version;
  }

  /** A file that the build has made for the page. */
  pageFile(name: string): string {
    return this.read('dist', 'page', name).toString();
  }

  private read(...parts: string[]): Buffer {
    const path = join(this.root, ...parts);
    return attempt(`read ${path}`, () => readFileSync(path));
  }
}

/** Loading node:crypto takes milliseconds, so it waits until a hash is needed. */
function sha256(text: string): string {
  return process.getBuiltinModule('node:crypto').createHash('sha256').update(text).digest('hex');
}
