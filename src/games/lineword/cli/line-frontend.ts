import { formatTimeLeft, INK, type Paint } from '../../../core/layout.js';
import { countOf, escapeControls } from '../../../core/text.js';
import type { GameRecord, LineWord, MoveRecord } from '../../../engine/records.js';
import { isFullTerminal } from '../../../node/host.js';
import type { Io } from '../../../node/io.js';
import { type Frontend, promptFrontend } from '../../../terminal/frontend.js';
import { Keyboard } from '../../../terminal/keyboard.js';
import { Prompter } from '../../../terminal/prompter.js';
import { gameClock, type Stopwatch } from '../seat.js';
import type { LineWordMatch } from '../setup.js';
import { describeAccepted, drawRows, explainFaults, wordsByPoints } from '../wording.js';

/** LineWord for a person, line by line. */
export function lineFrontend(
  match: LineWordMatch,
  stopwatch: Stopwatch,
  io: Io,
  paint: Paint,
): Frontend<LineWord> {
  const now = gameClock(match, stopwatch);
  const frontend = promptFrontend(new LineWordNarrator(match, paint, now), new Prompter(io), io);
  return {
    ...frontend,
    async during(play) {
      await frontend.during(play);
      if (!isFullTerminal(io.host) || io.interruption.cause !== undefined) return;
      const keyboard = new Keyboard(io);
      await keyboard.during(() => swallowLateKeys(keyboard, match));
    },
  };
}

/** Tells a game of LineWord line by line. The summary at its end is not told here. */
export class LineWordNarrator {
  private rowsShown = 1;

  constructor(
    private readonly match: LineWordMatch,
    private readonly paint: Paint,
    private readonly now: () => number,
  ) {}

  prompt(): string {
    const { score, limit } = this.match.game;
    return `Score ${score}${limit === Infinity ? '' : `, ${formatTimeLeft(limit - this.now())} left`} > `;
  }

  tell(record: GameRecord<LineWord>): string[] {
    if (record.type === 'move') return this.tellMove(record);
    if (record.type === 'end') return [];
    return [
      `${this.paint(INK.strong, 'LineWord')}, seed ${escapeControls(record.seed)}`,
      'Spell words with the open rows. Each word opens another row.',
      this.paint(INK.quiet, 'Type r to reset the board, c to cheat, or q to quit.'),
      ...this.showBoard(),
    ];
  }

  private tellMove(move: MoveRecord<LineWord>): string[] {
    const { game } = this.match;
    if (move.faults.length > 0) return explainFaults(move, game.letters);
    if (move.action === 'reset') return ['New letters.', ...this.showBoard()];
    if (move.words !== undefined) {
      return [`${countOf(move.words.length, 'word')} left to find.`].concat(
        wordsByPoints(move.words),
      );
    }
    if (move.action !== 'word') return [];
    const accepted = this.paint(INK.good, describeAccepted(move));
    if (game.rows === this.rowsShown || game.ending !== null) return [accepted];
    return [`${accepted} Row ${game.rows} is open.`, ...this.showBoard()];
  }

  private showBoard(): string[] {
    const { board, rows } = this.match.game;
    this.rowsShown = rows;
    return ['', ...drawRows(board, rows, this.paint), ''];
  }
}

/** Someone whose game ended by itself is still typing; someone who quit only lets go of the mouse. */
const QUIET_MS = { surprise: 900, expected: 60 };
const LONGEST_WAIT_MS = 4000;

/** Keeps what is typed as a game ends from reaching the shell. The keyboard must be open. */
export function swallowLateKeys(keyboard: Keyboard, { end }: LineWordMatch): Promise<void> {
  const isSurprise = end?.reason === 'time-up' || end?.reason === 'move-limit';
  return keyboard.awaitQuiet(isSurprise ? QUIET_MS.surprise : QUIET_MS.expected, LONGEST_WAIT_MS);
}
