import type { MoveRecord, WordLink } from '../../engine/records.js';
import { comparedFields, illegal } from '../../engine/report.js';
import type { ReplayRules } from '../../engine/rerun.js';
import { RECORD_SCHEMAS } from '../../engine/schemas.js';
import { wordlinkEnd, wordlinkMove, wordlinkStart } from '../../engine/validators.js';
import type { Chain } from './chain.js';
import { OPPONENTS } from './opponents.js';
import type { WordLinkMove } from './records.js';
import { startWordLink } from './setup.js';

export const WORDLINK_REPLAY: ReplayRules<WordLink> = {
  start: { validator: wordlinkStart, fields: comparedFields(RECORD_SCHEMAS.wordlinkStart) },
  move: { validator: wordlinkMove, fields: comparedFields(RECORD_SCHEMAS.wordlinkMove) },
  end: { validator: wordlinkEnd, fields: comparedFields(RECORD_SCHEMAS.wordlinkEnd) },

  seat(start, words, shelf) {
    const { level, retries, goal, focus, name, maxMoves, seed = '' } = start;
    const [, opponent] = start.players;
    const openingLength = start.opening?.length;
    const match = startWordLink(
      { level, retries, opponent, seed, goal, focus, openingLength, name, maxMoves },
      words,
    );
    if (match.setup.seed === '') throw illegal('seed', undefined, 'but this game needs one');
    const { game } = match;
    const chooseAgain =
      opponent !== 'input' && OPPONENTS[opponent].isFrozen
        ? OPPONENTS[opponent].create(game, seed, shelf)
        : undefined;
    return {
      match,
      moveFrom(record) {
        if (game.awaitsInput) return inputMove(record, game.chain);
        const text = chooseAgain?.() ?? playable('word', record.word, game.chain);
        return { action: 'word', text };
      },
      stopFrom: ({ reason }) =>
        reason === 'interrupted' || (reason === 'input-ended' && game.awaitsInput)
          ? { stop: reason }
          : undefined,
    };
  },
};

function inputMove(record: MoveRecord<WordLink>, chain: Chain): WordLinkMove {
  const { action } = record;
  switch (action) {
    case 'word':
      return { action, text: record.input ?? record.word ?? '' };
    case 'hint':
      return { action, hint: playable('hint', record.hint, chain) };
    case 'invalid':
      return { action, message: '' };
    default:
      return { action };
  }
}

function playable(field: string, word: string | undefined, chain: Chain): string {
  if (word !== undefined && chain.faultsOf(word).length === 0) return word;
  throw illegal(field, word, 'which is not a playable word');
}
