import { groupBy } from '../../../core/arrays.js';
import { formatDate } from '../../../core/dates.js';
import type { MoveMaker } from '../../../transcript/play.js';
import type { CommonOptions, GameRecord } from '../../../transcript/records.js';
import { ENGLISH_1, type BuiltIns } from '../../../words/built-ins.js';
import { childWordsOf } from '../../../words/child-words.js';
import { type DescribedDictionary, describeDictionary } from '../../../words/description.js';
import { DEFAULT_SECONDS, pointsFor } from '../rules/board.js';
import { dailySeed } from '../rules/deal.js';
import type { LineWord } from '../rules/records.js';
import { lineWordMoveMaker, type RecordedLineWord, setUpLineWord } from '../rules/setup.js';
import { bestFirst } from '../solver/word-finder.js';
import { BoardPresenter, type BoardTips, type BoardView } from './board.js';
import { type EndingView, viewEnding } from './ending.js';
import { lookBack } from './personal-best.js';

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

export interface PageBoardView extends Omit<BoardView, 'answers'> {
  readonly game: 'lineword';
  readonly title: string;
  readonly answers: readonly WordGroup[] | null;
  readonly ending: PageEnding | null;
}

export interface PageEnding extends EndingView {
  readonly bestMissed: readonly WordGroup[];
  readonly missedInAll: number;
}

/** A game of LineWord as the page plays it. */
export class PageBoard {
  readonly recorded: RecordedLineWord;
  readonly moveMaker: MoveMaker<LineWord>;
  readonly presenter: BoardPresenter;
  /** The date of a daily game. */
  private readonly daily: string | undefined;
  private ending: PageEnding | null = null;

  /** `history` has the device's earlier games. A daily game has its own seed and words. */
  constructor(
    terms: CommonOptions & { seed: string; date: string; isDaily: boolean },
    ownWords: DescribedDictionary,
    private readonly builtIns: BuiltIns,
    private readonly history: string,
    private readonly device: () => { now: number; isKept: boolean },
  ) {
    const { isDaily, date } = terms;
    const seed = isDaily ? dailySeed(date) : terms.seed;
    const words = isDaily ? describeDictionary(builtIns.load(ENGLISH_1), builtIns) : ownWords;
    this.daily = isDaily ? date : undefined;
    this.recorded = setUpLineWord(
      { ...terms, seed, seconds: DEFAULT_SECONDS, clock: 'real' },
      words,
      builtIns,
    );
    this.moveMaker = lineWordMoveMaker(this.recorded, () => this.now());
    this.presenter = new BoardPresenter(this.recorded, TIPS);
  }

  watch(record: GameRecord<LineWord>): void {
    const { recorded, builtIns, daily } = this;
    this.presenter.watch(record);
    if (record.type !== 'end') return;
    const facts = {
      ...lookBack(this.history, recorded, builtIns),
      isSaved: this.device().isKept,
      daily,
    };
    const missed = bestFirst(recorded.game.wordsLeft()).map(({ word }) => word);
    const sayable = missed.filter((word) => childWordsOf(builtIns).isSayable(word));
    const bestMissed = groupWords(sayable.slice(0, MISSED_WORDS_LISTED));
    this.ending = {
      ...viewEnding(recorded, record, facts),
      bestMissed,
      missedInAll: missed.length,
    };
  }

  view(): PageBoardView {
    const { daily, ending } = this;
    const view = this.presenter.view(this.now());
    const title = daily === undefined ? `Board ${view.seed}` : formatDate(daily);
    const answers = view.answers && groupWords(view.answers);
    return { ...view, game: 'lineword', title, answers, ending };
  }

  msUntilChange(): number {
    return this.presenter.msUntilChange(this.now());
  }

  /** A device's clock may be set back, and a game's may not. */
  private now(): number {
    return Math.max(this.recorded.game.at, Math.floor(this.device().now));
  }
}

function groupWords(words: readonly string[]): WordGroup[] {
  return [...groupBy(words, ({ length }) => pointsFor(length))].map(([points, group]) => ({
    points,
    words: group.join(' '),
  }));
}
