// Step 3: takes the words from the places that were chosen. It looks at all other text too, and
// the words that stand alone there, less those that were taken, are the ones left out.
import { firstIndexWhere, sumOf } from '../../core/arrays.js';
import { badList } from '../../core/errors.js';
import { MAX_WORD_LETTERS } from '../../core/limits.js';
import { quote } from '../../core/text.js';
import { isLetters, type Level } from '../../core/word.js';
import { Dictionary } from '../dictionary.js';
import { describeSpot, MOST_WORDS_SHOWN, Skips, type Spot } from './account.js';
import type { Choice } from './choose.js';
import type { Column } from './columns.js';
import { entriesIn, isNumber, termOf, wordsIn } from './entry.js';
import { isNumberedGroup, parseLevel, parseLevelTitle } from './groups.js';
import { isUnnamed } from './headings.js';
import { checkCount, countCharacters } from './limits.js';
import { HEAD_CHARACTERS, isCapitalised } from './marks.js';
import { spacesPartWords, wordsStandingAlone } from './stand-alone.js';
import { isFilled, type ReadOptions, type Row, type Table } from './table.js';

const PLAIN_WORD = new RegExp(`^ ?[A-Za-z]{1,${MAX_WORD_LETTERS}}$`);
/** A rule or a blank to write in is not worth reporting. */
const SAYS_SOMETHING = /[^\s_|.–—•-]/;
/** A list may be written as a sentence: "Cat, dog, and zebra." */
const SENTENCE_MARKS = /^ (?:and|or) (?=\S)|\.$/g;

export interface Harvest {
  readonly dictionary: Dictionary;
  /** The first few, in the order of the file. */
  readonly firstWords: readonly string[];
  /** The words that stand alone in the file and were not taken, in the order in which they were met. */
  readonly leftOut: readonly string[];
  /** The entries that gave no word, if there were any. */
  readonly skipped: string | undefined;
}

export class Collector {
  private readonly words: Record<Level, string[]> = { 1: [], 2: [] };
  private readonly firstWords = new Set<string>();
  private readonly others = new Set<string>();
  private readonly skips = new Skips();
  private pieces = 0;
  private doSpacesPart = false;

  constructor(private readonly options: ReadOptions) {}

  read(choice: Choice): void {
    const { table, titles, verdict, names, body, wordColumns, levelColumn } = choice;
    this.doSpacesPart = spacesPartWords(table);
    for (const { line, text } of table.asides ?? []) this.skip({ table, line, entry: text });
    for (const row of titles) this.skipRow(table, row);
    if (verdict === 'doubted') for (const name of names) this.measure(name);
    const levelAt = this.levelFinder(choice);
    const totals = findTotals(choice);
    const mayBeSentence = wordColumns === undefined && table.shape !== 'spaced';
    for (const row of body) {
      const { line, cells } = row;
      // A long table may repeat its heading.
      if (names.length > 1 && cells[0] === names[0] && cells.join() === names.join()) continue;
      const hasLevel = levelColumn !== undefined && isFilled(cells[levelColumn] ?? '');
      for (let column = 0; column < cells.length; column++) {
        const cell = cells[column] ?? '';
        const isLast = mayBeSentence && column > 0 && column === cells.length - 1;
        const entry = isLast ? cell.replace(SENTENCE_MARKS, '') : cell;
        if (row === totals || wordColumns?.includes(column) === false) this.measure(cell);
        else if (PLAIN_WORD.test(entry)) this.add(termOf(entry), levelAt(row, column));
        else if (hasLevel && !isFilled(cell)) this.skipRow(table, row);
        else this.take({ table, line, entry }, () => levelAt(row, column), cells.length > 1);
      }
    }
    this.doSpacesPart = false;
    for (const text of table.details ?? []) this.measure(text);
  }

  finish(): Harvest {
    const { words, firstWords, others, skips } = this;
    const dictionary = Dictionary.fromLevels(words[1], words[2]);
    if (others.size > 0) for (const word of words[1].concat(words[2])) others.delete(word);
    const leftOut = [...others];
    return { dictionary, firstWords: [...firstWords], leftOut, skipped: skips.describe() };
  }

