// Step 3: takes the words from where they were found, and says what was taken and what was not.
import { firstIndexWhere } from '../../core/arrays.js';
import { badList } from '../../core/errors.js';
import { MAX_WORD_LETTERS } from '../../core/limits.js';
import { countOf, formatNumber, listOf, quote } from '../../core/text.js';
import { isLetters, isWord, type Level } from '../../core/word.js';
import { Dictionary } from '../dictionary.js';
import { type Choice, type ChoiceOptions, widthOf } from './choose.js';
import { namesIn } from './columns.js';
import { entriesIn, isCapitalised, kindOf, termOf } from './entry.js';
import { isKnownHeading, isUnnamed, parseLevel, parseLevelTitle } from './headings.js';
import { checkCount, countCharacters, isFilled, type Row, type Table } from './table.js';

const SKIPS_SHOWN = 5;
export const WORDS_SHOWN = 5;

export interface Harvest {
  readonly dictionary: Dictionary;
  /** The first few, in the order of the file. */
  readonly firstWords: readonly string[];
  /** How the file was read, to follow "Read 3 words": `from column 1 of 3`. */
  readonly method: string;
  /** Whether the file could have been read in another way. */
  readonly hadToChoose: boolean;
  /** What was skipped, if anything was. */
  readonly notice: string | undefined;
}

interface Skip {
  readonly table: Table;
  readonly line: number;
  readonly entry: string;
}

export interface CollectorOptions extends ChoiceOptions {
  readonly level: Level;
}

export function collect(
  tables: readonly Table[],
  choices: readonly Choice[],
  options: CollectorOptions,
): Harvest {
  const collector = new Collector(options);
  const chosen = new Map(choices.map((choice) => [choice.table, choice]));
  for (const table of tables) {
    const choice = chosen.get(table);
    if (choice !== undefined) collector.take(choice);
    else if (choices.length === 0) collector.skipAsides(table);
  }
  const left = tables.filter((table) => !chosen.has(table) && table.rows.length > 0).length;
  const methods = [...new Set(choices.map(describe))];
  const method = listOf(methods.slice(0, WORDS_SHOWN), 'and') || 'as a list';
  return {
    ...collector.finish(),
    method:
      left > 0 ? `${method}, and not from ${countOf(left, 'other part')} of the file` : method,
    hadToChoose: left > 0 || choices.some(isOpenToDoubt),
  };
}

function describe(choice: Choice): string {
  const { table, wordColumns, levelColumn, names } = choice;
  const width = widthOf(choice);
  const where = table.name === undefined ? '' : ` in ${table.name}`;
  if (table.remark !== undefined) return table.remark + where;
  if (width <= 1 || table.shape === 'list') {
    return `as a list${table.levelLines?.length ? ' with level lines' : ''}${where}`;
  }
  if (wordColumns === undefined) return `from every cell${where}`;
  const numbers = listOf(
    wordColumns.slice(0, 9).map((column) => `${column + 1}`),
    'and',
  );
  const name = wordColumns.length === 1 ? (names[wordColumns[0] ?? 0] ?? '') : '';
  const levels = levelColumn === undefined ? '' : `, with levels from column ${levelColumn + 1}`;
  return `from column${wordColumns.length > 1 ? 's' : ''} ${numbers} of ${width}${isUnnamed(name) ? '' : ` (${quote(name.trim())})`}${where}${levels}`;
}

function isOpenToDoubt({
  table,
  wordColumns,
  levelColumn,
  columns,
  heading,
  body,
}: Choice): boolean {
  if (table.remark !== undefined) return true;
  if (wordColumns !== undefined) {
    return columns.some(
      (column) =>
        !wordColumns.includes(column.index) && column.index !== levelColumn && !column.isSerial,
    );
  }
  // Rows of one length could also be a word and its details.
  const isRectangle =
    body.length > 1 &&
    columns.length > 1 &&
    columns.every(({ cells }) => cells.length === columns[0]?.cells.length);
  return table.shape !== 'list' && (heading !== undefined || isRectangle);
}

class Collector {
  private readonly words: Record<Level, string[]> = { 1: [], 2: [] };
  private readonly firstWords = new Set<string>();
  private readonly firstSkips: Skip[] = [];
  private skips = 0;
  private entries = 0;

