// Lines such as "1" or "Level 2", which give a level to the words below them.
import { countWhere } from '../../../core/arrays.js';
import { isLetters } from '../../../core/word.js';
import { parseLevelTitle } from '../groups.js';
import { isCapitalised, withoutMarker } from '../marks.js';
import { isMostly, sample } from '../sample.js';
import { isFilled, type LevelLine, type ListLine, type Row, type Table } from '../table.js';

const MOST_WORDS_ABOVE_A_LEVEL = 3;
const NUMBER_ALONE = /^"?(-?\d+(?:\.\d+)?)"?:?$/;
/** Such as "cat 2", "cat (2)" or "cat,2,a pet". */
const WORD_THEN_NUMBER = /^.{0,80}[^\s\d][\s,;:=|("-]{1,9}\d[\d.eE+]{0,30}[)"]?(?:$|[,;\t|])/;
const NUMBER_THEN_WORD = /^"?\d+"?[,;\s]/;

interface Levelled {
  readonly levelLines: LevelLine[];
  /** The other lines, and the words of a line such as "Level 1: cat dog". */
  readonly lines: readonly ListLine[];
  /** The title above the first level, and remarks such as "(easy)". */
  readonly asides: ListLine[];
}

export function isLevelLine(text: string): boolean {
  return /^"?[12]"?:?$/.test(text) || parseLevelTitle(text) !== undefined;
}

export function takeLevelLines(all: readonly ListLine[]): Levelled {
  const first = findFirstLevel(all);
  if (first === -1) return { levelLines: [], lines: all, asides: [] };
  const [levelLines, lines, asides]: [LevelLine[], ListLine[], ListLine[]] = [[], [], []];
  // Words above a first line of "2" are the easy ones, whose own line was left out.
  const startsAtTwo = parseLevelLine(all[first]?.text ?? '')?.level === '2';
  all.forEach((item, index) => {
    const { line, text } = item;
    const found = index < first ? undefined : parseLevelLine(text);
    if (found === undefined) {
      const isTitle = index < first && (isCapitalised(text) || (!startsAtTwo && /\s/.test(text)));
      (isTitle ? asides : lines).push(item);
      return;
    }
    const { level, rest } = found;
    levelLines.push({ line, level });
    const after = rest.replace(/^[\s:–—-]+/, '');
    const listsWords = /^[^(].*[,;\t]/.test(after) || /^:\s*\p{Ll}/u.test(rest);
    if (rest !== '') (listsWords ? lines : asides).push({ line, text: after });
  });
  return { levelLines, lines, asides };
}

/** The same for a table, where a level line is a row with one filled cell. */
export function takeLevelRows(table: Table): Table {
  const { rows, levelLines = [] } = table;
  const isLone = ({ cells }: Row): boolean => countWhere(cells, isFilled) === 1;
  const lines = rows.filter(isLone).map((row) => ({ ...row, text: row.cells.join('').trim() }));
  const isNumber = (cell: string): boolean => NUMBER_ALONE.test(cell);
  const top = rows.find((row) => !isLone(row) || row.cells.some(isNumber));
  // Where rows are numbered, a number beside empty cells is a row that has lost its word.
  const isNumbered = isMostly(sample(rows), ({ cells }) => cells.some(isNumber));
  const opensWithLevel = (isNumbered ? /^[12]$/ : /^,*[12],*$/).test(top?.cells.join() ?? '');
  const parse = opensWithLevel ? parseLevelLine : parseLevelTitle;
  const found = takeLevelLines(lines.filter(({ text }) => parse(text) !== undefined));
  if (found.levelLines.length === 0) return table;
  const taken = new Set(found.levelLines.map(({ line }) => line));
  const listed = found.lines.map(({ line, text }) => ({ line, cells: [text] }));
  const kept = rows.filter(({ line }) => !taken.has(line)).concat(listed);
  const levels = levelLines.concat(found.levelLines);
  return { ...table, rows: kept, levelLines: levels, asides: found.asides };
}

function parseLevelLine(text: string): { level: string; rest: string } | undefined {
  if (isLetters(text)) return undefined;
  const level = NUMBER_ALONE.exec(text)?.[1];
  return level === undefined ? parseLevelTitle(text) : { level, rest: '' };
}

/** The index of the first level line, or -1 if the list has none, or only stray numbers. */
function findFirstLevel(lines: readonly ListLine[]): number {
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
  const above = countWhere(lines.slice(0, first), (line) => !/\s/.test(withoutMarker(line.text)));
  const isMidList = !opensTheList && above > (text === '1' ? 1 : MOST_WORDS_ABOVE_A_LEVEL);
  // A sorted list may begin with entries such as "2" and "1080".
  const isAmongNumbers = /^\d{2,}$/.test(lines[first + 1]?.text ?? '');
  return isMidList || isAmongNumbers || hasPageNumbers(lines) ? -1 : first;
}

/** The evidence is a 3, which is no level, below an item whose numbering goes on after it. */
function hasPageNumbers(lines: readonly ListLine[]): boolean {
  const third = lines.findIndex(({ text }) => text === '3');
  const numberAt = (index: number): number => Number.parseInt(lines[index]?.text ?? '');
  return third !== -1 && numberAt(third + 1) === numberAt(third - 1) + 1;
}

/** In such a list, "level 1" is the word "level" and its level, unless it is set as a title. */
function hasNumberBesideEachWord(lines: readonly ListLine[]): boolean {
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
