import { type Ink, INK, type Paint } from '../../../../core/style.js';
import { characters } from '../../../../core/word.js';
import type { Size } from '../../../../terminal/screen.js';
import type { Rect } from './layout.js';

interface Cell {
  readonly character: string;
  readonly ink: Ink;
}

const BLANK: Cell = { character: ' ', ink: INK.plain };

/**
 * A grid of characters to draw a frame on. Whatever falls outside it is cut off, and so is the last
 * column, where a terminal's erase to the end of the line would take the character too.
 */
export class Canvas {
  private readonly grid: Cell[][];

  constructor(private readonly size: Size) {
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

  toLines(paint: Paint): string[] {
    return this.grid.map((row) => {
      let line = '';
      let run = { text: '', ink: BLANK.ink };
      for (const { character, ink } of Array.from(row, (cell?: Cell) => cell ?? BLANK)) {
        if (ink !== run.ink) {
          line += paint(run.ink, run.text);
          run = { text: '', ink };
        }
        run.text += character;
      }
      return line + paint(run.ink, run.text);
    });
  }
}
