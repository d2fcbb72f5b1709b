import { itemAt } from '../../../core/arrays.js';
import { createPaint, type Ink, INK, wrap } from '../../../core/layout.js';
import { countOf, escapeControls, formatNumber, truncate } from '../../../core/text.js';
import { type BoxStyle, Canvas, type Rect } from '../../../terminal/canvas.js';
import type { Size } from '../../../terminal/screen.js';
import { BOARD_SIZE, TILE_COUNT } from '../rules/board.js';
import { type BoardView, formatTimeLeft } from '../view/board.js';
import { wordsByPoints } from '../view/wording.js';

// Lays the full-screen board out for a terminal's size, and draws it.

export const BUTTONS = [
  { kind: 'submit', name: 'Submit', keys: 'Enter' },
  { kind: 'clear', name: 'Clear', keys: 'Esc' },
  { kind: 'reset', name: 'Reset', keys: 'r Enter' },
  { kind: 'cheat', name: 'Cheat', keys: 'c Enter' },
  { kind: 'quit', name: 'Quit', keys: 'q Enter' },
] as const;

/** After a game, each stands where the button of its kind stood, so a late click on Submit does nothing. */
const END_BUTTONS = [
  { kind: 'reset', name: 'Play again', keys: 'Space' },
  { kind: 'quit', name: 'Quit', keys: 'q' },
] as const;

/** Where each part of the board stands on the screen. */
export interface BoardLayout {
  readonly header: Rect;
  readonly tiles: readonly Rect[];
  readonly status: Rect;
  readonly found: Rect;
  /** Takes the lower part of `found` while it is open. Its first line is its heading. */
  readonly cheat: Rect;
  readonly scrollUp: Rect;
  readonly scrollDown: Rect;
  readonly draft: Rect;
  readonly messages: Rect;
  /** In the order of BUTTONS. The last line of each names its keys. */
  readonly buttons: readonly Rect[];
}

/** Largest first. Odd sizes let a letter stand in the very middle. */
const SCALES = [
  { tileWidth: 15, tileHeight: 7, panelWidth: 50, buttonHeight: 4 },
  { tileWidth: 11, tileHeight: 5, panelWidth: 36, buttonHeight: 4 },
  { tileWidth: 7, tileHeight: 3, panelWidth: 34, buttonHeight: 2 },
] as const;
type Scale = (typeof SCALES)[number];

const GUTTER = 3;
/** A word has three faults at most: the others rule each other out. */
const MESSAGE_LINES = 3;
const STATUS_LINES = 4;
const FOUND_LINES_ABOVE_CHEAT = 3;
const ARROW_WIDTH = 3;

function sizeAt({ tileWidth, tileHeight, panelWidth, buttonHeight }: Scale): Size {
  const headerAndDraft = 2;
  return {
    columns: BOARD_SIZE * (tileWidth + 1) - 1 + GUTTER + panelWidth,
    rows: BOARD_SIZE * tileHeight + headerAndDraft + MESSAGE_LINES + buttonHeight,
  };
}

const TIGHTEST = sizeAt(SCALES[2]);
/** The last column of the window is never drawn on. */
const SMALLEST_SIZE: Size = { columns: TIGHTEST.columns + 1, rows: TIGHTEST.rows };

/** Undefined if the window is too small. */
export function layOut(window: Size): BoardLayout | undefined {
  const scale = SCALES.find((candidate) => {
    const { columns, rows } = sizeAt(candidate);
    return columns < window.columns && rows <= window.rows;
  });
  if (scale === undefined) return undefined;
  const { tileWidth, tileHeight, panelWidth, buttonHeight } = scale;
  const { columns: width, rows } = sizeAt(scale);
  // Spare lines go first under the tiles, then under the header, then round the whole.
  const underTiles = window.rows > rows ? 1 : 0;
  const underHeader = window.rows > rows + 1 ? 1 : 0;
  const x = Math.floor((window.columns - width) / 2);
  const y = Math.floor((window.rows - rows - underTiles - underHeader) / 2);
  const top = y + 1 + underHeader;
  const bottom = top + BOARD_SIZE * tileHeight;
  const draftY = bottom + underTiles;
  const panelFrom = (from: number, to = bottom): Rect => ({
    x: x + width - panelWidth,
    y: from,
    width: panelWidth,
    height: to - from,
  });
  const cheat = panelFrom(top + STATUS_LINES + FOUND_LINES_ABOVE_CHEAT);
  const arrow = { y: cheat.y, width: ARROW_WIDTH, height: 1 };
  const buttonStep = Math.floor((width + 1) / BUTTONS.length);
  const buttonsX = x + Math.floor((width + 1 - buttonStep * BUTTONS.length) / 2);
  return {
    header: { x, y, width, height: 1 },
    tiles: Array.from({ length: TILE_COUNT }, (_, tile) => ({
      x: x + (tile % BOARD_SIZE) * (tileWidth + 1),
      y: top + Math.floor(tile / BOARD_SIZE) * tileHeight,
      width: tileWidth,
      height: tileHeight,
    })),
    status: panelFrom(top, top + STATUS_LINES),
    found: panelFrom(top + STATUS_LINES),
    cheat,
    scrollUp: { ...arrow, x: x + width - 2 * ARROW_WIDTH - 1 },
    scrollDown: { ...arrow, x: x + width - ARROW_WIDTH },
    draft: { x, y: draftY, width, height: 1 },
    messages: { x, y: draftY + 1, width, height: MESSAGE_LINES },
    buttons: BUTTONS.map((_, index) => ({
      x: buttonsX + index * buttonStep,
      y: draftY + 1 + MESSAGE_LINES,
      width: buttonStep - 1,
      height: buttonHeight,
    })),
  };
}

