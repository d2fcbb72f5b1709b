import { type Ink, INK, type Paint } from '../core/layout.js';
import { characters } from '../core/word.js';
import type { Size } from './screen.js';

export interface Rect {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

interface Cell {
  readonly character: string;
  readonly ink: Ink;
}

export interface BoxStyle {
  /** The left, middle and right characters of the top row, an inner row, the bottom row, and a box one row high. */
  readonly rows: readonly [string, string, string, string];
  readonly ink?: Ink;
  /** For the top and the bottom row, if they differ. */
  readonly edgeInk?: Ink;
}

const BLANK: Cell = { character: ' ', ink: INK.plain };

/**
 * A grid of characters to draw a frame on. Whatever falls outside it is cut off, and so is the last
 * column, where a terminal's erase to the end of the line would take the character too.
 */
export class Canvas {
  private readonly grid: Cell[][];

  constructor(
    private readonly size: Size,
    private readonly paint: Paint,
  ) {
    this.grid = Array.from({ length: size.rows }, () => []);
  }

  /** Returns the column after the text. */
  write(x: number, y: number, text: string, ink: Ink = INK.plain): number {
    const row = this.grid[y] ?? [];
    let column = x;
    for (const character of characters(text)) {
      if (column >= 0 && column < this.size.columns - 1) row[column] = { character, ink };
      column++;
    }
    return column;
  }

  writeCentred({ x, width }: Rect, y: number, text: string, ink?: Ink): void {
    this.write(x + Math.floor((width - characters(text).length) / 2), y, text, ink);
  }

  writeRight({ x, width }: Rect, y: number, text: string, ink?: Ink): void {
    this.write(x + width - characters(text).length, y, text, ink);
  }

  box(rect: Rect, label: string, { rows, ink, edgeInk = ink }: BoxStyle): void {
    const { x, y, width, height } = rect;
    const [top, inner, bottom, alone] = rows;
    const drawRow = (row: number, parts: string, rowInk?: Ink): void => {
      const text = parts.charAt(0) + parts.charAt(1).repeat(width - 2) + parts.charAt(2);
      this.write(x, y + row, text, rowInk);
    };
    for (let row = 0; row < height; row++) drawRow(row, height === 1 ? alone : inner, ink);
    if (height > 1) {
      drawRow(0, top, edgeInk);
      drawRow(height - 1, bottom, edgeInk);
    }
    this.writeCentred(rect, y + Math.floor(height / 2), label, ink);
  }

  toLines(): string[] {
    return this.grid.map((row) => {
      let line = '';
      let run = { text: '', ink: BLANK.ink };
      for (const { character, ink } of Array.from(row, (cell?: Cell) => cell ?? BLANK)) {
        if (ink !== run.ink) {
          line += this.paint(run.ink, run.text);
          run = { text: '', ink };
        }
        run.text += character;
      }
      return line + this.paint(run.ink, run.text);
    });
  }
}
