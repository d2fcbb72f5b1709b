// Tells the entries of a typed list from its titles, its prose and its continuation lines.
import { countWhere } from '../../../core/arrays.js';
import { isLetters } from '../../../core/word.js';
import {
  HEAD_CHARACTERS,
  holdsWord,
  isCapitalised,
  isNumbered,
  splitExplained,
  withoutMarker,
} from '../entry.js';
import { isGroupName, isNumberedGroup } from '../headings.js';
import { isMostly, type Line, sample, shareOf } from '../table.js';
import {
  areLabelsGroups,
  FORM_FIELD,
  isFirstLineTitle,
  isFormField,
  isPlainRun,
  labelOf,
} from './fields.js';
import { isDefinition, isProse, isUnfinishedProse, splitCard, tokensOf } from './sentences.js';

/** A line without its margin, and how it was set. */
export interface TypedLine extends Line {
  readonly indent?: number;
}

interface Item extends TypedLine {
  readonly marker?: 'bullet' | 'number';
  /** Whether a hyphen joins the marker to the text. */
  readonly isJoined?: boolean;
}

/** An `aside` is reported. A `continuation` belongs to the entry above it, and is not. */
type Role = 'entry' | 'aside' | 'continuation';
type Judge = (item: Item, index: number) => Role;

const UNDERLINE = /^[-=~*]{3,}$/;
/** A worksheet in columns: "1. cat   6. dog". */
const LATER_NUMBER = /\s\d{1,7}[.)]\s/;
const SUBITEM_INDENT = 2;
const PARAGRAPH_LINES_SEEN = 200;

export interface Outline {
  /** Without their bullets, numbers and labels. */
  readonly entries: readonly Line[];
  readonly asides: readonly Line[];
  readonly opensWithMarker: boolean;
}

export function outline(lines: readonly TypedLine[]): Outline {
  const items = lines.map(toItem);
  const judges = [byProse(items), byMarkers(items), byParagraphs(items)];
  const hasLabels = areLabelsGroups(sample(items));
  const [entries, asides]: [Item[], Line[]] = [[], []];
  items.forEach((item, index) => {
    let role: Role = 'entry';
    for (const judge of judges) if (role === 'entry' && judge) role = judge(item, index);
    if (role === 'aside' && !UNDERLINE.test(item.text)) asides.push(lines[index] ?? item);
    if (role !== 'entry') return;
    const { line, text } = item;
    const label = labelOf(text, hasLabels);
    if (label !== undefined) asides.push({ line, text: label });
    if (label === undefined && (item.marker !== 'number' || !LATER_NUMBER.test(text))) {
      entries.push(item);
      return;
    }
    for (const part of text.slice(label?.length).split(LATER_NUMBER)) {
      entries.push({ line, text: part.trim() });
    }
  });
  return { entries, asides, opensWithMarker: entries[0]?.marker !== undefined };
}

function toItem(item: TypedLine): Item {
  const { line, text, indent } = item;
  const rest = /^[a-z]{2}[a-z' ]*$/.test(text) || UNDERLINE.test(text) ? text : withoutMarker(text);
  if (rest === text || rest === '') return item;
  const marker = isNumbered(text) ? 'number' : 'bullet';
  return { line, text: rest, indent, marker, isJoined: /^\d*-\S/.test(text) };
}

/** Sentences, titles, and the fields at the top of a worksheet. */
function byProse(items: readonly Item[]): Judge {
  const isGlossary = shareOf(sample(items), ({ text }) => splitCard(text) !== undefined) > 0.8;
  // In a list of words and counts, "Week 12" is one of them.
  const hasCounts = isMostly(
    sample(items).slice(1),
    ({ text }) => /\d\)?$/.test(text) && !/^(?:week|unit)/i.test(text),
  );
  let wrapsAfter = -1;
  return ({ line, text, marker }, index) => {
    const next = items[index + 1];
    // A glossary may have a section for each letter.
    if (UNDERLINE.test(text) || (isGlossary && /^[A-Z]$/.test(text))) return 'aside';
    if (marker === undefined && next?.line === line + 1 && UNDERLINE.test(next.text)) {
      if (index === 0 || isCapitalised(text)) return 'aside';
    }
    const endsParagraph = next !== undefined && (next.line > line + 1 || next.marker !== undefined);
    const isWrapped =
      wrapsAfter === line - 1 &&
      marker === undefined &&
      (text.includes(' ') ? isProse(`It ${text}`) : endsParagraph);
    if (!isWrapped && !/[\s:]/.test(text)) return 'entry';
    if (isWrapped || (isProse(text) && !isDefinition(text))) {
      if (isUnfinishedProse(text)) wrapsAfter = line;
      return 'aside';
    }
    if (marker !== undefined) return 'entry';
    if (index === 0 && isFirstLineTitle(items)) return 'aside';
    if (hasCounts && /\d\)?$/.test(text)) return 'entry';
    return isNumberedGroup(text) || isFormField(text, isGlossary) ? 'aside' : 'entry';
  };
}

