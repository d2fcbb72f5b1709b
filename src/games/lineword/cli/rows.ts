import { INK, type Paint } from '../../../core/style.js';
import type { Board } from '../board.js';

/** The board as five lines of text. */
export function drawRows(board: Board, openRows: number, paint: Paint): string[] {
  return board.map((row, index) => {
    const tiles = `  ${row.toUpperCase().split('').join(' ')}`;
    return index < openRows ? paint(INK.accent, tiles) : paint(INK.quiet, `${tiles}   locked`);
  });
}

/** The board on one line. */
export function formatBoard(board: Board): string {
  return board.join(' ').toUpperCase();
}
