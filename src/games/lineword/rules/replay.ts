import { type GameKind, illegal, type Replay } from '../../../transcript/game-kind.js';
import type { StartRecord } from '../../../transcript/records.js';
import type { DescribedDictionary } from '../../../words/description.js';
import { type LineWord, LINEWORD_RECORDS } from './records.js';
import { setUpLineWord } from './setup.js';

export const LINEWORD: GameKind<LineWord> = {
  name: 'lineword',
  records: LINEWORD_RECORDS,
  addsToEnglish: true,
  replay: replayLineWord,
};

function replayLineWord(
  start: StartRecord<LineWord>,
  words: DescribedDictionary,
): Replay<LineWord> {
  const { seconds, clock } = start;
  const board = start.boardFrom === 'option' ? start.board : undefined;
  const recorded = setUpLineWord({ ...start, board }, words);
  const { game } = recorded;
  const isReal = clock === 'real';
  const forward = (at: number): number => {
    if (at < game.at) throw illegal('at', at, `which is before the last move, at ${game.at}`);
    return at;
  };
  // The script clock moves only when the script says so: in a valid move, or as it stops the game.
  const unprompted = (at: number): number => (isReal ? forward(at) : game.at);
  return {
    recorded,
    moveFrom({ action, at, input, word, forfeit }) {
      if (action === 'word') return { action, text: input ?? word ?? '', at: forward(at) };
      if (action === 'invalid') return { action, message: '', at: unprompted(at) };
      return { action, at: forward(at), forfeit };
    },
    stopFrom({ reason, at }) {
      if (reason === 'input-ended') return { stop: reason, at: forward(at) };
      if (reason === 'interrupted') return { stop: reason, at: unprompted(at) };
      const canRunOut = reason === 'time-up' && seconds !== null;
      return canRunOut ? { stop: 'input-ended', at: game.limit } : undefined;
    },
  };
}
