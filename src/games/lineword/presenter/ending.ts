import { lazy } from '../../../core/cache.js';
import { countOf, percent } from '../../../core/text.js';
import type { EndRecord, GameRecord } from '../../../engine/play/records.js';
import type { Shelf } from '../../../words/built-ins.js';
import { BOARD_SIZE } from '../board.js';
import { lineToShare } from '../daily.js';
import { MissedWords } from '../missed-words.js';
import { isCheat, type LineWord } from '../records.js';
import type { RecordedLineWord } from '../setup.js';
import { bestSequence } from '../solve.js';
import { totalsOf } from '../word-finder.js';
import { ENDINGS } from '../wording.js';
import { isFairlyDealt, type LookBack } from './personal-best.js';

/** What a player is told after a game of LineWord. */
export interface EndingView {
  /** Why the game ended, and its score beside the player's best. */
  readonly headline: string;
  /** With no reset: the most that as many words could have scored on this board. */
  readonly par: string | undefined;
  /** In the order found. */
  readonly found: readonly string[];
  /** Why the score sets no best, where the player would wonder. */
  readonly noBest: string | undefined;
  /** For a daily game: a line to send to a friend. */
  readonly share: string | undefined;
}

/** What only the front end knows about a game. */
export interface Circumstances extends LookBack {
  /** A game that is not saved sets no best. */
  readonly isSaved: boolean;
  /** The date of a daily game. */
  readonly daily: string | undefined;
}

/** Follows a game of LineWord, and decides what is said at its end. */
export class EndingPresenter {
  private hasCheated = false;
  private hasReset = false;
  /** A few words that the last open rows spell, and that the player did not find. For a small screen. */
  readonly fewMissed = lazy(() => {
    const { game, setup } = this.recorded;
    return new MissedWords(game.dictionary, game.found, setup.seed, this.shelf).selection(
      game.letters,
    );
  });

  constructor(
    private readonly recorded: RecordedLineWord,
    private readonly shelf: Shelf,
  ) {}

  watch(record: GameRecord<LineWord>): void {
    this.hasCheated ||= record.type === 'move' && isCheat(record);
    this.hasReset ||= record.type === 'move' && record.board !== undefined;
  }

  view(end: EndRecord<LineWord>, circumstances: Circumstances): EndingView {
    const { recorded, hasCheated } = this;
    const { daily, isRepeat } = circumstances;
    const cause = hasCheated ? 'You saw the answers' : 'You had played this board';
    return {
      headline: this.headline(end, circumstances),
      par: this.par(),
      found: [...recorded.game.found],
      noBest: hasCheated || isRepeat ? `${cause}, so this score sets no best.` : undefined,
      share:
        daily === undefined ? undefined : lineToShare(daily, recorded, { hasCheated, isRepeat }),
    };
  }

  private par(): string | undefined {
    const { dictionary, board, found, score } = this.recorded.game;
    if (this.hasReset || found.size === 0) return undefined;
    const { total } = totalsOf(bestSequence(dictionary, board, BOARD_SIZE, found.size));
    return `With ${countOf(found.size, 'word')}, the most possible here is ${total}. You scored ${percent(score / total, '')} of that.`;
  }

  private headline(
    { reason, score }: EndRecord<LineWord>,
    { best, isSaved, isRepeat }: Circumstances,
  ): string {
    const result = `${ENDINGS[reason]} Score: ${score}`;
    const counts = isSaved && !isRepeat && !this.hasCheated && isFairlyDealt(this.recorded.setup);
    if (counts && score > (best ?? 0)) {
      return `${result}. ${best === undefined ? 'That is the score to beat!' : `A new best! It was ${best}.`}`;
    }
    return best === undefined ? result : `${result}. Your best is ${best}.`;
  }
}
