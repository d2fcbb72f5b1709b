import { join } from 'node:path';
import type { Group, Program } from './cli/command.js';
import { completionCommand } from './cli/completion.js';
import { dictGroup } from './cli/dict/index.js';
import { gradeCommand } from './cli/review/grade.js';
import { replayCommand } from './cli/review/replay.js';
import { reportCommand } from './cli/review/report.js';
import { selectCommand } from './cli/review/select.js';
import { run } from './cli/run.js';
import { schemaCommand } from './cli/schema.js';
import { webCommand } from './cli/serve/web.js';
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
    ['WordLink, from its menu', 'wordgames wordlink'],
    ["Today's LineWord board, by mouse or keyboard", 'wordgames lineword play --daily'],
    ['Both games in a browser', 'wordgames web'],
    ['The examples and options of one command', 'wordgames wordlink junior --help'],
  ],
  members: [
    wordLinkGroup,
    lineWordGroup,
    webCommand,
    dictGroup,
    selectCommand,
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
