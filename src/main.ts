import { join } from 'node:path';
import type { Group, Program } from './cli/command.js';
import { completionCommand } from './cli/completion.js';
import { dictGroup } from './cli/dict/index.js';
import { replayCommand } from './cli/replay.js';
import { run } from './cli/run.js';
import { schemaCommand } from './cli/schema.js';
import { webCommand } from './cli/serve/web.js';
import { lineWordGroup } from './games/lineword/cli/index.js';
import { wordLinkGroup } from './games/wordlink/cli/index.js';
import { gradeCommand } from './grade/cli/grade.js';
import { selectCommand } from './grade/cli/select.js';
import type { Host } from './node/host.js';
import { PackageFiles } from './node/package-files.js';
import { reportCommand } from './report/cli/report.js';

// The command's entry point, with the list of commands.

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
  root: ROOT,
};

/** Runs a command line in this process, and resolves to its exit code. */
export function main(argv: readonly string[], host: Host = process): Promise<number> {
  return run(argv, host, PROGRAM);
}
