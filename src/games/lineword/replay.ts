import type { LineWord } from '../../engine/records.js';
import { comparedFields, illegal } from '../../engine/report.js';
import type { ReplayRules } from '../../engine/rerun.js';
import { RECORD_SCHEMAS } from '../../engine/schemas.js';
import { linewordEnd, linewordMove, linewordStart } from '../../engine/validators.js';
import { startLineWord } from './setup.js';

export const LINEWORD_REPLAY: ReplayRules<LineWord> = {
  start: { validator: linewordStart, fields: comparedFields(RECORD_SCHEMAS.linewordStart) },
  move: { validator: linewordMove, fields: comparedFields(RECORD_SCHEMAS.linewordMove) },
  end: { validator: linewordEnd, fields: comparedFields(RECORD_SCHEMAS.linewordEnd) },

  seat(start, words, shelf) {
    const { seed, seconds, clock, name, maxMoves } = start;
    const board = start.boardFrom === 'option' ? start.board : undefined;
    const match = startLineWord({ seed, board, seconds, clock, name, maxMoves }, words, shelf);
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
      moveFrom({ action, at, input, word }) {
        if (action === 'word') return { action, text: input ?? word ?? '', at: forward(at) };
        if (action === 'invalid') return { action, message: '', at: unprompted(at) };
        return { action, at: forward(at) };
      },
      stopFrom({ reason, at }) {
        if (reason === 'input-ended' || reason === 'interrupted') {
          return { stop: reason, at: unprompted(at) };
        }
        const canRunOut = reason === 'time-up' && isReal && seconds !== null;
        return canRunOut ? { stop: 'input-ended', at: game.limit } : undefined;
      },
    };
  },
};
