import type { JsonObject } from '../../../core/json.js';
import type { GameRequest, Visitor } from '../../../engine/page/messages.js';
import type { PageContext, PageGame, PageModes } from '../../../engine/page/page-game.js';
import { playerKey } from '../../../engine/play/players.js';
import { isAccepted } from '../../../engine/play/records.js';
import { readStart } from '../../../transcript/replay.js';
import { type ChildWords, childWordsOf } from '../../../words/child-words.js';
import { Friend } from '../friendly.js';
import { JUNIOR_DEFAULTS, JUNIOR_GOAL, juniorMoveMaker } from '../junior.js';
import type { WordLink } from '../records.js';
import { WORDLINK } from '../replay.js';
import { setUpWordLink } from '../setup.js';
import { earlierResults } from '../spelling/history.js';
import { planSpelling } from '../spelling/plan.js';
import {
  setUpSpelling,
  spellingMoveMaker,
  type SpellingTerms,
  spellingTermsOf,
} from '../spelling/setup.js';
import { chainAfter, type ChainRow, type ChainView, type CoachedView } from './chain-view.js';
import type { JuniorIntent } from './intent.js';
import { JuniorCoach } from './junior-coach.js';
import { JuniorPresenter } from './junior.js';
import { coachSpelling } from './spelling-coach.js';
import { SpellingPresenter } from './spelling.js';
import { stickerBook, stickersOf } from './stickers.js';

// WordLink as the page plays it.

export const WORDLINK_MODES: PageModes = {
  games: {
    spell: openSpelling,
    wordlink: (request, context, start) => openJunior(request, context, start, 'friendly'),
    friend: (request, context, start) => openJunior(request, context, start, 'input'),
  },
  albums: {
    stickers: (visitor, { services }) => stickerBook(visitor, childWordsOf(services.shelf)),
  },
};

function openJunior(
  request: GameRequest,
  context: PageContext,
  start: JsonObject | undefined,
  opponent: 'friendly' | 'input',
): PageGame<WordLink> {
  const { words, services } = context;
  const { seed = request.seed, name, date, id } = start ? readStart(WORDLINK, start) : request;
  const recorded = setUpWordLink({ ...JUNIOR_DEFAULTS, opponent, seed, name, date, id }, words);
  const friend = new Friend(recorded.game.chain, services.shelf, words.removed);
  const lore = childWordsOf(services.shelf);
  const coach = new JuniorCoach(
    recorded,
    new JuniorPresenter(recorded, (word) => lore.pictureOf(word)),
  );
  return withChain(request, lore, {
    recorded,
    moveMaker: juniorMoveMaker(recorded, friend, seed),
    act: (intent: JuniorIntent) => coach.presenter.act(intent),
    watch: (record) => coach.watch(record),
    view: () => coach.view(),
  });
}

function openSpelling(
  request: GameRequest,
  context: PageContext,
  start: JsonObject | undefined,
): PageGame<WordLink> {
  const { words, services, moment } = context;
  const lore = childWordsOf(services.shelf);
  const recorded = setUpSpelling(
    start ? spellingTermsOf(readStart(WORDLINK, start)) : newTerms(request, context),
    words,
  );
  const presenter = new SpellingPresenter(recorded, lore, () => moment().canHear);
  return withChain(request, lore, {
    recorded,
    moveMaker: spellingMoveMaker(recorded, () => presenter.cue),
    act: (intent: JuniorIntent) => presenter.act(intent),
    watch: (record) => presenter.watch(record),
    view: () => coachSpelling(presenter, recorded),
  });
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

/** Adds what every mode shows alike: the chain, and a new sticker. */
function withChain(
  visitor: Visitor,
  lore: ChildWords,
  game: Omit<PageGame<WordLink>, 'view' | 'ifInterrupted'> & {
    view(): CoachedView;
  },
): PageGame<WordLink> {
  const stickers = stickersOf(visitor, lore);
  let rows: ChainRow[] = [];
  let newSticker: string | undefined;
  return {
    ...game,
    watch(record) {
      game.watch(record);
      if (record.type !== 'move') return;
      const { word = '', player } = record;
      const picture = isAccepted(record) ? lore.pictureOf(word) : undefined;
      const isNew = player === 1 && picture !== undefined && !stickers.has(picture);
      if (isNew) stickers.set(picture, word);
      // The news of a sticker outlasts the computer's reply, but not a friend's move.
      if (game.recorded.setup.players[player - 1] === 'input') {
        newSticker = isNew ? picture : undefined;
      }
      if (!isAccepted(record)) return;
      const row = { word, picture, by: player === 1 ? 'child' : 'other' } as const;
      rows = chainAfter(rows, row, record);
    },
    view(): ChainView {
      const view = game.view();
      const [praise, ...rest] = view.coach.reaction;
      const isNews = praise !== undefined && newSticker !== undefined;
      const coach = isNews
        ? { ...view.coach, reaction: [praise, 'A new sticker!', ...rest] }
        : view.coach;
      return { ...view, coach, rows, newSticker, goal: game.recorded.setup.goal ?? 0 };
    },
    ifInterrupted: () => ({ type: 'end', reason: 'interrupted', winner: null }),
  };
}
