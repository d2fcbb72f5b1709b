import type { Notify } from '../core/errors.js';
import { countOf, quote } from '../core/text.js';
import { ClassList } from '../engine/progress/class-list.js';
import { readListBytes } from '../node/list-file.js';
import { readNames } from '../words/reader/names.js';
import type { Args } from './args.js';

/** Any class is shown in full, and a whole school is not. */
const MOST_SHOWN = 60;

/**
 * The class list of --class FILE, if that is given. With `show`, whoever starts the game sees the
 * names and the rows that were passed over, and so can tell if either was taken for the other.
 */
export function readClassList(args: Args, show?: Notify): ClassList | undefined {
  const path = args.text('class');
  if (path === undefined) return undefined;
  const skipped: string[] = [];
  const pupils = new ClassList(readNames(readListBytes(path), path, skipped), path);
  show?.(`The class has ${countOf(pupils.names.length, 'name')}: ${quoteAll(pupils.names)}.`);
  if (skipped.length > 0) show?.(`${path}: not taken for a pupil: ${quoteAll(skipped)}.`);
  return pupils;
}

function quoteAll(texts: readonly string[]): string {
  const shown = texts.slice(0, MOST_SHOWN).map((text) => quote(text));
  return shown.join(', ') + (texts.length > MOST_SHOWN ? ', ...' : '');
}
