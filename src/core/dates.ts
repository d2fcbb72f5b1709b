// A date is text of the form YYYY-MM-DD, and belongs to no time zone.

export const DATE_PATTERN = '^\\d{4}-\\d{2}-\\d{2}$';
const DATE = new RegExp(DATE_PATTERN);

/** Whether this is a day that the calendar has. */
export function isDate(value: unknown): value is string {
  if (typeof value !== 'string' || !DATE.test(value)) return false;
  // A day past the end of its month is carried into the next, and so changes its number.
  return new Date(value).getUTCDate() === Number(value.slice(-2));
}

/** The day on which a moment falls, by this device's own calendar. */
export function localDate(moment: Date): string {
  return utcDate(moment.getTime() - moment.getTimezoneOffset() * 60_000);
}

/** The day in UTC of a time in milliseconds since 1970. */
export function utcDate(time: number): string {
  return new Date(time).toISOString().replace(/T.*/, '');
}

const DAY_MS = 24 * 60 * 60 * 1000;
const DAYS_IN_WEEK = 7;
const MONTHS = 'JanFebMarAprMayJunJulAugSepOctNovDec';

/** The date of that week's Monday. A week's number would be ambiguous around New Year. */
export function weekOf(date: string): string {
  const daysSinceMonday = (new Date(date).getUTCDay() + DAYS_IN_WEEK - 1) % DAYS_IN_WEEK;
  return addDays(date, -daysSinceMonday);
}

export function addDays(date: string, days: number): string {
  return utcDate(Date.parse(date) + days * DAY_MS);
}

export function weeksBetween(earlier: string, later: string): number {
  return (Date.parse(later) - Date.parse(earlier)) / (DAYS_IN_WEEK * DAY_MS);
}

/** Such as "7 Dec", in every locale. */
export function formatDay(date: string): string {
  const month = 3 * new Date(date).getUTCMonth();
  return `${new Date(date).getUTCDate()} ${MONTHS.slice(month, month + 3)}`;
}

/** Such as "7 Dec 2026". */
export function formatDate(date: string): string {
  return `${formatDay(date)} ${new Date(date).getUTCFullYear()}`;
}

/** The first and the last of these days, such as "7 Dec to 9 Dec 2026". It is one date if they are the same, and empty with none. */
export function formatDays(dates: readonly string[]): string {
  const [first, last] = [dates.toSorted()[0], dates.toSorted().at(-1)];
  if (first === undefined || last === undefined) return '';
  const from = first.slice(0, 4) === last.slice(0, 4) ? formatDay(first) : formatDate(first);
  return first === last ? formatDate(last) : `${from} to ${formatDate(last)}`;
}

/** For sorting, oldest first. A missing date counts as the oldest. */
export function compareDates(
  first: string | null | undefined,
  second: string | null | undefined,
): number {
  return Number((first ?? '') > (second ?? '')) - Number((first ?? '') < (second ?? ''));
}
