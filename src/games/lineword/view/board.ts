import { MAX_WORD_LETTERS } from '../../../core/limits.js';
import { listOf } from '../../../core/text.js';
import { characters, isLetters, normalise } from '../../../core/word.js';
import type { GameRecord, MoveRecord } from '../../../transcript/records.js';
import { BOARD_SIZE } from '../rules/board.js';
import type { LineWordState } from '../rules/game.js';
import type { LineWord } from '../rules/records.js';
import { LINEWORD_SHORTCUTS, type LineWordCommand, type RecordedLineWord } from '../rules/setup.js';
import { bestFirst } from '../solver/word-finder.js';
import { describeAccepted, explainFaults } from './wording.js';

const GLOW_MS = 1200;
const HURRY_MS = 10_000;

/** What a player does on the board. A tile is known by its place among the 25, row by row. */
export type BoardIntent =
  | { readonly kind: 'letter'; readonly character: string }
  | { readonly kind: 'tile'; readonly tile: number }
  | { readonly kind: 'erase' | 'clear' | 'submit' | LineWordCommand };

/** What a terminal and the page draw the board from. It is plain data. */
export interface BoardView {
  readonly seed: string;
  readonly tiles: readonly TileView[];
  /** The word that is being put together. A click and a key edit the same one. */
  readonly draft: readonly PickedLetter[];
  /** Names the draft's letters for which no open tile is left, if there are any. */
  readonly warning: string | undefined;
  /** What the draft would do in place of being a word, as `r` alone resets the board. */
  readonly command: LineWordCommand | undefined;
  readonly message: { readonly tone: 'info' | 'good' | 'bad'; readonly lines: readonly string[] };
  readonly score: number;
  /** True for a moment after a word has scored. */
  readonly isGlowing: boolean;
  /** Null in an untimed game. */
  readonly clock: ClockView | null;
  /** Whether a word of three letters would count now. Null once a timed game is over. */
  readonly shortWords: { readonly isOpen: boolean; readonly text: string } | null;
  /** Newest first. */
  readonly found: readonly string[];
  /** The words left to find, best first, from a cheat until the player closes the list. */
  readonly answers: readonly string[] | null;
}

interface TileView {
  readonly letter: string;
  readonly state: 'locked' | 'open' | 'picked';
  /** True for a moment after a word has opened this tile's row. */
  readonly isNew: boolean;
}

interface PickedLetter {
  readonly letter: string;
  /** Null if no open tile was free for the letter. */
  readonly tile: number | null;
}

export interface ClockView {
  readonly msLeft: number;
  readonly msInAll: number;
  readonly isHurried: boolean;
}

/** How to work the board. Only the front end knows whether it has a mouse, a finger or a wheel. */
export interface BoardTips {
  readonly start: readonly string[];
  readonly answers: readonly string[];
}

/** Decides what a player sees on LineWord's board, and what their keys and taps do. Times are milliseconds since the start. */
export class BoardPresenter {
  private draft: readonly PickedLetter[] = [];
  private message: BoardView['message'];
  private answers: readonly string[] | null = null;
  private glow: { readonly until: number; readonly row: number | undefined } | undefined;

  constructor(
    private readonly recorded: RecordedLineWord,
    private readonly tips: BoardTips,
  ) {
    this.message = { tone: 'info', lines: tips.start };
  }

  /** Gives the line of input to send to the game, if the intent makes a move. */
  act(intent: BoardIntent): string | undefined {
    const { draft } = this;
    if (this.recorded.game.ending !== null) return undefined;
    if (intent.kind === 'submit') return draft.length > 0 ? this.word() : undefined;
    if (intent.kind === 'letter') this.type(normalise(intent.character));
    else if (intent.kind === 'tile') this.toggle(intent.tile);
    else if (intent.kind === 'erase') this.draft = draft.slice(0, -1);
    else if (intent.kind !== 'clear') return JSON.stringify({ action: intent.kind });
    else if (draft.length > 0) this.draft = [];
    else this.answers = null;
    return undefined;
  }

  /** Takes each record as soon as the game has made it. */
  watch(record: GameRecord<LineWord>): void {
    const { game } = this.recorded;
    this.draft = [];
    if (record.type === 'end') this.glow = undefined;
    if (record.type !== 'move') return;
    if (record.faults.length > 0) this.say('bad', ...explainFaults(record, game.letters));
    else if (record.action === 'word') this.showScoring(record);
    else if (record.action === 'reset') {
      this.answers = null;
      this.glow = undefined;
      this.say('info', 'New letters. Your score and your words stay.');
    } else if (record.action === 'cheat') {
      this.answers = bestFirst(game.wordsLeft()).map(({ word }) => word);
      this.say('info', ...this.tips.answers);
    }
  }