const LIGHT: BoxStyle = { rows: ['╭─╮', '│ │', '╰─╯', '[ ]'] };
const HEAVY: BoxStyle = { rows: ['┏━┓', '┃ ┃', '┗━┛', '[ ]'] };
/** Without colour, a tile shows its state by its outline. */
const BOXES = {
  locked: {
    colour: { ...LIGHT, ink: INK.quiet },
    plain: { rows: ['╭┄╮', '┆ ┆', '╰┄╯', '[ ]'] },
  },
  open: { colour: block(31, 231), plain: HEAVY },
  new: { colour: block(29, 231), plain: HEAVY },
  picked: { colour: block(221, 16), plain: { rows: ['╔═╗', '║ ║', '╚═╝', '[ ]'] } },
  button: { colour: block(240, 231), plain: LIGHT },
  mainButton: { colour: block(29, 231), plain: LIGHT },
} as const;
const MESSAGE_STYLES = {
  info: { sign: '', ink: INK.plain },
  good: { sign: '✓ ', ink: INK.good },
  bad: { sign: '✗ ', ink: INK.bad },
};
const DRAFT_LETTERS_SHOWN = 36;

/** The end of a game, in the few lines that stand in place of the draft and the message. */
export interface EndLines {
  readonly headline: string;
  readonly lines: readonly string[];
  /** Whether keys now choose between another game and leaving. */
  readonly isAsking: boolean;
}

/** All that a frame is drawn from: the presenter's view, and what only a terminal has. */
interface Scene {
  readonly view: BoardView;
  readonly end: EndLines | undefined;
  /** The first line shown of the list of answers. */
  readonly scroll: number;
  readonly hasColour: boolean;
}

/** The whole screen, a string for each row. */
export function drawFrame(scene: Scene, size: Size): string[] {
  const { view, end } = scene;
  const canvas = new Canvas(size);
  const layout = layOut(size);
  if (layout === undefined) {
    drawTooSmall(canvas, size, scene);
  } else {
    const { header, status, draft, messages } = layout;
    const seed = truncate(escapeControls(view.seed), status.width - 'Seed '.length);
    canvas.write(header.x, header.y, 'LineWord', INK.accent);
    canvas.write(status.x, header.y, `Seed ${seed}`, INK.quiet);
    drawTiles(canvas, layout, scene);
    drawStatus(canvas, status, view);
    drawFound(canvas, layout, view);
    if (view.answers) drawAnswers(canvas, layout, view.answers, scene.scroll);
    if (end) canvas.write(draft.x, draft.y, truncate(end.headline, draft.width), INK.strong);
    else drawDraft(canvas, draft, view);
    drawMessage(canvas, messages, end ? { tone: 'info', lines: end.lines } : view.message);
    drawButtons(canvas, layout, scene);
  }
  return canvas.toLines(createPaint(scene.hasColour));
}

function drawTooSmall(canvas: Canvas, { columns }: Size, { view, end }: Scene): void {
  const needed = `${SMALLEST_SIZE.columns}x${SMALLEST_SIZE.rows}`;
  const time = view.clock === null ? '' : ` Time ${formatTimeLeft(view.clock.msLeft)}.`;
  const text =
    end === undefined
      ? `Window too small. Make it ${needed} or larger, or type q and Enter to stop.${time}`
      : `${end.headline}${end.isAsking ? ' Space plays again, and q quits.' : ''}`;
  wrap(text.split(' '), columns - 1).forEach((line, row) => canvas.write(0, row, line));
}

function drawTiles(canvas: Canvas, layout: BoardLayout, { view, hasColour }: Scene): void {
  view.tiles.forEach(({ letter, state, isNew }, place) => {
    const rect = itemAt(layout.tiles, place);
    const label = (state === 'picked' ? `[ ${letter} ]` : letter).toUpperCase();
    const { colour, plain } = BOXES[state === 'open' && isNew ? 'new' : state];
    canvas.box(rect, label, hasColour ? colour : plain);
    if (isNew && place % BOARD_SIZE === BOARD_SIZE - 1) {
      canvas.write(rect.x + rect.width + 1, rect.y + Math.floor(rect.height / 2), '◂', INK.good);
    }
  });
}

