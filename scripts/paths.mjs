import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

// Old versions of Node lack import.meta.dirname, and must load this file to reach the version check.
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
