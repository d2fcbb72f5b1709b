import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { attempt } from './node/files.js';

// The files that ship with the command. Pure code imports this module as `#data`, and the build gives
// the library and the page library/data.ts in its place.

export function readPackageFile(...parts: string[]): Buffer {
  const path = join(__dirname, '..', ...parts);
  return attempt(`read ${path}`, () => readFileSync(path));
}

export function readData(file: string): Uint8Array {
  return readPackageFile('data', file);
}

/** Loading node:crypto takes milliseconds, so it waits until a hash is needed. */
export function sha256(text: string): string {
  return process.getBuiltinModule('node:crypto').createHash('sha256').update(text).digest('hex');
}

export function packageVersion(): string {
  return (JSON.parse(readPackageFile('package.json').toString()) as { version: string }).version;
}
