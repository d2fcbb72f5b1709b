import { isStop, type Stop } from '../../../../engine/play/game.js';
import type { LineSource, Watcher } from '../../../../engine/play/recorded-game.js';
import { wantsColour } from '../../../../node/host.js';
import type { Io } from '../../../../node/io.js';
import type { Frontend } from '../../../../terminal/frontend.js';
import { type InputEvent, isKey } from '../../../../terminal/key-decoder.js';
import { QUIET } from '../../../../terminal/keyboard.js';
import { Screen } from '../../../../terminal/screen.js';
import { BoardPresenter, type BoardTips } from '../../presenter/board.js';
import { isCheat, type LineWord } from '../../records.js';
import type { Stopwatch } from '../../move-maker.js';
import type { RecordedLineWord } from '../../setup.js';
import type { Epilogue } from '../epilogue.js';
import { quietAfter } from '../line-frontend.js';
import { chooseAtEnd, meaningOf, type Scroll } from './controls.js';
import { drawFrame, type Farewell } from './frame.js';
import { layOut } from './layout.js';
import { answersWindow } from './panel.js';

const TIPS: BoardTips = {
  start: ['Click or type letters of the open row to spell a word.', 'Each word opens another row.'],
  answers: ['Scroll the list with the arrows or the wheel. Esc closes it.'],
};

/** Joins the board's presenter to a terminal: keys and clicks go in, and frames are painted. */
export class FullScreenBoard implements Frontend<LineWord> {
  /** Whether the player, when time was up, chose to play again. */
  wantsAnother = false;
  private readonly screen: Screen;
  private readonly presenter: BoardPresenter;
  private farewell: Farewell | undefined;
  private scroll = 0;

  constructor(
    private readonly recorded: RecordedLineWord,
    private readonly stopwatch: Stopwatch,
    private readonly epilogue: Epilogue,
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
      await this.screen.keyboard.awaitQuiet(quietAfter(this.recorded));
      const { farewell } = this;
      if (farewell && this.recorded.end?.reason === 'time-up') await this.offerAnother(farewell);
    } finally {
      this.screen.close();
    }
  }

  readonly nextLine: LineSource = async (timeoutMs) => {
    const { screen, presenter } = this;
    const deadline = this.stopwatch() + timeoutMs;
    for (let now; (now = this.stopwatch()) < deadline;) {
      // A paste is drawn once, when all of it is in.
      if (!screen.keyboard.hasEvent) this.paint(now);
      const event = await this.nextEvent(Math.min(deadline - now, presenter.msUntilChange(now)));
      if (isStop(event)) return event;
      const meaning = event && meaningOf(event, layOut(screen.size));
      if (meaning?.kind === 'scroll') this.scrollAnswers(meaning);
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
    this.farewell = { ...this.epilogue.inBrief(record), isAsking: false };
    this.paint();
  };

  private scrollAnswers({ lines }: Scroll): void {
    const { answers } = this.presenter.view(this.stopwatch());
    const layout = layOut(this.screen.size);
    if (answers === null || layout === undefined) return;
    const { first, height } = answersWindow(answers, this.scroll, layout);
    this.scroll = first + lines(height);
  }

  private async offerAnother(farewell: Farewell): Promise<void> {
    const { screen } = this;
    // What was typed before the question was asked is no answer to it.
    while (screen.keyboard.hasEvent) if (isStop(await screen.keyboard.take(0))) return;
    this.farewell = { ...farewell, isAsking: true };
    for (;;) {
      this.paint();
      const event = await this.nextEvent(Infinity);
      if (isStop(event)) return;
      const choice = event && chooseAtEnd(event, layOut(screen.size));
      this.wantsAnother = choice === 'Play again';
      if (choice === 'Quit') await screen.keyboard.awaitQuiet(QUIET.beforeExit);
      if (choice !== undefined) return;
    }
  }

  private async nextEvent(timeoutMs: number): Promise<InputEvent | Stop | undefined> {
    const event = await this.screen.keyboard.take(timeoutMs);
    if (isStop(event)) return event;
    if (isKey(event, 'ctrl-z')) await this.screen.suspend();
    if (isKey(event, 'ctrl-l')) this.screen.refresh();
    return event;
  }

  private paint(now = this.stopwatch()): void {
    const { screen, farewell, scroll } = this;
    const scene = {
      view: this.presenter.view(now),
      farewell,
      scroll,
      hasColour: wantsColour(this.io.host),
    };
    screen.paint(drawFrame(scene, screen.size));
  }
}
