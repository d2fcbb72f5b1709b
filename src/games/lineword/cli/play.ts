import type { Args } from '../../../cli/args.js';
import { type Command, EXIT } from '../../../cli/command.js';
import { JSON_PLAY_HELP, PLAY_OPTIONS, readPlayOptions } from '../../../cli/common-options.js';
import type { Context } from '../../../cli/context.js';
import { GameRunner } from '../../../cli/game-runner.js';
import { freshSeed } from '../../../core/random.js';
import { CLOCKS, type LineWord } from '../../../engine/records.js';
import { isFullTerminal, startStopwatch } from '../../../node/host.js';
import { type Frontend, jsonFrontend } from '../../../terminal/frontend.js';
import { KIDS_1 } from '../../../words/built-ins.js';
import { describeDictionary } from '../../../words/description.js';
import { DEFAULT_SECONDS } from '../board.js';
import { lineWordSeat, type Stopwatch } from '../seat.js';
import { type LineWordMatch, type LineWordOptions, startLineWord } from '../setup.js';
import { summarise } from '../wording.js';
import { readBoard } from './board-option.js';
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
      `echo '{"word":"mar","at":4200}' | wordgames lineword play --seed 42 --clock script --json`,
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
    const { io, files, paint } = context;
    const options = readOptions(args);
    const runner = new GameRunner(args, io);
    const match = startLineWord(
      options,
      describeDictionary(context.store().loadWithEnglish(), files.shelf),
      files.shelf,
    );
    const stopwatch = startStopwatch();
    const frontend = chooseFrontend(args, match, stopwatch, context);
    await runner.run(match, frontend, (lines) => lineWordSeat(match, lines, stopwatch));
    if (match.end !== null && !args.has('json')) {
      io.out.lines(summarise(match.end, match, files.shelf.load(KIDS_1), paint));
    }
    return EXIT.done;
  },
};

function readOptions(args: Args): LineWordOptions {
  const board = readBoard(args);
  return {
    ...readPlayOptions(args),
    board,
    seed: args.seed() ?? board?.join('') ?? freshSeed(),
    seconds: args.has('untimed') ? null : (args.integer('seconds', 1) ?? DEFAULT_SECONDS),
    clock: args.choice('clock', CLOCKS) ?? 'real',
  };
}

function chooseFrontend(
  args: Args,
  match: LineWordMatch,
  stopwatch: Stopwatch,
  { io, paint }: Context,
): Frontend<LineWord> {
  if (args.has('json')) return jsonFrontend(io);
  const wantsBoard = match.setup.clock === 'real' && !args.has('plain');
  return wantsBoard && isFullTerminal(io.host)
    ? new FullScreenBoard(match, stopwatch, io)
    : lineFrontend(match, stopwatch, io, paint);
}
