import type { Group } from './cli/command.js';
import { completionCommand } from './cli/help.js';
import { run } from './cli/run.js';
import { lineWordPlayCommand } from './games/lineword/cli/play.js';
import { lineWordSolveCommand } from './games/lineword/cli/solve.js';
import { juniorCommand } from './games/wordlink/cli/junior.js';
import { menuCommand } from './games/wordlink/cli/menu.js';
import { wordLinkPlayCommand } from './games/wordlink/cli/play.js';
import { wordLinkSolveCommand } from './games/wordlink/cli/solve.js';
import { gradeCommand } from './grade/cli/grade.js';
import { selectCommand } from './grade/cli/select.js';
import { lineWordMatchCommand, wordLinkMatchCommand } from './match/cli/commands.js';
import type { Host } from './node/io.js';
import { reportCommand } from './report/cli/report.js';
import { replayCommand } from './transcript/cli/replay.js';
import { schemaCommand } from './transcript/cli/schema.js';
import { webCommand } from './web/server/command.js';
import { dictGroup } from './words/cli/dict.js';

// The command's entry point, with the list of commands.

const wordLinkGroup: Group = {
  name: 'wordlink',
  summary: 'WordLink: each word starts with the last letter of the word before',
  examples: [
    ...juniorCommand.examples.slice(0, 1),
    ...menuCommand.examples,
    ...wordLinkPlayCommand.examples.slice(1, 2),
    ...wordLinkSolveCommand.examples.slice(0, 1),
  ],
  members: [
    juniorCommand,
    menuCommand,
    wordLinkPlayCommand,
    wordLinkSolveCommand,
    wordLinkMatchCommand,
  ],
  byDefault: menuCommand,
};

const lineWordGroup: Group = {
  name: 'lineword',
  summary: 'LineWord: find words on a 5x5 board whose rows unlock one by one',
  examples: [
    ...lineWordPlayCommand.examples.slice(0, 2),
    ...lineWordSolveCommand.examples.slice(0, 1),
  ],
  members: [lineWordPlayCommand, lineWordSolveCommand, lineWordMatchCommand],
};

export const COMMANDS: Group = {
  name: 'wordgames',
  summary: 'Two word games to play, record, replay and grade',
  examples: [
    ['Add a hard word to the dictionary', 'wordgames dict add gruffalo --level 2'],
    ['Make it an easy one', 'wordgames dict level gruffalo 1'],
    ['List the easy words', 'wordgames dict list --level 1'],
    ['Play WordLink against the computer', 'wordgames wordlink play'],
    ['Play it with a friend', 'wordgames wordlink play --players 2'],
    ['Play LineWord on the board of a seed', 'wordgames lineword play --seed 42'],
    ["See that board's three best words", 'wordgames lineword solve --seed 42 --best 3'],
    ['Record a game as JSON', 'echo gusty | wordgames lineword play --seed 42 --json > game.jsonl'],
    ['Check it against the rules', 'wordgames replay game.jsonl'],
    ['Grade it, and fail if it misses a test', 'wordgames grade game.jsonl --require "score>=2"'],
    ['Play both games in a browser', 'wordgames web'],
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

/** Runs a command line in this process, and resolves to its exit code. */
export function main(argv: readonly string[], host: Host = process): Promise<number> {
  return run(argv, host, COMMANDS);
}
