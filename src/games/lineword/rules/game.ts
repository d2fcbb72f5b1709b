import { itemAt } from '../../../core/arrays.js';
import { characters, type Entry, isLetters, normalise } from '../../../core/word.js';
import { type Game, requireInProgress, type StopReason } from '../../../transcript/play.js';
import type { Dictionary } from '../../../words/dictionary.js';
import { finderOf } from '../solver/word-finder.js';
import {
  type Board,
  BOARD_SIZE,
  enabledLetters,
  MIN_WORD_LENGTH,
  missingLetters,
  pointsFor,
  SHORT_WORD_WINDOW_MS,
} from './board.js';
import { dealBoard } from './deal.js';
import type { LineWord, LineWordFault } from './records.js';

export class LineWordState implements Game<LineWord> {
  readonly awaitsInput = true;
  /** The first moment that is too late; Infinity when untimed. */
  readonly limit: number;
  ending: LineWord['ending'] | null = null;
  board: Board = [];
  rows = 0;
  /** The letters of the enabled rows. */
  letters = '';
  score = 0;
  /** The time of the latest move. */
  at = 0;
  /** The last moment at which a 3-letter word counts; Infinity when untimed. */
  shortWordDeadline = 0;
  /** Each board so far, with how many words were found on it. */
  boards: { board: Board; words: number }[] = [];
  /** The accepted words, in the order found. */
  found = new Set<string>();
  /** Whether the latest accepted word enabled another row. */
  hasOpenedRow = false;
  hasCheated = false;

  constructor(
    readonly dictionary: Dictionary,
    private readonly rules: LineWord['setup'],
  ) {
    this.limit = rules.seconds === null ? Infinity : rules.seconds * 1000;
    this.startOn(rules.board);
  }

  clone(): LineWordState {
    return Object.assign(new LineWordState(this.dictionary, this.rules), this, {
      found: new Set(this.found),
      boards: this.boards.map((one) => ({ ...one })),
    });
  }

  /** What the enabled rows spell that has not been found yet, in alphabetical order. */
  wordsLeft(): Entry[] {
    const entries = finderOf(this.dictionary).find(this.letters);
    return entries.filter(({ word }) => !this.found.has(word));
  }

  next(): LineWord['next'] {
    return { rows: this.rows, letters: this.letters };
  }

  /** What would be wrong with this word at this time. */
  faultsOf(word: string, at: number): LineWordFault[] {
    if (at >= this.limit) return ['time-up'];
    const length = isLetters(word) ? word.length : characters(word).length;
    const faults: LineWordFault[] = [];
    if (length < MIN_WORD_LENGTH) faults.push('too-short');
    const lacksTiles =
      length > this.letters.length || missingLetters(word, this.letters).length > 0;
    if (lacksTiles) faults.push('missing-letters');
    if (this.dictionary.levelOf(word) === undefined) faults.push('unknown-word');
    if (this.found.has(word)) faults.push('repeated');
    if (length === MIN_WORD_LENGTH && at > this.shortWordDeadline) faults.push('too-slow');
    return faults;
  }

  play(move: LineWord['move']): LineWord['outcome'] {
    requireInProgress(this);
    const { at, action } = move;
    this.at = at;
    const isLate = at >= this.limit;
    if (isLate) this.ending = this.timeUp();
    if (action === 'word') return this.playWord(move.text);
    const { score } = this;
    if (isLate) return { at, action, faults: ['time-up'], points: 0, score };
    switch (action) {
      case 'reset':
        this.startOn(dealBoard(this.rules.seed, this.boards.length));
        return { at, action, faults: [], board: this.board, points: 0, score };
      case 'cheat': {
        this.hasCheated = true;
        const words = this.wordsLeft().map(({ word }) => word);
        return { at, action, faults: [], words, points: 0, score };
      }
      case 'quit':
        this.ending = { at, reason: 'quit', score };
        return { at, action, faults: [], forfeit: move.forfeit, points: 0, score };
      case 'invalid':
        return { at, action, faults: ['bad-input'], message: move.message, points: 0, score };
    }
  }

  /** A game that is stopped at or after its limit had run out of time already. */
  stop(reason: StopReason, at = this.at): LineWord['ending'] {
    requireInProgress(this);
    return (this.ending = at >= this.limit ? this.timeUp() : { at, reason, score: this.score });
  }

  private timeUp(): LineWord['ending'] {
    return { at: this.limit, reason: 'time-up', score: this.score };
  }

  private playWord(input: string): LineWord['outcome'] {
    const word = normalise(input);
    const faults = this.faultsOf(word, this.at);
    const points = faults.length === 0 ? pointsFor(word.length) : 0;
    if (faults.length === 0) {
      this.score += points;
      this.found.add(word);
      itemAt(this.boards, this.boards.length - 1).words++;
      this.hasOpenedRow = this.rows < BOARD_SIZE;
      if (this.hasOpenedRow) this.letters = enabledLetters(this.board, ++this.rows);
      this.restartShortWords();
    }
    const { at, score } = this;
    return {
      at,
      action: 'word',
      input: word === input ? undefined : input,
      word,
      faults,
      points,
      score,
    };
  }

  private startOn(board: Board): void {
    this.boards.push({ board, words: 0 });
    this.board = board;
    this.rows = 1;
    this.letters = enabledLetters(board, 1);
    this.restartShortWords();
  }

  private restartShortWords(): void {
    this.shortWordDeadline = this.limit === Infinity ? Infinity : this.at + SHORT_WORD_WINDOW_MS;
  }
}
