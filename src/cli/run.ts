import type { Arguments } from 'yargs';
import yargs from 'yargs/yargs';
import { badOption, messageOf, WordGamesError } from '../core/errors.js';
import { listOf, nearest, quote } from '../core/text.js';
import { type Host, Interrupted, Io } from '../node/io.js';
import { packageVersion } from '../package-files.js';
import { QUIET, swallowLateKeys } from '../terminal/keyboard.js';
import { Args } from './args.js';
import {
  commandAt,
  EXIT,
  type ExitCode,
  findCommand,
  type Flags,
  type Found,
  type Group,
  isGroup,
} from './command.js';
import { Context } from './context.js';
import { complete, COMPLETE_FLAG, formatHelp } from './help.js';

/** How long the last lines may wait for a slow reader after an interruption. */
const GRACE_MS = 500;

/** Runs one command line, and resolves to its exit code once its output has been taken. */
export async function run(argv: readonly string[], host: Host, root: Group): Promise<number> {
  const io = new Io(host);
  let exitCode: number;
  try {
    exitCode = await dispatch(argv, io, root);
    await io.out.flush();
  } catch (error) {
    exitCode = explainFailure(io.failure ?? error, io);
    await io.out.drain(GRACE_MS);
  }
  await swallowLateKeys(io, QUIET.beforeExit);
  await io.lastNotice;
  return exitCode;
}

async function dispatch(argv: readonly string[], io: Io, root: Group): Promise<ExitCode> {
  if (argv[0] === COMPLETE_FLAG) {
    io.out.lines(complete(root, argv.slice(1)));
    return EXIT.done;
  }
  const { args, ...found } = parseCommandLine(root, argv);
  const command = commandAt(found.node);
  if (args.has('version') && !args.has('help')) io.out.line(packageVersion());
  else if (args.has('help') || command === undefined) io.out.lines(formatHelp(found));
  else return command.run(new Context(io, args, command.readsList));
  return EXIT.done;
}

function explainFailure(error: unknown, io: Io): number {
  if (error instanceof Interrupted) return error.exitCode;
  const isBug = !(error instanceof WordGamesError);
  io.notify(`wordgames: ${isBug ? 'internal error, please report it: ' : ''}${messageOf(error)}`);
  return EXIT.failed;
}

const SHORTEST_ABBREVIATION = 4;
/** Until the command is known, any option but these two may have the next word for its value. */
const MAY_TAKE_VALUE = /^--(?!help$|version$)[^=]+$/;

/** Everything stays as it was typed: `007` stays text, and `--no-x` and `--a.b` are ordinary names. */
const PARSER_SETTINGS = {
  'boolean-negation': false,
  'camel-case-expansion': false,
  'dot-notation': false,
  'parse-numbers': false,
  'parse-positional-numbers': false,
  'short-option-groups': false,
  'strip-aliased': true,
};
const MESSAGES = {
  'Not enough arguments following: %s': '--%s needs a value.',
  'Argument unexpected for: %s': '--%s takes no value.',
  'Arguments %s and %s are mutually exclusive': '--%s and --%s cannot be used together.',
};
/** With no `nargs`, a switch would eat a following word "true". */
const SWITCH = { type: 'boolean', nargs: 0 } as const;
const TAKES_VALUE = { type: 'string', nargs: 1 } as const;

/**
 * Finds the command, and has yargs parse its options. yargs's own `.command()` lays out the help in
 * every run, which makes a short command a quarter slower.
 */
function parseCommandLine(root: Group, line: readonly string[]): Found & { args: Args } {
  const argv = line[0] === 'help' ? [...line.slice(1), '--help'] : line;
  const words = argv.filter(
    (word, at) => !word.startsWith('-') && !MAY_TAKE_VALUE.test(argv[at - 1] ?? ''),
  );
  const { node, title } = findCommand(root, words);
  const command = commandAt(node);
  const { _: positionals, ...values } = parseOptions(argv, command?.options ?? {}, title);
  const args = new Args(positionals.slice(title.split(' ').length - 1).map(String), values);
  const [first] = args.operands;
  if (isGroup(node) && first !== undefined) throw unknownCommand(first, node, title, argv);
  if (args.has('help') || args.has('version')) return { node, title, args };

  if (isGroup(node) && command === undefined && node !== root) {
    const names = node.members.map(({ name }) => name);
    throw badOption(`"${title}" needs a command: ${listOf(names, 'or')}. ${seeHelp(title)}`);
  }
  const known = [...Object.keys(command?.options ?? {}), 'help', 'version'].map(asTyped);
  const unknown = Object.keys(values).find((key) => key !== '$0' && !known.includes(asTyped(key)));
  if (unknown !== undefined) throw notKnown('option', asTyped(unknown), known, title);
  const extra = args.operands[command?.operands?.most ?? 0];
  if (extra === undefined) return { node, title, args };
  throw badOption(
    `${quote(extra)} is one argument too many. Put a name that has spaces in quotes. ${seeHelp(title)}`,
  );
}

function parseOptions(argv: readonly string[], options: Flags, title: string): Arguments {
  // Setting yargs up takes a twentieth of a short command, which a line with no option is spared.
  if (!argv.some((word) => word.startsWith('-'))) return { _: [...argv], $0: title };
  const special = argv.find(isSpecialToYargs);
  if (special !== undefined) throw notKnown('option', special, [], title);
  const parser = yargs()
    .locale('en')
    .updateStrings(MESSAGES)
    .parserConfiguration(PARSER_SETTINGS)
    // With yargs's own --help, "help" could not be a word.
    .help(false)
    .version(false)
    .options({ help: { ...SWITCH, alias: 'h' }, version: SWITCH })
    .fail((message, error: Error | undefined) => {
      throw badOption(error?.message ?? message);
    });
  for (const [name, { value, conflicts }] of Object.entries(options)) {
    parser.option(name, { ...(value === undefined ? SWITCH : TAKES_VALUE), conflicts });
  }
  return parser.parseSync(argv);
}

/** yargs reserves some names, and would mistake one such as "constructor" for an option, since every object has it. */
function isSpecialToYargs(word: string): boolean {
  const name = /^--?([^=]+)/.exec(word)?.[1] ?? '';
  return name in Object.prototype || ['_', '$0', 'get-yargs-completions'].includes(name);
}

function unknownCommand(
  typed: string,
  { members }: Group,
  title: string,
  argv: readonly string[],
): WordGamesError {
  const names = members.map(({ name }) => name);
  const early = argv.find(
    (word, at) => MAY_TAKE_VALUE.test(word) && names.includes(argv[at + 1] ?? ''),
  );
  if (early !== undefined) return badOption(`Put ${early} after the command. ${seeHelp(title)}`);
  const meant = members
    .filter((member) => isGroup(member) && member.members.some(({ name }) => name === typed))
    .map(({ name }) => `"${title} ${name} ${typed}"`);
  return notKnown('command', typed, names, title, listOf(meant, 'or') || undefined);
}

function notKnown(
  what: string,
  typed: string,
  known: readonly string[],
  title: string,
  meant?: string,
): WordGamesError {
  const isAbbreviated = (name: string): boolean =>
    typed.length >= SHORTEST_ABBREVIATION && name.startsWith(typed);
  const near = meant ?? known.find(isAbbreviated) ?? nearest(typed, known);
  const help = near === undefined ? seeHelp(title) : `Did you mean ${near}?`;
  return badOption(`"${title}" has no ${what} ${quote(typed)}. ${help}`);
}

const asTyped = (option: string): string => (option.length > 1 ? `--${option}` : `-${option}`);
const seeHelp = (title: string): string => `See "${title} --help".`;
