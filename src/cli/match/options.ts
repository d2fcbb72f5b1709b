import { badOption } from '../../core/errors.js';
import { formatBytes } from '../../core/limits.js';
import type { SeedRange } from '../../core/random.js';
import { quote } from '../../core/text.js';
import type { Refereeing } from '../../engine/tournament/referee.js';
import { MOST_LOG_BYTES } from '../../node/bot-process.js';
import type { BuiltIn } from '../../words/built-ins.js';
import { type DescribedDictionary, describeDictionary } from '../../words/description.js';
import type { Args } from '../args.js';
import type { Flags } from '../command.js';
import { DICT_OPTION } from '../common-options.js';
import type { Context } from '../context.js';

const DEFAULT_MOVE_SECONDS = 10;
const MOST_JOBS = 256;
const DECIMAL = /^(?:\d+\.?\d*|\.\d+)$/;

/** With these, `run` can say how to quote a command that has spaces. */
export const BOT_OPERANDS = { usage: '', most: Infinity };

export const BOT_OPTIONS: Flags = {
  bot: {
    value: 'NAME=COMMAND',
    help: 'A player, and the shell command that starts it; give one for each',
  },
  seeds: { value: 'A..B', help: 'Play on each whole number from A to B' },
};

const STANDINGS_FORMATS: Flags = {
  json: { help: 'The standings as JSON Lines', conflicts: ['csv'] },
  csv: { help: 'The standings as CSV' },
};

export const MATCH_OPTIONS: Flags = {
  ...DICT_OPTION,
  transcript: { value: 'FILE', help: 'Save the games in this file' },
  resume: { help: 'Play only the games that the file lacks' },
  'move-seconds': {
    value: 'N',
    help: `The time for a move; the first gets twice that (default: ${DEFAULT_MOVE_SECONDS})`,
  },
  jobs: { value: 'N', help: 'Play N games at once (default: 1)' },
  logs: {
    value: 'FOLDER',
    help: `Keep each bot's stderr, up to ${formatBytes(MOST_LOG_BYTES)} a game`,
  },
  prompts: { help: 'Add the position in English to each record that a bot must answer' },
  ...STANDINGS_FORMATS,
};

/** What every match is told. */
export interface MatchOptions extends Refereeing {
  /** The command of each name. */
  readonly bots: ReadonlyMap<string, string>;
  readonly seeds: SeedRange;
  readonly jobs: number;
  readonly logs: string | undefined;
}

export function readMatchOptions(args: Args): MatchOptions {
  const bots = readBots(args);
  const seeds = args.seeds();
  if (seeds === undefined) throw badOption('A match needs seeds, such as --seeds 1..50');
  if (args.has('resume') && !args.has('transcript')) {
    throw badOption('--resume needs the --transcript FILE of the match to go on with.');
  }
  const seconds = args.text('moveSeconds') ?? String(DEFAULT_MOVE_SECONDS);
  if (!DECIMAL.test(seconds) || Number(seconds) === 0) {
    throw args.refuse('moveSeconds', 'a number above 0, such as 10 or 0.5', seconds);
  }
  return {
    bots,
    seeds,
    moveMs: 1000 * Number(seconds),
    hasPrompts: args.has('prompts'),
    jobs: args.integer('jobs', 1, MOST_JOBS) ?? 1,
    logs: args.text('logs'),
  };
}

function readBots(args: Args): Map<string, string> {
  const example = '--bot "greedy=python3 greedy.py"';
  const [stray] = args.operands;
  if (stray !== undefined) {
    throw badOption(
      `${quote(stray)} is one argument too many. Give each bot its own --bot, in quotes: ${example}`,
    );
  }
  const bots = new Map<string, string>();
  for (const text of args.texts('bot')) {
    const equals = text.indexOf('=');
    const [name, command] = [text.slice(0, equals).trim(), text.slice(equals + 1).trim()];
    if (equals === -1 || name === '' || command === '') {
      throw badOption(`--bot takes NAME=COMMAND, as in ${example}, not ${quote(text)}.`);
    }
    if (bots.has(name)) {
      throw badOption(`The name ${quote(name)} is given twice. Each bot needs its own.`);
    }
    bots.set(name, command);
  }
  if (bots.size === 0) throw badOption(`A match needs a bot, such as ${example}`);
  return bots;
}

/** Personal files play no part in a match. */
export function readMatchDictionary(
  args: Args,
  { store, shelf }: Context,
  byDefault: BuiltIn,
): DescribedDictionary {
  return describeDictionary(args.has('dict') ? store().load() : shelf.load(byDefault), shelf);
}
