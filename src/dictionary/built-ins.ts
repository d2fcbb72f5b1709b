import type { Dictionary } from './dictionary.js';

/** A list that ships with the program, as data/ID.txt. Once released it never changes. */
export interface BuiltIn {
  readonly id: string;
  readonly size: number;
  readonly sha256: string;
}

/** Gives the words of a built-in list. They are shared, and must not be changed. */
export type LoadBuiltIn = (builtIn: BuiltIn) => Dictionary;

export const CLASSIC_1: BuiltIn = {
  id: 'classic@1',
  size: 0,
  sha256: '',
};

export const KIDS_1: BuiltIn = {
  id: 'kids@1',
  size: 0,
  sha256: '',
};

export const ENGLISH_1: BuiltIn = {
  id: 'english@1',
  size: 0,
  sha256: '',
};

/** Every version of every list, each list's newest last. */
export const BUILT_INS: readonly BuiltIn[] = [CLASSIC_1, KIDS_1, ENGLISH_1];

/** By `name@version`, or by a bare name, which means the newest version. */
export function findBuiltIn(name: string): BuiltIn | undefined {
  return BUILT_INS.findLast(({ id }) => id === name || id.startsWith(`${name}@`));
}
