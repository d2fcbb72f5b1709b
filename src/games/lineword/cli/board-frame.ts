import { createPaint, INK, wrap } from '../../../core/layout.js';
import { countOf, escapeControls, formatNumber, truncate } from '../../../core/text.js';
import { type BoxStyle, Canvas, type Rect } from '../../../terminal/canvas.js';
import type { Size } from '../../../terminal/screen.js';
import { BOARD_SIZE } from '../rules/board.js';
import { type BoardIntent, type BoardView, formatTimeLeft } from '../view/board.js';
import { wordsByPoints } from '../view/wording.js';

const BUTTONS = [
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

/** The window that a scale needs. Its last column is never drawn on. */
function sizeAt({ tileWidth, tileHeight, panelWidth, buttonHeight }: Scale): Size {
  const headerAndDraft = 2;
  return {
    columns: BOARD_SIZE * (tileWidth + 1) + GUTTER + panelWidth,
    rows: BOARD_SIZE * tileHeight + headerAndDraft + MESSAGE_LINES + buttonHeight,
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

/** What a key or a click asks for: something of the presenter, or to move the list of answers. */
export type Meaning =
  BoardIntent | { readonly kind: 'scroll'; readonly lines?: number; readonly pages?: number };

/** The whole screen at one moment, laid out for the window's size. It notes what can be clicked as it draws it. */
export class BoardFrame extends Canvas {
  readonly targets: { readonly rect: Rect; readonly meaning: Meaning }[] = [];
  /** Which lines of the list of answers are in view, if it is shown. */
  answersInView: { readonly first: number; readonly height: number } | undefined;

  constructor(
    private readonly scene: Scene,
    window: Size,
  ) {
    super(window, createPaint(scene.hasColour));
    const scale = SCALES.find((candidate) => {
      const { columns, rows } = sizeAt(candidate);
      return columns <= window.columns && rows <= window.rows;
    });
    if (scale === undefined) this.drawTooSmall(window);
    else this.drawBoard(scale, window);
  }

  meaningAt(column: number, row: number): Meaning | undefined {
    const isHit = ({ x, y, width, height }: Rect): boolean =>
      column >= x && column < x + width && row >= y && row < y + height;
    return this.targets.find(({ rect }) => isHit(rect))?.meaning;
  }

  private drawTooSmall(window: Size): void {
    const { view, end } = this.scene;
    const { columns, rows } = sizeAt(SCALES[2]);
    const time = view.clock === null ? '' : ` Time ${formatTimeLeft(view.clock.msLeft)}.`;
    const text =
      end === undefined
        ? `Window too small. Make it ${columns}x${rows} or larger, or type q and Enter to stop.${time}`
        : `${end.headline}${end.isAsking ? ' Space plays again, and q quits.' : ''}`;
    wrap(text.split(' '), window.columns - 1).forEach((line, row) => this.write(0, row, line));
  }

  private drawBoard(scale: Scale, window: Size): void {
    const { view, end } = this.scene;
    const { columns, rows } = sizeAt(scale);
    const width = columns - 1;
    // Spare lines go first under the tiles, then under the header, then round the whole.
    const underTiles = window.rows > rows ? 1 : 0;
    const underHeader = window.rows > rows + 1 ? 1 : 0;
    const x = Math.floor((window.columns - width) / 2);
    const y = Math.floor((window.rows - rows - underTiles - underHeader) / 2);
    const top = y + 1 + underHeader;
    const height = BOARD_SIZE * scale.tileHeight;
    const panel = { x: x + width - scale.panelWidth, y: top, width: scale.panelWidth, height };
    const draftY = top + height + underTiles;
    const seed = truncate(escapeControls(view.seed), panel.width - 'Seed '.length);
    this.write(x, y, 'LineWord', INK.accent);
    this.write(panel.x, y, `Seed ${seed}`, INK.quiet);
    this.drawTiles(x, top, scale);
    this.drawStatus(panel);
    this.drawFound(below(panel, STATUS_LINES));
    if (end) this.write(x, draftY, truncate(end.headline, width), INK.strong);
    else this.drawDraft(x, draftY);
    this.drawMessage(x, draftY + 1, width);
    this.drawButtons({ x, y: draftY + 1 + MESSAGE_LINES, width, height: scale.buttonHeight });
  }

  private drawTiles(left: number, top: number, { tileWidth, tileHeight }: Scale): void {
    this.scene.view.tiles.forEach(({ letter, state, isNew }, tile) => {
      const x = left + (tile % BOARD_SIZE) * (tileWidth + 1);
      const y = top + Math.floor(tile / BOARD_SIZE) * tileHeight;
      const rect = { x, y, width: tileWidth, height: tileHeight };
      const label = (state === 'picked' ? `[ ${letter} ]` : letter).toUpperCase();
      this.box(rect, label, this.styleOf(state === 'open' && isNew ? 'new' : state));
      this.targets.push({ rect, meaning: { kind: 'tile', tile } });
      if (isNew && tile % BOARD_SIZE === BOARD_SIZE - 1) {
        this.write(x + tileWidth + 1, y + Math.floor(tileHeight / 2), '◂', INK.good);
      }
    });
  }

  private drawStatus(rect: Rect): void {
    const { score, isGlowing, clock, shortWords } = this.scene.view;
    const { x, y, width } = rect;
    this.write(x, y, `Score ${score}`, isGlowing ? INK.good : INK.strong);
    this.write(x, y + 1, '─'.repeat(width), INK.quiet);
    if (shortWords) this.write(x, y + 2, shortWords.text, shortWords.isOpen ? INK.good : INK.quiet);
    if (clock === null) {
      this.writeRight(rect, y, 'Untimed', INK.quiet);
      return;
    }
    const { msLeft, msInAll, isHurried } = clock;
    this.writeRight(rect, y, `Time ${formatTimeLeft(msLeft)}`, isHurried ? INK.bad : INK.strong);
    const fuse = '━'.repeat(Math.ceil((width * msLeft) / msInAll));
    this.write(x, y + 1, fuse, isHurried ? INK.bad : INK.accent);
  }

  /** While the list of answers is open, it takes the lower part. */
  private drawFound(rect: Rect): void {
    const { found, answers } = this.scene.view;
    const { x, y, width } = rect;
    const height = answers ? FOUND_LINES_ABOVE_CHEAT : rect.height;
    this.write(x, y, `Found: ${countOf(found.length, 'word')}`, INK.strong);
    const lines = wrap(found, width);
    const shown = lines.slice(0, height - 1);
    shown.forEach((line, index) => {
      const isCut = index === shown.length - 1 && shown.length < lines.length;
      this.write(x, y + 1 + index, truncate(isCut ? `${line} ...` : line, width));
    });
    if (answers) this.drawAnswers(below(rect, height), answers);
  }

  private drawAnswers(rect: Rect, answers: readonly string[]): void {
    const { x, y, width } = rect;
    const { height } = below(rect, 1);
    const lines = wordsByPoints(answers, width);
    const hidden = lines.length - height;
    const first = Math.max(0, Math.min(this.scene.scroll, hidden));
    this.answersInView = { first, height };
    const after = this.write(x, y, `To find: ${formatNumber(answers.length)}`, INK.warning);
    if (hidden > 0) {
      this.write(after, y, `  ${Math.round((100 * first) / hidden)}%`, INK.quiet);
      this.drawArrow(x + width - 2 * ARROW_WIDTH - 1, y, -1, first > 0);
      this.drawArrow(x + width - ARROW_WIDTH, y, 1, first < hidden);
    }
    lines.slice(first, first + height).forEach((line, index) => {
      this.write(x, y + 1 + index, truncate(line, width));
      this.write(x, y + 1 + index, line.slice(0, line.indexOf(' ')), INK.quiet);
    });
  }

  private drawArrow(x: number, y: number, pages: number, canScroll: boolean): void {
    const rect = { x, y, width: ARROW_WIDTH, height: 1 };
    this.write(x, y, pages < 0 ? '[▲]' : '[▼]', canScroll ? INK.accent : INK.quiet);
    this.targets.push({ rect, meaning: { kind: 'scroll', pages } });
  }

  private drawDraft(x: number, y: number): void {
    const { draft, warning, command } = this.scene.view;
    let column = this.write(x, y, 'Word: ', INK.quiet);
    for (const { letter, tile } of draft.slice(-DRAFT_LETTERS_SHOWN)) {
      const ink = tile === null ? `${INK.bad};4` : INK.strong;
      column = this.write(column, y, letter.toUpperCase(), ink);
    }
    column = this.write(column, y, '_   ', INK.quiet);
    if (warning) column = this.write(column, y, `✗ ${warning}   `, INK.bad);
    if (command) this.write(column, y, `(on its own, this means ${command})`, INK.quiet);
  }

  private drawMessage(x: number, y: number, width: number): void {
    const { view, end } = this.scene;
    const { sign, ink } = MESSAGE_STYLES[end ? 'info' : view.message.tone];
    (end ?? view.message).lines.slice(0, MESSAGE_LINES).forEach((line, index) => {
      this.write(x, y + index, truncate(sign + line, width), ink);
    });
  }

  /** The last line of each button names its keys. */
  private drawButtons({ x, y, width, height }: Rect): void {
    const { end } = this.scene;
    const step = Math.floor((width + 1) / BUTTONS.length);
    const left = x + Math.floor((width + 1 - step * BUTTONS.length) / 2);
    const endButtons = end?.isAsking === true ? END_BUTTONS : [];
    for (const { kind, name, keys } of end ? endButtons : BUTTONS) {
      const place = BUTTONS.findIndex((button) => button.kind === kind);
      const rect = { x: left + place * step, y, width: step - 1, height };
      const isMain = name === 'Submit' || name === 'Play again';
      this.box(
        { ...rect, height: height - 1 },
        name,
        this.styleOf(isMain ? 'mainButton' : 'button'),
      );
      this.writeCentred(rect, y + height - 1, keys, INK.quiet);
      this.targets.push({ rect, meaning: { kind } });
    }
  }

  private styleOf(box: keyof typeof BOXES): BoxStyle {
    return this.scene.hasColour ? BOXES[box].colour : BOXES[box].plain;
  }
}

/** What is left of a rectangle under its first lines. */
function below(rect: Rect, lines: number): Rect {
  return { ...rect, y: rect.y + lines, height: rect.height - lines };
}

/**
 * Takes numbers of the 256-colour palette. Both are set, so a tile reads on any background. Half blocks
 * at the top and the bottom leave a gap between neighbours.
 */
function block(face: number, text: number): BoxStyle {
  const ink = `1;38;5;${text};48;5;${face}`;
  return { rows: ['▄▄▄', '   ', '▀▀▀', '   '], ink, edgeInk: `38;5;${face}` };
}
