/** No vowels, so that a seed spells no word, and nothing that is easy to misread. */
const SEED_CHARACTERS = 'bcdfghjmnprstvwz23456789';
const SEED_LENGTH = 6;

export function freshSeed(): string {
  const draw = (): string =>
    SEED_CHARACTERS.charAt(Math.floor(Math.random() * SEED_CHARACTERS.length));
  return Array.from({ length: SEED_LENGTH }, draw).join('');
}
