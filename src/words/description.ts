import { itemAt } from '../core/arrays.js';
import { BUILT_INS, type BuiltIn, type LoadBuiltIn } from './built-ins.js';
import { Dictionary } from './dictionary.js';
import { formatCanonical } from './format.js';
import type { Entry, Level } from './lexicon.js';

export const MAX_RECORDED_CHANGES = 5000;
const HASH_OF_NO_WORDS = 'e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855';

/** A dictionary as changes to a built-in list, so that a game replays on any machine. */
export interface DictionaryDescription {
  readonly base?: string;
  readonly add?: Readonly<Partial<Record<Level, readonly string[]>>>;
  readonly remove?: readonly string[];
  readonly sha256: string;
}

export interface DictionaryServices {
  readonly loadBuiltIn: LoadBuiltIn;
  readonly sha256: (text: string) => string;
}

/** The words of a game, with what its transcript says of them. */
export interface DescribedDictionary {
  readonly dictionary: Dictionary;
  readonly description: DictionaryDescription;
}

interface Changes {
  readonly add: Record<Level, string[]>;
  readonly remove: string[];
}

export function describeBuiltIn({ id, sha256 }: BuiltIn): DictionaryDescription {
  return { base: id, sha256 };
}

export function describeDictionary(
  dictionary: Dictionary,
  services: DictionaryServices,
): DictionaryDescription {
  const sha256 = hashDictionary(dictionary, services);
  const entries = dictionary.entries();
  let best: Omit<DictionaryDescription, 'sha256'> | undefined;
  let mostChanges = Math.min(entries.length, MAX_RECORDED_CHANGES);
  for (const builtIn of BUILT_INS) {
    // The difference in size is the fewest changes there can be, and needs no loading.
    if (Math.abs(builtIn.size - entries.length) > mostChanges) continue;
    const changes = changesBetween(services.loadBuiltIn(builtIn).entries(), entries);
    const count = changes.add[1].length + changes.add[2].length + changes.remove.length;
    if (count > mostChanges) continue;
    best = { base: builtIn.id, ...withoutEmpty(changes) };
    mostChanges = count - 1;
  }
  if (entries.length <= MAX_RECORDED_CHANGES) best ??= withoutEmpty(changesBetween([], entries));
  return { ...best, sha256 };
}

export function hashDictionary(dictionary: Dictionary, { sha256 }: DictionaryServices): string {
  return sha256(formatCanonical(dictionary));
}

export function isHashOnly({ base, add, sha256 }: DictionaryDescription): boolean {
  return base === undefined && add === undefined && sha256 !== HASH_OF_NO_WORDS;
}

export function hasChanges({ add, remove }: DictionaryDescription): boolean {
  return add !== undefined || remove !== undefined;
}

export function applyChanges(
  base: readonly Entry[],
  { add, remove = [] }: DictionaryDescription,
): Dictionary {
  const [easy, hard] = [add?.[1] ?? [], add?.[2] ?? []];
  const replaced = new Set([...remove, ...easy, ...hard]);
  return Dictionary.fromEntries([
    ...base.filter(({ word }) => !replaced.has(word)),
    ...easy.map((word): Entry => ({ word, level: 1 })),
    ...hard.map((word): Entry => ({ word, level: 2 })),
  ]);
}

function changesBetween(base: readonly Entry[], entries: readonly Entry[]): Changes {
  const changes: Changes = { add: { 1: [], 2: [] }, remove: [] };
  let next = 0;
  for (const { word, level } of entries) {
    while (next < base.length && itemAt(base, next).word < word) {
      changes.remove.push(itemAt(base, next++).word);
    }
    const old = base[next]?.word === word ? base[next++] : undefined;
    if (old?.level !== level) changes.add[level].push(word);
  }
  for (const { word } of base.slice(next)) changes.remove.push(word);
  return changes;
}

function withoutEmpty({ add, remove }: Changes): Pick<DictionaryDescription, 'add' | 'remove'> {
  return {
    ...(add[1].length + add[2].length > 0 && { add }),
    ...(remove.length > 0 && { remove }),
  };
}
