// What every kind of file is opened into.
import type { Level } from '../../core/word.js';

export interface ListLine {
  /** The file's own number for it. */
  readonly line: number;
  readonly text: string;
}

export interface Row {
  readonly line: number;
  readonly cells: readonly string[];
}

/** A line that gives its level to the words from there on. The level is as it was written. */
export interface LevelLine {
  readonly line: number;
  readonly level: string;
}

/** No text is dropped on the way here: what is not in `rows` is in `asides` or in `details`. */
export interface Table {
  /** None of them is blank. */
  readonly rows: readonly Row[];
  /**
   * What the file tells of a heading row, if it may have one. Keys are `certain` to be one, bold
   * type or a rule has `marked` one, and one is `likely` in a sheet and `possible` in typed text.
   */
  readonly heading?: 'certain' | 'marked' | 'likely' | 'possible';
  /** Every cell is an entry of a `list` or a word from `spaced` rows, or each row is one of some `cards`. */
  readonly shape?: 'list' | 'spaced' | 'cards';
  readonly levelLines?: readonly LevelLine[];
  /** Titles and prose. They are named as skipped. */
  readonly asides?: readonly ListLine[];
  /** Meanings, settings and the like. Nobody expects them to be taken, so they are not named. */
  readonly details?: readonly string[];
  /** How the rows were got, where the user would not expect it. */
  readonly remark?: string;
  /** Such as `sheet "Spring"`, where line numbers alone would not tell the place. */
  readonly name?: string;
  /** For a parser that keeps no positions: finds the line of an entry that is to be reported. */
  readonly lineOf?: (entry: string) => number;
}

/** Text with tables in it. */
export interface Document {
  readonly lines: readonly ListLine[];
  readonly tables: readonly Table[];
  /** Code, footers and the like. */
  readonly details: readonly string[];
}

export interface ReadOptions {
  /** Names the list in messages. Its ending may tell what kind of file it is. */
  readonly source: string;
  /** For words that carry none. */
  readonly level: Level;
  /** The name or the number of the column that holds the words. */
  readonly column?: string;
  /** Whether to take every word that stands alone, and to ignore levels and `column`. */
  readonly all?: boolean;
  /** Tells this user how to give one of those two options, as in "add --all". */
  readonly advise: (option: 'all' | 'column') => string;
}

/** The lines that hold more than spaces and empty cells. The others cost no memory. */
export function linesOf(text: string): ListLine[] {
  const content = /[^\s,;]/g;
  const lines: ListLine[] = [];
  let [line, start] = [1, 0];
  while (content.test(text)) {
    for (let at = start; at < content.lastIndex; at++) {
      if (text[at] !== '\n') continue;
      line++;
      start = at + 1;
    }
    const lineEnd = text.indexOf('\n', content.lastIndex);
    const end = lineEnd === -1 ? text.length : lineEnd;
    lines.push({ line, text: text.slice(start, end) });
    content.lastIndex = start = end;
  }
  return lines;
}

export function isFilled(cell: string): boolean {
  return cell.trim() !== '';
}