  constructor(private readonly options: CollectorOptions) {}

  take(choice: Choice): void {
    const { table, titles, heading, names, body, wordColumns, levelColumn, isNamed } = choice;
    this.skipAsides(table);
    for (const row of titles) this.skipRow(table, row);
    // A heading that we only guessed at may have been words, so the user is told.
    if (heading && !isNamed && table.lineOf === undefined && !namesIn(heading).some(isKnownHeading))
      this.skipRow(table, heading);
    const levelAt = this.levelsOfLines(table);
    const columnLevels = this.levelsOfColumns(choice);
    const serials = choice.columns.filter((column) => column.isSerial).map(({ index }) => index);
    const isOtherHeading = laterHeadingTest(choice);
    for (const row of body) {
      const { line, cells } = row;
      if (isOtherHeading(row)) {
        if (cells.join() !== names.join()) this.skipRow(table, row);
      } else if (wordColumns === undefined) {
        cells.forEach((cell, column) => {
          if (serials.includes(column) && !isLetters(cell) && kindOf(cell) !== 'word') return;
          const isLast = column > 0 && column === cells.length - 1;
          this.addCell(
            table,
            line,
            isLast ? withoutSentenceMarks(cell) : cell,
            () => levelAt(line),
            true,
          );
        });
      } else {
        for (const column of wordColumns) {
          const cell = cells[column] ?? '';
          const levelText = cells[levelColumn ?? -1] ?? '';
          const level = (): Level =>
            isFilled(levelText)
              ? this.parse(levelText, { table, line, entry: cell }, true)
              : (columnLevels[column] ?? levelAt(line));
          this.addCell(
            table,
            line,
            cell,
            level,
            isNamed === true || heading !== undefined || serials.length > 0,
          );
        }
        this.reportLostWords(choice, row);
      }
    }
  }

  skipAsides(table: Table): void {
    for (const { line, text } of table.asides ?? []) this.skip({ table, line, entry: text });
  }

  finish(): Pick<Harvest, 'dictionary' | 'firstWords' | 'notice'> {
    const { source } = this.options;
    const dictionary = Dictionary.fromLevels(this.words[1], this.words[2]);
    if (this.skips > 0 && dictionary.size === 0) {
      throw badList(`${source} holds no words of the letters a-z: ${this.describeSkips()}.`);
    }
    const notice = this.skips > 0 ? `${source}: ${this.describeSkips()}.` : undefined;
    return { dictionary, firstWords: [...this.firstWords], notice };
  }

  /** The level is asked for only beside a word, so that a footer with a total is no error. */
  private addCell(
    table: Table,
    line: number,
    cell: string,
    level: () => Level,
    mayList: boolean,
  ): void {
    const { source } = this.options;
    const isList = mayList && /[,;\t\n<]/.test(cell);
    checkCount(
      (this.entries += isList ? countCharacters(cell, ',;\t\n<') + 1 : 1),
      'cells',
      source,
    );
    for (const entry of isList ? entriesIn(cell) : [cell]) {
      const word = termOf(entry);
      if (isWord(word)) {
        this.words[level()].push(word);
        if (this.firstWords.size < WORDS_SHOWN) this.firstWords.add(word);
      } else if (/[^\s_|.–—•-]/.test(entry)) this.skip({ table, line, entry });
    }
  }

  /** A row with a level and no word, or rows that a stray quote took into another row's cell. */
  private reportLostWords({ table, wordColumns = [], levelColumn }: Choice, row: Row): void {
    const { line, cells } = row;
    if (levelColumn !== undefined && !wordColumns.some((column) => isFilled(cells[column] ?? ''))) {
      this.skipRow(table, row);
    }
    const holdsRow = (cell: string, column: number): boolean =>
      cell.includes('\n') && !wordColumns.includes(column) && /\n[^\s,;]+[,;\t]\S/.test(cell);
    const entry = cells.find(holdsRow);
    if (entry !== undefined) this.skip({ table, line, entry });
  }

  private levelsOfLines(table: Table): (line: number) => Level {
    const lines = table.levelLines ?? [];
    const levels = lines.map(({ line, level }) =>
      this.parse(level, { table, line, entry: level }, false),
    );
    return (line) =>
      levels[firstIndexWhere(lines.length, (index) => (lines[index]?.line ?? 0) > line) - 1] ??
      this.options.level;
  }

