// A date is text of the form YYYY-MM-DD, and belongs to no time zone.

export const DATE_PATTERN = '^\\d{4}-\\d{2}-\\d{2}$';
const DATE = new RegExp(DATE_PATTERN);

/** Whether this is a day that the calendar has. */
export function isDate(value: unknown): value is string {
  if (typeof value !== 'string' || !DATE.test(value)) return false;
  const day = new Date(value);
  return !Number.isNaN(day.getTime()) && day.toISOString().startsWith(value);
}
