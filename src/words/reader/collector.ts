// Takes the words, with their levels, from the places that were chosen.
import { firstIndexWhere } from '../../core/arrays.js';
import { badList } from '../../core/errors.js';
import { quote } from '../../core/text.js';
import { isWord, type Level } from '../../core/word.js';
import { Dictionary } from '../dictionary.js';
import { describeSpot, type Method, methodOf, MOST_SHOWN, Skips, type Spot } from './account.js';
import type { Choice, ChoiceOptions } from './choose.js';
import { namesIn } from './columns.js';
import { entriesIn, holdsWord, termOf } from './entry.js';
import { isKnownHeading, parseLevel, parseLevelTitle } from './headings.js';
import { furnitureTest } from './layout.js';
import { checkCount, countCharacters, isFilled, type Row, type Table } from './table.js';

/** A rule or a blank to write in is not worth reporting. */
const SAYS_SOMETHING = /[^\s_|.–—•-]/;
/** A list may be written as a sentence: "cat, dog, and zebra." */
const SENTENCE_MARKS = /^ (?:and|or) (?=\S)|\.$/g;

export interface Harvest extends Method {
  readonly dictionary: Dictionary;
  /** The first few, in the order of the file. */
  readonly firstWords: readonly string[];
  /** What was skipped, if anything was. */
  readonly notice: string | undefined;
}

export interface CollectorOptions extends ChoiceOptions {
  /** For words that carry none. */
  readonly level: Level;
}

export function collect(
  tables: readonly Table[],
  choices: readonly Choice[],
  options: CollectorOptions,
): Harvest {
  const collector = new Collector(options);
  for (const choice of choices) collector.take(choice);
  const harvest = { ...collector.finish(), ...methodOf(tables, choices) };
  if (
    harvest.dictionary.size === 0 &&
    harvest.hadToChoose &&
    choices.some(({ body }) => body.length > 0)
  ) {
    throw badList(
      `${options.source} gives no words ${harvest.method}. ${options.askForColumn} to read another.`,
    );
  }
  return harvest;
}

class Collector {
  private readonly words: Record<Level, string[]> = { 1: [], 2: [] };
  private readonly firstWords = new Set<string>();
  private readonly skips = new Skips();
  private entries = 0;

  constructor(private readonly options: CollectorOptions) {}

  take(choice: Choice): void {
    const { table, titles, heading, names, body, columns, wordColumns, isNamed } = choice;
    for (const { line, text } of table.asides ?? []) this.skips.add({ table, line, entry: text });
    // A heading that we only guessed at may have been words, so the user is told of it.
    const isGuess = heading !== undefined && !isNamed && table.lineOf === undefined;
    for (const row of isGuess ? [...titles, heading] : titles) {
      const cells = namesIn(row);
      const isKnown =
        row === heading
          ? cells.some(isKnownHeading)
          : cells.every((cell) => holdsWord(cell) && isKnownHeading(cell));
      if (!isKnown) this.skipRow(table, row);
    }
    const isFurniture = furnitureTest(choice, columns, wordColumns === undefined);
    const takeRow = wordColumns ? this.columnTaker(choice, wordColumns) : this.cellTaker(choice);
    for (const row of body) {
      if (!isFurniture(row)) takeRow(row);
      else if (row.cells[0] !== names[0]) this.skipRow(table, row);
    }
  }

  finish(): Omit<Harvest, keyof Method> {
    const {
      options: { source },
      skips,
    } = this;
    const dictionary = Dictionary.fromLevels(this.words[1], this.words[2]);
    if (skips.count > 0 && dictionary.size === 0) {
      throw badList(`${source} holds no words of the letters a-z: ${skips.describe()}.`);
    }
    const notice = skips.count > 0 ? `${source}: ${skips.describe()}.` : undefined;
    return { dictionary, firstWords: [...this.firstWords], notice };
  }

  private cellTaker({ table, columns }: Choice): (row: Row) => void {
    const levelAt = this.levelsOfLines(table);
    const serials = new Set(columns.filter(({ isSerial }) => isSerial).map(({ index }) => index));
    return ({ line, cells }) => {
      const level = (): Level => levelAt(line);
      cells.forEach((cell, column) => {
        if (serials.has(column) && !holdsWord(cell)) return;
        const isLast = column > 0 && column === cells.length - 1;
        const entry = isLast ? cell.replace(SENTENCE_MARKS, '') : cell;
        this.addList({ table, line, entry }, level);
      });
    };
  }

