import type { MoveRecord } from '../../../../engine/records.js';
import { BOARD_SIZE } from '../../board.js';
import type { LineWordGame } from '../../game.js';
import type { LineWord } from '../../records.js';
import { bestFirst } from '../../word-finder.js';
import { describeAccepted, explainFaults, wordsByPoints } from '../../wording.js';
import type { Draft } from './controls.js';
import type { Layout } from './layout.js';

const GLOW_MS = 1200;

export interface Message {
  readonly tone: 'info' | 'good' | 'bad';
  readonly lines: readonly string[];
}

export interface CheatList {
  /** Best first. */
  readonly words: readonly string[];
  /** The first line shown. */
  readonly scroll: number;
}

/** What the board shows beyond the game itself. */
export interface ViewState {
  readonly draft: Draft;
  readonly message: Message;
  readonly cheat?: CheatList;
  /** For a moment after a word counts, the score glows, and the row that it opened. */
  readonly glow?: { readonly until: number; readonly row?: number };
  /** The enabled rows as of the last move. */
  readonly rows: number;
  /** Once the game is over. It stands in the place of the draft and the message. */
  readonly ending?: Ending;
}

export interface Ending {
  readonly headline: string;
  readonly lines: readonly string[];
  /** Whether keys now choose between another game and leaving. */
  readonly isAsking: boolean;
}

export const FIRST_VIEW: ViewState = {
  draft: [],
  rows: 1,
  message: {
    tone: 'info',
    lines: [
      'Click or type letters of the open row to spell a word.',
      'Each word opens another row.',
    ],
  },
};

/** The view after a move has been played. */
export function afterMove(
  view: ViewState,
  move: MoveRecord<LineWord>,
  game: LineWordGame,
): ViewState {
  const { rows } = game;
  const base = { ...view, draft: [], rows };
  const say = (tone: Message['tone'], ...lines: string[]): Message => ({ tone, lines });
  if (move.faults.length > 0) {
    return { ...base, message: say('bad', ...explainFaults(move, game.letters)) };
  }
  if (move.action === 'reset') {
    return {
      draft: [],
      rows,
      message: say('info', 'New letters. Your score and your words stay.'),
    };
  }
  if (move.action === 'cheat') {
    const words = bestFirst(game.wordsLeft()).map(({ word }) => word);
    const message = say('info', 'Scroll the list with the arrows or the wheel. Esc closes it.');
    return { ...base, cheat: { words, scroll: 0 }, message };
  }
  if (move.action !== 'word') return base;
  const hasOpenedRow = rows > view.rows;
  const opened =
    rows === BOARD_SIZE ? ' Row 5 is open: all the letters are yours!' : ` Row ${rows} is open!`;
  return {
    ...base,
    message: say('good', describeAccepted(move) + (hasOpenedRow ? opened : '')),
    glow: { until: move.at + GLOW_MS, row: hasOpenedRow ? rows - 1 : undefined },
    cheat: view.cheat && {
      ...view.cheat,
      words: view.cheat.words.filter((word) => word !== move.word),
    },
  };
}

/** The lines of the cheat list, and which of them are in view. */
export function cheatWindow(
  { words, scroll }: CheatList,
  layout: Layout,
): { lines: string[]; first: number; height: number } {
  const lines = wordsByPoints(words, layout.cheat.width);
  const height = layout.cheat.height - 1;
  return { lines, first: Math.max(0, Math.min(scroll, lines.length - height)), height };
}

/** All that a frame is drawn from. */
export interface Scene {
  readonly game: Readonly<
    Pick<LineWordGame, 'board' | 'rows' | 'score' | 'found' | 'limit' | 'shortWordDeadline'>
  >;
  readonly view: ViewState;
  readonly seed: string;
  /** Milliseconds since the start. */
  readonly now: number;
  readonly hasColour: boolean;
}

export function isGlowing({ view, now }: Scene): boolean {
  return view.glow !== undefined && now < view.glow.until;
}

/** How long the frame stays as it is with no input, so that an idle board can sleep. */
export function msUntilChange({ game, view, now }: Scene): number {
  const untilNextSecondOf = (deadline: number): number =>
    deadline === Infinity || deadline < now ? Infinity : (deadline - now) % 1000 || 1000;
  const untilGlowEnds = (view.glow?.until ?? 0) - now;
  return Math.min(
    untilNextSecondOf(game.limit),
    untilNextSecondOf(game.shortWordDeadline + 1),
    untilGlowEnds > 0 ? untilGlowEnds : Infinity,
  );
}
