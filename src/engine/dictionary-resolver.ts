import { lazy, RecentCache } from '../core/cache.js';
import { quote } from '../core/text.js';
import { BUILT_INS, ENGLISH_1 } from '../words/built-ins.js';
import {
  applyChanges,
  type DictionaryDescription,
  type DictionaryServices,
  hasChanges,
  hashDictionary,
  isHashOnly,
} from '../words/description.js';
import type { Dictionary } from '../words/dictionary.js';
import type { GameName } from './records.js';
import { Rejection } from './report.js';

interface Hashed {
  readonly dictionary: Dictionary;
  readonly sha256: string;
}

const DICTIONARIES_KEPT = 64;

/** Finds the words that a recorded game was played with, and checks them against its hash. */
export class DictionaryResolver {
  private readonly rebuilt = new RecentCache<Hashed>(DICTIONARIES_KEPT);
  private readonly given: Record<GameName, (() => Hashed)[]> | undefined;

  /** With `given`, from --dict, every game must have used that dictionary. */
  constructor(
    private readonly services: DictionaryServices,
    given?: Dictionary,
  ) {
    if (given === undefined) return;
    const alone = lazy(() => this.hashed(given));
    const withEnglish = lazy(() => this.hashed(services.loadBuiltIn(ENGLISH_1).extendedBy(given)));
    this.given = { wordlink: [alone], lineword: [alone, withEnglish] };
  }

  resolve(description: DictionaryDescription, game: GameName): Dictionary {
    const { base, sha256 } = description;
    const described = this.rebuild(description);
    if (described !== undefined && described.sha256 !== sha256) {
      throw wrongHash(described, sha256, 'the sha256 of "dictionary" is not that of its words');
    }
    if (this.given !== undefined) return fitting(this.given[game], sha256);
    if (described !== undefined) return described.dictionary;
    const cause =
      base === undefined
        ? 'only the hash of the dictionary is stored'
        : `the built-in list ${quote(base)} is unknown to this release`;
    throw new Rejection('needs-dictionary', `${cause}; give the list with --dict FILE`, {
      field: 'dictionary',
    });
  }

  private rebuild(description: DictionaryDescription): Hashed | undefined {
    const builtIn = BUILT_INS.find(({ id }) => id === description.base);
    if (isHashOnly(description) || builtIn?.id !== description.base) return undefined;
    const base = builtIn && this.services.loadBuiltIn(builtIn);
    if (builtIn && base && !hasChanges(description)) {
      return { dictionary: base, sha256: builtIn.sha256 };
    }
    const { add, remove } = description;
    return this.rebuilt.get(JSON.stringify([description.base, add?.[1], add?.[2], remove]), () =>
      this.hashed(applyChanges(base?.entries() ?? [], description)),
    );
  }

  private hashed(dictionary: Dictionary): Hashed {
    return { dictionary, sha256: hashDictionary(dictionary, this.services) };
  }
}

function fitting(candidates: readonly (() => Hashed)[], sha256: string): Dictionary {
  const fit = candidates.find((candidate) => candidate().sha256 === sha256);
  if (fit !== undefined) return fit().dictionary;
  const message = 'the game did not use the dictionary given with --dict';
  throw wrongHash(candidates[0]?.(), sha256, message);
}

function wrongHash(expected: Hashed | undefined, found: string, message: string): Rejection {
  return new Rejection('mismatch', message, {
    field: 'dictionary',
    expected: expected?.sha256,
    found,
  });
}
