import type { Dictionary } from './dictionary.js';

/** A list that ships with the program, as data/ID.txt. Once released it never changes. */
export interface BuiltIn {
  readonly id: string;
  readonly size: number;
  readonly sha256: string;
}

/** Gives the words of a built-in list. They are shared, and must not be changed. */
export type LoadBuiltIn = (builtIn: BuiltIn) => Dictionary;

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

/** By `name@version`, or by a bare name, which means the newest version. */
export function findBuiltIn(name: string): BuiltIn | undefined {
  return BUILT_INS.findLast(({ id }) => id === name || id.startsWith(`${name}@`));
}
