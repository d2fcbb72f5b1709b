import { lazy } from '../../../core/cache.js';
import type { EndRecord, GameRecord } from '../../../engine/play/records.js';
import type { Shelf } from '../../../words/built-ins.js';
import { lineToShare } from '../daily.js';
import { MissedWords } from '../missed-words.js';
import type { LineWord } from '../records.js';
import type { RecordedLineWord } from '../setup.js';
import { isCheat } from '../tracker.js';
import { ENDINGS } from '../wording.js';
import { isFairlyDealt } from './personal-best.js';

/** What a player is told after a game of LineWord. */
export interface EndingView {
  /** Why the game ended, and its score beside the player's best. */
  readonly headline: string;
  /** In the order found. */
  readonly found: readonly string[];
  /** A few words that the last open rows spell, and that the player did not find. */
  readonly missed: readonly string[];
  /** Why the score sets no best, where the player would wonder. */
  readonly cheatNote: string | undefined;
  /** For a daily game: a line to send to a friend. */
  readonly share: string | undefined;
}

/** What only the front end knows about a game. */
export interface Circumstances {
  /** The player's best on these terms, before this game. */
  readonly best: number | undefined;
  /** A game that is not saved sets no best. */
  readonly isSaved: boolean;
  /** The date of a daily game. */
  readonly daily: string | undefined;
}

/** Follows a game of LineWord, and decides what is said at its end. */
export class EndingPresenter {
  private hasCheated = false;
  private readonly missed = lazy(() => {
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
  }

  view(end: EndRecord<LineWord>, circumstances: Circumstances): EndingView {
    const { recorded, hasCheated } = this;
    const { daily } = circumstances;
    return {
      headline: this.headline(end, circumstances),
      found: [...recorded.game.found],
      missed: this.missed(),
      cheatNote: hasCheated ? 'You saw the answers, so this score sets no best.' : undefined,
      share: daily === undefined ? undefined : lineToShare(daily, recorded, hasCheated),
    };
  }

  private headline(
    { reason, score }: EndRecord<LineWord>,
    { best, isSaved }: Circumstances,
  ): string {
    const result = `${ENDINGS[reason]} Score: ${score}`;
    const counts = isSaved && !this.hasCheated && isFairlyDealt(this.recorded.setup);
    if (counts && score > (best ?? 0)) {
      return `${result}. ${best === undefined ? 'That is the score to beat!' : `A new best! It was ${best}.`}`;
    }
    return best === undefined ? result : `${result}. Your best is ${best}.`;
  }
}
