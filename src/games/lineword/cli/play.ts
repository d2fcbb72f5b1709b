import { type Command, EXIT } from '../../../cli/command.js';
import { JSON_PLAY_HELP, PLAY_OPTIONS } from '../../../cli/common-options.js';
import { GameRunner } from '../../../cli/game-runner.js';
import { freshSeed } from '../../../core/random.js';
import { isFullTerminal, startStopwatch } from '../../../node/host.js';
import { type Frontend, jsonFrontend } from '../../../terminal/frontend.js';
import { describeDictionary } from '../../../words/description.js';
import { DEFAULT_SECONDS } from '../board.js';
import { dailySeed } from '../daily.js';
import { CLOCKS, type LineWord } from '../records.js';
import { lineWordMoveMaker, type Stopwatch } from '../move-maker.js';
import {
  type RecordedLineWord,
  type LineWordTerms,
  readLineWordTerms,
  setUpLineWord,
} from '../setup.js';
import { FullScreenBoard } from './board/full-screen-board.js';
import { readDay } from './daily-option.js';
import { lineFrontend } from './line-frontend.js';
import { type PlayContext, Summary } from './summary.js';

export const playCommand: Command = {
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

  async run(args, context) {
    const { shelf, io } = context;
    const options = readLineWordTerms(args);
    const runner = new GameRunner(args, context);
    const { daily, dictionary } = readDay(args, context);
    const play = { args, context, runner, words: describeDictionary(dictionary, shelf) };
    const seed = daily === undefined ? options.seed : dailySeed(daily);
    let wantsAnother = await playOnce({ ...options, seed }, play, daily);
    // The end screen has given words of that board away, so the next game has a new one.
    while (wantsAnother && !io.signal.aborted) {
      wantsAnother = await playOnce({ ...options, seed: freshSeed(), board: undefined }, play);
    }
    return EXIT.done;
  },
};

/** Resolves to whether the player asked for another game. */
async function playOnce(
  options: LineWordTerms,
  play: PlayContext,
  daily?: string,
): Promise<boolean> {
  const { args, context, runner, words } = play;
  const { io, shelf } = context;
  const recorded = setUpLineWord({ ...options, date: runner.date() }, words, shelf);
  const summary = new Summary(recorded, play, daily);
  const stopwatch = options.clock === 'real' ? startStopwatch() : undefined;
  const frontend = chooseFrontend(recorded, stopwatch, summary, play);
  await runner.run(recorded, words.dictionary, lineWordMoveMaker(recorded, stopwatch), frontend);
  if (recorded.end !== null && !args.has('json')) io.out.lines(summary.lines(recorded.end));
  return frontend instanceof FullScreenBoard && frontend.wantsAnother;
}

function chooseFrontend(
  recorded: RecordedLineWord,
  stopwatch: Stopwatch | undefined,
  summary: Summary,
  { args, context: { io, paint } }: PlayContext,
): Frontend<LineWord> {
  if (args.has('json')) return jsonFrontend(io);
  return stopwatch && !args.has('plain') && isFullTerminal(io.host)
    ? new FullScreenBoard(recorded, stopwatch, summary, io)
    : lineFrontend(recorded, stopwatch, io, paint);
}
