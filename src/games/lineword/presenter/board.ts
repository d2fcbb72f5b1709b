import { listOf } from '../../../core/text.js';
import { characters, isLetters, normalise } from '../../../core/word.js';
import type { GameRecord, MoveRecord } from '../../../engine/play/records.js';
import { BOARD_SIZE } from '../board.js';
import type { LineWordState } from '../game.js';
import type { LineWord } from '../records.js';
import { LINEWORD_SHORTCUTS } from '../move-maker.js';
import type { RecordedLineWord } from '../setup.js';
import { bestFirst } from '../word-finder.js';
import { describeAccepted, explainFaults } from '../wording.js';
import type {
  BoardIntent,
  BoardMessage,
  BoardView,
  DraftView,
  ShortWordsView,
} from './board-view.js';
import { addLetter, type Draft, draftWord, isPicked, toggleTile } from './draft.js';

const GLOW_MS = 1200;
const HURRY_MS = 10_000;

/** How to work the board. Only the front end knows whether it has a mouse, a finger or a wheel. */
export interface BoardTips {
  readonly start: readonly string[];
  readonly answers: readonly string[];
}

/** Decides what a player sees on LineWord's board, and what their keys and taps do. Times are milliseconds since the start. */
export class BoardPresenter {
  private draft: Draft = [];
  private message: BoardMessage;
  private answers: readonly string[] | null = null;
  private glow: { readonly until: number; readonly row: number | undefined } | undefined;
  /** The open rows as of the last record, to tell when a word opens another. */
  private rows = 1;

  constructor(
    private readonly recorded: RecordedLineWord,
    private readonly tips: BoardTips,
  ) {
    this.message = { tone: 'info', lines: tips.start };
  }

  /** Gives the line of input to send to the game, if the intent makes a move. */
  act(intent: BoardIntent): string | undefined {
    const { draft } = this;
    const { letters, ending } = this.recorded.game;
    if (ending !== null) return undefined;
    switch (intent.kind) {
      case 'letter': {
        const letter = normalise(intent.character);
        if (letter.length === 1 && isLetters(letter)) {
          this.draft = addLetter(draft, letter, letters);
        }
        return undefined;
      }
      case 'tile':
        if (intent.tile < letters.length) this.draft = toggleTile(draft, intent.tile, letters);
        else this.say('info', 'That row is locked. Find a word to open the next row.');
        return undefined;
      case 'erase':
        this.draft = draft.slice(0, -1);
        return undefined;
      case 'clear':
        if (draft.length === 0) this.answers = null;
        this.draft = [];
        return undefined;
      case 'submit':
        return draft.length > 0 ? draftWord(draft) : undefined;
      default:
        return JSON.stringify({ action: intent.kind });
    }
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
    this.rows = game.rows;
  }

  view(now: number): BoardView {
    const { game, setup } = this.recorded;
    const isGlowing = now < (this.glow?.until ?? 0);
    const msLeft = Math.max(0, game.limit - now);
    return {
      seed: setup.seed,
      tiles: characters(game.board.join('')).map((letter, tile) => ({
        letter,
        state:
          tile >= game.letters.length ? 'locked' : isPicked(this.draft, tile) ? 'picked' : 'open',
        isNew: isGlowing && Math.floor(tile / BOARD_SIZE) === this.glow?.row,
      })),
      draft: viewDraft(this.draft),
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

  private showScoring(move: MoveRecord<LineWord>): void {
    const { rows } = this.recorded.game;
    const hasOpenedRow = rows > this.rows;
    const opened =
      rows === BOARD_SIZE ? ' Row 5 is open: all the letters are yours!' : ` Row ${rows} is open!`;
    this.say('good', describeAccepted(move) + (hasOpenedRow ? opened : ''));
    this.glow = { until: move.at + GLOW_MS, row: hasOpenedRow ? rows - 1 : undefined };
    this.answers &&= this.answers.filter((word) => word !== move.word);
  }

  private say(tone: BoardMessage['tone'], ...lines: string[]): void {
    this.message = { tone, lines };
  }
}

function viewDraft(draft: Draft): DraftView {
  const letters = draft.map(({ letter, tile }) => ({ letter, hasTile: tile !== null }));
  const missing = new Set(
    letters.flatMap(({ letter, hasTile }) => (hasTile ? [] : letter.toUpperCase())),
  );
  return {
    letters,
    warning: missing.size > 0 ? `no tile for ${listOf([...missing], 'or')}` : undefined,
    command: LINEWORD_SHORTCUTS.get(draftWord(draft)),
  };
}

function viewShortWords(game: LineWordState, now: number): ShortWordsView | null {
  if (game.limit === Infinity) return { isOpen: true, text: '3-letter words always count' };
  if (game.ending !== null) return null;
  const msLeft = game.shortWordDeadline - now;
  return msLeft < 0
    ? { isOpen: false, text: '3-letter words: too late for now' }
    : { isOpen: true, text: `3-letter words count for ${Math.ceil(msLeft / 1000)} s more` };
}
