import { itemAt } from '../../../../core/arrays.js';
import { createPaint, formatTimeLeft, INK, wrap } from '../../../../core/layout.js';
import { escapeControls, listOf, truncate } from '../../../../core/text.js';
import type { Size } from '../../../../terminal/screen.js';
import { BOARD_SIZE } from '../../board.js';
import { LINEWORD_SHORTCUTS } from '../../seat.js';
import { Canvas, drawBlock, drawOutline, middleRow, OUTLINES } from './canvas.js';
import { type Draft, draftWord, isPicked } from './controls.js';
import { BUTTONS, END_BUTTONS, layOut, type Layout, type Rect, SMALLEST_SIZE } from './layout.js';
import { drawPanel } from './panel.js';
import { type Ending, isGlowing, type Message, type Scene } from './view-state.js';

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

/** The whole screen, a string for each row. */
export function drawFrame(scene: Scene, size: Size): string[] {
  const canvas = new Canvas(size);
  const layout = layOut(size);
  if (layout === undefined) {
    drawTooSmall(canvas, size, scene);
  } else {
    drawHeader(canvas, layout, scene);
    drawTiles(canvas, layout, scene);
    drawPanel(canvas, layout, scene);
    const { draft, message, ending } = scene.view;
    if (ending === undefined) {
      drawDraft(canvas, layout.draft, draft);
      drawMessage(canvas, layout.messages, message);
    } else drawEnding(canvas, layout, ending);
    drawButtons(canvas, layout, scene);
  }
  return canvas.toLines(createPaint(scene.hasColour));
}

function drawTooSmall(canvas: Canvas, { columns }: Size, { game, view, now }: Scene): void {
  const needed = `${SMALLEST_SIZE.columns}x${SMALLEST_SIZE.rows}`;
  const time = game.limit === Infinity ? '' : ` Time ${formatTimeLeft(game.limit - now)}.`;
  const text =
    view.ending === undefined
      ? `Window too small. Make it ${needed} or larger, or type q and Enter to stop.${time}`
      : `${view.ending.headline}${view.ending.isAsking ? ' Space plays again, and q quits.' : ''}`;
  wrap(text.split(' '), columns - 1).forEach((line, row) => canvas.write(0, row, line));
}

function drawHeader(canvas: Canvas, { header, status }: Layout, { seed }: Scene): void {
  canvas.write(header.x, header.y, 'LineWord', INK.accent);
  const room = status.width - 'Seed '.length;
  canvas.write(status.x, header.y, `Seed ${truncate(escapeControls(seed), room)}`, INK.quiet);
}

function drawTiles(canvas: Canvas, layout: Layout, scene: Scene): void {
  const { game, view, hasColour } = scene;
  const letters = game.board.join('').toUpperCase();
  const glowingRow = isGlowing(scene) ? view.glow?.row : undefined;
  layout.tiles.forEach((rect, tile) => {
    const row = Math.floor(tile / BOARD_SIZE);
    const letter = letters.charAt(tile);
    if (row >= game.rows) {
      drawOutline(canvas, rect, letter, hasColour ? OUTLINES.light : OUTLINES.dotted, INK.quiet);
    } else if (isPicked(view.draft, tile)) {
      if (hasColour) drawBlock(canvas, rect, `[ ${letter} ]`, FILLS.picked);
      else drawOutline(canvas, rect, `[ ${letter} ]`, OUTLINES.double);
    } else if (hasColour) {
      drawBlock(canvas, rect, letter, row === glowingRow ? FILLS.justOpened : FILLS.open);
    } else {
      drawOutline(canvas, rect, letter, OUTLINES.heavy);
    }
    if (row === glowingRow && tile % BOARD_SIZE === BOARD_SIZE - 1) {
      canvas.write(rect.x + rect.width + 1, middleRow(rect), '◂', INK.good);
    }
  });
}

function drawDraft(canvas: Canvas, { x, y }: Rect, draft: Draft): void {
  let column = canvas.write(x, y, 'Word: ', INK.quiet);
  for (const { letter, tile } of draft.slice(-DRAFT_LETTERS_SHOWN)) {
    column = canvas.write(
      column,
      y,
      letter.toUpperCase(),
      tile === null ? `${INK.bad};4` : INK.strong,
    );
  }
  column = canvas.write(column, y, '_   ', INK.quiet);
  const command = LINEWORD_SHORTCUTS.get(draftWord(draft));
  const missing = new Set(
    draft.filter(({ tile }) => tile === null).map(({ letter }) => letter.toUpperCase()),
  );
  if (missing.size > 0) {
    column = canvas.write(column, y, `✗ no tile for ${listOf([...missing], 'or')}   `, INK.bad);
  }
  if (command !== undefined) {
    canvas.write(column, y, `(on its own, this means ${command})`, INK.quiet);
  }
}

function drawMessage(
  canvas: Canvas,
  { x, y, width, height }: Rect,
  { tone, lines }: Message,
): void {
  const { sign, ink } = MESSAGE_STYLES[tone];
  lines.slice(0, height).forEach((line, index) => {
    canvas.write(x, y + index, truncate(sign + line, width), ink);
  });
}

function drawEnding(canvas: Canvas, { draft, messages }: Layout, ending: Ending): void {
  canvas.write(draft.x, draft.y, truncate(ending.headline, draft.width), INK.strong);
  drawMessage(canvas, messages, { tone: 'info', lines: ending.lines });
}

function drawButtons(canvas: Canvas, layout: Layout, { hasColour, view }: Scene): void {
  const endButtons = view.ending?.isAsking === true ? END_BUTTONS : [];
  BUTTONS.forEach((inGame, index) => {
    const button = view.ending ? endButtons.find(({ over }) => over === inGame.name) : inGame;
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
