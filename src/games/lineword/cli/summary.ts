import type { Context } from '../../../cli/context.js';
import { lazy } from '../../../core/cache.js';
import { formatOption, INK, labelled } from '../../../core/layout.js';
import type { Options } from '../../../core/options.js';
import { escapeControls } from '../../../core/text.js';
import { type Quiet, QUIET } from '../../../terminal/keyboard.js';
import type { GameRunner } from '../../../transcript/cli/game-runner.js';
import { gamesSoFar } from '../../../transcript/cli/transcript-file.js';
import { DEFAULT_SECONDS } from '../rules/board.js';
import type { LineWord } from '../rules/records.js';
import type { RecordedLineWord } from '../rules/setup.js';
import { MissedWords } from '../solver/missed-words.js';
import { lookBack, viewEnding } from '../view/ending.js';

/** The best score is looked up while the player first reads the board, so neither start nor end waits. */
const LOOK_BACK_AFTER_MS = 700;

/** What a terminal prints at the end of a game. */
export interface Summary {
  /** For the few lines under the board, which already shows the words found and the seed. */
  readonly inBrief: { readonly headline: string; readonly lines: readonly string[] };
  /** What stays on the screen. */
  readonly lines: readonly string[];
}

/**
 * Is called before the game starts, so that the game is compared only with those that were saved
 * before it. `daily` is the date of a daily game.
 */
export function prepareSummary(
  recorded: RecordedLineWord,
  runner: GameRunner,
  { savedGames, args, paint }: Context,
  daily: string | undefined,
): (end: LineWord['ending']) => Summary {
  const { game, setup } = recorded;
  // A script's game has nothing to do with those that people have saved.
  const earlier = runner.isPerson ? gamesSoFar(savedGames) : () => '';
  const past = lazy(() => lookBack(earlier(), recorded));
  setTimeout(past, LOOK_BACK_AFTER_MS).unref();
  const missed = lazy(() =>
    new MissedWords(game.dictionary, game.found, setup.seed).selection(game.letters),
  );
  return (end) => {
    const facts = { ...past(), isSaved: runner.isLatestSaved, daily };
    const { headline, found, par, noBest, share } = viewEnding(recorded, end, facts);
    const notes = [
      ...(par ? [`Par:    ${par}`] : []),
      ...labelled('Missed: ', missed()),
      ...(noBest ? [`Best:   ${noBest}`] : []),
    ];
    const invitation = share ? ['Share:  Quit, for a line to send to a friend.'] : [];
    const options = optionsFor(setup, args, daily).join(' ');
    return {
      inBrief: { headline, lines: [...notes, ...invitation] },
      lines: [
        paint(INK.strong, headline),
        ...labelled('Found:  ', found.length > 0 ? found : ['no words']),
        ...notes,
        `Seed:   ${escapeControls(setup.seed)}`,
        ...(share ? [`Share:  ${share}`] : []),
        paint(INK.quiet, `Same board again: wordgames lineword play ${options}`),
      ],
    };
  };
}

/** The options that give this game again. */
function optionsFor(setup: LineWord['setup'], args: Options, daily: string | undefined): string[] {
  const { seed, board, boardFrom, seconds, maxMoves, clock } = setup;
  const onClock = clock === 'script' ? ['--clock script'] : [];
  if (daily !== undefined) return [`--daily --date ${daily}`, ...onClock];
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

/** How long input must rest after a game before whatever comes next may read it. */
export function quietAfter({ end }: RecordedLineWord): Quiet {
  const isSurprise = end?.reason === 'time-up' || end?.reason === 'move-limit';
  return isSurprise ? QUIET.afterSurprise : QUIET.beforeExit;
}
