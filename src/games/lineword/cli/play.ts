import { type Command, EXIT, JSON_PLAY_HELP, PLAY_OPTIONS } from '../../../cli/command.js';
import type { Context } from '../../../cli/context.js';
import { INK } from '../../../core/layout.js';
import { freshSeed } from '../../../core/random.js';
import { countOf, escapeControls } from '../../../core/text.js';
import { startStopwatch, today } from '../../../node/clock.js';
import { isFullTerminal } from '../../../node/io.js';
import { swallowLateKeys } from '../../../terminal/keyboard.js';
import { Prompter } from '../../../terminal/prompter.js';
import { type Frontend, GameRunner } from '../../../transcript/cli/game-runner.js';
import type { GameRecord } from '../../../transcript/records.js';
import { ENGLISH_1, loadBuiltIn } from '../../../words/built-ins.js';
import { described } from '../../../words/description.js';
import type { Dictionary } from '../../../words/dictionary.js';
import { DEFAULT_SECONDS } from '../rules/board.js';
import { dailySeed } from '../rules/deal.js';
import { CLOCKS, type LineWord } from '../rules/records.js';
import {
  lineWordMoveMaker,
  type LineWordTerms,
  readLineWordTerms,
  type RecordedLineWord,
  setUpLineWord,
  type Stopwatch,
} from '../rules/setup.js';
import { formatTimeLeft } from '../view/board.js';
import { describeAccepted, drawRows, explainFaults, wordsByPoints } from '../view/wording.js';
import { FullScreenBoard } from './full-screen-board.js';
import { prepareSummary, quietAfter } from './summary.js';

export const lineWordPlayCommand: Command = {
  name: 'play',
  summary: 'Play LineWord, by mouse or keyboard',
  examples: [
    ['Three minutes on a fresh board', 'wordgames lineword play'],
    ["Today's board, the same for everyone", 'wordgames lineword play --daily'],
    [
      'The same board as a friend, with no clock',
      'wordgames lineword play --seed tuesday --untimed',
    ],
    [
      'A move from a script',
      'echo gusty | wordgames lineword play --seed 42 --clock script --json',
    ],
  ],
  options: {
    daily: {
      help: "Today's game, the same for everyone; with --date, that day's",
      conflicts: ['seed', 'board', 'seconds', 'untimed', 'max-moves', 'dict'],
    },
    seed: { value: 'S', help: 'Any text: it decides the boards (default: a fresh one)' },
    board: { value: 'LETTERS', help: 'The first board, as 25 letters row by row' },
    seconds: {
      value: 'N',
      help: `The length of the game (default: ${DEFAULT_SECONDS})`,
      conflicts: ['untimed'],
    },
    untimed: { help: 'No time limit, and no hurry for 3-letter words' },
    clock: {
      value: 'real|script',
      choices: CLOCKS,
      help: 'With script, time moves only by the "at" of JSON moves',
    },
    plain: { help: 'Line by line, and not the full-screen board', conflicts: ['json'] },
    json: { help: JSON_PLAY_HELP },
    ...PLAY_OPTIONS,
  },

  async run(context) {
    const { args, io } = context;
    const given = readLineWordTerms(args);
    const runner = new GameRunner(context);
    const { daily: day, dictionary } = readDay(context);
    const isFullScreen = !args.has('plain') && !args.has('json') && isFullTerminal(io.host);
    /** Resolves to whether the player asked for another game. */
    const play = async (terms: LineWordTerms, daily?: string): Promise<boolean> => {
      const recorded = setUpLineWord({ ...terms, date: runner.date() }, described(dictionary));
      const summarise = prepareSummary(recorded, runner, context, daily);
      const stopwatch = terms.clock === 'real' ? startStopwatch() : undefined;
      const board =
        isFullScreen && stopwatch
          ? new FullScreenBoard(recorded, stopwatch, summarise, io)
          : undefined;
      const live = { recorded, moveMaker: lineWordMoveMaker(recorded, stopwatch) };
      await runner.run(live, dictionary, board ?? lineFrontend(recorded, stopwatch, context));
      if (recorded.end !== null && !args.has('json')) io.out.lines(summarise(recorded.end).lines);
      return board?.wantsAnother ?? false;
    };
    let wantsAnother = await play({ ...given, seed: day ? dailySeed(day) : given.seed }, day);
    // The end screen has given words of that board away, so the next game has a new one.
    while (wantsAnother && !io.signal.aborted) {
      wantsAnother = await play({ ...given, seed: freshSeed(), board: undefined });
    }
    return EXIT.done;
  },
};

/**
 * The date that --daily means, if it is given, and the dictionary to use. The daily game is the same
 * for everyone, so the player's own words have no part in it.
 */
export function readDay({ args, store }: Context): { daily?: string; dictionary: Dictionary } {
  return args.has('daily')
    ? { daily: args.date() ?? today(), dictionary: loadBuiltIn(ENGLISH_1) }
    : store().loadWithEnglish();
}

/** LineWord for a person, line by line. The caller prints the summary at the end. */
function lineFrontend(
  recorded: RecordedLineWord,
  stopwatch: Stopwatch | undefined,
  { io, paint }: Context,
): Frontend<LineWord> {
  const { game } = recorded;
  const prompter = new Prompter(io);
  const showBoard = (): string[] => ['', ...drawRows(game.board, game.rows, paint), ''];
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
    if (!game.hasOpenedRow || game.ending !== null) return [accepted];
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
