import { INK, type Paint } from '../../../core/layout.js';
import { countOf, escapeControls } from '../../../core/text.js';
import type { GameRecord } from '../../../engine/play/records.js';
import type { Io } from '../../../node/io.js';
import type { Frontend } from '../../../terminal/frontend.js';
import { QUIET, type Quiet, swallowLateKeys } from '../../../terminal/keyboard.js';
import { Prompter } from '../../../terminal/prompter.js';
import type { Stopwatch } from '../move-maker.js';
import { formatTimeLeft } from '../presenter/board.js';
import type { LineWord } from '../records.js';
import type { RecordedLineWord } from '../setup.js';
import { describeAccepted, drawRows, explainFaults, wordsByPoints } from '../wording.js';

/** LineWord for a person, line by line. The summary at its end is not told here. */
export function lineFrontend(
  recorded: RecordedLineWord,
  stopwatch: Stopwatch | undefined,
  io: Io,
  paint: Paint,
): Frontend<LineWord> {
  const { game } = recorded;
  const prompter = new Prompter(io);
  let rowsShown = 1;

  const showBoard = (): string[] => {
    rowsShown = game.rows;
    return ['', ...drawRows(game.board, game.rows, paint), ''];
  };
  const tell = (record: GameRecord<LineWord>): string[] => {
    if (record.type === 'end') return [];
    if (record.type === 'start') {
      return [
        `${paint(INK.strong, 'LineWord')}, seed ${escapeControls(record.seed)}`,
        'Spell words with the open rows. Each word opens another row.',
        paint(INK.quiet, 'Type r to reset the board, c to cheat, or q to quit.'),
        ...showBoard(),
      ];
    }
    const { faults, action, words } = record;
    if (faults.length > 0) return explainFaults(record, game.letters);
    if (action === 'reset') return ['New letters.', ...showBoard()];
    if (words) return [`${countOf(words.length, 'word')} left to find.`, ...wordsByPoints(words)];
    if (action !== 'word') return [];
    const accepted = paint(INK.good, describeAccepted(record));
    if (game.rows === rowsShown || game.ending !== null) return [accepted];
    return [`${accepted} Row ${game.rows} is open.`, ...showBoard()];
  };

  return {
    nextLine(timeoutMs) {
      const msLeft = game.limit - (stopwatch?.() ?? game.at);
      const time = msLeft === Infinity ? '' : `, ${formatTimeLeft(msLeft)} left`;
      return prompter.askForMove(`Score ${game.score}${time} > `, timeoutMs);
    },
    watch: (record) => io.out.lines(tell(record)),
    async during(play) {
      await play().finally(() => prompter.release());
      await swallowLateKeys(io, quietAfter(recorded));
    },
  };
}

/** How long input must rest after a game before whatever comes next may read it. */
export function quietAfter({ end }: RecordedLineWord): Quiet {
  const isSurprise = end?.reason === 'time-up' || end?.reason === 'move-limit';
  return isSurprise ? QUIET.afterSurprise : QUIET.beforeExit;
}
