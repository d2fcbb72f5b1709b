import type { Arguments } from 'yargs';
import { Parser } from 'yargs/helpers';
import yargs from 'yargs/yargs';
import { isOneOf } from '../core/arrays.js';
import { badOption, type WordGamesError } from '../core/errors.js';
import { listOf, nearest, quote } from '../core/text.js';
import { Args } from './args.js';
import { type Command, commandAt, type Flags, type Group, isGroup } from './command.js';

/** What a command line asks for. `title` is the words that name the command or group. */
export type Invocation =
  | { readonly kind: 'run'; readonly command: Command; readonly args: Args }
  | { readonly kind: 'help'; readonly node: Command | Group; readonly title: string }
  | { readonly kind: 'version' };

const YARGS_KEYS = ['_', '$0', 'h'];
const SHORTEST_ABBREVIATION = 4;

export function parseCommandLine(root: Group, argv: readonly string[]): Invocation {
  const special = argv.find(isSpecialToYargs);
  if (special !== undefined) throw notKnown('option', special, [], root.name);
  const selection = select(root, argv[0] === 'help' ? [...argv.slice(1), '--help'] : argv);
  return toRequest(selection, [root.name, ...selection.path].join(' '));
}

/** yargs has names of its own, and looks options up in objects where "constructor" is found. */
function isSpecialToYargs(word: string): boolean {
  const name = /^--?([^=]+)/.exec(word)?.[1] ?? '';
  return name in Object.prototype || ['_', '$0', 'get-yargs-completions'].includes(name);
}

function toRequest({ node, path, values }: Selection, title: string): Invocation {
  const operands = values._.slice(path.length).map(String);
  const members = isGroup(node) ? node.members.map(({ name }) => name) : [];
  if (isGroup(node) && operands[0] !== undefined) {
    // An option that yargs does not know yet takes the command's name for its value.
    const early = Object.keys(values).find((key) => isOneOf(members, values[key]));
    if (early !== undefined) {
      throw badOption(`Put --${early} after the command. ${seeHelp(title)}`);
    }
    const [typed] = operands;
    const groups = node.members.filter(
      (member) => isGroup(member) && member.members.some(({ name }) => name === typed),
    );
    if (groups.length === 0) throw notKnown('command', typed, members, title);
    const meant = groups.map(({ name }) => `"${title} ${name} ${typed}"`);
    throw badOption(
      `"${title}" has no command ${quote(typed)}. Did you mean ${listOf(meant, 'or')}?`,
    );
  }
  if (values.help === true) return { kind: 'help', node, title };
  if (values.version === true) return { kind: 'version' };
  const command = commandAt(node);
  if (command === undefined && path.length > 0) {
    throw badOption(`"${title}" needs a command: ${listOf(members, 'or')}. ${seeHelp(title)}`);
  }
  refuseUnknownOptions(Object.keys(values), command, title);
  if (command === undefined) return { kind: 'help', node, title };
  const extra = operands[command.operands?.most ?? 0];
  if (extra === undefined) return { kind: 'run', command, args: new Args(operands, values) };
  throw badOption(
    `${quote(extra)} is one argument too many. Put a name that has spaces in quotes. ${seeHelp(title)}`,
  );
}

function refuseUnknownOptions(
  keys: readonly string[],
  command: Command | undefined,
  title: string,
): void {
  const known = Object.keys({ ...command?.options, ...GLOBAL_OPTIONS });
  const unknown = keys.find((key) => !known.includes(key) && !YARGS_KEYS.includes(key));
  const asTyped = (name: string): string => (name.length > 1 ? `--${name}` : `-${name}`);
  if (unknown !== undefined) throw notKnown('option', asTyped(unknown), known.map(asTyped), title);
}

function notKnown(
  what: string,
  typed: string,
  known: readonly string[],
  title: string,
): WordGamesError {
  const isAbbreviated = (name: string): boolean =>
    typed.length >= SHORTEST_ABBREVIATION && name.startsWith(typed);
  const near = known.find(isAbbreviated) ?? nearest(typed, known);
  const help = near === undefined ? seeHelp(title) : `Did you mean ${near}?`;
  return badOption(`"${title}" has no ${what} ${quote(typed)}. ${help}`);
}

function seeHelp(title: string): string {
  return `See "${title} --help".`;
}

/** The command or group that a line names, the words that name it, and all that was parsed. */
interface Selection {
  readonly node: Command | Group;
  readonly path: readonly string[];
  readonly values: Arguments;
}

export const GLOBAL_OPTIONS: Flags = {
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

/** Parses a command line twice: for the words that name a command, and then with its options. */
function select(root: Group, argv: readonly string[]): Selection {
  const path: string[] = [];
  let node: Command | Group = root;
  const globals = {
    boolean: Object.keys(GLOBAL_OPTIONS),
    alias: { help: 'h' },
    configuration: PARSER_SETTINGS,
  };
  const { _: words } = Parser([...argv], globals);
  for (const word of words) {
    const member: Command | Group | undefined = isGroup(node)
      ? node.members.find(({ name }) => name === word)
      : undefined;
    if (member === undefined) break;
    path.push(member.name);
    node = member;
  }
  // Setting yargs up takes a twentieth of a short command, which a line with no option is spared.
  const values = argv.some((word) => word.startsWith('-'))
    ? parseOptions(argv, { ...GLOBAL_OPTIONS, ...commandAt(node)?.options })
    : { _: words, $0: root.name };
  return { node, path, values };
}

function parseOptions(argv: readonly string[], options: Flags): Arguments {
  const parser = yargs()
    .locale('en')
    .updateStrings(MESSAGES)
    .parserConfiguration(PARSER_SETTINGS)
    .exitProcess(false)
    // With yargs's own help, "help" could not be a word.
    .help(false)
    .version(false)
    .fail((message, error: Error | undefined) => {
      throw badOption(error?.message ?? message);
    });
  for (const [name, { value, conflicts }] of Object.entries(options)) {
    parser.option(name, { ...(value === undefined ? SWITCH : TAKES_VALUE), conflicts });
  }
  return parser.alias('help', 'h').parseSync(argv);
}
