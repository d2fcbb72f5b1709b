import type { JsonObject } from '../../../core/json.js';
import type { GameRequest } from '../../../engine/page/messages.js';
import type { PageContext, PageGame, PageModes } from '../../../engine/page/page-game.js';
import { playerKey } from '../../../engine/play/players.js';
import { readStart } from '../../../engine/replay/rerun.js';
import { childWordsOf } from '../../../words/child-words.js';
import { WORDLINK } from '../index.js';
import { JUNIOR_DEFAULTS, JUNIOR_GOAL } from '../junior.js';
import type { WordLink } from '../records.js';
import { earlierResults } from '../spelling/history.js';
import { planSpelling } from '../spelling/plan.js';
import { type SpellingTerms, spellingTermsOf } from '../spelling/setup.js';
import { ChildGame } from './child-game.js';
import { stickerBook, stickersOf } from './stickers.js';

// WordLink as the page plays it.

export const WORDLINK_MODES: PageModes = {
  games: { spell: open, wordlink: open, friend: open },
  albums: {
    stickers: (visitor, { services }) => stickerBook(visitor, childWordsOf(services.shelf)),
  },
};

function open(
  request: GameRequest,
  context: PageContext,
  start: JsonObject | undefined,
): PageGame<WordLink> {
  const {
    words,
    services: { shelf },
    moment,
  } = context;
  const record = start && readStart(WORDLINK, start);
  const { seed = request.seed, name, date, id } = record ?? request;
  const opponent = request.mode === 'friend' ? 'input' : 'friendly';
  const free = { ...JUNIOR_DEFAULTS, opponent, seed, name, date, id } as const;
  const terms =
    request.mode !== 'spell' ? free : record ? spellingTermsOf(record) : newTerms(request, context);
  const stickers = new Set(stickersOf(request, childWordsOf(shelf)).keys());
  const game = new ChildGame(terms, words, shelf, () => moment().canHear, stickers);
  const ifInterrupted = () => ({ type: 'end', reason: 'interrupted', winner: null }) as const;
  return Object.assign(game, { ifInterrupted });
}

function newTerms(
  { name, date, id, seed, history }: GameRequest,
  { words, spell: focus = [], services }: PageContext,
): SpellingTerms {
  const earlier = earlierResults(
    history,
    (other) => playerKey(other) === playerKey(name),
    services,
  );
  const plan = planSpelling(
    { list: focus, goal: JUNIOR_GOAL, earlier, seed },
    words,
    services.shelf,
  );
  return { ...plan, focus, seed, name, date, id };
}