/** Where some lines have bullets or numbers and others have none, only one kind holds the words. */
function byMarkers(items: readonly Item[]): Judge | undefined {
  const seen = sample(items);
  const marked = seen.filter(isMarked);
  if (marked.length === 0) return undefined;
  const plain = seen.filter((item) => !isMarked(item) && opensWithWord(item.text));
  const markedWords = countWhere(marked, ({ text }) => opensWithWord(text));
  const areMeanings = 2 * markedWords < marked.length && plain.length > markedWords;
  const aboveFirst = seen[seen.findIndex(isMarked) - 1];
  if (aboveFirst && plain.includes(aboveFirst) && (areMeanings || areCards(plain))) {
    return (item) => (isMarked(item) ? 'continuation' : 'entry');
  }
  const runs = seen.filter((item) => !isMarked(item) && isPlainRun(item.text));
  const plainWords =
    countWhere(plain, ({ text }) => !isCapitalised(text) || plain.length > 2 * marked.length) +
    runs.flatMap(({ text }) => tokensOf(text)).length;
  // Among many plain words, "10-point" and "-ing" are no numbered or bulleted ones.
  if (plainWords > Math.max(markedWords, marked.length / 2)) {
    return ({ isJoined }) => (isJoined ? 'aside' : 'entry');
  }
  const first = items.findIndex(isMarked);
  const byDepth = byNesting(marked);
  return (item, index) => {
    if (isMarked(item)) return byDepth(item, index);
    if (index > first && (item.indent ?? 0) >= SUBITEM_INDENT) return 'continuation';
    if (labelOf(item.text, true) !== undefined) return 'entry';
    // A word below the list belongs to it. One above more of the list is a title.
    const next = items[index + 1];
    const isAfterthought = index > first && isLetters(item.text) && !(next && isMarked(next));
    return isAfterthought || (marked.length < plain.length && index > 0) ? 'entry' : 'aside';
  };
}

function isMarked({ marker }: Item): boolean {
  return marker !== undefined;
}

/** Above some bullets, "cat - a pet" is a card, but "Nouns - naming words" is their title. */
function areCards(plain: readonly Item[]): boolean {
  const isCard = ({ text }: Item): boolean => {
    const term = splitCard(text)?.[0];
    if (term === undefined || isGroupName(term) || FORM_FIELD.test(term)) return false;
    return text.includes('\t') || !isCapitalised(term) || (plain.length > 1 && !/s$/i.test(term));
  };
  return isMostly(plain, isCard);
}

/** The inner items of a nested list are details of a word, or else the words of a group. */
function byNesting(marked: readonly Item[]): Judge {
  const margin = Math.min(...marked.map(({ indent = 0 }) => indent));
  const outerMarker = marked[0]?.marker;
  const isInner = ({ indent = 0, marker }: Item): boolean =>
    marker === outerMarker && marker === 'number'
      ? indent > margin + SUBITEM_INDENT
      : indent >= margin + SUBITEM_INDENT;
  const inner = marked.filter(isInner);
  const outer = marked.filter((item) => !isInner(item));
  const isBareWord = ({ text }: Item): boolean => holdsWord(text) && !splitExplained(text);
  const areGroups =
    shareOf(inner, ({ text }) => opensWithWord(text)) > 0.75 &&
    (!isMostly(outer, ({ text }) => holdsWord(text)) ||
      (isMostly(inner, isBareWord) && inner.length > outer.length));
  return (item) => {
    if (isInner(item)) return areGroups ? 'entry' : 'continuation';
    return areGroups ? 'aside' : 'entry';
  };
}

/** A word with its meaning on the lines below, up to a blank line or indented. */
function byParagraphs(items: readonly Item[]): Judge | undefined {
  const top = items.slice(0, PARAGRAPH_LINES_SEEN);
  if (top.some(isMarked)) return undefined;
  const firstWord = top.findIndex(({ text }) => holdsWord(text));
  const followsBlank = (item: Item, index: number): boolean =>
    items[index - 1]?.line !== item.line - 1 || index === firstWord;
  const isAtMargin = ({ indent = 0 }: Item): boolean => indent === 0;
  for (const startsRecord of [isAtMargin, followsBlank]) {
    const starts = top.flatMap((item, index) => (startsRecord(item, index) ? [index] : []));
    const isWordAboveMeaning = (index: number): boolean => {
      const [item, next] = [items[index], items[index + 1]];
      if (!item || !next || startsRecord(next, index + 1) || !holdsWord(item.text)) return false;
      return !opensWithWord(next.text) && /\b(?:an?|the|to|of|very)\s/i.test(next.text);
    };
    if (
      starts.length > 1 &&
      countWhere(starts, isWordAboveMeaning) > Math.max(1, starts.length / 3)
    ) {
      return (item, index) => (startsRecord(item, index) ? 'entry' : 'continuation');
    }
  }
  return undefined;
}

function opensWithWord(text: string): boolean {
  const head = text.slice(0, HEAD_CHARACTERS);
  return holdsWord(head.split(/[,;|]|\s\s|\s\d/, 1)[0] ?? '') || isDefinition(head);
}