function drawStatus(canvas: Canvas, rect: Rect, view: BoardView): void {
  const { score, isGlowing, clock, shortWords } = view;
  const { x, y, width } = rect;
  canvas.write(x, y, `Score ${score}`, isGlowing ? INK.good : INK.strong);
  canvas.write(x, y + 1, '─'.repeat(width), INK.quiet);
  if (shortWords) canvas.write(x, y + 2, shortWords.text, shortWords.isOpen ? INK.good : INK.quiet);
  if (clock === null) {
    canvas.writeRight(rect, y, 'Untimed', INK.quiet);
    return;
  }
  const { msLeft, msInAll, isHurried } = clock;
  canvas.writeRight(rect, y, `Time ${formatTimeLeft(msLeft)}`, isHurried ? INK.bad : INK.strong);
  const fuse = '━'.repeat(Math.ceil((width * msLeft) / msInAll));
  canvas.write(x, y + 1, fuse, isHurried ? INK.bad : INK.accent);
}

function drawFound(canvas: Canvas, layout: BoardLayout, { found, answers }: BoardView): void {
  const { x, y, width } = layout.found;
  const height = answers ? layout.cheat.y - y : layout.found.height;
  canvas.write(x, y, `Found: ${countOf(found.length, 'word')}`, INK.strong);
  const lines = wrap(found, width);
  const shown = lines.slice(0, height - 1);
  shown.forEach((line, index) => {
    const isCut = index === shown.length - 1 && shown.length < lines.length;
    canvas.write(x, y + 1 + index, truncate(isCut ? `${line} ...` : line, width));
  });
}

/** The lines of the list of answers, and which of them are in view when it is scrolled to a line. */
export function answersWindow(
  answers: readonly string[],
  scroll: number,
  layout: BoardLayout,
): { lines: string[]; first: number; height: number } {
  const lines = wordsByPoints(answers, layout.cheat.width);
  const height = layout.cheat.height - 1;
  return { lines, first: Math.max(0, Math.min(scroll, lines.length - height)), height };
}

function drawAnswers(
  canvas: Canvas,
  layout: BoardLayout,
  answers: readonly string[],
  scroll: number,
): void {
  const { x, y, width } = layout.cheat;
  const { lines, first, height } = answersWindow(answers, scroll, layout);
  const count = `To find: ${formatNumber(answers.length)}`;
  const after = canvas.write(x, y, count, INK.warning);
  if (lines.length > height) {
    canvas.write(after, y, `  ${Math.round((100 * first) / (lines.length - height))}%`, INK.quiet);
    const inkOf = (canScroll: boolean): Ink => (canScroll ? INK.accent : INK.quiet);
    canvas.write(layout.scrollUp.x, y, '[▲]', inkOf(first > 0));
    canvas.write(layout.scrollDown.x, y, '[▼]', inkOf(first + height < lines.length));
  }
  lines.slice(first, first + height).forEach((line, index) => {
    canvas.write(x, y + 1 + index, truncate(line, width));
    canvas.write(x, y + 1 + index, line.slice(0, line.indexOf(' ')), INK.quiet);
  });
}

function drawDraft(canvas: Canvas, { x, y }: Rect, { draft, warning, command }: BoardView): void {
  let column = canvas.write(x, y, 'Word: ', INK.quiet);
  for (const { letter, tile } of draft.slice(-DRAFT_LETTERS_SHOWN)) {
    const ink = tile === null ? `${INK.bad};4` : INK.strong;
    column = canvas.write(column, y, letter.toUpperCase(), ink);
  }
  column = canvas.write(column, y, '_   ', INK.quiet);
  if (warning !== undefined) column = canvas.write(column, y, `✗ ${warning}   `, INK.bad);
  if (command !== undefined) {
    canvas.write(column, y, `(on its own, this means ${command})`, INK.quiet);
  }
}

function drawMessage(canvas: Canvas, rect: Rect, { tone, lines }: BoardView['message']): void {
  const { sign, ink } = MESSAGE_STYLES[tone];
  lines.slice(0, rect.height).forEach((line, index) => {
    canvas.write(rect.x, rect.y + index, truncate(sign + line, rect.width), ink);
  });
}

function drawButtons(canvas: Canvas, layout: BoardLayout, { hasColour, end }: Scene): void {
  const endButtons = end?.isAsking === true ? END_BUTTONS : [];
  BUTTONS.forEach((inGame, index) => {
    const button = end ? endButtons.find(({ kind }) => kind === inGame.kind) : inGame;
    if (button === undefined) return;
    const { name, keys } = button;
    const rect = itemAt(layout.buttons, index);
    const face = { ...rect, height: rect.height - 1 };
    const isMain = name === 'Submit' || name === 'Play again';
    const { colour, plain } = isMain ? BOXES.mainButton : BOXES.button;
    canvas.box(face, name, hasColour ? colour : plain);
    canvas.writeCentred(rect, rect.y + face.height, keys, INK.quiet);
  });
}

/**
 * Takes numbers of the 256-colour palette. Both are set, so a tile reads on any background. Half blocks
 * at the top and the bottom leave a gap between neighbours.
 */
function block(face: number, text: number): BoxStyle {
  const ink = `1;38;5;${text};48;5;${face}`;
  return { rows: ['▄▄▄', '   ', '▀▀▀', '   '], ink, edgeInk: `38;5;${face}` };
}
