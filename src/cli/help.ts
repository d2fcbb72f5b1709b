import { labelled, wrap } from '../core/layout.js';
import { type Command, commandAt, type Flags, type Group, isGroup } from './command.js';
import { GLOBAL_OPTIONS } from './parse.js';

const EXIT_CODES = 'Exit codes: 0 done, 1 the answer is no, 2 could not run.';

/** Examples come first, at every level. `title` is the words that name the command. */
export function formatHelp(node: Command | Group, title: string): string[] {
  const command = commandAt(node);
  const usages = [
    ...(command
      ? [`${title} ${command.operands?.usage ? `${command.operands.usage} ` : ''}[options]`]
      : []),
    ...(isGroup(node) ? [`${title} COMMAND [--help]`] : []),
  ];
  return [
    `${node.summary}.`,
    '',
    'Examples:',
    ...node.examples.flatMap(([purpose, line]) => [`  # ${purpose}`, `  ${line}`]),
    '',
    'Usage:',
    ...usages.map((usage) => `  ${usage}`),
    ...(command?.about ? ['', ...wrap(command.about.split(' '))] : []),
    ...(isGroup(node) ? commandSections(node) : []),
    ...section('Options:', optionRows(command?.options ?? {})),
    '',
    EXIT_CODES,
  ];
}

type HelpRow = readonly [term: string, meaning: string];

function commandSections(group: Group): string[] {
  const rows = commandRows(group);
  const sections = Object.entries(group.sections ?? { Commands: rows.map(([name]) => name) });
  return sections.flatMap(([heading, names]) => {
    const own = names.flatMap((wanted) => rows.filter(([name]) => name === wanted));
    return section(`${heading}:`, own, rows);
  });
}

function commandRows(group: Group, prefix = ''): HelpRow[] {
  return group.members.flatMap((member): HelpRow[] =>
    isGroup(member)
      ? commandRows(member, `${member.name} `)
      : [[prefix + member.name, member.summary]],
  );
}

function optionRows(options: Flags): HelpRow[] {
  return Object.entries({ ...options, ...GLOBAL_OPTIONS }).map(([name, { value, help }]) => [
    `--${name} ${value ?? ''}`,
    help,
  ]);
}

function section(heading: string, rows: readonly HelpRow[], alignedWith = rows): string[] {
  const width = Math.max(...alignedWith.map(([term]) => term.length));
  return [
    '',
    heading,
    ...rows.flatMap(([term, meaning]) => labelled(`  ${term.padEnd(width)}  `, meaning.split(' '))),
  ];
}
