import { type Ink, INK, type Paint } from '../../../../core/layout.js';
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

/** Numbers of the 256-colour palette. Both are set, so a tile reads on any background. */
export interface Fill {
  readonly face: number;
  readonly text: number;
}

/** The four corners from the top left, then the horizontal and the vertical edge. */
export const OUTLINES = {
  light: '╭╮╰╯─│',
  heavy: '┏┓┗┛━┃',
  double: '╔╗╚╝═║',
  dotted: '╭╮╰╯┄┆',
} as const;

function inkOn({ face, text }: Fill): Ink {
  return `1;38;5;${text};48;5;${face}`;
}

/** Half blocks at the top and the bottom leave a gap between neighbours. */
export function drawBlock(canvas: Canvas, rect: Rect, label: string, fill: Fill): void {
  const { x, y, width, height } = rect;
  for (let row = y; row < y + height; row++) canvas.write(x, row, ' '.repeat(width), inkOn(fill));
  if (height > 1) {
    canvas.write(x, y, '▄'.repeat(width), `38;5;${fill.face}`);
    canvas.write(x, y + height - 1, '▀'.repeat(width), `38;5;${fill.face}`);
  }
  canvas.writeCentred(rect, middleRow(rect), label, inkOn(fill));
}

export function drawOutline(
  canvas: Canvas,
  rect: Rect,
  label: string,
  outline: string,
  ink?: Ink,
): void {
  const { x, y, width, height } = rect;
  const edge = (left: string, middle: string, right: string): string =>
    left + middle.repeat(width - 2) + right;
  const part = (index: number): string => outline.charAt(index);
  if (height === 1) {
    canvas.write(x, y, edge('[', ' ', ']'), ink);
  } else {
    for (let row = y; row < y + height; row++) {
      canvas.write(x, row, edge(part(5), ' ', part(5)), ink);
    }
    canvas.write(x, y, edge(part(0), part(4), part(1)), ink);
    canvas.write(x, y + height - 1, edge(part(2), part(4), part(3)), ink);
  }
  canvas.writeCentred(rect, middleRow(rect), label, ink);
}

export function middleRow({ y, height }: Rect): number {
  return y + Math.floor(height / 2);
}
