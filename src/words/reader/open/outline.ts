// Tells the entries of a typed list from its titles, its prose and the lines that explain a word.
import { countWhere } from '../../../core/arrays.js';
import { isLetters } from '../../../core/word.js';
import { holdsWord, isWordClass, kindOf, splitExplained } from '../entry.js';
import { isGroupName, isNumberedGroup } from '../groups.js';
import { roleOf } from '../headings.js';
import { isCapitalised, withoutMarker } from '../marks.js';
import { isMostly, sample, shareOf } from '../sample.js';
import { hasSmallWord, proseTest } from '../sentences.js';
import type { ListLine } from '../table.js';

export interface TypedLine extends ListLine {
  /** The width of the margin that `text` no longer has. */
  readonly indent?: number;
  /** The bullet, number or label that `text` no longer has. */
  readonly marker?: string;
}

interface Outline {
  readonly entries: readonly TypedLine[];
  readonly asides: readonly ListLine[];
  readonly details: readonly string[];
}

type Test = (item: TypedLine, index: number) => boolean;

const UNDERLINE = /^[-=~*]{3,}$/;
/** A worksheet in columns: "1. cat   6. dog". */
const LATER_NUMBER = /\s\d{1,7}[.)]\s/;
const LABEL = /^\**([^:,\t*]{1,40})\**:\**\s*(?=\S)/;
const FORM_FIELD =
  /^(?:name|date|class|teacher|score|notes?|instructions|directions|tip|source|author|title|topic|theme|focus|rule|homework|test|spellings?|vocabulary|words?)\b/i;
/** "Enjoy!" is a sentence, and "mrs." is an abbreviation. */
const WORD_AND_STOP = /^(?=.{0,9}[aeiouy])(?:[A-Z]?[a-z]{1,64}\.|[a-z]{1,64}[!?])$/;
const SUBITEM_INDENT = 2;
const LINES_SEEN = 200;

export function outline(lines: readonly TypedLine[]): Outline {
  const marked = lines.map(markerFinder(sample(lines)));
  const isMeaning = [fieldLines(marked), meaningLines(marked)];
  const details: string[] = [];
  const items = marked.filter((item, index) => {
    if (item.marker?.includes(':')) details.push(item.marker);
    if (!isMeaning.some((test) => test(item, index))) return true;
    details.push(item.text);
    return false;
  });
  const isSentence = proseTest(sample(items).map(({ text }) => text));
  const isTitle = [titleLines(items), linesBesideAList(items)];
  const [entries, asides]: [TypedLine[], ListLine[]] = [[], []];
  items.forEach((item, index) => {
    const { line, text, marker } = item;
    if (isSentence(text) || isTitle.some((test) => test(item, index))) {
      if (!UNDERLINE.test(text)) asides.push({ line, text: (marker ?? '') + text });
    } else if (marker === undefined || !LATER_NUMBER.test(text)) entries.push(item);
    else for (const part of text.split(LATER_NUMBER)) entries.push({ ...item, text: part.trim() });
  });
  return { entries, asides, details };
}