  /** The level is asked for only beside a word, so that a row of notes is no error. */
  private take(spot: Spot, level: () => Level, hasNeighbours: boolean): void {
    // A cell may hold more words than it gives.
    this.measure(spot.entry);
    // The numbers and labels of a grid's rows are not worth reporting.
    const isLabel = (entry: string): boolean => isNumber(entry.trim()) || isNumberedGroup(entry);
    for (const entry of entriesIn(spot.entry)) {
      const words = wordsIn(entry);
      for (const word of words) this.add(word, level());
      if (words.length === 0 && !(hasNeighbours && isLabel(entry))) this.skip({ ...spot, entry });
    }
  }

  private add(word: string, level: Level): void {
    this.words[level].push(word);
    if (this.firstWords.size < MOST_WORDS_SHOWN) this.firstWords.add(word);
  }

  /** Notes the words that stand alone in a text, or takes them if all are wanted. */
  private measure(text: string): string[] {
    const { source, all, level } = this.options;
    if (text.length > HEAD_CHARACTERS) this.pieces += countCharacters(text, ',;|\t\n<');
    checkCount(this.pieces, 'cells', source);
    const words = wordsStandingAlone(text, this.doSpacesPart);
    for (const word of words) {
      if (all) this.add(word, level);
      else this.others.add(word);
    }
    return words;
  }

  /** An entry is named, unless it is a word that is counted as left out, or `all` takes from it. */
  private skip(spot: Spot): void {
    const { entry } = spot;
    const isCounted =
      this.measure(entry).length > 0 && (this.options.all || isLetters(termOf(entry)));
    if (!isCounted && SAYS_SOMETHING.test(entry)) this.skips.add(spot);
  }

  private skipRow(table: Table, { line, cells }: Row): void {
    const names = cells.filter((cell) => !isUnnamed(cell)).map((cell) => cell.trim());
    this.skip({ table, line, entry: names.join(', ') });
  }

  /** A word's level is in its row, or else in its column's heading, or else on a line above. */
  private levelFinder(choice: Choice): (row: Row, column: number) => Level {
    const { table, heading, names, wordColumns, levelColumn = -1 } = choice;
    const { source, all, column: asked, level: usual, advise } = this.options;
    if (all) return () => usual;
    const levelIn = (text: string, line: number, entry = text): Level => {
      const level = parseLevel(text);
      if (level !== undefined) return level;
      const oneColumn =
        wordColumns && !table.levelLines?.length ? `, or ${advise('column')} for one column` : '';
      const remedy = `Use level 1 or 2, or ${advise('all')} to ignore levels${oneColumn}.`;
      const place = `${source}, ${describeSpot({ table, line, entry })}`;
      throw badList(`${place}: there is no level ${quote(text.trim())}. ${remedy}`);
    };
    const lines = table.levelLines ?? [];
    const lineLevels = lines.map(({ line, level }) => levelIn(level, line));
    const columnLevels = names.map((name, column) => {
      const level = wordColumns?.includes(column) ? parseLevelTitle(name)?.level : undefined;
      if (level === undefined) return undefined;
      // A column that was asked for is read even under a heading such as "Level 3".
      return asked === undefined ? levelIn(level, heading?.line ?? 0, name) : parseLevel(level);
    });
    return ({ line, cells }, column) => {
      const own = levelColumn === -1 ? '' : (cells[levelColumn] ?? '');
      if (isFilled(own)) return levelIn(own, line, cells[column]);
      const next = firstIndexWhere(lines.length, (index) => (lines[index]?.line ?? 0) > line);
      return columnLevels[column] ?? (next > 0 ? lineLevels[next - 1] : undefined) ?? usual;
    };
  }
}

/** "total" is a word too, unless its capital stands out or its number is the sum of those above. */
function findTotals({ body, columns }: Choice): Row | undefined {
  const { cells = [] } = body.at(-1) ?? {};
  if (columns.length < 2 || !/^totals?$/i.test(cells[0] ?? '')) return undefined;
  const isSum = ({ index }: Column): boolean =>
    body.length > 2 && sumOf(body, (row) => Number(row.cells[index])) === 2 * Number(cells[index]);
  const standsOut = isCapitalised(cells.join()) && columns.some((column) => column.holdsSmallWords);
  return standsOut || columns.some(isSum) ? body.at(-1) : undefined;
}
