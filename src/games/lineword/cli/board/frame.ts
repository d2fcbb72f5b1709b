import { itemAt } from '../../../../core/arrays.js';
import { createPaint, INK, wrap } from '../../../../core/layout.js';
import { escapeControls, truncate } from '../../../../core/text.js';
import type { Size } from '../../../../terminal/screen.js';
import { BOARD_SIZE } from '../../board.js';
import {
  type BoardMessage,
  type BoardView,
  type DraftView,
  formatTimeLeft,
} from '../../presenter/board-view.js';
import { Canvas, drawBlock, drawOutline, middleRow, OUTLINES } from './canvas.js';
import {
  type BoardLayout,
  BUTTONS,
  END_BUTTONS,
  layOut,
  type Rect,
  SMALLEST_SIZE,
} from './layout.js';
import { drawPanel } from './panel.js';

const FILLS = {
  open: { face: 31, text: 231 },
  picked: { face: 221, text: 16 },
  justOpened: { face: 29, text: 231 },
  submit: { face: 29, text: 231 },
  button: { face: 240, text: 231 },
};
const MESSAGE_STYLES = {
  info: { sign: '', ink: INK.plain },
  good: { sign: '✓ ', ink: INK.good },
  bad: { sign: '✗ ', ink: INK.bad },
};
const DRAFT_LETTERS_SHOWN = 36;

/** The end of a game, in the few lines that stand in place of the draft and the message. */
export interface Farewell {
  readonly headline: string;
  readonly lines: readonly string[];
  /** Whether keys now choose between another game and leaving. */
  readonly isAsking: boolean;
}

/** All that a frame is drawn from: the presenter's view, and what only a terminal has. */
export interface Scene {
  readonly view: BoardView;
  readonly farewell: Farewell | undefined;
  /** The first line shown of the list of answers. */
  readonly scroll: number;
  readonly hasColour: boolean;
}

/** The whole screen, a string for each row. */
export function drawFrame(scene: Scene, size: Size): string[] {
  const { view, farewell } = scene;
  const canvas = new Canvas(size);
  const layout = layOut(size);
  if (layout === undefined) {
    drawTooSmall(canvas, size, scene);
  } else {
    drawHeader(canvas, layout, view);
    drawTiles(canvas, layout, scene);
    drawPanel(canvas, layout, view, scene.scroll);
    if (farewell === undefined) {
      drawDraft(canvas, layout.draft, view.draft);
      drawMessage(canvas, layout.messages, view.message);
    } else drawFarewell(canvas, layout, farewell);
    drawButtons(canvas, layout, scene);
  }
  return canvas.toLines(createPaint(scene.hasColour));
}

function drawTooSmall(canvas: Canvas, { columns }: Size, { view, farewell }: Scene): void {
  const needed = `${SMALLEST_SIZE.columns}x${SMALLEST_SIZE.rows}`;
  const time = view.clock === null ? '' : ` Time ${formatTimeLeft(view.clock.msLeft)}.`;
  const text =
    farewell === undefined
      ? `Window too small. Make it ${needed} or larger, or type q and Enter to stop.${time}`
      : `${farewell.headline}${farewell.isAsking ? ' Space plays again, and q quits.' : ''}`;
  wrap(text.split(' '), columns - 1).forEach((line, row) => canvas.write(0, row, line));
}

function drawHeader(canvas: Canvas, { header, status }: BoardLayout, { seed }: BoardView): void {
  canvas.write(header.x, header.y, 'LineWord', INK.accent);
  const room = status.width - 'Seed '.length;
  canvas.write(status.x, header.y, `Seed ${truncate(escapeControls(seed), room)}`, INK.quiet);
}

function drawTiles(canvas: Canvas, layout: BoardLayout, { view, hasColour }: Scene): void {
  view.tiles.forEach((tile, place) => {
    const rect = itemAt(layout.tiles, place);
    const letter = tile.letter.toUpperCase();
    if (tile.state === 'locked') {
      drawOutline(canvas, rect, letter, hasColour ? OUTLINES.light : OUTLINES.dotted, INK.quiet);
    } else if (tile.state === 'picked') {
      if (hasColour) drawBlock(canvas, rect, `[ ${letter} ]`, FILLS.picked);
      else drawOutline(canvas, rect, `[ ${letter} ]`, OUTLINES.double);
    } else if (hasColour) {
      drawBlock(canvas, rect, letter, tile.isNew ? FILLS.justOpened : FILLS.open);
    } else {
      drawOutline(canvas, rect, letter, OUTLINES.heavy);
    }
    if (tile.isNew && place % BOARD_SIZE === BOARD_SIZE - 1) {
      canvas.write(rect.x + rect.width + 1, middleRow(rect), '◂', INK.good);
    }
  });
}

function drawDraft(canvas: Canvas, { x, y }: Rect, { letters, warning, command }: DraftView): void {
  let column = canvas.write(x, y, 'Word: ', INK.quiet);
  for (const { letter, hasTile } of letters.slice(-DRAFT_LETTERS_SHOWN)) {
    column = canvas.write(column, y, letter.toUpperCase(), hasTile ? INK.strong : `${INK.bad};4`);
  }
  column = canvas.write(column, y, '_   ', INK.quiet);
  if (warning !== undefined) column = canvas.write(column, y, `✗ ${warning}   `, INK.bad);
  if (command !== undefined) {
    canvas.write(column, y, `(on its own, this means ${command})`, INK.quiet);
  }
}

function drawMessage(
  canvas: Canvas,
  { x, y, width, height }: Rect,
  { tone, lines }: BoardMessage,
): void {
  const { sign, ink } = MESSAGE_STYLES[tone];
  lines.slice(0, height).forEach((line, index) => {
    canvas.write(x, y + index, truncate(sign + line, width), ink);
  });
}

function drawFarewell(canvas: Canvas, { draft, messages }: BoardLayout, farewell: Farewell): void {
  canvas.write(draft.x, draft.y, truncate(farewell.headline, draft.width), INK.strong);
  drawMessage(canvas, messages, { tone: 'info', lines: farewell.lines });
}

function drawButtons(canvas: Canvas, layout: BoardLayout, { hasColour, farewell }: Scene): void {
  const endButtons = farewell?.isAsking === true ? END_BUTTONS : [];
  BUTTONS.forEach((inGame, index) => {
    const button = farewell ? endButtons.find(({ over }) => over === inGame.name) : inGame;
    if (button === undefined) return;
    const { name, keys } = button;
    const rect = itemAt(layout.buttons, index);
    const face = { ...rect, height: rect.height - 1 };
    const isMain = name === 'Submit' || name === 'Play again';
    if (hasColour) drawBlock(canvas, face, name, isMain ? FILLS.submit : FILLS.button);
    else drawOutline(canvas, face, name, OUTLINES.light);
    canvas.writeCentred(rect, rect.y + face.height, keys, INK.quiet);
  });
}
