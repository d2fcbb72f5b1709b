import { normalise } from '../../../core/word.js';
import { type Io, wantsColour } from '../../../node/io.js';
import { type InputEvent, isKey, type KeyName } from '../../../terminal/key-decoder.js';
import { QUIET } from '../../../terminal/keyboard.js';
import { Screen } from '../../../terminal/screen.js';
import type { Frontend } from '../../../transcript/cli/game-runner.js';
import { isStop, type LineSource, type Watcher } from '../../../transcript/play.js';
import { isCheat, type LineWord } from '../rules/records.js';
import type { RecordedLineWord, Stopwatch } from '../rules/setup.js';
import { BoardPresenter, type BoardTips } from '../view/board.js';
import { BoardFrame, type EndLines, type Meaning } from './board-frame.js';
import { quietAfter, type Summary } from './summary.js';

const TIPS: BoardTips = {
  start: ['Click or type letters of the open row to spell a word.', 'Each word opens another row.'],
  answers: ['Scroll the list with the arrows or the wheel. Esc closes it.'],
};

const WHEEL_LINES = 3;

const KEY_MEANINGS: Partial<Record<KeyName, Meaning>> = {
  enter: { kind: 'submit' },
  escape: { kind: 'clear' },
  'ctrl-u': { kind: 'clear' },
  backspace: { kind: 'erase' },
  up: { kind: 'scroll', lines: -1 },
  down: { kind: 'scroll', lines: 1 },
  'page-up': { kind: 'scroll', pages: -1 },
  'page-down': { kind: 'scroll', pages: 1 },
  home: { kind: 'scroll', lines: -Infinity },
  end: { kind: 'scroll', lines: Infinity },
};

/** Joins the board's presenter to a terminal: keys and clicks go in, and frames are painted. */
export class FullScreenBoard implements Frontend<LineWord> {
  /** Whether the player, when time was up, chose to play again. */
  wantsAnother = false;
  private readonly screen: Screen;
  private readonly presenter: BoardPresenter;
  private end: EndLines | undefined;
  private scroll = 0;

  constructor(
    private readonly recorded: RecordedLineWord,
    private readonly stopwatch: Stopwatch,
    private readonly summarise: (end: LineWord['ending']) => Summary,
    private readonly io: Io,
  ) {
    this.screen = new Screen(io);
    this.presenter = new BoardPresenter(recorded, TIPS);
  }

  /** Holds the screen while the game is played, and restores the terminal however that ends. */
  async during(play: () => Promise<void>): Promise<void> {
    this.screen.open();
    try {
      await play();
      await this.screen.awaitQuiet(quietAfter(this.recorded));
      const { end } = this;
      if (end && this.recorded.end?.reason === 'time-up') await this.offerAnother(end);
    } finally {
      this.screen.close();
    }
  }

  readonly nextLine: LineSource = async (timeoutMs) => {
    const { screen, presenter } = this;
    const deadline = this.stopwatch() + timeoutMs;
    for (let now; (now = this.stopwatch()) < deadline;) {
      // A paste is drawn once, when all of it is in.
      if (!screen.hasEvent) this.paint(now);
      const event = await screen.take(Math.min(deadline - now, presenter.msUntilChange(now)));
      if (isStop(event)) return event;
      const meaning = event && this.meaningOf(event);
      if (meaning?.kind === 'scroll') this.scrollAnswers(meaning.lines, meaning.pages);
      else if (meaning !== undefined) {
        const line = presenter.act(meaning);
        if (line !== undefined) return line;
      }
    }
    return undefined;
  };

  readonly watch: Watcher<LineWord> = (record) => {
    this.presenter.watch(record);
    if (record.type === 'move' && isCheat(record)) this.scroll = 0;
    if (record.type !== 'end') return;
    this.end = { ...this.summarise(record).inBrief, isAsking: false };
    this.paint();
  };

  private scrollAnswers(lines = 0, pages = 0): void {
    const shown = this.draw().answersInView;
    if (shown) this.scroll = shown.first + lines + pages * shown.height;
  }

  private async offerAnother(end: EndLines): Promise<void> {
    const { screen } = this;
    // What was typed before the question was asked is no answer to it.
    while (screen.hasEvent) if (isStop(await screen.take(0))) return;
    this.end = { ...end, isAsking: true };
    for (;;) {
      this.paint();
      const event = await screen.take(Infinity);
      if (isStop(event)) return;
      if (event === undefined) continue;
      const typed = event.kind === 'character' ? event.character : '';
      const button = this.meaningOf(event)?.kind;
      // Space plays again because no word has one, so someone still typing starts no game by accident.
      this.wantsAnother = typed === ' ' || button === 'reset';
      if (this.wantsAnother) return;
      if (normalise(typed) === 'q' || isKey(event, 'escape') || button === 'quit') {
        return screen.awaitQuiet(QUIET.beforeExit);
      }
    }
  }

  private meaningOf(event: InputEvent): Meaning | undefined {
    if (event.kind === 'character') return { kind: 'letter', character: event.character };
    if (event.kind === 'key') return KEY_MEANINGS[event.name];
    if (event.kind === 'wheel') return { kind: 'scroll', lines: event.lines * WHEEL_LINES };
    return this.draw().meaningAt(event.column, event.row);
  }

  private draw(now = this.stopwatch()): BoardFrame {
    const { screen, end, scroll } = this;
    const hasColour = wantsColour(this.io.host);
    return new BoardFrame({ view: this.presenter.view(now), end, scroll, hasColour }, screen.size);
  }

  private paint(now?: number): void {
    this.screen.paint(this.draw(now).toLines());
  }
}