  view(now: number): BoardView {
    const { game, setup } = this.recorded;
    const isGlowing = now < (this.glow?.until ?? 0);
    const msLeft = Math.max(0, game.limit - now);
    const unplaced = this.draft.filter(({ tile }) => tile === null);
    const missing = new Set(unplaced.map(({ letter }) => letter.toUpperCase()));
    return {
      seed: setup.seed,
      tiles: characters(game.board.join('')).map((letter, tile) => ({
        letter,
        state: tile >= game.letters.length ? 'locked' : this.isPicked(tile) ? 'picked' : 'open',
        isNew: isGlowing && Math.floor(tile / BOARD_SIZE) === this.glow?.row,
      })),
      draft: this.draft,
      warning: missing.size > 0 ? `no tile for ${listOf([...missing], 'or')}` : undefined,
      command: LINEWORD_SHORTCUTS.get(this.word()),
      message: this.message,
      score: game.score,
      isGlowing,
      clock:
        game.limit === Infinity
          ? null
          : { msLeft, msInAll: game.limit, isHurried: msLeft <= HURRY_MS },
      shortWords: viewShortWords(game, now),
      found: [...game.found].reverse(),
      answers: this.answers,
    };
  }

  /** How long the view stays the same, to the second, with no input. An idle front end can sleep until then. */
  msUntilChange(now: number): number {
    const { limit, shortWordDeadline } = this.recorded.game;
    const untilNextSecondOf = (deadline: number): number =>
      deadline === Infinity || deadline < now ? Infinity : (deadline - now) % 1000 || 1000;
    const untilGlowEnds = (this.glow?.until ?? 0) - now;
    return Math.min(
      untilNextSecondOf(limit),
      untilNextSecondOf(shortWordDeadline + 1),
      untilGlowEnds > 0 ? untilGlowEnds : Infinity,
    );
  }

  /** A typed letter takes the first free tile that has it. */
  private type(letter: string): void {
    if (letter.length !== 1 || !isLetters(letter)) return;
    const open = characters(this.recorded.game.letters);
    const tile = open.findIndex((own, place) => own === letter && !this.isPicked(place));
    this.add({ letter, tile: tile === -1 ? null : tile });
  }

  private toggle(tile: number): void {
    const letter = this.recorded.game.letters.charAt(tile);
    if (letter === '') this.say('info', 'That row is locked. Find a word to open the next row.');
    else if (!this.isPicked(tile)) this.add({ letter, tile });
    else {
      const rest = this.draft.filter((pick) => pick.tile !== tile);
      // The freed tile goes to a letter that was waiting for one.
      const waiting = rest.findIndex((pick) => pick.tile === null && pick.letter === letter);
      this.draft = waiting === -1 ? rest : rest.with(waiting, { letter, tile });
    }
  }

  private add(pick: PickedLetter): void {
    if (this.draft.length < MAX_WORD_LETTERS) this.draft = [...this.draft, pick];
  }

  private isPicked(tile: number): boolean {
    return this.draft.some((pick) => pick.tile === tile);
  }

  private word(): string {
    return this.draft.map(({ letter }) => letter).join('');
  }

  private showScoring(move: MoveRecord<LineWord>): void {
    const { rows, hasOpenedRow } = this.recorded.game;
    const opened =
      rows === BOARD_SIZE ? ' Row 5 is open: all the letters are yours!' : ` Row ${rows} is open!`;
    this.say('good', describeAccepted(move) + (hasOpenedRow ? opened : ''));
    this.glow = { until: move.at + GLOW_MS, row: hasOpenedRow ? rows - 1 : undefined };
    this.answers &&= this.answers.filter((word) => word !== move.word);
  }

  private say(tone: BoardView['message']['tone'], ...lines: string[]): void {
    this.message = { tone, lines };
  }
}

function viewShortWords(game: LineWordState, now: number): BoardView['shortWords'] {
  if (game.limit === Infinity) return { isOpen: true, text: '3-letter words always count' };
  if (game.ending !== null) return null;
  const msLeft = game.shortWordDeadline - now;
  return msLeft < 0
    ? { isOpen: false, text: '3-letter words: too late for now' }
    : { isOpen: true, text: `3-letter words count for ${Math.ceil(msLeft / 1000)} s more` };
}

/** As on a countdown: a second is shown until it has gone. */
export function formatTimeLeft(ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
