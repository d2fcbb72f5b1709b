import { formatTimeLeft, INK, type Paint } from '../../../core/layout.js';
import { countOf, escapeControls } from '../../../core/text.js';
import type { GameRecord, MoveRecord } from '../../../engine/records.js';
import type { Io } from '../../../node/io.js';
import { type Frontend, promptFrontend } from '../../../terminal/frontend.js';
import { type Quiet, QUIET, swallowLateKeys } from '../../../terminal/keyboard.js';
import { Prompter } from '../../../terminal/prompter.js';
import type { LineWord } from '../records.js';
import type { Stopwatch } from '../seat.js';
import type { LineWordMatch } from '../setup.js';
import { describeAccepted, drawRows, explainFaults, wordsByPoints } from '../wording.js';

/** LineWord for a person, line by line. */
export function lineFrontend(
  match: LineWordMatch,
  stopwatch: Stopwatch | undefined,
  io: Io,
  paint: Paint,
): Frontend<LineWord> {
  const now = stopwatch ?? (() => match.game.at);
  const frontend = promptFrontend(new LineWordNarrator(match, paint, now), new Prompter(io), io);
  return {
    ...frontend,
    async during(play) {
      await frontend.during(play);
      await swallowLateKeys(io, quietAfter(match));
    },
  };
}

/** Tells a game of LineWord line by line. The summary at its end is not told here. */
class LineWordNarrator {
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

/** How long input must rest after a game before whatever comes next may read it. */
export function quietAfter({ end }: LineWordMatch): Quiet {
  const isSurprise = end?.reason === 'time-up' || end?.reason === 'move-limit';
  return isSurprise ? QUIET.afterSurprise : QUIET.beforeExit;
}
