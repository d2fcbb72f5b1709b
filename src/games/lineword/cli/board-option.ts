import type { Args } from '../../../cli/args.js';
import { badOption } from '../../../core/errors.js';
import { quote } from '../../../core/text.js';
import { type Board, parseBoard, TILE_COUNT } from '../board.js';

export function readBoard(args: Args): Board | undefined {
  const text = args.text('board');
  if (text === undefined) return undefined;
  const parsed = parseBoard(text);
  if ('board' in parsed) return parsed.board;
  const [stray] = parsed.strays;
  const fault = stray === undefined ? `this has ${parsed.count}` : `${quote(stray)} is not one`;
  throw badOption(`--board takes ${TILE_COUNT} letters from a to z, row by row, and ${fault}.`);
}
