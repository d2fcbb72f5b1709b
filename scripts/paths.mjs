import { join } from 'node:path';

export const ROOT = join(import.meta.dirname, '..');
export const BINARY = join(ROOT, 'bin', 'wordgames.js');

export const fromRoot = (...parts) => join(ROOT, ...parts);
