import { decodeFile } from '../core/encoding.js';
import { badList } from '../core/errors.js';
import { formatBytes } from '../core/limits.js';
import { countOf, quote } from '../core/text.js';
import { ClassList } from '../engine/progress/class-list.js';
import { attempt, readHead } from '../node/files.js';
import type { Args } from './args.js';

const MOST_BYTES = 1024 * 1024;

/** The class list of --class FILE, if that is given. */
export function readClassList(args: Args): ClassList | undefined {
  const path = args.text('class');
  if (path === undefined) return undefined;
  const bytes = attempt(`read ${path}`, () => readHead(path, MOST_BYTES + 1));
  if (bytes.length > MOST_BYTES) {
    throw badList(`${path} is over the limit of ${formatBytes(MOST_BYTES)} for a class list.`);
  }
  return new ClassList(decodeFile(bytes).text, path);
}

/** Names the first and last pupil, so that a teacher notices if a title was read as a name. */
export function describePupils(names: readonly string[]): string {
  const ends = new Set([names[0], names.at(-1)].map((name = '') => quote(name)));
  return `The class has ${countOf(names.length, 'name')}: ${[...ends].join(' to ')}.`;
}
