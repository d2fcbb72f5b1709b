import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { type Notify, UserError } from '../core/errors.js';
import { MAX_DICTIONARY_BYTES } from '../core/limits.js';
import { nearest } from '../core/nearest.js';
import { listOf, quote } from '../core/text.js';
import { BUILT_INS, type BuiltIn, findBuiltIn } from '../words/built-ins.js';
import { hasLevelLine } from '../words/reader/read-list.js';
import { attempt, readHead } from './files.js';

const FILE_NAME = 'dictionary.txt';

export type DictionaryLocation =
  | { readonly origin: 'built-in'; readonly builtIn: BuiltIn }
  | { readonly origin: 'flag' | 'current-folder' | 'data-folder'; readonly path: string };

/** The look-up order. The file in the data folder need not exist: `kids` then stands in for it. */
export function locateDictionary(
  flag: string | undefined,
  dataFolder: string,
  notify: Notify,
): DictionaryLocation {
  if (flag !== undefined) {
    const builtIn = findBuiltIn(flag);
    const isUnknownVersion =
      builtIn === undefined && findBuiltIn(flag.replace(/@\d+$/, '')) !== undefined;
    if (isUnknownVersion) throw noSuchDictionary(flag);
    return builtIn === undefined ? { origin: 'flag', path: flag } : { origin: 'built-in', builtIn };
  }
  if (existsSync(FILE_NAME)) {
    if (isWordLinkFile(FILE_NAME)) return { origin: 'current-folder', path: FILE_NAME };
    notify(
      `Ignoring ${FILE_NAME} in this folder, as it has no level line. To use it, add --dict ${FILE_NAME}`,
    );
  }
  return { origin: 'data-folder', path: join(dataFolder, FILE_NAME) };
}

/** For a --dict that names neither a file nor a built-in list. */
export function noSuchDictionary(name: string): UserError {
  const names = BUILT_INS.map(({ id }) => (name.includes('@') ? id : id.replace(/@.*/, '')));
  const near = nearest(name, names);
  const help = near ? `Did you mean ${near}?` : `Give a file, or ${listOf(names, 'or')}.`;
  return new UserError(
    `There is no such file or built-in dictionary: ${quote(name, Infinity)}. ${help}`,
  );
}

function isWordLinkFile(path: string): boolean {
  return attempt(
    `read ${path}`,
    () => statSync(path).isFile() && hasLevelLine(readHead(path, MAX_DICTIONARY_BYTES)),
  );
}
