import { formatTimeLeft, INK, wrap } from '../../../../core/layout.js';
import { countOf, formatNumber, truncate } from '../../../../core/text.js';
import type { Canvas } from './canvas.js';
import type { Layout, Rect } from './layout.js';
import { type CheatList, cheatWindow, isGlowing, type Scene } from './view-state.js';

const HURRY_MS = 10_000;

/** Draws what stands beside the tiles: the score, the clocks and the lists of words. */
export function drawPanel(canvas: Canvas, layout: Layout, scene: Scene): void {
  const { cheat } = scene.view;
  const { found } = layout;
  drawStatus(canvas, layout.status, scene);
  drawFound(canvas, cheat ? { ...found, height: layout.cheat.y - found.y } : found, scene);
  if (cheat) drawCheatList(canvas, layout, cheat);
}

function drawStatus(canvas: Canvas, rect: Rect, scene: Scene): void {
  const { x, y, width } = rect;
  const { game, now } = scene;
  canvas.write(x, y, `Score ${game.score}`, isGlowing(scene) ? INK.good : INK.strong);
  if (game.limit === Infinity) {
    canvas.writeRight(rect, y, 'Untimed', INK.quiet);
    canvas.write(x, y + 1, '─'.repeat(width), INK.quiet);
    canvas.write(x, y + 2, '3-letter words always count', INK.good);
    return;
  }
  const msLeft = Math.max(0, game.limit - now);
  const isHurried = msLeft <= HURRY_MS;
  const filled = Math.ceil((width * msLeft) / game.limit);
  canvas.writeRight(rect, y, `Time ${formatTimeLeft(msLeft)}`, isHurried ? INK.bad : INK.strong);
  canvas.write(x, y + 1, '─'.repeat(width), INK.quiet);
  canvas.write(x, y + 1, '━'.repeat(filled), isHurried ? INK.bad : INK.accent);
  if (scene.view.ending !== undefined) return;
  const secondsForShort = Math.ceil((game.shortWordDeadline - now) / 1000);
  if (now > game.shortWordDeadline) {
    canvas.write(x, y + 2, '3-letter words: too late for now', INK.quiet);
  } else canvas.write(x, y + 2, `3-letter words count for ${secondsForShort} s more`, INK.good);
}

/** Newest first, so that it is the oldest that no longer fit. */
function drawFound(canvas: Canvas, { x, y, width, height }: Rect, { game }: Scene): void {
  canvas.write(x, y, `Found: ${countOf(game.found.size, 'word')}`, INK.strong);
  const lines = wrap([...game.found].reverse(), width);
  const shown = lines.slice(0, height - 1);
  shown.forEach((line, index) => {
    const isCut = index === shown.length - 1 && shown.length < lines.length;
    canvas.write(x, y + 1 + index, truncate(isCut ? `${line} ...` : line, width));
  });
}

function drawCheatList(canvas: Canvas, layout: Layout, cheat: CheatList): void {
  const { x, y, width } = layout.cheat;
  const { lines, first, height } = cheatWindow(cheat, layout);
  const count = `To find: ${formatNumber(cheat.words.length)}`;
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
