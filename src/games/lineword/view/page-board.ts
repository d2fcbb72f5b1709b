import { formatDate } from '../../../core/dates.js';
import type { MoveMaker } from '../../../transcript/play.js';
import type { CommonOptions, GameRecord } from '../../../transcript/records.js';
import { ENGLISH_1, loadBuiltIn } from '../../../words/built-ins.js';
import { isSayable } from '../../../words/child-words.js';
import { described, type DescribedDictionary } from '../../../words/description.js';
import { DEFAULT_SECONDS, enabledLetters } from '../rules/board.js';
import { dailySeed } from '../rules/deal.js';
import type { LineWord } from '../rules/records.js';
import {
  LINEWORD_SHORTCUTS,
  type LineWordCommand,
  lineWordMoveMaker,
  type RecordedLineWord,
  setUpLineWord,
} from '../rules/setup.js';
import { bestFirst, finderOf } from '../solver/word-finder.js';
import { type BoardIntent, BoardPresenter, type BoardTips, type BoardView } from './board.js';
import { type EndingView, viewEnding } from './ending.js';

const MISSED_WORDS_LISTED = 60;
const TIPS: BoardTips = {
  start: ['Tap or type letters of the open row to spell a word.', 'Each word opens another row.'],
  answers: ['These are the words left to find. Clear closes the list.'],
};

/** The last two answer a question. */
export type PageBoardIntent = BoardIntent | { readonly kind: 'yes' } | { readonly kind: 'no' };

export interface PageBoardView extends BoardView {
  readonly game: 'lineword';
  readonly title: string;
  /** The command that waits for a yes. */
  readonly asking: LineWordCommand | undefined;
  readonly ending: PageEnding | null;
}

export interface PageEnding extends EndingView {
  readonly bestMissed: readonly string[];
  readonly missedInAll: number;
}

/** A game of LineWord as the page plays it. */
export class PageBoard {
  readonly recorded: RecordedLineWord;
  readonly moveMaker: MoveMaker<LineWord>;
  /** Stands in place of the board's message until the next move. */
  note: string | undefined;
  private readonly presenter: BoardPresenter;
  /** The date of a daily game. */
  private readonly daily: string | undefined;
  private asking: LineWordCommand | undefined;
  private ending: PageEnding | null = null;

  /** A daily game has its own seed and words. `bests` are by the hash of a dictionary. */
  constructor(
    terms: CommonOptions & { seed: string; date: string; isDaily: boolean },
    ownWords: DescribedDictionary,
    private readonly past: { bests: Readonly<Record<string, number>>; isRepeat: boolean },
    private readonly device: () => { now: number; isKept: boolean },
  ) {
    const { isDaily, date } = terms;
    const seed = isDaily ? dailySeed(date) : terms.seed;
    const words = isDaily ? described(loadBuiltIn(ENGLISH_1)) : ownWords;
    this.daily = isDaily ? date : undefined;
    this.recorded = setUpLineWord(
      { ...terms, seed, seconds: DEFAULT_SECONDS, clock: 'real' },
      words,
    );
    this.moveMaker = lineWordMoveMaker(this.recorded, () => this.now());
    this.presenter = new BoardPresenter(this.recorded, TIPS);
    if (past.isRepeat) this.note = 'This board has been seen today, so this try sets no best.';
  }

  /** Gives the line of input to send to the game, if the intent makes a move. A command is first asked about. */
  act(intent: PageBoardIntent): string | undefined {
    const { presenter, asking } = this;
    if (intent.kind === 'yes' || intent.kind === 'no') {
      this.asking = undefined;
      return intent.kind === 'yes' && asking ? presenter.act({ kind: asking }) : undefined;
    }
    if (asking) return undefined;
    this.asking = [...LINEWORD_SHORTCUTS.values()].find((command) => command === intent.kind);
    if (intent.kind === 'submit') this.asking = presenter.view(this.now()).command;
    return this.asking ? undefined : presenter.act(intent);
  }

  watch(record: GameRecord<LineWord>): void {
    const { recorded, daily, past } = this;
    const { boards, dictionary, found } = recorded.game;
    this.presenter.watch(record);
    this.note = undefined;
    if (record.type !== 'end') return;
    const best = past.bests[recorded.setup.dictionary.sha256];
    const facts = { best, isRepeat: past.isRepeat, isSaved: this.device().isKept, daily };
    const entries = boards.flatMap(({ board, words }) =>
      finderOf(dictionary).find(enabledLetters(board, 1 + words)),
    );
    const missed = [...new Set(bestFirst(entries).map(({ word }) => word))].filter(
      (word) => !found.has(word),
    );
    const bestMissed = missed.filter(isSayable).slice(0, MISSED_WORDS_LISTED);
    this.ending = {
      ...viewEnding(recorded, record, facts),
      bestMissed,
      missedInAll: missed.length,
    };
  }

  view(): PageBoardView {
    const { daily, ending, asking, note } = this;
    const view = this.presenter.view(this.now());
    const title =
      daily === undefined
        ? `Board ${view.seed}`
        : formatDate(daily) + (this.past.isRepeat ? ', another try' : '');
    const message = note === undefined ? view.message : { tone: 'info' as const, lines: [note] };
    return { ...view, game: 'lineword', title, message, asking, ending };
  }

  msUntilChange(): number {
    return this.presenter.msUntilChange(this.now());
  }

  /** A device's clock may be set back, and a game's may not. */
  private now(): number {
    return Math.max(this.recorded.game.at, Math.floor(this.device().now));
  }
}
