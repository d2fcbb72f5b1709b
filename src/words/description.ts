import { sha256 } from '#data';
import { cachedOn } from '../core/cache.js';
import { MAX_WORD_LETTERS } from '../core/limits.js';
import {
  arrayOf,
  type Infer,
  matching,
  object,
  optional,
  type Schema,
  TEXT,
} from '../core/schema.js';
import type { Level } from '../core/word.js';
import { BUILT_INS, builtInOf, loadBuiltIn } from './built-ins.js';
import { type Change, Dictionary, formatCanonical } from './dictionary.js';

export const MAX_RECORDED_CHANGES = 5000;
/** The form of a dictionary's hash. */
export const SHA256 = /^[0-9a-f]{64}$/;
const HASH_OF_NO_WORDS = 'e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855';

/** A dictionary as changes to a built-in list, so that a game replays on any machine. */
export const DICTIONARY_SCHEMA = object({
  base: optional(TEXT),
  add: optional(object({ 1: optional(wordList(0)), 2: optional(wordList(0)) })),
  remove: optional(wordList(0)),
  sha256: TEXT,
});
export type DictionaryDescription = Infer<typeof DICTIONARY_SCHEMA>;

export function wordList(minItems: number): Schema<readonly string[]> {
  return arrayOf(matching(`^[a-z]{1,${MAX_WORD_LETTERS}}$`), { minItems });
}

/** The words of a game, with what its transcript says of them. */
export interface DescribedDictionary {
  readonly dictionary: Dictionary;
  readonly description: DictionaryDescription;
}

/** Describing a dictionary costs more than a game, so it is done once. */
export const described = cachedOn((dictionary: Dictionary): DescribedDictionary => {
  const builtIn = builtInOf(dictionary);
  const description = builtIn
    ? { base: builtIn.id, sha256: builtIn.sha256 }
    : { ...fewestChanges(dictionary), sha256: hashDictionary(dictionary) };
  return { dictionary, description };
});

export function hashDictionary(dictionary: Dictionary): string {
  return builtInOf(dictionary)?.sha256 ?? sha256(formatCanonical(dictionary));
}

export function isHashOnly({ base, add, sha256 }: DictionaryDescription): boolean {
  return base === undefined && add === undefined && sha256 !== HASH_OF_NO_WORDS;
}

export function hasChanges({ add, remove }: DictionaryDescription): boolean {
  return add !== undefined || remove !== undefined;
}

/** A built-in's name with its version, or the hash of any other list. */
export function dictionaryName(description: DictionaryDescription): string {
  return (hasChanges(description) ? undefined : description.base) ?? description.sha256;
}

export function applyChanges(
  base: Dictionary | undefined,
  { add, remove = [] }: DictionaryDescription,
): Dictionary {
  const [easy, hard] = [add?.[1] ?? [], add?.[2] ?? []];
  if (base === undefined) return Dictionary.fromLevels(easy, hard);
  const to = (level: Level | null, words: readonly string[]): Change[] =>
    words.map((word) => [word, level]);
  return base.changed([...to(null, remove), ...to(2, hard), ...to(1, easy)]);
}

/** The shortest description of a dictionary. It is empty if every description is over the limit. */
function fewestChanges(dictionary: Dictionary): Omit<DictionaryDescription, 'sha256'> {
  let best: Omit<DictionaryDescription, 'sha256'> | undefined;
  let mostChanges = Math.min(dictionary.size, MAX_RECORDED_CHANGES);
  for (const builtIn of BUILT_INS) {
    // There are at least as many changes as the sizes differ by, so most lists need not be loaded.
    if (Math.abs(builtIn.size - dictionary.size) > mostChanges) continue;
    const changes = changesBetween(loadBuiltIn(builtIn), dictionary);
    if (changes.length > mostChanges) continue;
    best = { base: builtIn.id, ...describeChanges(changes) };
    mostChanges = changes.length - 1;
  }
  if (best !== undefined || dictionary.size > MAX_RECORDED_CHANGES) return best ?? {};
  return describeChanges(dictionary.entries().map(({ word, level }) => [word, level]));
}

function changesBetween(base: Dictionary, dictionary: Dictionary): Change[] {
  if (dictionary.variation?.base === base) return [...dictionary.variation.changes];
  const gone = base.entries().filter(({ word }) => dictionary.levelOf(word) === undefined);
  const changed = dictionary.entries().filter(({ word, level }) => base.levelOf(word) !== level);
  return [
    ...gone.map(({ word }): Change => [word, null]),
    ...changed.map(({ word, level }): Change => [word, level]),
  ];
}

function describeChanges(
  changes: readonly Change[],
): Pick<DictionaryDescription, 'add' | 'remove'> {
  const wordsAt = (wanted: Level | null): string[] =>
    changes.filter(([, level]) => level === wanted).map(([word]) => word);
  const remove = wordsAt(null);
  return {
    ...(changes.length > remove.length && { add: { 1: wordsAt(1), 2: wordsAt(2) } }),
    ...(remove.length > 0 && { remove }),
  };
}

const MOST_WORDS_SPELT_OUT = 500;

/** The words up to a level, for a reader who has no copy. A short list is spelt out. */
export function describeWords(
  { dictionary, description }: DescribedDictionary,
  level: Level,
): string {
  const { base } = description;
  const name = base === undefined ? "this game's own list" : `the list ${base}`;
  const part = `${level === 1 ? 'the easy words' : 'all the words'} of ${name}`;
  if (dictionary.size > MOST_WORDS_SPELT_OUT) return part;
  const entries = dictionary.entries().filter((entry) => entry.level <= level);
  return `${part} (${entries.map(({ word }) => word).join(', ')})`;
}
