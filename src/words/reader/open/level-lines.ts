// Lines such as "1" or "Level 2", which give a level to the words below them.
import { countWhere } from '../../../core/arrays.js';
import { isLetters } from '../../../core/word.js';
import { isCapitalised, withoutMarker } from '../entry.js';
import { parseLevelTitle } from '../headings.js';
import { isFilled, isMostly, type LevelLine, type Line, sample, type Table } from '../table.js';

const MOST_WORDS_ABOVE_A_LEVEL = 3;
const NUMBER_ALONE = /^"?(-?\d+(?:\.\d+)?)"?:?$/;
const WORD_THEN_NUMBER = /^.{0,80}[^\s\d][\s,;:=|("-]{1,9}\d[\d.eE+]{0,30}[)"]?(?:$|[,;\t|])/;
const NUMBER_THEN_WORD = /^"?\d+"?[,;\s]/;

export interface Levelled {
  readonly levelLines: LevelLine[];
  /** The other lines, and the words of a line such as "Level 1: cat dog". */
  readonly lines: readonly Line[];
  /** The title above the first level, and remarks such as "(easy)". */
  readonly asides: Line[];
}

export function isLevelLine(text: string): boolean {
  return /^"?[12]"?:?$/.test(text) || parseLevelTitle(text) !== undefined;
}

export function takeLevelLines(all: readonly Line[]): Levelled {
  const first = findFirstLevel(all);
  if (first === -1) return { levelLines: [], lines: all, asides: [] };
  const [levelLines, lines, asides]: [LevelLine[], Line[], Line[]] = [[], [], []];
  // Words above a first line of "2" are the easy ones, whose own line was left out.
  const startsAtTwo = parseLevelLine(all[first]?.text ?? '')?.level === '2';
  all.forEach((item, index) => {
    const { line, text } = item;
    const found = index < first ? undefined : parseLevelLine(text);
    if (found === undefined) {
      const isTitle = index < first && (isCapitalised(text) || !startsAtTwo);
      (isTitle ? asides : lines).push(item);
      return;
    }
    const { level, rest } = found;
    levelLines.push({ line, level });
    const listsWords = rest.startsWith(':') && (/[,;\t]/.test(rest) || rest === rest.toLowerCase());
    if (listsWords) lines.push({ line, text: rest.slice(1).trim() });
    else if (rest !== '') asides.push({ line, text: rest });
  });
  return { levelLines, lines, asides };
}

/** The same for a table, where a level line is a row with one cell. */
export function takeLevelRows(table: Table): Table {
  const lines = table.rows.map(({ line, cells }) => {
    const filled = cells.filter(isFilled);
    return { line, text: filled.length === 1 ? (filled[0] ?? '').trim() : '' };
  });
  // Lower down, a number alone is a row that has lost its word.
  const isNumbered = isMostly(sample(table.rows), ({ cells }) => cells.some(isNumberAlone));
  const top = lines.findIndex(({ text }) => text === '' || isNumberAlone(text));
  const isPadded = table.rows[top]?.cells.length !== 1;
  const hasNumbersAlone = /^[12]$/.test(lines[top]?.text ?? '') && !(isNumbered && isPadded);
  const levelLines = lines.flatMap(({ line, text }) => {
    const level = (hasNumbersAlone ? parseLevelLine(text) : parseLevelTitle(text))?.level;
    return level === undefined ? [] : [{ line, level }];
  });
  if (levelLines.length === 0) return table;
  const taken = new Set(levelLines.map(({ line }) => line));
  return {
    ...table,
    rows: table.rows.filter(({ line }) => !taken.has(line)),
    levelLines: [...(table.levelLines ?? []), ...levelLines],
  };
}

function isNumberAlone(text: string): boolean {
  return NUMBER_ALONE.test(text);
}

function parseLevelLine(text: string): { level: string; rest: string } | undefined {
  if (isLetters(text)) return undefined;
  const level = NUMBER_ALONE.exec(text)?.[1];
  return level === undefined ? parseLevelTitle(text) : { level, rest: '' };
}

/** The index of the first level line, or -1 if the list has none, or only a stray number. */
function findFirstLevel(lines: readonly Line[]): number {
  const isBelowTitles = (index: number): boolean =>
    index < MOST_WORDS_ABOVE_A_LEVEL &&
    lines.slice(0, index).every(({ text }) => isCapitalised(text) || /\s/.test(text));
  // A wrong level at the top counts, so that it is refused and not taken for a title.
  const first = lines.findIndex(
    ({ text }, index) => isLevelLine(text) || (/^-?\d$/.test(text) && isBelowTitles(index)),
  );
  const text = lines[first]?.text;
  if (text === undefined) return -1;
  const opensTheList = text === '1' && isBelowTitles(first);
  if (!opensTheList && hasNumberBesideEachWord(lines)) return -1;
  if (parseLevelTitle(text) !== undefined) return first;
  const above = lines.slice(0, first).map((line) => withoutMarker(line.text));
  const isMidList = text === '1' && countWhere(above, isLetters) > 1;
  const isFarDown = countWhere(above, (line) => !/\s/.test(line)) > MOST_WORDS_ABOVE_A_LEVEL;
  // A sorted list may begin with entries such as "2" and "1080".
  const isAmongNumbers = /^\d{2,}$/.test(lines[first + 1]?.text ?? '');
  return isMidList || isFarDown || isAmongNumbers ? -1 : first;
}

/** In such a list, "level 1" is the word "level" and its level, unless it is set as a title. */
function hasNumberBesideEachWord(lines: readonly Line[]): boolean {
  const texts = sample(lines).map(({ text }) => withoutMarker(text));
  const titles = texts.filter((text) => parseLevelTitle(text) !== undefined);
  const entries = texts.filter((text) => parseLevelTitle(text) === undefined);
  const hasCapitals = isMostly(entries, isCapitalised);
  const standsOut = (text: string): boolean =>
    !/^"?level/i.test(text) || (isCapitalised(text) && !hasCapitals);
  if (titles.some(standsOut)) return false;
  const isNumbered = (text: string): boolean => titles.length === 0 && NUMBER_THEN_WORD.test(text);
  return isMostly(entries, (text) => WORD_THEN_NUMBER.test(text) || isNumbered(text));
}
