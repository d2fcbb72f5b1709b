import { itemAt } from '../../../core/arrays.js';
import { Random } from '../../../core/random.js';
import { countOf, escapeControls, truncate } from '../../../core/text.js';
import { isLetters, normalise } from '../../../core/word.js';
import type { MoveMaker } from '../../../transcript/play.js';
import {
  type GameRecord,
  isAccepted,
  type MoveRecord,
  type Player,
} from '../../../transcript/records.js';
import {
  isSayable,
  type JuniorWords,
  pictureOf,
  soundsLikeAnother,
} from '../../../words/child-words.js';
import { isNear } from '../../../words/speller.js';
import { lettersOf, sentenceOf, spellingOf, withGap, WORD_MARKS } from '../../../words/written.js';
import { Friend, TICKETS } from '../computer/friendly.js';
import { ENDLESS_RETRIES, opponentRandom, readChildsMove } from '../computer/moves.js';
import { WordLinkState } from '../rules/game.js';
import type { WordLink } from '../rules/records.js';
import { type RecordedWordLink, setUpWordLink, type WordLinkTerms } from '../rules/setup.js';
import {
  type RecordedSpelling,
  setUpSpelling,
  SpellingState,
  type SpellingTerms,
} from '../spelling/game.js';
import {
  type Card,
  type ChainWord,
  type ChildView,
  type Ending,
  markLetters,
  type News,
  PICK,
  type Slip,
} from './child-view.js';

export type ChildTerms = (WordLinkTerms & { readonly seed: string }) | SpellingTerms;

const PICTURES_OFFERED = 3;
const WORDS_SHOWN = 6;
const LONGEST_NAME = 30;
const HINTS_REMEMBERED = 10;
/** By the number of hints in the turn. */
const FREE_PLAY_STEPS = ['choose', 'clue', 'copy'] as const;
/** For an asked word that was not right first time, by the step in which it came right. */
const PRAISE_AFTER_HELP: Partial<Record<ChildView['step'], string>> = {
  retry: 'Yes! You fixed it!',
  copy: 'Good copying!',
};

interface Turn {
  /** The latest few. */
  readonly hints: readonly string[];
  slips: number;
  /** The word that the child has just chosen by its picture, for the first hint. */
  picked?: string;
}

/** A young child's game, of free play or of spelling. It follows the records, and decides what the child sees. */
export class ChildGame {
  readonly recorded: RecordedWordLink | RecordedSpelling;
  readonly moveMaker: MoveMaker<WordLink>;
  private readonly isForTwo: boolean;
  /** The words that the children have spelt. In spelling, only those right first time. */
  private readonly right: string[] = [];
  /** The asked words that took a second try, or were copied. */
  private readonly helped: string[] = [];
  private readonly newStickers: Card[] = [];
  private readonly choosePictures: () => string[] = () => [];
  private chain: ChainWord[] = [];
  private news: News = {};
  private turn: Turn = { hints: [], slips: 0 };
  /** Once the asked word has been on the screen, it stays there until it is covered. */
  private look: 'none' | 'open' | 'covered' = 'none';

  /**
   * `canHear` tells whether there is a working voice just now. It is undefined where no child sits at a
   * screen, and the records then have no cue. Only the page gives `page`, with the stickers that its player has.
   */
  constructor(
    terms: ChildTerms,
    words: JuniorWords,
    private readonly canHear: (() => boolean) | undefined,
    private readonly page?: { readonly stickers: readonly Card[] },
  ) {
    this.isForTwo = 'opponent' in terms && terms.opponent === 'input';
    if ('spell' in terms) {
      this.recorded = setUpSpelling(terms, words);
      this.moveMaker = this.spellingMoves(this.recorded.game);
    } else {
      this.recorded = setUpWordLink(terms, words);
      const { chain } = this.recorded.game;
      const friend = new Friend(chain, words.removed, page ? TICKETS.page : TICKETS.terminal);
      this.moveMaker = this.freePlayMoves(this.recorded.game, friend, terms.seed);
      if (page) {
        this.choosePictures = () =>
          friend.choosePictures(
            new Random(`pictures:${terms.seed}:${chain.words.length}`),
            PICTURES_OFFERED,
          );
      }
      this.news = { greeting: `Hi${this.byName()}! Let's play WordLink!` };
    }
  }

  /** Gives the line back if it is for the game. While a word is being looked at, a line only covers it. */
  act(line: string): string | undefined {
    if (line.startsWith(PICK)) {
      // A second tap may come after the first has been taken.
      if (this.step() !== 'choose') return undefined;
      this.turn.picked = this.choosePictures().find((word) => line === PICK + word);
      return this.turn.picked === undefined ? undefined : '/hint';
    }
    if (line === '/quit' || this.step() !== 'look') return line;
    if (line !== '/hint') this.look = 'covered';
    return undefined;
  }

