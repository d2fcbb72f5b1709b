import { INK, type Paint } from '../../../core/style.js';
import { countOf, escapeControls } from '../../../core/text.js';
import type { Board } from '../board.js';
import type { BoardWord, Totals } from '../solve.js';
import { wordsByPoints } from '../wording.js';
import { drawRows, formatBoard } from './rows.js';

/** One board's answer from `lineword solve`, and its record with --json. */
export interface Solution extends Totals {
  /** Null for a given board. */
  readonly seed: string | null;
  readonly board: Board;
  /** Left out of a summary. */
  readonly words?: readonly BoardWord[];
}

export function describeSolution(solution: Solution, openRows: number, paint: Paint): string[] {
  const { seed, board, count, total, words } = solution;
  const name = seed === null ? 'Board' : `Seed ${escapeControls(seed)}`;
  const totals = `${countOf(count, 'word')}, ${countOf(total, 'point')}`;
  if (words === undefined) return [`${name}: ${formatBoard(board)}, ${totals}`];
  const groups = board.flatMap((_, index) => {
    const group = words.filter(({ rows }) => rows === index + 1).map(({ word }) => word);
    const heading = `With ${countOf(index + 1, 'row')}: ${countOf(group.length, 'word')}`;
    return group.length === 0 ? [] : [paint(INK.strong, heading)].concat(wordsByPoints(group), '');
  });
  return [`${name}: ${totals}`, '', ...drawRows(board, openRows, paint), ''].concat(groups);
}
