import { readData } from '#data';
import { cachedOn, lazy } from '../core/cache.js';
import { Dictionary } from './dictionary.js';
import { packCanonical } from './packed-words.js';

/** A list that ships with the program, as data/ID.txt. Once released it never changes. */
export interface BuiltIn {
  readonly id: string;
  readonly size: number;
  readonly sha256: string;
}

const CLASSIC_1: BuiltIn = {
  id: 'classic@1',
  size: 116,
  sha256: '97fa6cc3de4707d87499209a597271a2fff8e38c0aebe11abe2a9f559b7953a3',
};

export const KIDS_1: BuiltIn = {
  id: 'kids@1',
  size: 6972,
  sha256: 'c69d7d4fda9cd555c8e8d1dd293e53a879cb4214add55c6a73ffed9ed6f601ab',
};

export const ENGLISH_1: BuiltIn = {
  id: 'english@1',
  size: 78735,
  sha256: 'eb5d29c7b8aed18222f3d2ebd7f63f86941a7132748f314933c5e92c9585ba05',
};

/** Every version of every list, each list's newest last. */
export const BUILT_INS: readonly BuiltIn[] = [CLASSIC_1, KIDS_1, ENGLISH_1];

export const BUILT_IN_NAMES = [...new Set(BUILT_INS.map(({ id }) => id.replace(/@.*/, '')))];

/** By `name@version`, or by a bare name, which means the newest version. */
export function findBuiltIn(name: string): BuiltIn | undefined {
  return BUILT_INS.findLast(({ id }) => id === name || id.startsWith(`${name}@`));
}

/** Each list is read when it is first needed, and is the same object from then on. */
export const loadBuiltIn = cachedOn(
  ({ id }: BuiltIn) => new Dictionary(packCanonical(readData(`${id}.txt`))),
);

/** Undefined unless this is the very dictionary that `loadBuiltIn` gives. */
export function builtInOf(dictionary: Dictionary): BuiltIn | undefined {
  return BUILT_INS.find((one) => one.size === dictionary.size && loadBuiltIn(one) === dictionary);
}

export function dataLines(file: string): string[] {
  return new TextDecoder().decode(readData(file)).trimEnd().split('\n');
}

/** The slurs and obscenities that no built-in list holds. */
export const blocklist = lazy<ReadonlySet<string>>(() => new Set(dataLines('blocklist@1.txt')));

/** The built-in lists that an unknown name may have meant, with their versions if it has one. */
export function builtInNamesLike(name: string): string[] {
  return name.includes('@') ? BUILT_INS.map(({ id }) => id) : BUILT_IN_NAMES;
}
