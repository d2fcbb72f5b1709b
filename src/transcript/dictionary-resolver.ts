import { cachedOn, RecentCache } from '../core/cache.js';
import { MAX_DICTIONARY_WORDS } from '../core/limits.js';
import { quote } from '../core/text.js';
import { BUILT_INS, ENGLISH_1, loadBuiltIn } from '../words/built-ins.js';
import {
  applyChanges,
  type DictionaryDescription,
  hasChanges,
  hashDictionary,
  isHashOnly,
} from '../words/description.js';
import type { Dictionary } from '../words/dictionary.js';
import { Rejection } from './game-kind.js';

/** The lists that a replay has, besides the built-in ones. */
export interface ListSupply {
  /** The list of `--dict`. Every game must have been played on it, unless it `isSpare`. */
  readonly given?: Dictionary;
  /** Whether `given` is only for games whose words cannot be found in any other way. */
  readonly isSpare?: boolean;
  /** Looks for a copy of the list that has this hash, and checks that it does. */
  readonly findCopy?: (sha256: string) => Dictionary | undefined;
}

/**
 * A rebuilt list shares most of its memory with the built-in list that it comes from. What it adds
 * grows with its changes, and so with the length of its key, which lists them. These numbers keep about
 * a thousand lists that have a word or two of their own, and fewer of those that have many.
 */
const KEPT = { capacity: 1024, keyCharactersEach: 32, mostEach: 16 };
/** Hashing is the slow part of a rebuild, and a hash is small, so many more of those are kept. */
const HASHES = { charactersKept: 16_000_000, charactersBesideKey: 200 };
/** Copies are kept by their size, so that games may take turns among many lists of a usual length. */
const COPIES = { wordsKept: 4 * MAX_DICTIONARY_WORDS, leastEach: 1000 };

const hashOf = cachedOn(hashDictionary);
const addedToEnglish = cachedOn((own: Dictionary) => loadBuiltIn(ENGLISH_1).extendedBy(own));

/** Finds the words that a recorded game was played with, and checks them against its hash. */
export class DictionaryResolver {
  private readonly rebuilt = new RecentCache<Dictionary>(KEPT.capacity, ({ length }) =>
    Math.min(Math.ceil(length / KEPT.keyCharactersEach), KEPT.mostEach),
  );
  private readonly hashes = new RecentCache<string>(
    HASHES.charactersKept,
    ({ length }) => length + HASHES.charactersBesideKey,
  );
  private readonly copies = new RecentCache<Dictionary | undefined>(COPIES.wordsKept, (_, copy) =>
    Math.max(copy?.size ?? 0, COPIES.leastEach),
  );

  constructor(private readonly supply: ListSupply = {}) {}

  /** `mayAddToEnglish` says whether the game could have been played on `english` plus the list given. */
  resolve(description: DictionaryDescription, mayAddToEnglish: boolean): Dictionary {
    const { given, isSpare, findCopy } = this.supply;
    const { base, sha256 } = description;
    const rebuilt = this.rebuild(description);
    if (rebuilt !== undefined && rebuilt.sha256 !== sha256) {
      throw wrongHash(
        rebuilt.sha256,
        sha256,
        'the sha256 of "dictionary" is not that of its words',
      );
    }
    const found = rebuilt?.dictionary ?? this.copies.get(sha256, () => findCopy?.(sha256));
    if (found !== undefined && (given === undefined || isSpare)) return found;
    if (given === undefined) {
      const cause =
        base === undefined
          ? 'only the hash of the dictionary is stored'
          : `the built-in list ${quote(base)} is unknown to this release`;
      throw new Rejection('needs-dictionary', `${cause}; give the list with --dict FILE`, {
        field: 'dictionary',
      });
    }
    if (hashOf(given) === sha256) return given;
    // `english` plus the given list is tried only where the game could have used that. Otherwise a
    // game on `english` would pass a check for `kids`, all of whose words are in `english`.
    const isLoose = mayAddToEnglish || found === undefined;
    if (isLoose && hashOf(addedToEnglish(given)) === sha256) return addedToEnglish(given);
    const advice = isHashOnly(description)
      ? '; if an older release read this list differently, run "dict export" with that release and give the result'
      : '';
    throw wrongHash(
      hashOf(given),
      sha256,
      `the game did not use the dictionary given with --dict${advice}`,
    );
  }

  private rebuild(
    description: DictionaryDescription,
  ): { dictionary: Dictionary; sha256: string } | undefined {
    const builtIn = BUILT_INS.find(({ id }) => id === description.base);
    if (isHashOnly(description) || builtIn?.id !== description.base) return undefined;
    const base = builtIn && loadBuiltIn(builtIn);
    if (base && !hasChanges(description)) return { dictionary: base, sha256: hashOf(base) };
    const { add, remove } = description;
    const key = [description.base, add?.[1], add?.[2], remove].join(';');
    const dictionary = this.rebuilt.get(key, () => applyChanges(base, description));
    return { dictionary, sha256: this.hashes.get(key, () => hashDictionary(dictionary)) };
  }
}

function wrongHash(expected: string, found: string, message: string): Rejection {
  return new Rejection('mismatch', message, { field: 'dictionary', expected, found });
}
