const KIB = 1024;
const MIB = 1024 * KIB;

export const MAX_WORD_LETTERS = 64;
export const MAX_DICTIONARY_BYTES = 16 * MIB;
export const MAX_DICTIONARY_WORDS = 1_000_000;
export const MAX_INPUT_LINE_BYTES = 4 * KIB;
/** Room for the longest record that play can make: a cheat that lists a whole dictionary. */
export const MAX_RECORD_BYTES = 32 * MIB;
export const MAX_SEED_CHARACTERS = 200;
/** For a name in a class list or in the page. */
export const MAX_NAME_CHARACTERS = 200;

export function formatBytes(bytes: number): string {
  return bytes >= MIB ? `${bytes / MIB} MiB` : `${bytes / KIB} KiB`;
}
