import { LEVELS } from '../core/word.js';
import { BUILT_IN_NAMES } from '../words/built-ins.js';
import type { Context } from './context.js';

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
  run(context: Context): Promise<ExitCode> | ExitCode;
}

export interface Group extends Named {
  readonly members: readonly (Command | Group)[];
  /** The member that runs when none is named. */
  readonly byDefault?: Command;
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

// The options that several commands share.

/** --dict, with --all and --column, which say how its file is read. */
export const DICT_OPTION: Flags = {
  dict: {
    value: 'NAME|FILE',
    choices: BUILT_IN_NAMES,
    help: 'The words: kids, english, classic or a file',
  },
  all: { help: 'Take every word of the file, and ignore its levels' },
  column: { value: 'NAME|NUMBER', help: 'The column of the file that holds the words' },
};

export const LISTING_OPTIONS: Flags = {
  plain: { help: 'One word a line, and nothing else', conflicts: ['json'] },
  json: { help: 'JSON Lines' },
};

export function levelOption(help: string): Flags {
  return { level: { value: '1|2', choices: LEVELS, help } };
}

export const DIFFICULTY_OPTION = levelOption(
  'Level 1 words only, or all words (default: see "dict level")',
);

export const PLAY_OPTIONS: Flags = {
  transcript: { value: 'FILE', help: 'Add the game to this file, and not to your saved games' },
  'no-save': { help: 'Do not add the game to your saved games', conflicts: ['transcript'] },
  date: { value: 'YYYY-MM-DD', help: 'The date to record (default: today, at a terminal)' },
  name: { value: 'TEXT', help: "The player's name, for the transcript and the report" },
  'max-moves': { value: 'N', help: 'End the game after N moves from input' },
  ...DICT_OPTION,
};

export const JSON_PLAY_HELP = 'Print the transcript as the game goes, for a program to play by';

export const OUTPUT_OPTION: Flags = {
  output: { value: 'FILE', help: 'Save the results in this file, and do not print them' },
};

export const PATHS = { usage: '[PATH...]', most: Infinity };

export const REVIEW_DICT_OPTION: Flags = {
  ...DICT_OPTION,
  dict: { ...DICT_OPTION.dict, help: 'The dictionary that every game must have used' },
};

export const SPARE_DICT_OPTION: Flags = {
  ...DICT_OPTION,
  dict: { ...DICT_OPTION.dict, help: 'The dictionary of games that store only its hash' },
};
