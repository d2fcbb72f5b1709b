import type { Args } from '../../../cli/args.js';
import { type Command, EXIT } from '../../../cli/command.js';
import { JSON_PLAY_HELP, PLAY_OPTIONS } from '../../../cli/common-options.js';
import type { Context } from '../../../cli/context.js';
import { GameRunner } from '../../../cli/game-runner.js';
import { isFullTerminal, startStopwatch } from '../../../node/host.js';
import { type Frontend, jsonFrontend } from '../../../terminal/frontend.js';
import { KIDS_1 } from '../../../words/built-ins.js';
import { describeDictionary } from '../../../words/description.js';
import { DEFAULT_SECONDS } from '../board.js';
import { CLOCKS, type LineWord } from '../records.js';
import { lineWordSeat, type Stopwatch } from '../seat.js';
import { type LineWordMatch, readLineWordOptions, setUpLineWord } from '../setup.js';
import { summarise } from '../wording.js';
import { FullScreenBoard } from './board/full-screen-board.js';
import { lineFrontend } from './line-frontend.js';

export const playCommand: Command = {
  name: 'play',
  summary: 'Play LineWord, by mouse or keyboard',
  examples: [
    ['Three minutes on a fresh board', 'wordgames lineword play'],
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
    const { io, shelf, paint } = context;
    const options = readLineWordOptions(args);
    const runner = new GameRunner(args, context);
    const words = describeDictionary(context.store().loadWithEnglish(), shelf);
    const match = setUpLineWord({ ...options, date: runner.date() }, words, shelf);
    const stopwatch = options.clock === 'real' ? startStopwatch() : undefined;
    await runner.run(
      match,
      lineWordSeat(match, stopwatch),
      chooseFrontend(args, match, stopwatch, context),
    );
    if (match.end !== null && !args.has('json')) {
      io.out.lines(summarise(match.end, match, shelf.load(KIDS_1), paint));
    }
    return EXIT.done;
  },
};

function chooseFrontend(
  args: Args,
  match: LineWordMatch,
  stopwatch: Stopwatch | undefined,
  { io, paint }: Context,
): Frontend<LineWord> {
  if (args.has('json')) return jsonFrontend(io);
  return stopwatch && !args.has('plain') && isFullTerminal(io.host)
    ? new FullScreenBoard(match, stopwatch, io)
    : lineFrontend(match, stopwatch, io, paint);
}
