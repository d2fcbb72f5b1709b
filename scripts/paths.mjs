import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export const ROOT = join(import.meta.dirname, '..');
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
