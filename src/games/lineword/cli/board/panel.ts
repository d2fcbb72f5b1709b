import { INK, wrap } from '../../../../core/layout.js';
import { countOf, formatNumber, truncate } from '../../../../core/text.js';
import { type BoardView, formatTimeLeft } from '../../presenter/board-view.js';
import { wordsByPoints } from '../../wording.js';
import type { Canvas } from './canvas.js';
import type { BoardLayout, Rect } from './layout.js';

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

/** Draws what stands beside the tiles: the score, the clocks and the lists of words. */
export function drawPanel(
  canvas: Canvas,
  layout: BoardLayout,
  view: BoardView,
  scroll: number,
): void {
  const { answers } = view;
  const { found } = layout;
  drawStatus(canvas, layout.status, view);
  drawFound(canvas, answers ? { ...found, height: layout.cheat.y - found.y } : found, view.found);
  if (answers) drawAnswers(canvas, layout, answers, scroll);
}

function drawStatus(
  canvas: Canvas,
  rect: Rect,
  { score, isGlowing, clock, shortWords }: BoardView,
): void {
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
  canvas.write(
    x,
    y + 1,
    '━'.repeat(Math.ceil((width * msLeft) / msInAll)),
    isHurried ? INK.bad : INK.accent,
  );
}

function drawFound(canvas: Canvas, { x, y, width, height }: Rect, found: readonly string[]): void {
  canvas.write(x, y, `Found: ${countOf(found.length, 'word')}`, INK.strong);
  const lines = wrap(found, width);
  const shown = lines.slice(0, height - 1);
  shown.forEach((line, index) => {
    const isCut = index === shown.length - 1 && shown.length < lines.length;
    canvas.write(x, y + 1 + index, truncate(isCut ? `${line} ...` : line, width));
  });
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
    canvas.write(layout.scrollUp.x, y, '[▲]', first > 0 ? INK.accent : INK.quiet);
    canvas.write(
      layout.scrollDown.x,
      y,
      '[▼]',
      first + height < lines.length ? INK.accent : INK.quiet,
    );
  }
  lines.slice(first, first + height).forEach((line, index) => {
    canvas.write(x, y + 1 + index, truncate(line, width));
    canvas.write(x, y + 1 + index, line.slice(0, line.indexOf(' ')), INK.quiet);
  });
}
