import type { Arguments, Argv } from 'yargs';
import yargs from 'yargs/yargs';
import { UserError } from '../core/errors.js';
import { type Command, type Group, isGroup, type Options } from './command.js';

/** The command or group that a line names, the words that name it, and all that was parsed. */
export interface Selection {
  readonly node: Command | Group;
  readonly path: readonly string[];
  readonly values: Arguments;
}

export const GLOBAL_OPTIONS: Options = {
  help: { help: 'Show this help' },
  version: { help: 'Show the version' },
};

/** Everything stays as it was typed: `007` is no number, and `--no-x` and `--a.b` are no magic. */
const PARSER_SETTINGS = {
  'boolean-negation': false,
  'camel-case-expansion': false,
  'dot-notation': false,
  'parse-numbers': false,
  'parse-positional-numbers': false,
  'short-option-groups': false,
};
const MESSAGES = {
  'Not enough arguments following: %s': '--%s needs a value.',
  'Argument unexpected for: %s': '--%s takes no value.',
  'Arguments %s and %s are mutually exclusive': '--%s and --%s cannot be used together.',
};
/** With no `nargs`, a switch would eat a following word "true". */
const SWITCH = { type: 'boolean', nargs: 0 } as const;
const TAKES_VALUE = { type: 'string', nargs: 1 } as const;

/** Thrown out of a handler: after one returns, yargs lays out a help text that we never show. */
class Selected extends Error {
  constructor(readonly selection: Selection) {
    super();
  }
}

/** Parses a command line with yargs. It runs nothing. */
export function select(root: Group, argv: readonly string[]): Selection {
  const parser = yargs()
    .locale('en')
    .updateStrings(MESSAGES)
    .parserConfiguration(PARSER_SETTINGS)
    .exitProcess(false)
    // With yargs's own help, "help" could not be a word.
    .help(false)
    .version(false)
    .fail((message, error: Error | undefined) => {
      throw new UserError(error?.message ?? message);
    });
  addOptions(parser, GLOBAL_OPTIONS).alias('help', 'h');
  try {
    return { node: root, path: [], values: addMembers(parser, root, []).parseSync(argv) };
  } catch (error) {
    if (error instanceof Selected) return error.selection;
    throw error;
  }
}

function addMembers(parser: Argv, group: Group, above: readonly string[]): Argv {
  for (const node of group.members) {
    const path = [...above, node.name];
    parser.command(
      node === group.byDefault ? [node.name, '$0'] : node.name,
      node.summary,
      (inner) => (isGroup(node) ? addMembers(inner, node, path) : addOptions(inner, node.options)),
      (values) => {
        const isNamed = values._[above.length] === node.name;
        throw new Selected(isNamed ? { node, path, values } : { node: group, path: above, values });
      },
    );
  }
  return parser;
}

function addOptions(parser: Argv, options: Options): Argv {
  for (const [name, { value, conflicts }] of Object.entries(options)) {
    parser.option(name, { ...(value === undefined ? SWITCH : TAKES_VALUE), conflicts });
  }
  return parser;
}
