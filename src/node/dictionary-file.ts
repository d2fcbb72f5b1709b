import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { badFile, badOption, type Notify, type WordGamesError } from '../core/errors.js';
import { MAX_DICTIONARY_BYTES } from '../core/limits.js';
import { listOf, nearest, quote, shellArgument } from '../core/text.js';
import {
  type BuiltIn,
  builtInNamesLike,
  ENGLISH_1,
  findBuiltIn,
  KIDS_1,
  loadBuiltIn,
} from '../words/built-ins.js';
import { type JuniorWords, removedFromKids } from '../words/child-words.js';
import { described } from '../words/description.js';
import { Dictionary, formatLevelFile } from '../words/dictionary.js';
import { hasLevelLine } from '../words/reader/read-list.js';
import { checkCount, checkSizeLimit } from '../words/reader/table.js';
import { attempt, readHead } from './files.js';
import type { Io } from './io.js';
import { type ListChoice, readListBytes, readListFile } from './list-file.js';
import { changeFile, keepBackup, replaceFile } from './safe-write.js';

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
  const names = builtInNamesLike(name);
  const near = nearest(name, names);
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

const NEVER_REWRITTEN = /\.(?:csv|tsv|json|dic|ya?ml|md|markdown|xlsx|docx)$/i;

/** The dictionary that a command is to use. Reading never writes anything, and a change loses no word: to a crash, a full disk or another command. */
export class DictionaryStore {
  constructor(
    private readonly location: DictionaryLocation,
    private readonly io: Io,
    private readonly choice: ListChoice,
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
      return loadBuiltIn(location.origin === 'built-in' ? location.builtIn : KIDS_1);
    }
    if (location.origin === 'current-folder') this.io.notify(`Using ${file} from this folder.`);
    if (location.origin === 'data-folder') this.io.notify(`Using your dictionary, ${file}.`);
    if (!existsSync(file)) throw noSuchDictionary(file);
    return readListFile(readListBytes(file), { ...this.choice, source: file }, this.io.notify)
      .dictionary;
  }

  /** With no --dict, this is `english` plus the user's `own` words, so that `dict add` teaches both games. */
  loadWithEnglish(): { dictionary: Dictionary; own?: Dictionary } {
    const { origin } = this.location;
    if (origin === 'built-in' || origin === 'flag') return { dictionary: this.load() };
    const english = loadBuiltIn(ENGLISH_1);
    if (this.file === undefined) return { dictionary: english };
    const own = this.load();
    return { dictionary: english.extendedBy(own), own };
  }

  loadForChild(): JuniorWords {
    const { dictionary, own } = this.loadWithEnglish();
    return { ...described(dictionary), removed: own && removedFromKids(own) };
  }

  /** The file that a change is saved in. Throws for a dictionary that can never be changed. */
  editablePath(): string {
    const { location } = this;
    if (location.origin === 'built-in') {
      const { id } = location.builtIn;
      throw badFile(
        `${id} is built in, and read-only. Make a copy with "wordgames dict export --dict ${id} > words.txt", and change that with --dict words.txt.`,
      );
    }
    const { path } = location;
    refuseForeignFormat(path, path);
    // A new file's name may be a typo for a built-in list, unless it has a folder in it.
    if (existsSync(path) || /[\\/]/.test(path)) return path;
    const meant = nearest(path.toLowerCase(), builtInNamesLike(path), 1);
    if (meant === undefined) return path;
    throw badOption(
      `There is no file ${quote(path)}, and that is very like the built-in ${meant}. To change your own words, leave out --dict. To make a new file of that name, write --dict ./${path}`,
    );
  }

  /**
   * The file is read again under its lock, so the edit sees every change made before it. If the edit
   * returns the dictionary that it was given, nothing is saved.
   */
  edit(
    edit: (before: Dictionary) => Dictionary,
  ): Promise<{ before: Dictionary; after: Dictionary }> {
    const { io } = this;
    const path = this.editablePath();
    const isInDataFolder = this.location.origin === 'data-folder';
    return changeFile(path, { makeFolder: isInDataFolder, io }, (target) => {
      refuseForeignFormat(target, path);
      const bytes = existsSync(target) ? readListBytes(path) : undefined;
      const reading = bytes && readListFile(bytes, { ...this.choice, source: path }, io.notify);
      const before =
        reading?.dictionary ?? (isInDataFolder ? loadBuiltIn(KIDS_1) : Dictionary.fromEntries([]));
      const after = edit(before);
      if (after === before) return { before, after };
      const text = formatLevelFile(after);
      // A dictionary that is over a limit could not be read again.
      checkCount(after.size, 'words', `With this change, ${path}`);
      checkSizeLimit(text.length, `With this change, ${path}`);
      if (bytes && !reading?.isOwnLayout) {
        io.notify(
          `Saving changes the layout of ${path}; its backup is ${keepBackup(target, bytes)}.`,
        );
      }
      replaceFile(target, text);
      if (!bytes) io.notify(`Created ${path}${isInDataFolder ? ` from ${KIDS_1.id}` : ''}.`);
      return { before, after };
    });
  }
}

/** `target` is the file that `path` leads to. */
function refuseForeignFormat(target: string, path: string): void {
  if (!NEVER_REWRITTEN.test(target)) return;
  throw badFile(
    `${path} belongs to another program, so it is never rewritten. Bring its words in with: wordgames dict import ${shellArgument(path)}`,
  );
}
