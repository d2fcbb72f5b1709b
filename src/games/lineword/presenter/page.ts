import { groupBy } from '../../../core/arrays.js';
import { formatDate } from '../../../core/dates.js';
import type { JsonObject } from '../../../core/json.js';
import type { GameRequest } from '../../../engine/page/messages.js';
import type { PageContext, PageGame, PageModes } from '../../../engine/page/page-game.js';
import type { EndRecord } from '../../../engine/play/records.js';
import { readStart } from '../../../engine/replay/rerun.js';
import { ENGLISH_1 } from '../../../words/built-ins.js';
import { childWordsOf } from '../../../words/child-words.js';
import { describeDictionary } from '../../../words/description.js';
import { DEFAULT_SECONDS, pointsFor } from '../board.js';
import { dailySeed } from '../daily.js';
import { LINEWORD } from '../index.js';
import type { LineWord } from '../records.js';
import { lineWordMoveMaker } from '../move-maker.js';
import { setUpLineWord } from '../setup.js';
import { bestFirst } from '../word-finder.js';
import { type BoardIntent, BoardPresenter, type BoardTips, type BoardView } from './board.js';
import { type EndingView, viewEnding } from './ending.js';
import { lookBack } from './personal-best.js';

// LineWord as the page plays it.

const MISSED_WORDS_LISTED = 60;
const TIPS: BoardTips = {
  start: ['Tap or type letters of the open row to spell a word.', 'Each word opens another row.'],
  answers: ['These are the words left to find. Clear closes the list.'],
};

/** Words that are worth the same. */
export interface WordGroup {
  readonly points: number;
  /** With spaces between them, since a cheat may list thousands. */
  readonly words: string;
}

export interface LineWordPageView extends Omit<BoardView, 'answers'> {
  readonly title: string;
  /** The one line below the word. */
  readonly status: { readonly text: string; readonly tone: BoardView['message']['tone'] };
  readonly answers: readonly WordGroup[] | null;
  readonly ending:
    | (EndingView & { readonly bestMissed: readonly WordGroup[]; readonly missedInAll: number })
    | null;
}

export const LINEWORD_MODES: PageModes = {
  games: {
    lineword: (request, context, start) => openBoard(request, context, start, undefined),
    daily(request, context, start) {
      const { shelf } = context.services;
      const date = typeof start?.date === 'string' ? start.date : request.date;
      const words = describeDictionary(shelf.load(ENGLISH_1), shelf);
      return openBoard({ ...request, seed: dailySeed(date) }, { ...context, words }, start, date);
    },
  },
};

function openBoard(
  request: GameRequest,
  { words, services: { shelf }, moment }: PageContext,
  start: JsonObject | undefined,
  daily: string | undefined,
): PageGame<LineWord> {
  const { seed, name, date, id } = start ? readStart(LINEWORD, start) : request;
  const recorded = setUpLineWord(
    { seed, name, date, id, seconds: DEFAULT_SECONDS, clock: 'real' },
    words,
    shelf,
  );
  const { game } = recorded;
  // A device's clock may be set back, and a game's may not.
  const now = (): number => Math.max(game.at, Math.floor(moment().now));
  const board = new BoardPresenter(recorded, TIPS);
  let summary: LineWordPageView['ending'] = null;
  const summarise = (end: EndRecord<LineWord>): LineWordPageView['ending'] => {
    const missed = bestFirst(game.wordsLeft()).map(({ word }) => word);
    const sayable = missed.filter((word) => childWordsOf(shelf).isSayable(word));
    return {
      ...viewEnding(recorded, end, {
        ...lookBack(request.history, recorded, shelf),
        isSaved: moment().isKept,
        daily,
      }),
      bestMissed: groupWords(sayable.slice(0, MISSED_WORDS_LISTED)),
      missedInAll: missed.length,
    };
  };
  return {
    recorded,
    moveMaker: lineWordMoveMaker(recorded, now),
    act: (intent: BoardIntent) => board.act(intent),
    watch(record) {
      board.watch(record);
      if (record.type === 'end') summary = summarise(record);
    },
    view(): LineWordPageView {
      const view = board.view(now());
      const title = daily === undefined ? `Board ${seed}` : formatDate(daily);
      return {
        ...view,
        title,
        status: statusOf(view),
        answers: view.answers && groupWords(view.answers),
        ending: summary,
      };
    },
    ifInterrupted: () => ({ type: 'end', at: game.at, reason: 'interrupted', score: game.score }),
    msUntilChange: () => board.msUntilChange(now()),
  };
}

function statusOf({ command, warning, message }: BoardView): LineWordPageView['status'] {
  if (command) return { text: `Enter to ${command}`, tone: message.tone };
  if (warning) return { text: warning, tone: 'bad' };
  return { text: message.lines.join(' '), tone: message.tone };
}

function groupWords(words: readonly string[]): WordGroup[] {
  return [...groupBy(words, ({ length }) => pointsFor(length))].map(([points, group]) => ({
    points,
    words: group.join(' '),
  }));
}
