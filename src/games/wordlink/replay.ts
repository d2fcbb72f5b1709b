import type { MoveRecord, StartRecord } from '../../engine/play/records.js';
import type { ReplaySeat } from '../../engine/replay/recording.js';
import { illegal } from '../../engine/replay/verdict.js';
import type { Shelf } from '../../words/built-ins.js';
import type { DescribedDictionary } from '../../words/description.js';
import type { Chain } from './chain.js';
import { opponentRandom, OPPONENTS } from './opponents.js';
import type { WordLink } from './records.js';
import { setUpWordLink } from './setup.js';

export function replayWordLink(
  start: StartRecord<WordLink>,
  words: DescribedDictionary,
  shelf: Shelf,
): ReplaySeat<WordLink> {
  const { level, retries, goal, focus, name, names, maxMoves, date, seed = '' } = start;
  const [, opponent] = start.players;
  const openingLength = start.opening?.length;
  const recorded = setUpWordLink(
    { level, retries, opponent, seed, goal, focus, openingLength, name, names, maxMoves, date },
    words,
  );
  if (recorded.setup.seed === '') throw illegal('seed', undefined, 'but this game needs one');
  if (names !== undefined && (names[0] !== name || opponent !== 'input')) {
    throw illegal('names', names, 'but they must be of two players, the first of whom is "name"');
  }
  const { game } = recorded;
  const isDrawnAgain = opponent !== 'input' && OPPONENTS[opponent].isFrozen;
  const drawAgain = isDrawnAgain
    ? OPPONENTS[opponent].create(game, opponentRandom(seed), shelf)
    : undefined;
  return {
    recorded,
    moveFrom(record) {
      if (game.awaitsInput) return inputMove(record, game.chain);
      return { action: 'word', text: drawAgain?.() ?? playable('word', record.word, game.chain) };
    },
    stopFrom: ({ reason }) =>
      reason === 'interrupted' || (reason === 'input-ended' && game.awaitsInput)
        ? { stop: reason }
        : undefined,
  };
}

function inputMove(record: MoveRecord<WordLink>, chain: Chain): WordLink['move'] {
  const { action } = record;
  switch (action) {
    case 'word':
      return { action, text: record.input ?? record.word ?? '' };
    case 'hint':
      return { action, hint: playable('hint', record.hint, chain) };
    case 'invalid':
      return { action, message: '' };
    case 'resign':
      return { action, forfeit: record.forfeit };
    case 'quit':
      return { action };
  }
}

function playable(field: string, word: string | undefined, chain: Chain): string {
  if (word !== undefined && chain.faultsOf(word).length === 0) return word;
  throw illegal(field, word, 'which is not a playable word');
}
