import type { Arguments, Argv } from 'yargs';
import yargs from 'yargs/yargs';
import { UserError } from '../../core/errors.js';
import { nearest } from '../../core/nearest.js';
import { listOf, quote } from '../../core/text.js';
import { Args } from './args.js';
import { type Command, type Group, isGroup, type Options } from './command.js';

/** What a command line asks for. `path` is the words that name the command or group. */
export type Request =
  | { readonly kind: 'run'; readonly command: Command; readonly args: Args }
  | { readonly kind: 'help'; readonly node: Command | Group; readonly path: readonly string[] }
  | { readonly kind: 'version' };

interface Selection {
  readonly node: Command | Group;
  readonly path: readonly string[];
  readonly values: Arguments;
}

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
const EVERYWHERE: Options = { help: { help: 'Show help' }, version: { help: 'Show the version' } };
const YARGS_KEYS = ['_', '$0', 'h'];

export function parseCommandLine(root: Group, argv: readonly string[]): Request {
  // yargs looks options up in plain objects, where "--constructor" finds something.
  const inherited = argv.find((word) => (/^--?(\w+)/.exec(word)?.[1] ?? '') in Object.prototype);
  if (inherited !== undefined) throw notKnown('option', inherited, [], root.name);
  let selection: Selection | undefined;
  const parser = createParser(root, (selected) => (selection = selected));
  const values = parser.parseSync(argv[0] === 'help' ? [...argv.slice(1), '--help'] : argv);
  return toRequest(selection ?? { node: root, path: [], values }, root);
}

/** The yargs parser for the whole tree of commands. It runs nothing: it only tells `select`. */
function createParser(root: Group, select: (selection: Selection) => void): Argv {
  const parser = yargs()
    .scriptName(root.name)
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
  return addMembers(addOptions(parser, EVERYWHERE).alias('help', 'h'), root, [], select);
}

function addMembers(
  parser: Argv,
  group: Group,
  above: readonly string[],
  select: (selection: Selection) => void,
): Argv {
  for (const node of group.members) {
    const path = [...above, node.name];
    parser.command(
      node === group.byDefault ? [node.name, '$0'] : node.name,
      node.summary,
      (inner) =>
        isGroup(node) ? addMembers(inner, node, path, select) : addOptions(inner, node.options),
      (values) => {
        const isNamed = values._[above.length] === node.name;
        select(isNamed ? { node, path, values } : { node: group, path: above, values });
      },
    );
  }
  return parser;
}

function addOptions(parser: Argv, options: Options): Argv {
  for (const [name, { value, help, conflicts }] of Object.entries(options)) {
    // With no `nargs`, a switch would eat a following word "true".
    const shape =
      value === undefined
        ? ({ type: 'boolean', nargs: 0 } as const)
        : ({ type: 'string', nargs: 1 } as const);
    parser.option(name, { ...shape, describe: help, conflicts });
  }
  return parser;
}

function toRequest({ node, path, values }: Selection, root: Group): Request {
  const operands = values._.slice(path.length).map(String);
  const title = [root.name, ...path].join(' ');
  if (isGroup(node) && operands[0] !== undefined) {
    throw notKnown(
      'command',
      operands[0],
      node.members.map(({ name }) => name),
      title,
    );
  }
  if (values.help === true) return { kind: 'help', node, path };
  if (values.version === true) return { kind: 'version' };
  const command = isGroup(node) ? node.byDefault : node;
  const known = Object.keys({ ...command?.options, ...EVERYWHERE });
  const unknown = Object.keys(values).find(
    (key) => !known.includes(key) && !YARGS_KEYS.includes(key),
  );
  if (command === undefined && node !== root && isGroup(node)) {
    const names = listOf(
      node.members.map(({ name }) => name),
      'or',
    );
    throw new UserError(`"${title}" needs a command: ${names}. See "${title} --help".`);
  }
  if (unknown !== undefined) {
    throw notKnown(
      'option',
      `${unknown.length > 1 ? '--' : '-'}${unknown}`,
      known.map((name) => `--${name}`),
      title,
    );
  }
  if (command === undefined) return { kind: 'help', node, path };
  const extra = operands[command.operands?.most ?? 0];
  if (extra !== undefined)
    throw new UserError(`${quote(extra)} is one argument too many. See "${title} --help".`);
  return { kind: 'run', command, args: new Args(operands, values) };
}

function notKnown(what: string, typed: string, known: readonly string[], title: string): UserError {
  const near =
    known.find((name) => typed.length > 3 && name.startsWith(typed)) ?? nearest(typed, known);
  const help = near === undefined ? `See "${title} --help".` : `Did you mean ${near}?`;
  return new UserError(`"${title}" has no ${what} ${quote(typed)}. ${help}`);
}
