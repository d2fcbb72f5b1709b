import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

// With no import.meta.dirname, so that a Node too old for it gets as far as being told so.
export const ROOT = join(fileURLToPath(import.meta.url), '..', '..');
export const BINARY = join(ROOT, 'bin', 'wordgames.js');

export const fromRoot = (...parts) => join(ROOT, ...parts);

/** The path of a program on the PATH, if it is there. */
export function findProgram(name) {
  const endings = process.platform === 'win32' ? ['.exe', '.cmd'] : [''];
  return (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => endings.map((ending) => join(folder, name + ending)))
    .find(existsSync);
}