  /** Takes each record as soon as the game has made it. */
  watch(record: GameRecord<WordLink>): void {
    if (record.type !== 'move') return;
    const { action, word = '', hint = '' } = record;
    // A game that is taken up again learns from its records how the word was given.
    if (record.cue === 'seen') this.look = 'covered';
    if (isAccepted(record)) this.accept(record);
    else if (action === 'hint') {
      const { hints, slips } = this.turn;
      this.turn = { hints: [...hints.slice(-HINTS_REMEMBERED), hint], slips };
      this.news = {};
    } else if (action === 'word') {
      const { game } = this.recorded;
      this.turn.slips++;
      this.news =
        game instanceof SpellingState
          ? { miss: markLetters(word, spellingOf(game.asked)) }
          : { slip: this.slipOf(record, game) };
    }
  }

  view(): ChildView {
    const { game, setup, lastMove } = this.recorded;
    const isSpelling = game instanceof SpellingState;
    const step = this.step();
    const word = isSpelling ? game.asked : (this.turn.hints.at(-1) ?? '');
    const sentence = sentenceOf(word, setup.sentences);
    const clue = step === 'clue' && word.length > 1 ? word.charAt(0) : '';
    const player = this.isForTwo ? (game.ending?.winner ?? game.next().player) : 1;
    return {
      ...this.news,
      game: 'wordlink',
      isSpelling,
      moves: lastMove?.n ?? 0,
      step,
      asked: word === '' ? undefined : this.cardOf(word),
      shown: step === 'look' || step === 'copy' ? word : clue,
      isCovered: this.look === 'covered',
      spoken: isSpelling && this.canHear?.() ? [word, ...(sentence ? [sentence, word] : [])] : [],
      sentence: sentence && withGap(sentence, word, '_____'),
      marks: WORD_MARKS.filter((mark) => setup.focus?.some((listed) => listed.includes(mark))),
      letter: game.next().letter,
      fitsFocus: !isSpelling && game.chain.playableFocus().length > 0,
      chain: this.chain,
      choices: step === 'choose' ? this.choosePictures().map(this.cardOf) : [],
      who: this.isForTwo
        ? { player, name: this.nameOf(player), stars: [this.starsOf(1), this.starsOf(2)] }
        : undefined,
      stars: this.starsOf(player),
      goal: setup.goal ?? 0,
      end: game.ending === null ? undefined : this.endOf(game.ending),
    };
  }

  /** A slip is answered with spellings. */
  private freePlayMoves(game: WordLinkState, friend: Friend, seed: string): MoveMaker<WordLink> {
    const { chain } = game;
    const wordRandom = opponentRandom(seed);
    const hintRandom = new Random(`hint:${seed}`);
    // A turn's first two hints are one word, shown as a clue and then whole. Each later one is new.
    const hint = (): string => {
      const { hints, picked } = this.turn;
      if (hints.length === 1) return itemAt(hints, 0);
      // A picked word takes a draw too, since a game that is taken up again does not know of the pick.
      const drawn = friend.chooseHint(hintRandom, hints);
      return picked ?? drawn;
    };
    return {
      computerMove: () =>
        game.awaitsInput ? undefined : { action: 'word', text: friend.chooseWord(wordRandom) },
      moveFor(line) {
        const move = readChildsMove(line, hint, (typed) => chain.faultsOf(typed).length === 0);
        if (move.action !== 'word') return move;
        const word = normalise(move.text);
        const suggestions = chain.pool.levelOf(word) === undefined ? friend.suggest(word) : [];
        return suggestions.length > 0 ? { ...move, suggestions } : move;
      },
    };
  }

  private spellingMoves(game: SpellingState): MoveMaker<WordLink> {
    // `quit` may be a try at `quite`, and `bye` at `buy`. A slip must not end the game.
    const isTry = (typed: string): boolean =>
      isLetters(typed) && isNear(typed, lettersOf(game.asked));
    return {
      computerMove: () =>
        game.awaitsInput ? undefined : { action: 'word', text: game.link ?? '' },
      moveFor: (line) => ({
        ...readChildsMove(line, () => game.asked, isTry),
        cue: this.canHear && (this.look === 'none' ? 'heard' : 'seen'),
      }),
    };
  }

  private step(): ChildView['step'] {
    const { game, setup } = this.recorded;
    const { hints, slips } = this.turn;
    if (game instanceof WordLinkState) return FREE_PLAY_STEPS[hints.length] ?? 'copy';
    if (hints.length > 0 || slips > 1) return 'copy';
    if (slips === 1) return 'retry';
    const isUnclear = soundsLikeAnother(game.asked) && !sentenceOf(game.asked, setup.sentences);
    const mustSee = !this.canHear?.() || isUnclear;
    if (mustSee && this.look === 'none') this.look = 'open';
    return this.look === 'open' ? 'look' : 'spell';
  }

