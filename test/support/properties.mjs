import fc from 'fast-check';

/** Seeded, so that a failure repeats. */
export const check = (property, numRuns = 200) =>
  fc.assert(property, { seed: 20_261_225, numRuns });

export const wordOf = (letters, minLength, maxLength) =>
  fc.string({ unit: fc.constantFrom(...letters), minLength, maxLength, size: 'max' });

export const entriesOf = (word, minLength, maxLength) =>
  fc.uniqueArray(fc.record({ word, level: fc.constantFrom(1, 2) }), {
    selector: (entry) => entry.word,
    minLength,
    maxLength,
    size: 'max',
  });

export const plainEntries = (dictionary) =>
  dictionary.entries().map(({ word, level }) => ({ word, level }));
