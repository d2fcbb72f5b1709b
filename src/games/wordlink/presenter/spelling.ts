import { countOf } from '../../../core/text.js';
import { type GameRecord, isAccepted, type MoveRecord } from '../../../engine/play/records.js';
import type { ChildWords } from '../../../words/child-words.js';
import { type Cue, isHint, type WordLink } from '../records.js';
import type { RecordedSpelling } from '../spelling/setup.js';
import { resultOfAsking, type WordResult } from '../turns.js';
import { shownName } from '../wording.js';
import { chainAfter } from './chain-view.js';
import { applyIntent, type JuniorIntent } from './intent.js';
import type { Card } from './junior-view.js';
import { type MarkedLetter, markLetters } from './marked-letters.js';

/** What a front end draws one turn of a spelling game from. */
export interface SpellingView {
  /**
   * In `look` the word is shown, and nothing can be typed until it is covered. `spell` is the first
   * try, and `retry` the second. In `copy` the word is shown again, to be copied.
   */
  readonly step: 'look' | 'spell' | 'retry' | 'copy';
  readonly picture: string | undefined;
  /** The word, in the steps in which it may be seen. */
  readonly shown: string | undefined;
  /** The word, if there is a voice to say it. */
  readonly spoken: string | undefined;
  /** The letter that the chain has led to; null at the start of a chain. */
  readonly letter: string | null;
  /** The turn's last miss, letter by letter. */
  readonly miss: readonly MarkedLetter[] | undefined;
  readonly draft: string;
  /** The last few words of the present chain, the computer's too. */
  readonly chain: readonly Card[];
  /** How the word before went, until the child makes a move in this turn. */
  readonly praise: string | undefined;
  readonly done: number;
  readonly goal: number;
}

export interface SpellingEnd {
  /** The closing sentences. They give a score only if a word was right first time. */
  readonly praise: readonly string[];
  readonly right: readonly Card[];
  /** The words that were answered, but not at the first try. */
  readonly practise: readonly Card[];
}

/** What the presenter needs to know about words. */
export type WordLore = Pick<ChildWords, 'pictureOf' | 'soundsLikeAnother'>;

const PRAISE = { right: 'Yes!', corrected: 'Yes! You fixed it!', copied: 'Good copying!' };

/** Decides what a child sees and hears while the week's words are asked. It never shows a word before its turn. */
export class SpellingPresenter {
  private turn: MoveRecord<WordLink>[] = [];
  private readonly results = new Map<string, WordResult>();
  private chain: string[] = [];
  /** Once the present word has been on the screen, it stays there until it is covered. */
  private look: 'none' | 'open' | 'covered' = 'none';
  private draft = '';

  /** `canHear` tells whether there is a working voice just now. */
  constructor(
    private readonly recorded: RecordedSpelling,
    private readonly words: WordLore,
    private readonly canHear: () => boolean,
  ) {}

  /** How the present word has been given. */
  get cue(): Cue {
    return this.look === 'none' ? 'heard' : 'seen';
  }

  /** Gives the line of input to send to the game, if the intent makes a move. In `look`, `submit` covers the word. */
  act(intent: JuniorIntent): string | undefined {
    const { game } = this.recorded;
    if (game.ending !== null || !game.awaitsInput) return undefined;
    if (this.step() === 'look' && intent.kind !== 'quit') {
      if (intent.kind === 'submit') this.look = 'covered';
      this.draft = '';
      return undefined;
    }
    const { draft, line } = applyIntent(this.draft, intent);
    this.draft = draft;
    return line;
  }

  /** Takes each record as soon as the game has made it. */
  watch(record: GameRecord<WordLink>): void {
    if (record.type !== 'move') return;
    const { word = '', player } = record;
    this.draft = '';
    if (player === 1 && record.action !== 'invalid') this.turn.push(record);
    // A game that is taken up again learns from its records how the word was given.
    if (record.cue === 'seen') this.look = 'covered';
    if (!isAccepted(record)) return;
    this.chain = chainAfter(this.chain, word, record);
    if (player === 2) return;
    this.results.set(word, resultOfAsking(this.turn));
    this.turn = [];
    this.look = 'none';
  }

  view(): SpellingView {
    const { game, setup } = this.recorded;
    const { asked } = game;
    const step = this.step();
    const miss = this.turn.at(-1)?.word;
    const last = [...this.results.values()].at(-1);
    return {
      step,
      picture: this.words.pictureOf(asked),
      shown: step === 'look' || step === 'copy' ? asked : undefined,
      spoken: this.canHear() ? asked : undefined,
      letter: game.next().letter,
      miss: miss === undefined ? undefined : markLetters(miss, asked),
      draft: this.draft,
      chain: this.chain.map(this.cardOf),
      praise: last && this.turn.length === 0 ? PRAISE[last] : undefined,
      done: game.done,
      goal: setup.goal ?? 0,
    };
  }

  /** A sentence of the screen's own, without the word that is being asked, unless that may be seen anyway. */
  withoutAnswer(text: string): string {
    const isShown = this.step() === 'look' || this.step() === 'copy';
    return isShown
      ? text
      : text.replace(new RegExp(`\\b${this.recorded.game.asked}\\b`, 'gi'), '...');
  }

  end(): SpellingEnd {
    const { name, goal } = this.recorded.setup;
    const answered = [...this.results.keys()];
    const right = answered.filter((word) => this.results.get(word) === 'right');
    const who = name === undefined ? '' : `, ${shownName(name)}`;
    const opening = answered.length === goal ? `You finished${who}!` : `Thanks for playing${who}!`;
    const score =
      right.length === goal
        ? 'Every word was right first time!'
        : `You spelled ${countOf(right.length, 'word')} right first time.`;
    return {
      praise: right.length === 0 ? [opening] : [opening, score],
      right: right.map(this.cardOf),
      practise: answered.filter((word) => !right.includes(word)).map(this.cardOf),
    };
  }

  private step(): SpellingView['step'] {
    const { turn } = this;
    if (turn.length > 1 || turn.some(isHint)) return 'copy';
    if (turn.length === 1) return 'retry';
    const mustSee = !this.canHear() || this.words.soundsLikeAnother(this.recorded.game.asked);
    if (mustSee && this.look === 'none') this.look = 'open';
    return this.look === 'open' ? 'look' : 'spell';
  }

  private readonly cardOf = (word: string): Card => ({ word, picture: this.words.pictureOf(word) });
}