  private accept({ word: typed = '', player, next }: MoveRecord<WordLink>): void {
    const { game, setup } = this.recorded;
    const word = setup.spell?.find((asked) => spellingOf(asked) === typed) ?? typed;
    const card = this.cardOf(word);
    this.chain =
      next?.letter === null ? [] : [...this.chain, { ...card, player }].slice(-WORDS_SHOWN);
    if (setup.players[player - 1] !== 'input') {
      this.news = { ...this.news, reply: card };
      return;
    }
    const isSpelling = game instanceof SpellingState;
    const afterHelp = isSpelling ? PRAISE_AFTER_HELP[this.step()] : undefined;
    const isFocus = !isSpelling && game.chain.pool.isFocus(word);
    const praise = afterHelp ?? (isFocus ? 'Yes! A word of the week!' : 'Yes!');
    const owned = [...(this.page?.stickers ?? []), ...this.newStickers];
    const newSticker = owned.some(({ picture }) => picture === card.picture)
      ? undefined
      : card.picture;
    if (newSticker !== undefined) this.newStickers.push(card);
    // The page would say its praise and its cards aloud, so it takes a word such as "kill" in silence.
    const isHushed = this.page !== undefined && !isSpelling && !isSayable(word);
    this.news = isHushed
      ? {}
      : { success: { ...card, praise, count: this.starsOf(player) }, newSticker };
    if (!isHushed) (afterHelp === undefined ? this.right : this.helped).push(word);
    this.turn = { hints: [], slips: 0 };
    this.look = 'none';
  }

  private slipOf(move: MoveRecord<WordLink>, game: WordLinkState): Slip {
    const { faults, suggestions = [], player } = move;
    const [fault] = faults;
    const isStuck = this.turn.slips > 1 || (fault === 'unknown-word' && suggestions.length === 0);
    const goesOn = game.ending === null;
    const areSlipsCounted = game.rules.retries < ENDLESS_RETRIES;
    return {
      cause: fault === 'wrong-letter' || fault === 'repeated' ? fault : 'unknown-word',
      suggestions: suggestions.map(this.cardOf),
      triesLeft: goesOn && areSlipsCounted ? game.retriesLeft(player) + 1 : undefined,
      offersHelp: goesOn && !areSlipsCounted && isStuck,
    };
  }

  private endOf({ winner, reason }: WordLink['ending']): Ending {
    const { right, helped } = this;
    const { game, setup } = this.recorded;
    const isSpelling = game instanceof SpellingState;
    const practise = isSpelling
      ? helped
      : (setup.focus ?? []).filter((word) => !right.includes(word));
    return {
      isWin: winner === 1 || (this.isForTwo && (winner === 2 || reason === 'goal')),
      sentences: isSpelling ? this.scoreSentences(winner === 1) : [this.cheerFor(winner, reason)],
      words: right.map(this.cardOf),
      practise: practise.map(this.cardOf),
      stickers: this.newStickers,
    };
  }

  /** A score is given only if a word was right first time. */
  private scoreSentences(isFinished: boolean): string[] {
    const { right, helped } = this;
    const opening = `${isFinished ? 'You finished' : 'Thanks for playing'}${this.byName()}!`;
    if (right.length === 0) return [opening];
    if (isFinished && helped.length === 0) return [opening, 'Every word was right first time!'];
    return [opening, `You spelled ${countOf(right.length, 'word')} right first time.`];
  }

  private cheerFor(winner: Player | null, reason: string): string {
    if (winner === null && reason === 'goal') return 'You both win! Well done!';
    if (this.isForTwo && winner !== null) return `${this.nameOf(winner)} wins! Well done, both!`;
    if (winner === 1) return `You win! Well done${this.byName()}!`;
    return `${this.right.length > 0 ? 'Good job' : 'Thanks for playing'}${this.byName()}!`;
  }

  private starsOf(player: Player): number {
    const { game } = this.recorded;
    return game instanceof SpellingState ? game.done : game.wordsAccepted(player);
  }

  private nameOf(player: Player): string {
    const { name } = this.recorded.setup;
    if (player === 2 || name === undefined) return `Player ${player}`;
    // It must fit a sentence, and hold nothing that a terminal would obey.
    return escapeControls(truncate(name, LONGEST_NAME));
  }

  private byName(): string {
    return this.isForTwo || this.recorded.setup.name === undefined ? '' : `, ${this.nameOf(1)}`;
  }

  private readonly cardOf = (word: string): Card => ({
    word,
    picture: pictureOf(spellingOf(word)),
  });
}
