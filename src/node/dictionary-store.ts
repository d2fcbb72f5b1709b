import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { badOption, type Notify, type WordGamesError } from '../core/errors.js';
import { MAX_DICTIONARY_BYTES } from '../core/limits.js';
import { listOf, quote } from '../core/text.js';
import {
  type BuiltIn,
  ENGLISH_1,
  findBuiltIn,
  KIDS_1,
  type Shelf,
  suggestBuiltIn,
} from '../words/built-ins.js';
import type { Dictionary } from '../words/dictionary.js';
import { hasLevelLine } from '../words/reader/read-list.js';
import { attempt, readHead } from './files.js';
import { type ListChoice, readListBytes, readListFile } from './list-file.js';

const FILE_NAME = 'dictionary.txt';

export type DictionaryLocation =
  | { readonly origin: 'built-in'; readonly builtIn: BuiltIn }
  | { readonly origin: 'flag' | 'current-folder' | 'data-folder'; readonly path: string };

/** Tries --dict, the current folder and then the data folder, where a missing file means `kids`. */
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
    if (isLevelFile(FILE_NAME)) return { origin: 'current-folder', path: FILE_NAME };
    notify(
      `Ignoring ${FILE_NAME} in this folder, as it has no level line. To use it, add --dict ${FILE_NAME}`,
    );
  }
  return { origin: 'data-folder', path: join(dataFolder, FILE_NAME) };
}

/** For a --dict that names neither a file nor a built-in list. */
function noSuchDictionary(name: string): WordGamesError {
  const { near, names } = suggestBuiltIn(name);
  const help = near ? `Did you mean ${near}?` : `Give a file, or ${listOf(names, 'or')}.`;
  return badOption(
    `There is no such file or built-in dictionary: ${quote(name, Infinity)}. ${help}`,
  );
}

function isLevelFile(path: string): boolean {
  return attempt(
    `read ${path}`,
    () => statSync(path).isFile() && hasLevelLine(readHead(path, MAX_DICTIONARY_BYTES)),
  );
}

/** Reads the dictionary that a command is to use. Reading never writes anything. */
export class DictionaryStore {
  constructor(
    private readonly location: DictionaryLocation,
    private readonly shelf: Shelf,
    private readonly notify: Notify,
    private readonly choice: ListChoice = {},
  ) {}

  /** The file in use, unless that is a built-in list. */
  get file(): string | undefined {
    const { location } = this;
    if (location.origin === 'built-in') return undefined;
    return location.origin === 'data-folder' && !existsSync(location.path)
      ? undefined
      : location.path;
  }

  load(): Dictionary {
    const { location, file } = this;
    if (file === undefined) {
      return this.shelf.load(location.origin === 'built-in' ? location.builtIn : KIDS_1);
    }
    if (location.origin === 'current-folder') this.notify(`Using ${file} from this folder.`);
    if (location.origin === 'data-folder') this.notify(`Using your dictionary, ${file}.`);
    if (!existsSync(file)) throw noSuchDictionary(file);
    return readListFile(readListBytes(file), { ...this.choice, source: file }, this.notify)
      .dictionary;
  }

  /** With no --dict, this is `english` plus the user's own words, so that `dict add` teaches both games. */
  loadWithEnglish(): { readonly dictionary: Dictionary; readonly own?: Dictionary } {
    const { origin } = this.location;
    if (origin === 'built-in' || origin === 'flag') return { dictionary: this.load() };
    const english = this.shelf.load(ENGLISH_1);
    if (this.file === undefined) return { dictionary: english };
    const own = this.load();
    return { dictionary: english.extendedBy(own), own };
  }
}
