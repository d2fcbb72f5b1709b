import { messageOf, WordGamesError } from '../core/errors.js';
import { lineWordGroup } from '../games/lineword/cli/index.js';
import { wordLinkGroup } from '../games/wordlink/cli/index.js';
import type { Host } from '../node/host.js';
import { Interrupted } from '../node/interruption.js';
import { Io } from '../node/io.js';
import type { PackageFiles } from '../node/package-files.js';
import { EXIT, type ExitCode, type Group } from './command.js';
import { complete, COMPLETE_FLAG, completionCommand } from './completion.js';
import { Context } from './context.js';
import { dictGroup } from './dict/index.js';
import { formatHelp } from './help.js';
import { parseCommandLine } from './parse.js';
import { gradeCommand } from './review/grade.js';
import { replayCommand } from './review/replay.js';
import { schemaCommand } from './schema.js';

export const ROOT: Group = {
  name: 'wordgames',
  summary: 'Two word games to play, record, replay and grade',
  examples: [
    ['WordLink, for a small child', 'wordgames wordlink --goal 10 --retries 3'],
    ['LineWord, by mouse or keyboard', 'wordgames lineword play'],
    ['Teach both games a word', 'wordgames dict add gruffalo'],
    [
      'Solve a board, play it, and grade the game',
      'wordgames lineword solve --seed 42 --best 20 | wordgames lineword play --seed 42 --json | wordgames grade',
    ],
  ],
  members: [
    wordLinkGroup,
    lineWordGroup,
    dictGroup,
    replayCommand,
    gradeCommand,
    schemaCommand,
    completionCommand,
  ],
};

/** How long the last lines may wait for a slow reader after an interruption. */
const GRACE_MS = 500;

/** Runs one command line, and resolves to its exit code once its output has been taken. */
export async function run(
  argv: readonly string[],
  host: Host,
  files: PackageFiles,
): Promise<number> {
  const io = new Io(host);
  let exitCode: number;
  try {
    exitCode = await dispatch(argv, io, files);
    await io.out.flush();
  } catch (error) {
    exitCode = report(error, io);
    await io.out.drain(GRACE_MS);
  }
  await io.drainNotices();
  return exitCode;
}

async function dispatch(argv: readonly string[], io: Io, files: PackageFiles): Promise<ExitCode> {
  if (argv[0] === COMPLETE_FLAG) {
    io.out.lines(complete(ROOT, argv.slice(1)));
    return EXIT.done;
  }
  const request = parseCommandLine(ROOT, argv);
  if (request.kind === 'run') {
    return request.command.run(request.args, new Context(io, files, request.args));
  }
  if (request.kind === 'version') io.out.line(files.version);
  else io.out.lines(formatHelp(request.node, request.title));
  return EXIT.done;
}

function report(error: unknown, io: Io): number {
  if (error instanceof Interrupted) return error.exitCode;
  const isBug = !(error instanceof WordGamesError);
  io.notify(
    `${ROOT.name}: ${isBug ? 'internal error, please report it: ' : ''}${messageOf(error)}`,
  );
  return EXIT.failed;
}