  private levelsOfColumns({ table, heading, names, wordColumns }: Choice): (Level | undefined)[] {
    return names.map((name, column) => {
      const level = wordColumns?.includes(column) ? parseLevelTitle(name)?.level : undefined;
      if (level === undefined) return undefined;
      const place = { table, line: heading?.line ?? 0, entry: name };
      return this.options.column === undefined ? this.parse(level, place, true) : parseLevel(level);
    });
  }

  private parse(text: string, place: Skip, isInColumn: boolean): Level {
    const level = text === '1' ? 1 : text === '2' ? 2 : parseLevel(text.slice(0, 99));
    if (level !== undefined) return level;
    const { source, columnOption } = this.options;
    const advice = isInColumn ? `, or give ${columnOption} to read one column without levels` : '';
    throw badList(
      `${source}, ${placeOf(place)}: there is no level ${quote(text.trim())}. Use level 1 or 2${advice}.`,
    );
  }

  private skipRow(table: Table, row: Row): void {
    const entry = namesIn(row)
      .map((name) => name.trim())
      .join(', ');
    if (entry !== '' && !(isKnownHeading(entry) && isLetters(entry.toLowerCase())))
      this.skip({ table, line: row.line, entry });
  }

  private skip(skip: Skip): void {
    this.skips++;
    // A table's asides come before its rows, but are shown in the order of the file.
    const { firstSkips } = this;
    const last = firstSkips[SKIPS_SHOWN - 1];
    if (last !== undefined && (last.table !== skip.table || last.line <= skip.line)) return;
    const later = firstSkips.findIndex(
      ({ table, line }) => table === skip.table && line > skip.line,
    );
    firstSkips.splice(later === -1 ? firstSkips.length : later, 0, skip);
    firstSkips.splice(SKIPS_SHOWN);
  }

  private describeSkips(): string {
    const what = countOf(
      this.skips,
      'entry that does not fit or is no word',
      'entries that do not fit or are no words',
    );
    const shown = this.firstSkips.map((skip) => {
      const term = termOf(skip.entry);
      const reason = isLetters(term) && !isWord(term) ? `, over ${MAX_WORD_LETTERS} letters` : '';
      return `${quote(skip.entry.trim())} (${placeOf(skip)}${reason})`;
    });
    const more =
      this.skips > SKIPS_SHOWN ? ` and ${formatNumber(this.skips - SKIPS_SHOWN)} more` : '';
    return `skipped ${what}: ${shown.join(', ')}${more}`;
  }
}

function placeOf({ table, line, entry }: Skip): string {
  return `${table.name === undefined ? '' : `${table.name}, `}line ${table.lineOf?.(entry) ?? line}`;
}

/** Tells a heading that comes again further down, new headings for a grid, and a last row of totals. */
function laterHeadingTest({
  names,
  body,
  wordColumns,
  heading,
  columns,
}: Choice): (row: Row) => boolean {
  const isLowerCase = columns.some(
    ({ cells, holdsWords }) => holdsWords && 4 * cells.filter(isCapitalised).length <= cells.length,
  );
  const last = body.at(-1);
  const hasTotals =
    last !== undefined &&
    /^(?:Totals?|TOTAL)$/.test(last.cells[0] ?? '') &&
    isLowerCase &&
    columns.length > 1;
  const hasHeadedGrid = heading !== undefined && wordColumns === undefined && isLowerCase;
  const isRepeat = ({ cells }: Row): boolean =>
    names.length > 1 && names.every((name, column) => name === (cells[column] ?? ''));
  const isAllCapitals = (row: Row): boolean =>
    isCapitalised(row.cells[0] ?? '') && namesIn(row).every(isCapitalised);
  return (row) =>
    isRepeat(row) || (hasTotals && row === last) || (hasHeadedGrid && isAllCapitals(row));
}

/** A list may be written as a sentence: "cat, dog, and zebra." */
function withoutSentenceMarks(cell: string): string {
  return cell.replace(/^ (?:and|or) (?=\S)|\.$/g, '');
}
