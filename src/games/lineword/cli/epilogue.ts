import type { Args } from '../../../cli/args.js';
import type { Context } from '../../../cli/context.js';
import type { GameRunner } from '../../../cli/game-runner.js';
import { lazy } from '../../../core/cache.js';
import { formatOption, INK, labelled, type Paint } from '../../../core/layout.js';
import { escapeControls } from '../../../core/text.js';
import type { EndRecord } from '../../../engine/records.js';
import type { Frontend } from '../../../terminal/frontend.js';
import type { DescribedDictionary } from '../../../words/description.js';
import { DEFAULT_SECONDS } from '../board.js';
import { lineToShare } from '../daily.js';
import { MissedWords } from '../missed-words.js';
import type { LineWord } from '../records.js';
import type { LineWordMatch } from '../setup.js';
import { isCheat } from '../tracker.js';
import { ENDINGS } from '../wording.js';
import { EarlierGames, isFairlyDealt } from './personal-best.js';

/** The best score is looked up while the player first reads the board, so neither start nor end waits. */
const LOOK_BACK_AFTER_MS = 700;

/** What the games of one command have in common. */
export interface Sitting {
  readonly args: Args;
  readonly context: Context;
  readonly runner: GameRunner;
  readonly words: DescribedDictionary;
}

/** What a player is told after a game. It is made before the game, to know what was saved by then. */
export class Epilogue {
  private hasCheated = false;
  /** A script's game has nothing to do with those that people have saved. */
  private readonly earlier: EarlierGames | undefined;
  private readonly record = lazy(() => ({
    best: this.earlier?.best(this.match.setup, this.sitting.words),
  }));
  private readonly missed = lazy(() => {
    const { game, setup } = this.match;
    const { words, context } = this.sitting;
    return new MissedWords(words.dictionary, game.found, setup.seed, context.shelf).selection(
      game.letters,
    );
  });

  /** `daily` is the date of a daily game. */
  constructor(
    private readonly match: LineWordMatch,
    private readonly sitting: Sitting,
    private readonly daily: string | undefined,
  ) {
    const { savedGames, shelf } = sitting.context;
    this.earlier = sitting.runner.isPerson ? new EarlierGames(savedGames, shelf) : undefined;
  }

  /** The same frontend, with an eye on it for cheats. */
  watching(frontend: Frontend<LineWord>): Frontend<LineWord> {
    return {
      nextLine: frontend.nextLine,
      during: (play) => {
        const timer = setTimeout(this.record, LOOK_BACK_AFTER_MS);
        return frontend.during(play).finally(() => clearTimeout(timer));
      },
      watch: (record) => {
        this.hasCheated ||= record.type === 'move' && isCheat(record);
        return frontend.watch(record);
      },
    };
  }

  /** For the few lines under the board, which already shows the words found and the seed. */
  inBrief(end: EndRecord<LineWord>): { headline: string; lines: string[] } {
    const share = this.daily === undefined ? [] : ['Share:  Quit, for a line to send to a friend.'];
    return { headline: this.headline(end), lines: [...this.notes(), ...share] };
  }

  /** What stays on the screen. */
  lines(end: EndRecord<LineWord>, paint: Paint): string[] {
    const { match, daily, hasCheated } = this;
    const { found } = match.game;
    return [
      paint(INK.strong, this.headline(end)),
      ...labelled('Found:  ', found.size > 0 ? [...found] : ['no words']),
      ...this.notes(),
      `Seed:   ${escapeControls(match.setup.seed)}`,
      ...(daily === undefined ? [] : [`Share:  ${lineToShare(daily, match, hasCheated)}`]),
      paint(INK.quiet, `Same board again: wordgames lineword play ${this.terms().join(' ')}`),
    ];
  }

  private headline({ reason, score }: EndRecord<LineWord>): string {
    const result = `${ENDINGS[reason]} Score: ${score}`;
    const { best } = this.record();
    const counts =
      this.sitting.runner.isLatestSaved && !this.hasCheated && isFairlyDealt(this.match.setup);
    if (counts && score > (best ?? 0)) {
      return `${result}. ${best === undefined ? 'That is the score to beat!' : `A new best! It was ${best}.`}`;
    }
    return best === undefined ? result : `${result}. Your best is ${best}.`;
  }

  private notes(): string[] {
    return [
      ...labelled('Missed: ', this.missed()),
      ...(this.hasCheated ? ['Cheat:  You saw the answers, so this score sets no best.'] : []),
    ];
  }

  /** The options that give this game again. */
  private terms(): string[] {
    const { seed, board, boardFrom, seconds, maxMoves, clock } = this.match.setup;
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
