/** The two-sided 95% point of the normal distribution. */
const Z = 1.959964;
/** The same of Student's t, for 1 to 4 degrees of freedom, where the series below is poor. */
const FIRST_T = [12.706205, 4.302653, 3.182446, 2.776445];

/** The mean of a sample, in any order, and half the width of its 95% interval; null for one value. */
export function estimateMean(sample: readonly number[]): { mean: number; margin: number | null } {
  const values = sample.toSorted((first, second) => first - second);
  const { length } = values;
  const mean = values.reduce((sum, value) => sum + value, 0) / length;
  if (length < 2) return { mean, margin: null };
  const variance = values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / (length - 1);
  return { mean, margin: studentsT(length - 1) * Math.sqrt(variance / length) };
}

/** By Fisher's expansion, which is right to three decimals. */
function studentsT(freedom: number): number {
  const terms = [
    Z,
    (Z ** 3 + Z) / 4,
    (5 * Z ** 5 + 16 * Z ** 3 + 3 * Z) / 96,
    (3 * Z ** 7 + 19 * Z ** 5 + 17 * Z ** 3 - 15 * Z) / 384,
    (79 * Z ** 9 + 776 * Z ** 7 + 1482 * Z ** 5 - 1920 * Z ** 3 - 945 * Z) / 92160,
  ];
  return (
    FIRST_T[freedom - 1] ?? terms.reduce((sum, term, power) => sum + term / freedom ** power, 0)
  );
}
