import type { Args } from './args.js';
import type { Context, PackageFiles } from './context.js';

export const EXIT = { done: 0, no: 1, failed: 2 } as const;
export type ExitCode = (typeof EXIT)[keyof typeof EXIT];

export interface Flag {
  /** What stands for the value in help. An option without one is a switch. */
  readonly value?: string;
  readonly help: string;
  /** The values that tab completion offers. */
  readonly choices?: readonly (string | number)[];
  readonly conflicts?: readonly string[];
}

export type Flags = Readonly<Record<string, Flag>>;

/** An example for help. A test runs each one. */
export type Example = readonly [purpose: string, line: string];

interface Named {
  readonly name: string;
  readonly summary: string;
  readonly examples: readonly Example[];
}

export interface Command extends Named {
  /** How help shows the operands, how many there may be, and what tab completion offers. */
  readonly operands?: {
    readonly usage: string;
    readonly most: number;
    readonly choices?: readonly string[];
  };
  readonly options: Flags;
  /** A paragraph for its help, above the options. */
  readonly about?: string;
  /** Whether its operand is a word list, which --all and --column are then for. */
  readonly readsList?: boolean;
  run(args: Args, context: Context): Promise<ExitCode> | ExitCode;
}

export interface Group extends Named {
  readonly members: readonly (Command | Group)[];
  /** The member that runs when none is named. */
  readonly byDefault?: Command;
}

export interface Program {
  readonly files: PackageFiles;
  /** All the commands. */
  readonly root: Group;
}

/** A command or a group, and the words that name it, such as "wordgames dict add". */
export interface Found {
  readonly node: Command | Group;
  readonly title: string;
}

/** Follows the words down from a group, for as long as they name its members. */
export function findCommand(
  node: Command | Group,
  [word, ...rest]: readonly string[],
  title = node.name,
): Found {
  const member = isGroup(node) && node.members.find(({ name }) => name === word);
  return member ? findCommand(member, rest, `${title} ${member.name}`) : { node, title };
}

export function isGroup(node: Command | Group): node is Group {
  return 'members' in node;
}

/** What runs when a line names this node and nothing below it. */
export function commandAt(node: Command | Group): Command | undefined {
  return isGroup(node) ? node.byDefault : node;
}
