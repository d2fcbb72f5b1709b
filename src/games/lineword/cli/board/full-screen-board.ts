import { isStop, type Stop } from '../../../../engine/game.js';
import type { LineSource, Watcher } from '../../../../engine/match.js';
import { wantsColour } from '../../../../node/host.js';
import type { Io } from '../../../../node/io.js';
import type { Frontend } from '../../../../terminal/frontend.js';
import { type InputEvent, isKey } from '../../../../terminal/key-decoder.js';
import { QUIET } from '../../../../terminal/keyboard.js';
import { Screen } from '../../../../terminal/screen.js';
import type { LineWord } from '../../records.js';
import type { Stopwatch } from '../../seat.js';
import type { LineWordMatch } from '../../setup.js';
import type { Epilogue } from '../epilogue.js';
import { quietAfter } from '../line-frontend.js';
import { chooseAtEnd, react } from './controls.js';
import { drawFrame } from './frame.js';
import { layOut } from './layout.js';
import {
  afterMove,
  type Ending,
  FIRST_VIEW,
  msUntilChange,
  type Scene,
  type ViewState,
} from './view-state.js';

/** The board as one more source of lines for a game, and a watcher of it. */
export class FullScreenBoard implements Frontend<LineWord> {
  /** Whether the player, when time was up, chose to play again. */
  wantsAnother = false;
  private readonly screen: Screen;
  private view: ViewState = FIRST_VIEW;

  constructor(
    private readonly match: LineWordMatch,
    private readonly stopwatch: Stopwatch,
    private readonly epilogue: Epilogue,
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
      const { ending } = this.view;
      if (ending && this.match.end?.reason === 'time-up') await this.offerAnother(ending);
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
      const event = await this.nextEvent(Math.min(deadline - scene.now, msUntilChange(scene)));
      if (isStop(event)) return event;
      if (event === undefined) continue;
      const { view, line } = react(this.view, event, this.match.game.letters, layOut(screen.size));
      this.view = view;
      if (line !== undefined) return line;
    }
    return undefined;
  };

  readonly watch: Watcher<LineWord> = (record) => {
    if (record.type === 'move') this.view = afterMove(this.view, record, this.match.game);
    if (record.type !== 'end') return;
    const ending = { ...this.epilogue.inBrief(record), isAsking: false };
    this.view = { ...this.view, draft: [], glow: undefined, ending };
    this.screen.paint(drawFrame(this.scene(), this.screen.size));
  };

  private async offerAnother(ending: Ending): Promise<void> {
    const { screen } = this;
    // What was typed before the question was asked is no answer to it.
    while (screen.keyboard.hasEvent) if (isStop(await screen.keyboard.take(0))) return;
    this.view = { ...this.view, ending: { ...ending, isAsking: true } };
    for (;;) {
      screen.paint(drawFrame(this.scene(), screen.size));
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

  private scene(): Scene {
    const { game, setup } = this.match;
    const hasColour = wantsColour(this.io.host);
    return { game, view: this.view, seed: setup.seed, now: this.stopwatch(), hasColour };
  }
}