  private columnTaker(choice: Choice, wordColumns: readonly number[]): (row: Row) => void {
    const { table, heading, columns, levelColumn, isNamed } = choice;
    const levelAt = this.levelsOfLines(table);
    const columnLevels = this.levelsOfColumns(choice);
    // Beside or below a label, "cat, dog" is two words. Alone it could be a word and its meaning.
    const mayList =
      isNamed === true || heading !== undefined || columns.some(({ isSerial }) => isSerial);
    return (row) => {
      const { line, cells } = row;
      const levelText = levelColumn === undefined ? '' : (cells[levelColumn] ?? '');
      const hasLevel = isFilled(levelText);
      for (const column of wordColumns) {
        const spot = { table, line, entry: cells[column] ?? '' };
        const level = (): Level =>
          hasLevel ? this.levelIn(levelText, spot, true) : (columnLevels[column] ?? levelAt(line));
        if (mayList) this.addList(spot, level);
        else this.add(spot, level);
        if (hasLevel && !isFilled(spot.entry)) this.skipRow(table, row);
      }
      const swallowed = cells.find(
        (cell, column) => holdsRows(cell) && !wordColumns.includes(column),
      );
      if (swallowed !== undefined) this.skips.add({ table, line, entry: swallowed });
    };
  }

  private addList(spot: Spot, level: () => Level): void {
    const isList = /[,;\t\n<]/.test(spot.entry);
    this.entries += isList ? countCharacters(spot.entry, ',;\t\n<') : 0;
    checkCount(++this.entries, 'cells', this.options.source);
    if (!isList) this.add(spot, level);
    else for (const entry of entriesIn(spot.entry)) this.add({ ...spot, entry }, level);
  }

  /** The level is asked for only beside a word, so that a row of notes is no error. */
  private add(spot: Spot, level: () => Level): void {
    const word = termOf(spot.entry);
    if (isWord(word)) {
      this.words[level()].push(word);
      if (this.firstWords.size < MOST_SHOWN) this.firstWords.add(word);
    } else if (SAYS_SOMETHING.test(spot.entry)) this.skips.add(spot);
  }

  private skipRow(table: Table, row: Row): void {
    const entry = namesIn(row)
      .map((name) => name.trim())
      .join(', ');
    this.skips.add({ table, line: row.line, entry });
  }

  private levelsOfLines(table: Table): (line: number) => Level {
    const lines = table.levelLines ?? [];
    const levels = lines.map(({ line, level }) =>
      this.levelIn(level, { table, line, entry: level }, false),
    );
    return (line) => {
      const next = firstIndexWhere(lines.length, (index) => (lines[index]?.line ?? 0) > line);
      return (next > 0 ? levels[next - 1] : undefined) ?? this.options.level;
    };
  }

  /** A column that was asked for is read even under a heading such as "Level 3". */
  private levelsOfColumns({ table, heading, names, wordColumns }: Choice): (Level | undefined)[] {
    return names.map((name, column) => {
      const level = wordColumns?.includes(column) ? parseLevelTitle(name)?.level : undefined;
      if (level === undefined) return undefined;
      if (this.options.column !== undefined) return parseLevel(level);
      return this.levelIn(level, { table, line: heading?.line ?? 0, entry: name }, true);
    });
  }

  private levelIn(text: string, spot: Spot, isInColumn: boolean): Level {
    const level = parseLevel(text);
    if (level !== undefined) return level;
    const { source, askForColumn } = this.options;
    const advice = isInColumn ? ` ${askForColumn} to read one column without levels.` : '';
    throw badList(
      `${source}, ${describeSpot(spot)}: there is no level ${quote(text.trim())}. Use level 1 or 2.${advice}`,
    );
  }
}

/** A stray quote that is closed further down takes the rows between into its cell. */
function holdsRows(cell: string): boolean {
  return cell.includes('\n') && /\n[^\s,;]+[,;\t]\S/.test(cell);
}
