// The titles, labels and fields of a worksheet, which look much like words with their meanings.
import { countWhere } from '../../../core/arrays.js';
import {
  entriesIn,
  HEAD_CHARACTERS,
  isCapitalised,
  isWordClass,
  kindOf,
  splitExplained,
  withoutMarker,
} from '../entry.js';
import { isDetailHeading, isGroupName, isNumberedGroup, nameOf } from '../headings.js';
import { isMostly, type Line, sample, shareOf } from '../table.js';
import { isProse, namesAList } from './sentences.js';

export const FORM_FIELD =
  /^(?:name|date|class|teacher|score|notes?|instructions|directions|tip|source|author|title|topic|theme|focus|rule|homework|test|spellings?|vocabulary|words?)\b/i;
const LABEL = /^([^:,\t]{1,40}):\**\s*(?=\S)/;
const WORD_FIELD = /^\W{0,5}(?:word|headword|term)\**:\**\s*(?=\w)/i;
/** A field comes with every entry, where a word with several senses comes a few times. */
const LEAST_SHARE_OF_A_FIELD = 0.05;

/** Each entry may have fields on lines of their own: "Word: cat", "Meaning: a pet", "noun". */
export function withoutFields(lines: readonly Line[]): readonly Line[] {
  const seen = sample(lines);
  const isRepeated = (count: number): boolean =>
    count > 1 && count >= LEAST_SHARE_OF_A_FIELD * seen.length;
  if (isRepeated(countWhere(seen, ({ text }) => WORD_FIELD.test(text)))) {
    return lines
      .filter(({ text }) => WORD_FIELD.test(text))
      .map(({ line, text }) => ({ line, text: text.replace(WORD_FIELD, '') }));
  }
  const counts = new Map<string, number>();
  for (const name of seen.map(fieldOf)) counts.set(name, (counts.get(name) ?? 0) + 1);
  const fields = [...counts]
    .filter(([name, count]) => isRepeated(count) && (isDetailHeading(name) || isWordClass(name)))
    .map(([name]) => name);
  if (fields.length === 0 || !counts.has('')) return lines;
  // The rarer word classes go with the common ones.
  const isField = (name: string): boolean =>
    fields.includes(name) || (isWordClass(name) && fields.some(isWordClass));
  return lines.filter((line) => !isField(fieldOf(line)));
}

function fieldOf({ text }: Line): string {
  const [name = '', rest] = withoutMarker(text.slice(0, HEAD_CHARACTERS)).split(':', 2);
  const isField = rest === undefined ? isWordClass(name) : !isGroupName(name);
  return isField ? nameOf(name.replaceAll('*', '')) : '';
}

/** "Our spelling words"; or "Week 1" or "Animals 2026" above words with their levels. */
export function isFirstLineTitle(items: readonly Line[]): boolean {
  const [first = '', ...rest] = sample(items).map(({ text }) => text);
  if (rest.length === 0) return false;
  const areLevels =
    isMostly(rest, (text) => /\D\d$/.test(text)) && !rest.some((text) => /\d\d$/.test(text));
  if (namesAList(first)) return true;
  if (!isCapitalised(first)) return false;
  if (isNumberedGroup(first)) return areLevels || !isMostly(rest, isCapitalised);
  return areLevels && /^[\p{L} ]{1,80} \d{2,9}$/u.test(first);
}

/** "Name: Ann" or "Nouns:". In a glossary, "name" may be a word like any other. */
export function isFormField(text: string, isGlossary: boolean): boolean {
  if (text.endsWith(':')) return true;
  if (/^\w+\t/.test(text)) return false;
  if (!FORM_FIELD.test(text) || !(isCapitalised(text) || /^\w+: /.test(text))) return false;
  const rest = splitExplained(text)?.[1];
  if (rest === undefined || labelOf(text, true) !== undefined) return false;
  return !isGlossary || (isCapitalised(text) && /^(?:_|week|unit)/i.test(rest));
}

/** "Animals: cat, dog" names a group, where "Brisk: quick, full of energy" explains a word. */
export function areLabelsGroups(items: readonly Line[]): boolean {
  const lists = items.flatMap(({ text }) => {
    const label = LABEL.exec(text)?.[0];
    return label === undefined || FORM_FIELD.test(label) ? [] : [text.slice(label.length)];
  });
  return (
    lists.every((list) => kindOf(list) !== 'meaning' || isCommaList(list)) &&
    (lists.length === 0 || shareOf(lists, isCommaList) >= 0.5)
  );
}

/** The "Monday: " before a line's words, if it has one. */
export function labelOf(text: string, areGroups: boolean): string | undefined {
  const [label, name = ''] = (text.includes(':') && LABEL.exec(text)) || [];
  if (label === undefined) return undefined;
  const rest = text.slice(label.length);
  const isGroup = isGroupName(name.replaceAll('*', ''));
  if (isCommaList(rest)) return isGroup || (areGroups && isCapitalised(name)) ? label : undefined;
  return isGroup && /\d/.test(name) && isPlainRun(rest.toLowerCase()) ? label : undefined;
}

export function isPlainRun(text: string): boolean {
  return /^[a-z]+,? [a-z, ]+$/.test(text) && !isProse(`It ${text}`);
}

function isCommaList(text: string): boolean {
  return entriesIn(text.slice(0, 5 * HEAD_CHARACTERS)).length > 1;
}
