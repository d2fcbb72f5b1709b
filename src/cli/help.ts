import { badOption } from '../core/errors.js';
import { labelled, wrap } from '../core/layout.js';
import { quote } from '../core/text.js';
import {
  type Command,
  commandAt,
  EXIT,
  findCommand,
  type Flags,
  type Found,
  type Group,
  isGroup,
} from './command.js';

const GLOBAL_OPTIONS: Flags = {
  help: { help: 'Show this help' },
  version: { help: 'Show the version' },
};

/**
 * The program's help leads with its examples. A command's has them last, where they stay in sight
 * below its many options. yargs's own help would break a long one, which could then not be pasted.
 */
export function formatHelp({ node, title }: Found): string[] {
  const command = commandAt(node);
  const members = isGroup(node) ? node.members : [];
  const options = Object.entries({ ...command?.options, ...GLOBAL_OPTIONS });
  const examples = [
    '',
    'Examples:',
    ...node.examples.flatMap(([purpose, line]) => [`  # ${purpose}`, `  ${line}`]),
  ];
  const isProgram = title === node.name;
  return [
    `${node.summary}.`,
    ...(isProgram ? examples : []),
    '',
    'Usage:',
    ...(command ? [`  ${title} [options] ${command.operands?.usage ?? ''}`.trimEnd()] : []),
    ...(isGroup(node) ? [`  ${title} COMMAND [--help]`] : []),
    ...(command?.about ? ['', ...wrap(command.about.split(' '))] : []),
    ...section(
      'Commands:',
      members.map(({ name, summary }) => [name, summary]),
    ),
    ...section(
      'Options:',
      options.map(([name, { value = '', help }]) => [`--${name} ${value}`, help]),
    ),
    ...(isProgram ? [] : examples),
    '',
    'Exit codes: 0 done, 1 the answer is no, 2 could not run.',
  ];
}

function section(heading: string, rows: readonly [term: string, meaning: string][]): string[] {
  const width = Math.max(...rows.map(([term]) => term.length));
  const lines = rows.flatMap(([term, text]) =>
    labelled(`  ${term.padEnd(width)}  `, text.split(' ')),
  );
  return rows.length === 0 ? [] : ['', heading, ...lines];
}

// yargs's own completion offers options where a file's name is wanted, and needs `.command()`.

/** The script calls the program with this flag, then the words typed so far. */
export const COMPLETE_FLAG = '--complete-words';

const SCRIPT = `# Bash completion for wordgames. Load it with: eval "$(wordgames completion)"
_wordgames_complete() {
  local IFS=$'\\n'
  COMPREPLY=($("\${COMP_WORDS[0]}" ${COMPLETE_FLAG} "\${COMP_WORDS[@]:0:COMP_CWORD+1}" 2>/dev/null))
  # A dictionary is a built-in list or a file.
  if [ "\${COMP_WORDS[COMP_CWORD-1]}" = --dict ] && [ \${#COMPREPLY[@]} -gt 0 ]; then
    COMPREPLY+=($(compgen -f -- "\${COMP_WORDS[COMP_CWORD]}"))
  fi
}
# With no match, bash offers file names.
complete -o bashdefault -o default -F _wordgames_complete wordgames
`;

export const completionCommand: Command = {
  name: 'completion',
  summary: 'Print a script for tab completion in bash',
  examples: [['Turn completion on in this shell', 'eval "$(wordgames completion)"']],
  operands: { usage: '[bash]', most: 1, choices: ['bash'] },
  options: {},

  run({ args, io }) {
    const [shell = 'bash'] = args.operands;
    if (shell !== 'bash') {
      throw badOption(`Tab completion is for bash only. There is none for ${quote(shell)}.`);
    }
    io.out.write(SCRIPT);
    return EXIT.done;
  },
};

/** What the last of these words could become. The first is the program's name. */
export function complete(root: Group, words: readonly string[]): string[] {
  const [previous = '', typed = ''] = words.slice(-2);
  const { node } = findCommand(root, words.slice(1, -1));
  return candidates(node, previous, typed).filter((word) => word.startsWith(typed));
}

function candidates(node: Command | Group, previous: string, typed: string): readonly string[] {
  const options = commandAt(node)?.options ?? {};
  const option = Object.entries(options).find(([name]) => `--${name}` === previous)?.[1];
  if (option?.value !== undefined) return option.choices?.map(String) ?? [];
  if (typed.startsWith('-')) return [...Object.keys(options), 'help'].map((name) => `--${name}`);
  return isGroup(node) ? node.members.map(({ name }) => name) : (node.operands?.choices ?? []);
}
