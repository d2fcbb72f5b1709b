import { isOneOf } from '../../../core/arrays.js';
import { type GameKind, illegal, type Replay } from '../../../transcript/game-kind.js';
import type { Game, Stop } from '../../../transcript/play.js';
import type { EndRecord, MoveRecord, StartRecord } from '../../../transcript/records.js';
import type { DescribedDictionary } from '../../../words/description.js';
import { chooseWord, FROZEN_OPPONENTS, opponentRandom } from '../computer/moves.js';
import { requireLegalPlan, setUpSpelling, spellingTermsOf } from '../spelling/game.js';
import type { Chain } from './chain.js';
import { type WordLink, WORDLINK_RECORDS } from './records.js';
import { setUpWordLink } from './setup.js';

export const WORDLINK: GameKind<WordLink> = {
  name: 'wordlink',
  records: WORDLINK_RECORDS,
  addsToEnglish: false,
  replay: replayWordLink,
};

function replayWordLink(
  start: StartRecord<WordLink>,
  words: DescribedDictionary,
): Replay<WordLink> {
  if (start.format === 2 || (start.format === 3 && start.spell)) {
    return replaySpelling(start, words);
  }
  const { level, retries, goal, focus, name, names, maxMoves, date, equalTurns } = start;
  const { opening, seed = '' } = start;
  const [, opponent] = start.players;
  const chain = start.openingFrom === 'option' ? opening : undefined;
  const openingLength = start.openingFrom === 'option' ? undefined : opening?.length;
  // Spreading `start` would be shorter, but slows a long replay by a thirtieth.
  const terms = { level, retries, goal, focus, name, names, maxMoves, date, equalTurns };
  const recorded = setUpWordLink({ opponent, seed, chain, openingLength, ...terms }, words);
  if (recorded.setup.seed === '') throw illegal('seed', undefined, 'but this game needs one');
  if (names !== undefined && (names[0] !== name || opponent !== 'input')) {
    throw illegal('names', names, 'but they must be of two players, the first of whom is "name"');
  }
  const { game } = recorded;
  const random = opponentRandom(seed);
  return {
    recorded,
    moveFrom(record) {
      if (record.action === 'hint' && game.awaitsInput) playable('hint', record.hint, game.chain);
      if (game.awaitsInput) return inputMove(record);
      const text = isOneOf(FROZEN_OPPONENTS, opponent)
        ? chooseWord(opponent, game, random)
        : playable('word', record.word, game.chain);
      return { action: 'word', text };
    },
    stopFrom: (end) => stopOf(end, game),
  };
}

function replaySpelling(
  start: StartRecord<WordLink>,
  words: DescribedDictionary,
): Replay<WordLink> {
  const terms = spellingTermsOf(start);
  requireLegalPlan(terms, words.dictionary);
  const recorded = setUpSpelling(terms, words);
  return {
    recorded,
    moveFrom: (record) => ({ ...inputMove(record), cue: record.cue }),
    stopFrom: (end) => stopOf(end, recorded.game),
  };
}

function stopOf({ reason }: EndRecord<WordLink>, game: Game<WordLink>): Stop | undefined {
  const isStopped = reason === 'interrupted' || (reason === 'input-ended' && game.awaitsInput);
  return isStopped ? { stop: reason } : undefined;
}

function inputMove(record: MoveRecord<WordLink>): WordLink['move'] {
  const { action } = record;
  switch (action) {
    case 'word':
      return { action, text: record.input ?? record.word ?? '' };
    case 'hint':
      return { action, hint: record.hint ?? '' };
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
