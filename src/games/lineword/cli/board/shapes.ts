import type { Ink } from '../../../../core/style.js';
import type { Canvas } from './canvas.js';
import type { Rect } from './layout.js';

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
