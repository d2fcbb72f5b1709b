import type { Args } from '../../../cli/args.js';
import type { Context } from '../../../cli/context.js';
import type { GameRunner } from '../../../cli/game-runner.js';
import { lazy } from '../../../core/cache.js';
import { formatOption, INK, labelled, type Paint } from '../../../core/layout.js';
import { escapeControls } from '../../../core/text.js';
import type { EndRecord } from '../../../engine/play/records.js';
import { gamesSoFar } from '../../../node/transcript-file.js';
import type { Frontend } from '../../../terminal/frontend.js';
import type { DescribedDictionary } from '../../../words/description.js';
import { DEFAULT_SECONDS } from '../board.js';
import { EndingPresenter, type EndingView } from '../presenter/ending.js';
import { type LookBack, lookBack } from '../presenter/personal-best.js';
import type { LineWord } from '../records.js';
import type { RecordedLineWord } from '../setup.js';

/** The best score is looked up while the player first reads the board, so neither start nor end waits. */
const LOOK_BACK_AFTER_MS = 700;

/** What the games of one command have in common. */
export interface Sitting {
  readonly args: Args;
  readonly context: Context;
  readonly runner: GameRunner;
  readonly words: DescribedDictionary;
}

/** Prints the end of a game. It is made before the game, to know which games were saved by then. */
export class Epilogue {
  private readonly presenter: EndingPresenter;
  private readonly lookBack: () => LookBack;

  /** `daily` is the date of a daily game. */
  constructor(
    private readonly recorded: RecordedLineWord,
    private readonly sitting: Sitting,
    private readonly daily: string | undefined,
  ) {
    const { savedGames, shelf } = sitting.context;
    // A script's game has nothing to do with those that people have saved.
    const earlier = sitting.runner.isPerson ? gamesSoFar(savedGames) : () => '';
    this.lookBack = lazy(() => lookBack(earlier(), recorded, shelf));
    this.presenter = new EndingPresenter(recorded, shelf);
  }

  /** The same frontend, whose records this sees too. */
  watching(frontend: Frontend<LineWord>): Frontend<LineWord> {
    return {
      nextLine: frontend.nextLine,
      during: (play) => {
        const timer = setTimeout(this.lookBack, LOOK_BACK_AFTER_MS);
        return frontend.during(play).finally(() => clearTimeout(timer));
      },
      watch: (record) => {
        this.presenter.watch(record);
        return frontend.watch(record);
      },
    };
  }

  /** For the few lines under the board, which already shows the words found and the seed. */
  inBrief(end: EndRecord<LineWord>): { headline: string; lines: string[] } {
    const view = this.view(end);
    const share = view.share === undefined ? [] : ['Share:  Quit, for a line to send to a friend.'];
    return {
      headline: view.headline,
      lines: [...notesOn(view, this.presenter.fewMissed()), ...share],
    };
  }

  /** What stays on the screen. */
  lines(end: EndRecord<LineWord>, paint: Paint): string[] {
    const view = this.view(end);
    return [
      paint(INK.strong, view.headline),
      ...labelled('Found:  ', view.found.length > 0 ? view.found : ['no words']),
      ...notesOn(view, this.presenter.fewMissed()),
      `Seed:   ${escapeControls(this.recorded.setup.seed)}`,
      ...(view.share === undefined ? [] : [`Share:  ${view.share}`]),
      paint(INK.quiet, `Same board again: wordgames lineword play ${this.terms().join(' ')}`),
    ];
  }

  private view(end: EndRecord<LineWord>): EndingView {
    const { daily, sitting } = this;
    return this.presenter.view(end, {
      ...this.lookBack(),
      isSaved: sitting.runner.isLatestSaved,
      daily,
    });
  }

  /** The options that give this game again. */
  private terms(): string[] {
    const { seed, board, boardFrom, seconds, maxMoves, clock } = this.recorded.setup;
    const { args } = this.sitting;
    const onClock = clock === 'script' ? ['--clock script'] : [];
    if (this.daily !== undefined) return [`--daily --date ${this.daily}`, ...onClock];
    const letters = boardFrom === 'option' ? board.join('') : undefined;
    const dict = args.has('daily') ? 'english' : args.text('dict');
    const length = seconds === null ? '--untimed' : `--seconds ${seconds}`;
    return [
      ...(letters === undefined ? [] : [`--board ${letters}`]),
      ...(seed === letters ? [] : [formatOption('--seed', seed)]),
      ...(seconds === DEFAULT_SECONDS ? [] : [length]),
      ...(maxMoves === undefined ? [] : [`--max-moves ${maxMoves}`]),
      ...(dict === undefined ? [] : [formatOption('--dict', dict)]),
      ...onClock,
    ];
  }
}

function notesOn({ par, noBest }: EndingView, missed: readonly string[]): string[] {
  return [
    ...(par ? [`Par:    ${par}`] : []),
    ...labelled('Missed: ', missed),
    ...(noBest ? [`Best:   ${noBest}`] : []),
  ];
}
