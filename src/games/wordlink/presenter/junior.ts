import type { Player } from '../../../engine/play/players.js';
import type { EndRecord, GameRecord, MoveRecord } from '../../../engine/play/records.js';
import { ENDLESS_RETRIES } from '../junior.js';
import type { WordLink } from '../records.js';
import type { RecordedWordLink } from '../setup.js';
import { shownName } from '../wording.js';
import { applyIntent, type JuniorIntent } from './intent.js';
import type { Card, EndNews, News, SlipNews, TurnView } from './junior-view.js';

/** Decides what a young child sees of WordLink, and what their keys and taps do. */
export class JuniorPresenter {
  private readonly isTwoPlayer: boolean;
  private readonly spelt: string[] = [];
  private draft = '';
  private hintsThisTurn = 0;
  private slipsThisTurn = 0;

  constructor(
    private readonly recorded: RecordedWordLink,
    private readonly pictureOf: (word: string) => string | undefined,
  ) {
    this.isTwoPlayer = recorded.setup.players[1] === 'input';
  }

  /** Gives the line of input to send to the game, if the intent makes a move. */
  act(intent: JuniorIntent): string | undefined {
    const { game } = this.recorded;
    if (game.ending !== null || !game.awaitsInput) return undefined;
    const { draft, line } = applyIntent(this.draft, intent);
    this.draft = draft;
    return line;
  }

  turn(): TurnView {
    const { game } = this.recorded;
    return {
      who: this.isTwoPlayer ? this.nameOf(game.next().player) : undefined,
      letter: game.chain.letterText,
      fitsFocus: game.chain.playableFocus().length > 0,
      draft: this.draft,
    };
  }

  /** Takes each record as soon as the game has made it. Undefined if there is nothing to tell. */
  watch(record: GameRecord<WordLink>): News | undefined {
    this.draft = '';
    if (record.type === 'move') return this.newsOfMove(record);
    if (record.type === 'end') return this.newsOfEnd(record);
    const greeting = `Hi${this.byName()}! Let's play WordLink!`;
    return { kind: 'welcome', greeting, goal: record.goal ?? 0 };
  }

  private newsOfMove(move: MoveRecord<WordLink>): News | undefined {
    const { action, word = '', hint = '', player } = move;
    const { game, setup } = this.recorded;
    if (action === 'hint') return this.newsOfHint(hint);
    if (action === 'invalid') return { kind: 'not-a-word' };
    if (action !== 'word') return undefined;
    if (move.faults.length > 0) return this.newsOfSlip(move);
    this.hintsThisTurn = this.slipsThisTurn = 0;
    const card = this.cardOf(word);
    if (setup.players[player - 1] !== 'input') return { kind: 'reply', card };
    this.spelt.push(word);
    const praise = game.chain.pool.isFocus(word) ? 'Yes! A word of the week!' : 'Yes!';
    return {
      kind: 'success',
      card,
      praise,
      count: game.wordsAccepted(player),
      goal: setup.goal ?? 0,
    };
  }

  private newsOfHint(word: string): News {
    const card = this.cardOf(word);
    if (++this.hintsThisTurn > 1) return { kind: 'answer', card };
    return { kind: 'clue', card, shown: word.length === 1 ? '' : word.charAt(0) };
  }

  private newsOfSlip({
    faults: [fault],
    suggestions = [],
    player,
  }: MoveRecord<WordLink>): SlipNews {
    const { game, setup } = this.recorded;
    const isStuck =
      ++this.slipsThisTurn > 1 || (fault === 'unknown-word' && suggestions.length === 0);
    const goesOn = game.ending === null;
    const areSlipsCounted = setup.retries < ENDLESS_RETRIES;
    return {
      kind: 'slip',
      cause: fault === 'wrong-letter' || fault === 'repeated' ? fault : 'unknown-word',
      suggestions: suggestions.map((word) => this.cardOf(word)),
      triesLeft: goesOn && areSlipsCounted ? game.retriesLeft(player) + 1 : undefined,
      offersHelp: goesOn && !areSlipsCounted && isStuck,
    };
  }

  private newsOfEnd(end: EndRecord<WordLink>): EndNews {
    const { spelt } = this;
    const { game, setup } = this.recorded;
    const { focus } = setup;
    return {
      kind: 'end',
      hasReachedGoal: end.reason === 'goal',
      lastLetter: end.reason === 'no-word' ? (game.chain.letterText ?? undefined) : undefined,
      cheer: this.cheer(end),
      spelt: spelt.map((word) => this.cardOf(word)),
      focus: focus && { size: focus.length, left: focus.filter((word) => !spelt.includes(word)) },
    };
  }

  private cheer({ winner }: EndRecord<WordLink>): string {
    if (this.isTwoPlayer && winner !== null) return `${this.nameOf(winner)} wins! Well done, both!`;
    if (winner === 1) return `You win! Well done${this.byName()}!`;
    return `${this.spelt.length > 0 ? 'Good job' : 'Thanks for playing'}${this.byName()}!`;
  }

  private cardOf(word: string): Card {
    return { word, picture: this.pictureOf(word) };
  }

  private nameOf(player: Player): string {
    const { name } = this.recorded.setup;
    const isNamed = player === 1 && name !== undefined;
    return isNamed ? shownName(name) : `Player ${player}`;
  }

  private byName(): string {
    return this.isTwoPlayer || this.recorded.setup.name === undefined ? '' : `, ${this.nameOf(1)}`;
  }
}
