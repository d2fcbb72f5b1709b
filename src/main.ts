import { join } from 'node:path';
import type { Group } from './cli/command.js';
import { completionCommand } from './cli/completion.js';
import type { Program } from './cli/context.js';
import { dictGroup } from './cli/dict/index.js';
import { gradeCommand } from './cli/review/grade.js';
import { replayCommand } from './cli/review/replay.js';
import { reportCommand } from './cli/review/report.js';
import { run } from './cli/run.js';
import { schemaCommand } from './cli/schema.js';
import { GAMES } from './games/index.js';
import { lineWordGroup } from './games/lineword/cli/index.js';
import { wordLinkGroup } from './games/wordlink/cli/index.js';
import type { Host } from './node/host.js';
import { PackageFiles } from './node/package-files.js';

// The command's entry point: it joins the games to the code that knows none of them.

const ROOT: Group = {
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
    reportCommand,
    schemaCommand,
    completionCommand,
  ],
};

export const PROGRAM: Program = {
  files: new PackageFiles(join(__dirname, '..')),
  games: GAMES,
  root: ROOT,
};

/** Runs a command line in this process, and resolves to its exit code. */
export function main(argv: readonly string[], host: Host = process): Promise<number> {
  return run(argv, host, PROGRAM);
}
