import { isOneOf } from '../core/arrays.js';
import { UserError } from '../core/errors.js';
import { nearest } from '../core/nearest.js';
import { listOf, quote } from '../core/text.js';
import { Args } from './args.js';
import { type Command, commandAt, type Group, isGroup } from './command.js';
import { GLOBAL_OPTIONS, select, type Selection } from './select.js';

/** What a command line asks for. `title` is the words that name the command or group. */
export type Request =
  | { readonly kind: 'run'; readonly command: Command; readonly args: Args }
  | { readonly kind: 'help'; readonly node: Command | Group; readonly title: string }
  | { readonly kind: 'version' };

const YARGS_KEYS = ['_', '$0', 'h'];
const SHORTEST_ABBREVIATION = 4;

export function parseCommandLine(root: Group, argv: readonly string[]): Request {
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

function toRequest({ node, path, values }: Selection, title: string): Request {
  const operands = values._.slice(path.length).map(String);
  const members = isGroup(node) ? node.members.map(({ name }) => name) : [];
  if (isGroup(node) && operands[0] !== undefined) {
    // An option that yargs does not know yet takes the command's name for its value.
    const early = Object.keys(values).find((key) => isOneOf(members, values[key]));
    if (early !== undefined) {
      throw new UserError(`Put --${early} after the command. ${seeHelp(title)}`);
    }
    throw notKnown('command', operands[0], members, title);
  }
  if (values.help === true) return { kind: 'help', node, title };
  if (values.version === true) return { kind: 'version' };
  const command = commandAt(node);
  if (command === undefined && path.length > 0) {
    throw new UserError(`"${title}" needs a command: ${listOf(members, 'or')}. ${seeHelp(title)}`);
  }
  refuseUnknownOptions(Object.keys(values), command, title);
  if (command === undefined) return { kind: 'help', node, title };
  const extra = operands[command.operands?.most ?? 0];
  if (extra === undefined) return { kind: 'run', command, args: new Args(operands, values) };
  throw new UserError(`${quote(extra)} is one argument too many. ${seeHelp(title)}`);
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

function notKnown(what: string, typed: string, known: readonly string[], title: string): UserError {
  const isAbbreviated = (name: string): boolean =>
    typed.length >= SHORTEST_ABBREVIATION && name.startsWith(typed);
  const near = known.find(isAbbreviated) ?? nearest(typed, known);
  const help = near === undefined ? seeHelp(title) : `Did you mean ${near}?`;
  return new UserError(`"${title}" has no ${what} ${quote(typed)}. ${help}`);
}

function seeHelp(title: string): string {
  return `See "${title} --help".`;
}
