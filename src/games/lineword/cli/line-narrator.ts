import { INK, type Paint } from '../../../core/layout.js';
import { countOf, escapeControls } from '../../../core/text.js';
import type { GameRecord, MoveRecord } from '../../../engine/play/records.js';
import type { Narrator } from '../../../terminal/frontend.js';
import { formatTimeLeft } from '../presenter/board-view.js';
import type { LineWord } from '../records.js';
import type { RecordedLineWord } from '../setup.js';
import { describeAccepted, drawRows, explainFaults, wordsByPoints } from '../wording.js';

/** Tells a game of LineWord line by line. The summary at its end is not told here. */
export class LineWordNarrator implements Narrator<LineWord> {
  private rowsShown = 1;

  constructor(
    private readonly recorded: RecordedLineWord,
    private readonly paint: Paint,
    private readonly now: () => number,
  ) {}

  prompt(): string {
    const { score, limit } = this.recorded.game;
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
    const { game } = this.recorded;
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
    const { board, rows } = this.recorded.game;
    this.rowsShown = rows;
    return ['', ...drawRows(board, rows, this.paint), ''];
  }
}
