import stringWidth from 'string-width';
import { escapeControls, shellArgument, truncate } from './text.js';

export const LINE_WIDTH = 78;

/** Fills lines with words. A word longer than a line gets one to itself. */
export function wrap(words: readonly string[], width = LINE_WIDTH): string[] {
  const lines: string[] = [];
  let line = '';
  for (const word of words) {
    if (line !== '' && widthOf(`${line} ${word}`) > width) {
      lines.push(line);
      line = '';
    }
    line += line === '' ? word : ` ${word}`;
  }
  return line === '' ? lines : [...lines, line];
}

/** Wraps words beside a label, which stands on the first line only. */
export function labelled(label: string, words: readonly string[]): string[] {
  const indent = ' '.repeat(label.length);
  return wrap(words, LINE_WIDTH - label.length).map(
    (line, index) => (index === 0 ? label : indent) + line,
  );
}

/** Items with a comma after each but the last, to be wrapped so that none is broken. */
export function withCommas(items: readonly string[]): string[] {
  return items.map((item, place) => (place < items.length - 1 ? `${item},` : item));
}

/** An option with its value, to paste into a shell. */
export function formatOption(flag: string, value: string): string {
  return `${flag}${value.startsWith('-') ? '=' : ' '}${escapeControls(shellArgument(value))}`;
}

/** Parameters of the terminal's SGR sequence. */
export type Ink = string;

/** Mid tones of the 256-colour palette, which read on dark and light backgrounds alike. */
export const INK = {
  plain: '',
  strong: '1',
  quiet: '38;5;244',
  accent: '1;38;5;31',
  good: '1;38;5;35',
  warning: '1;38;5;172',
  bad: '1;38;5;167',
  highlight: '1;38;5;16;48;5;221',
} as const;

export type Paint = (ink: Ink, text: string) => string;

export function createPaint(hasColour: boolean): Paint {
  return (ink, text) =>
    hasColour && ink !== '' && text !== '' ? `\x1b[${ink}m${text}\x1b[0m` : text;
}

const PRINTABLE_ASCII = /^[ -~]*$/;
const WORD_COLUMN = 16;
const LONGEST_CELL = 70;

/** In a terminal's columns. Colours take none, and Chinese letters and emoji two. */
export function widthOf(text: string): number {
  return PRINTABLE_ASCII.test(text) ? text.length : stringWidth(text);
}

/** Text from a player, made safe and short enough for a table. */
export function textCell(text: string): string {
  return escapeControls(truncate(text, LONGEST_CELL));
}

/** A typed word in a list of moves. */
export function wordCell(word: string): string {
  return pad(textCell(word), WORD_COLUMN);
}

export function joinCells(cells: readonly string[]): string {
  return cells.join('  ').trimEnd();
}

/** For each column, the width of its widest cell. */
export function columnWidths(rows: readonly (readonly string[])[]): number[] {
  const widths: number[] = [];
  for (const cells of rows) {
    cells.forEach(
      (cell, column) => (widths[column] = Math.max(widths[column] ?? 0, widthOf(cell))),
    );
  }
  return widths;
}

/** Cells padded to their columns. Those named in `flushRight`, by place, are numbers. */
export function tableRow(
  cells: readonly string[],
  widths: readonly number[],
  flushRight: readonly number[] = [],
): string {
  return joinCells(
    cells.map((cell, column) => pad(cell, widths[column], flushRight.includes(column))),
  );
}

export function table(
  rows: readonly (readonly string[])[],
  flushRight?: readonly number[],
): string[] {
  const widths = columnWidths(rows);
  return rows.map((cells) => tableRow(cells, widths, flushRight));
}

function pad(text: string, width = 0, isFlushRight = false): string {
  const padding = ' '.repeat(Math.max(0, width - widthOf(text)));
  return isFlushRight ? padding + text : text + padding;
}
