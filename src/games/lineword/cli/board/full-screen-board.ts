import { isStop } from '../../../../engine/game.js';
import type { LineSource, Watcher } from '../../../../engine/match.js';
import { wantsColour } from '../../../../node/host.js';
import type { Io } from '../../../../node/io.js';
import type { Frontend } from '../../../../terminal/frontend.js';
import { isKey } from '../../../../terminal/key-decoder.js';
import { Screen } from '../../../../terminal/screen.js';
import type { LineWord } from '../../records.js';
import type { Stopwatch } from '../../seat.js';
import type { LineWordMatch } from '../../setup.js';
import { ENDINGS } from '../../wording.js';
import { quietAfter } from '../line-frontend.js';
import { react } from './controls.js';
import { drawFrame } from './frame.js';
import { layOut } from './layout.js';
import { afterMove, FIRST_VIEW, msUntilChange, type Scene, type ViewState } from './view-state.js';

/** The board as one more source of lines for a game, and a watcher of it. */
export class FullScreenBoard implements Frontend<LineWord> {
  private readonly screen: Screen;
  private view: ViewState = FIRST_VIEW;

  constructor(
    private readonly match: LineWordMatch,
    private readonly stopwatch: Stopwatch,
    private readonly io: Io,
  ) {
    this.screen = new Screen(io);
  }

  /** Holds the screen while the game is played, and restores the terminal however that ends. */
  async during(play: () => Promise<void>): Promise<void> {
    this.screen.open();
    try {
      await play();
      await this.screen.keyboard.awaitQuiet(quietAfter(this.match));
    } finally {
      this.screen.close();
    }
  }

  readonly nextLine: LineSource = async (timeoutMs) => {
    const { screen } = this;
    const deadline = this.stopwatch() + timeoutMs;
    while (this.stopwatch() < deadline) {
      const scene = this.scene();
      // A paste is drawn once, when all of it is in.
      if (!screen.keyboard.hasEvent) screen.paint(drawFrame(scene, screen.size));
      const event = await screen.keyboard.take(
        Math.min(deadline - scene.now, msUntilChange(scene)),
      );
      if (isStop(event)) return event;
      if (event === undefined) continue;
      if (isKey(event, 'ctrl-z')) await screen.suspend();
      if (isKey(event, 'ctrl-l')) screen.refresh();
      const { view, line } = react(this.view, event, this.match.game.letters, layOut(screen.size));
      this.view = view;
      if (line !== undefined) return line;
    }
    return undefined;
  };

  readonly watch: Watcher<LineWord> = (record) => {
    if (record.type === 'move') this.view = afterMove(this.view, record, this.match.game);
    if (record.type !== 'end') return;
    this.view = { ...this.view, message: { tone: 'info', lines: [ENDINGS[record.reason]] } };
    this.screen.paint(drawFrame(this.scene(), this.screen.size));
  };

  private scene(): Scene {
    const { game, setup } = this.match;
    const hasColour = wantsColour(this.io.host);
    return { game, view: this.view, seed: setup.seed, now: this.stopwatch(), hasColour };
  }
}
