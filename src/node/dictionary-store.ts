import { existsSync } from 'node:fs';
import type { Notify } from '../core/errors.js';
import { type BuiltIn, ENGLISH_1, KIDS_1 } from '../words/built-ins.js';
import {
  describeBuiltIn,
  type DescribedDictionary,
  describeDictionary,
  type DictionaryServices,
} from '../words/description.js';
import type { Dictionary } from '../words/dictionary.js';
import { type DictionaryLocation, noSuchDictionary } from './dictionary-location.js';
import { loadList, readListBytes } from './list-file.js';

/** Words that have been read, and the built-in list that they are, if they are one. */
export interface LoadedDictionary {
  readonly dictionary: Dictionary;
  readonly builtIn?: BuiltIn;
}

/** Reads the dictionary that a command is to use. Reading never writes anything. */
export class DictionaryStore {
  constructor(
    private readonly location: DictionaryLocation,
    private readonly services: DictionaryServices,
    private readonly notify: Notify,
  ) {}

  /** The file in use, unless that is a built-in list. */
  get file(): string | undefined {
    const { location } = this;
    if (location.origin === 'built-in') return undefined;
    return location.origin === 'data-folder' && !existsSync(location.path)
      ? undefined
      : location.path;
  }

  load(): LoadedDictionary {
    const { location, file } = this;
    if (file === undefined) {
      return this.builtIn(location.origin === 'built-in' ? location.builtIn : KIDS_1);
    }
    if (location.origin === 'current-folder') this.notify(`Using ${file} from this folder.`);
    if (location.origin === 'data-folder') this.notify(`Using your dictionary, ${file}.`);
    if (!existsSync(file)) throw noSuchDictionary(file);
    return { dictionary: loadList(readListBytes(file), file, this.notify) };
  }

  /** With no --dict, this is `english` plus the user's own words, so that `dict add` teaches both games. */
  loadForLineWord(): LoadedDictionary {
    const { origin } = this.location;
    if (origin === 'built-in' || origin === 'flag') return this.load();
    const english = this.builtIn(ENGLISH_1);
    if (this.file === undefined) return english;
    const dictionary = english.dictionary.extendedBy(this.load().dictionary);
    return dictionary === english.dictionary ? english : { dictionary };
  }

  describe({ dictionary, builtIn }: LoadedDictionary): DescribedDictionary {
    const description =
      builtIn === undefined
        ? describeDictionary(dictionary, this.services)
        : describeBuiltIn(builtIn);
    return { dictionary, description };
  }

  private builtIn(builtIn: BuiltIn): LoadedDictionary {
    return { dictionary: this.services.loadBuiltIn(builtIn), builtIn };
  }
}
