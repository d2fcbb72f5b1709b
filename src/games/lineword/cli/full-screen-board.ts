import { normalise } from '../../../core/word.js';
import { type Io, wantsColour } from '../../../node/io.js';
import type { Rect } from '../../../terminal/canvas.js';
import { type InputEvent, isKey, type KeyName } from '../../../terminal/key-decoder.js';
import { QUIET } from '../../../terminal/keyboard.js';
import { Screen } from '../../../terminal/screen.js';
import type { Frontend } from '../../../transcript/cli/game-runner.js';
import { isStop, type LineSource, type Stop, type Watcher } from '../../../transcript/play.js';
import { isCheat, type LineWord } from '../rules/records.js';
import type { RecordedLineWord, Stopwatch } from '../rules/setup.js';
import { type BoardIntent, BoardPresenter, type BoardTips } from '../view/board.js';
import {
  answersWindow,
  type BoardLayout,
  BUTTONS,
  drawFrame,
  type EndLines,
  layOut,
} from './board-frame.js';
import { quietAfter, type Summary } from './summary.js';

const TIPS: BoardTips = {
  start: ['Click or type letters of the open row to spell a word.', 'Each word opens another row.'],
  answers: ['Scroll the list with the arrows or the wheel. Esc closes it.'],
};

/** Moves the list of answers, by a number of lines that may depend on how many are in view. */
interface Scroll {
  readonly kind: 'scroll';
  readonly lines: (pageHeight: number) => number;
}

const WHEEL_LINES = 3;
const scroll = (lines: Scroll['lines']): Scroll => ({ kind: 'scroll', lines });

const KEY_MEANINGS: Partial<Record<KeyName, BoardIntent | Scroll>> = {
  enter: { kind: 'submit' },
  escape: { kind: 'clear' },
  'ctrl-u': { kind: 'clear' },
  backspace: { kind: 'erase' },
  up: scroll(() => -1),
  down: scroll(() => 1),
  'page-up': scroll((page) => -page),
  'page-down': scroll((page) => page),
  home: scroll(() => -Infinity),
  end: scroll(() => Infinity),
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
    private readonly summary: Summary,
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
    this.end = { ...this.summary.inBrief(record), isAsking: false };
    this.paint();
  };

  private scrollAnswers({ lines }: Scroll): void {
    const { answers } = this.presenter.view(this.stopwatch());
    const layout = layOut(this.screen.size);
    if (answers === null || layout === undefined) return;
    const { first, height } = answersWindow(answers, this.scroll, layout);
    this.scroll = first + lines(height);
  }

  private async offerAnother(end: EndLines): Promise<void> {
    const { screen } = this;
    // What was typed before the question was asked is no answer to it.
    while (screen.keyboard.hasEvent) if (isStop(await screen.keyboard.take(0))) return;
    this.end = { ...end, isAsking: true };
    for (;;) {
      this.paint();
      const event = await this.nextEvent(Infinity);
      if (isStop(event)) return;
      const choice = event && chooseAtEnd(event, layOut(screen.size));
      this.wantsAnother = choice === 'again';
      if (choice === 'quit') await screen.keyboard.awaitQuiet(QUIET.beforeExit);
      if (choice !== undefined) return;
    }
  }

  private async nextEvent(timeoutMs: number): Promise<InputEvent | Stop | undefined> {
    const event = await this.screen.keyboard.take(timeoutMs);
    if (isKey(event, 'ctrl-z')) await this.screen.suspend();
    if (isKey(event, 'ctrl-l')) this.screen.refresh();
    return event;
  }

  private paint(now = this.stopwatch()): void {
    const { screen, end, scroll } = this;
    const hasColour = wantsColour(this.io.host);
    const view = this.presenter.view(now);
    screen.paint(drawFrame({ view, end, scroll, hasColour }, screen.size));
  }
}

/** Keys work with no layout too, as when the window is too small for the board. */
function meaningOf(event: InputEvent, layout?: BoardLayout): BoardIntent | Scroll | undefined {
  if (event.kind === 'character') return { kind: 'letter', character: event.character };
  if (event.kind === 'key') return KEY_MEANINGS[event.name];
  if (event.kind === 'wheel') return scroll(() => event.lines * WHEEL_LINES);
  if (layout === undefined) return undefined;
  const isHit = ({ x, y, width, height }: Rect): boolean =>
    event.column >= x && event.column < x + width && event.row >= y && event.row < y + height;
  const tile = layout.tiles.findIndex(isHit);
  if (tile !== -1) return { kind: 'tile', tile };
  if (isHit(layout.scrollUp)) return KEY_MEANINGS['page-up'];
  if (isHit(layout.scrollDown)) return KEY_MEANINGS['page-down'];
  return BUTTONS[layout.buttons.findIndex(isHit)];
}

/** Space plays again because no word has one, so someone still typing starts no game by accident. */
function chooseAtEnd(event: InputEvent, layout?: BoardLayout): 'again' | 'quit' | undefined {
  const typed = event.kind === 'character' ? event.character : '';
  const button = meaningOf(event, layout)?.kind;
  if (typed === ' ' || button === 'reset') return 'again';
  const quits = normalise(typed) === 'q' || isKey(event, 'escape') || button === 'quit';
  return quits ? 'quit' : undefined;
}
