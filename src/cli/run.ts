import { messageOf, WordGamesError } from '../core/errors.js';
import type { Host } from '../node/host.js';
import { Interrupted, Io } from '../node/io.js';
import { QUIET, swallowLateKeys } from '../terminal/keyboard.js';
import { commandAt, EXIT, type ExitCode, type Program } from './command.js';
import { complete, COMPLETE_FLAG } from './completion.js';
import { Context } from './context.js';
import { formatHelp } from './help.js';
import { parseCommandLine } from './parse.js';

/** How long the last lines may wait for a slow reader after an interruption. */
const GRACE_MS = 500;

/** Runs one command line, and resolves to its exit code once its output has been taken. */
export async function run(argv: readonly string[], host: Host, program: Program): Promise<number> {
  const io = new Io(host);
  let exitCode: number;
  try {
    exitCode = await dispatch(argv, io, program);
    await io.out.flush();
  } catch (error) {
    exitCode = explainFailure(io.failure ?? error, io);
    await io.out.drain(GRACE_MS);
  }
  await swallowLateKeys(io, QUIET.beforeExit);
  await io.lastNotice;
  return exitCode;
}

async function dispatch(argv: readonly string[], io: Io, program: Program): Promise<ExitCode> {
  if (argv[0] === COMPLETE_FLAG) {
    io.out.lines(complete(program.root, argv.slice(1)));
    return EXIT.done;
  }
  const { args, ...found } = parseCommandLine(program.root, argv);
  const command = commandAt(found.node);
  if (args.has('version') && !args.has('help')) io.out.line(program.files.version);
  else if (args.has('help') || command === undefined) io.out.lines(formatHelp(found));
  else return command.run(args, new Context(io, program, args, command.readsList));
  return EXIT.done;
}

function explainFailure(error: unknown, io: Io): number {
  if (error instanceof Interrupted) return error.exitCode;
  const isBug = !(error instanceof WordGamesError);
  io.notify(`wordgames: ${isBug ? 'internal error, please report it: ' : ''}${messageOf(error)}`);
  return EXIT.failed;
}
