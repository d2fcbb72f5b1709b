import type { RecordedSeat } from '../../engine/kind.js';
import type { StartRecord } from '../../engine/records.js';
import { illegal } from '../../engine/report.js';
import type { Shelf } from '../../words/built-ins.js';
import type { DescribedDictionary } from '../../words/description.js';
import type { LineWord } from './records.js';
import { setUpLineWord } from './setup.js';

export function replayLineWord(
  start: StartRecord<LineWord>,
  words: DescribedDictionary,
  shelf: Shelf,
): RecordedSeat<LineWord> {
  const { seed, seconds, clock, name, maxMoves, date } = start;
  const board = start.boardFrom === 'option' ? start.board : undefined;
  const match = setUpLineWord({ seed, board, seconds, clock, name, maxMoves, date }, words, shelf);
  const { game } = match;
  const isReal = clock === 'real';
  const forward = (at: number): number => {
    if (at < game.at) throw illegal('at', at, `which is before the last move, at ${game.at}`);
    return at;
  };
  // The script clock moves only when a valid move says so.
  const unprompted = (at: number): number => (isReal ? forward(at) : game.at);
  return {
    match,
    moveFrom({ action, at, input, word, forfeit }) {
      if (action === 'word') return { action, text: input ?? word ?? '', at: forward(at) };
      if (action === 'invalid') return { action, message: '', at: unprompted(at) };
      return { action, at: forward(at), forfeit };
    },
    stopFrom({ reason, at }) {
      if (reason === 'input-ended' || reason === 'interrupted') {
        return { stop: reason, at: unprompted(at) };
      }
      const canRunOut = reason === 'time-up' && isReal && seconds !== null;
      return canRunOut ? { stop: 'input-ended', at: game.limit } : undefined;
    },
  };
}