function markerFinder(seen: readonly ListLine[]): (item: TypedLine) => TypedLine {
  const isLabel = labelTest(seen);
  // In a long list, a rare full stop marks an abbreviation such as "fig.".
  const hasStops = shareOf(seen, ({ text }) => WORD_AND_STOP.test(withoutMarker(text))) > 0.05;
  return (item) => {
    const { line, text, indent } = item;
    if (/^[A-Za-z']{1,64}$/.test(text) || UNDERLINE.test(text)) return item;
    let rest = withoutMarker(text) || text;
    if (rest.includes(':') && isLabel(rest)) rest = rest.replace(LABEL, '');
    const marker = text.slice(0, -rest.length) || undefined;
    if (hasStops && WORD_AND_STOP.test(rest)) rest = rest.slice(0, -1);
    return rest === text ? item : { line, text: rest, indent, marker };
  };
}

/** "Week 1:" and "Bonus word:" are labels. "Pets:" is one if such lines hold lists, and no meanings. */
function labelTest(seen: readonly ListLine[]): (text: string) => boolean {
  const texts = seen.map(({ text }) => withoutMarker(text));
  const labelled = texts.filter((text) => LABEL.test(text) && !FORM_FIELD.test(text));
  const kinds = labelled.map((text) => kindOf(text.replace(LABEL, '')));
  const areGroups = !kinds.includes('meaning') && !isMostly(kinds, (kind) => kind !== 'list');
  const hasWordFields = countWhere(texts, (text) => roleOf(LABEL.exec(text)?.[1]) === 'word') > 1;
  return (text) => {
    const [label = '', name = ''] = LABEL.exec(text) ?? [];
    const rest = text.slice(label.length);
    const isList = kindOf(rest) === 'list';
    if (roleOf(name) === 'word' && hasWordFields) return true;
    const namesGroup = isNumberedGroup(name) || /\s(?:words?|spellings)$/i.test(name);
    if (namesGroup) return isList || !isCapitalised(rest);
    return isList && (isGroupName(name) || (areGroups && isCapitalised(name)));
  };
}

/** "Meaning: a pet" and "noun" are fields of the entries, if they come again and again. */
function fieldLines(items: readonly TypedLine[]): Test {
  const fieldOf = ({ text }: ListLine): string | undefined =>
    isWordClass(text) ? 'pos' : LABEL.exec(text)?.[1];
  const names = sample(items).map(fieldOf);
  const isField = (name?: string): boolean =>
    roleOf(name) === 'detail' && countWhere(names, (one) => one === name) > 1 + names.length / 20;
  const fields = names.includes(undefined) ? [...new Set(names)].filter(isField) : [];
  return (item) => fields.length > 0 && fields.includes(fieldOf(item));
}

/**
 * Lines that explain the word above them. They are indented, have bullets where it has none, or
 * follow it in a paragraph. The evidence is that several words have such a meaning right below them.
 */
function meaningLines(items: readonly TypedLine[]): Test {
  const top = items.slice(0, LINES_SEEN);
  const first = top.findIndex(({ text }) => holdsWord(text));
  const margin = top[first]?.indent ?? 0;
  // Numbers that are set flush right make a margin that varies.
  const isIndented: Test = ({ indent = 0, marker = '' }) =>
    indent >= margin + SUBITEM_INDENT + Number(/\d/.test(marker));
  const isMarked: Test = ({ marker }) => marker !== undefined;
  const goesOn: Test = ({ line, marker }, index) =>
    marker === undefined && index > first && items[index - 1]?.line === line - 1;
  const found = [isIndented, isMarked, goesOn].find((isInner) => {
    const outer = top.length - top.filter(isInner).length;
    const isExplained: Test = ({ text, marker }, index) => {
      const next = top[index + 1];
      if (!next || !isInner(next, index + 1) || !holdsWord(text)) return false;
      if (kindOf(next.text) === 'meaning' && hasSmallWord(` ${next.text}`)) return true;
      // Bullets of one word explain a card, or a word that has no more than one of them.
      const isCard = splitExplained(text) && (!isCapitalised(text) || text.includes('\t'));
      const hasOne = marker !== undefined && isLetters(text) && 2 * outer >= top.length;
      return next.marker !== undefined && (isCard === true || hasOne);
    };
    const explained = top.filter((item, at) => !isInner(item, at) && isExplained(item, at));
    return explained.length > Math.max(1, outer / 3);
  });
  // Failing that, only a line that hangs below an item is more of it.
  const hangs: Test = (item, at) => isIndented(item, at) && goesOn(item, at);
  return found ?? ((item, at) => items[at - 1]?.marker !== undefined && hangs(item, at));
}

/** The evidence is an underline, a last colon, a name such as "Week 1", or a field such as "Name: Ann". */
function titleLines(items: readonly TypedLine[]): Test {
  const seen = sample(items).map(({ text }) => text);
  const isGlossary = shareOf(seen, (text) => splitExplained(text) !== undefined) > 0.8;
  const hasCounts = isMostly(seen.slice(1), (text) => /^(?!week|unit).{0,200}\d\)?$/i.test(text));
  const hasCapitals = isMostly(seen.slice(1), isCapitalised);
  return ({ line, text, marker }, index) => {
    const next = items[index + 1];
    const isUnderlined = next?.line === line + 1 && UNDERLINE.test(next.text);
    if (UNDERLINE.test(text) || (isUnderlined && (index === 0 || isCapitalised(text)))) return true;
    if (marker !== undefined || /^[A-Za-z']{2,64}$/.test(text)) return false;
    // A glossary may have a section for each letter.
    if (text.endsWith(':') || (isGlossary && /^[A-Z]$/.test(text))) return true;
    // Among words and their counts, "week 12" is one more, unless its capital stands out.
    if (hasCounts && /\d\)?$/.test(text)) {
      const isName = isNumberedGroup(text) || (index === 0 && / 20\d\d$/.test(text));
      return isName && isCapitalised(text) && !hasCapitals;
    }
    if (!text.includes('\t') && isNumberedGroup(text.split(/ [-–(]|:/, 1).join())) return true;
    const isField = FORM_FIELD.test(text) && /^\w+:|^[A-Z][\w ]* [-–(]/.test(text);
    return isField && (!isGlossary || /[-–:] (?:_|week|unit)/i.test(text));
  };
}

/** Where most words have markers, a line with none is a title if it has a capital or leads up to them. */
function linesBesideAList(items: readonly TypedLine[]): Test {
  const plain = sample(items).filter(({ marker }) => marker === undefined);
  const marked = sample(items).length - plain.length;
  const words = countWhere(plain, ({ text }) => holdsWord(text.split(/[,;]/, 1).join()));
  // Among many plain words, "10-point" and "-ing" are no numbered or bulleted ones.
  if (marked === 0 || words > marked) return ({ marker }) => marker?.endsWith('-') === true;
  return ({ text, marker, indent = 0 }, index) => {
    const [above, below] = [items[index - 1], items[index + 1]];
    const isAboveItem = below?.marker !== undefined;
    // An item with a capital is the title of a list of words within it.
    if (marker !== undefined) {
      const isOuter = isAboveItem && (below.indent ?? 0) >= indent + SUBITEM_INDENT;
      return isOuter && isCapitalised(text) && holdsWord(below.text);
    }
    const leadsUp = isAboveItem && above?.marker === undefined && !isLetters(above?.text ?? '');
    return isCapitalised(text) || (leadsUp && kindOf(text) !== 'list');
  };
}
