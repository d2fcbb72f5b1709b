import type { Context } from '../../../cli/context.js';
import { lazy } from '../../../core/cache.js';
import { formatOption, INK, labelled } from '../../../core/layout.js';
import { escapeControls } from '../../../core/text.js';
import { type Quiet, QUIET } from '../../../terminal/keyboard.js';
import type { GameRunner } from '../../../transcript/cli/game-runner.js';
import { gamesSoFar } from '../../../transcript/cli/transcript-file.js';
import { DEFAULT_SECONDS } from '../rules/board.js';
import type { LineWord } from '../rules/records.js';
import type { RecordedLineWord } from '../rules/setup.js';
import { MissedWords } from '../solver/missed-words.js';
import { type EndingView, lookBack, type LookBack, viewEnding } from '../view/ending.js';

/** The best score is looked up while the player first reads the board, so neither start nor end waits. */
const LOOK_BACK_AFTER_MS = 700;

/**
 * What a terminal prints at the end of a game. It is made before the game starts, so that the game is
 * compared only with those that were saved before it.
 */
export class Summary {
  private readonly lookBack: () => LookBack;
  /** A few words that the last open rows spell, and that the player did not find. */
  private readonly missed = lazy(() => {
    const { game, setup } = this.recorded;
    return new MissedWords(game.dictionary, game.found, setup.seed).selection(game.letters);
  });

  /** `daily` is the date of a daily game. */
  constructor(
    private readonly recorded: RecordedLineWord,
    private readonly runner: GameRunner,
    private readonly context: Context,
    private readonly daily: string | undefined,
  ) {
    // A script's game has nothing to do with those that people have saved.
    const earlier = runner.isPerson ? gamesSoFar(context.savedGames) : () => '';
    this.lookBack = lazy(() => lookBack(earlier(), recorded));
    setTimeout(this.lookBack, LOOK_BACK_AFTER_MS).unref();
  }

  /** For the few lines under the board, which already shows the words found and the seed. */
  inBrief(end: LineWord['ending']): { headline: string; lines: string[] } {
    const view = this.view(end);
    const share = view.share === undefined ? [] : ['Share:  Quit, for a line to send to a friend.'];
    return { headline: view.headline, lines: [...this.notesOn(view), ...share] };
  }

  /** What stays on the screen. */
  lines(end: LineWord['ending']): string[] {
    const { paint } = this.context;
    const view = this.view(end);
    return [
      paint(INK.strong, view.headline),
      ...labelled('Found:  ', view.found.length > 0 ? view.found : ['no words']),
      ...this.notesOn(view),
      `Seed:   ${escapeControls(this.recorded.setup.seed)}`,
      ...(view.share === undefined ? [] : [`Share:  ${view.share}`]),
      paint(INK.quiet, `Same board again: wordgames lineword play ${this.terms().join(' ')}`),
    ];
  }

  private view(end: LineWord['ending']): EndingView {
    const isSaved = this.runner.isLatestSaved;
    return viewEnding(this.recorded, end, { ...this.lookBack(), isSaved, daily: this.daily });
  }

  private notesOn({ par, noBest }: EndingView): string[] {
    return [
      ...(par ? [`Par:    ${par}`] : []),
      ...labelled('Missed: ', this.missed()),
      ...(noBest ? [`Best:   ${noBest}`] : []),
    ];
  }

  /** The options that give this game again. */
  private terms(): string[] {
    const { seed, board, boardFrom, seconds, maxMoves, clock } = this.recorded.setup;
    const { args } = this.context;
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

/** How long input must rest after a game before whatever comes next may read it. */
export function quietAfter({ end }: RecordedLineWord): Quiet {
  const isSurprise = end?.reason === 'time-up' || end?.reason === 'move-limit';
  return isSurprise ? QUIET.afterSurprise : QUIET.beforeExit;
}
