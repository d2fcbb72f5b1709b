import { labelled, wrap } from '../core/layout.js';
import { type Command, commandAt, type Flags, type Group, isGroup } from './command.js';
import { GLOBAL_OPTIONS } from './parse.js';

const EXIT_CODES = 'Exit codes: 0 done, 1 the answer is no, 2 could not run.';

/**
 * Examples come first, at every level. `title` is the words that name the command. On a screen of
 * too few `rows`, they and a group's first section would scroll off the top, so the rest is cut short.
 */
export function formatHelp(node: Command | Group, title: string, rows = Infinity): string[] {
  const lines = fullHelp(node, title);
  return lines.length >= rows && isGroup(node) && node.sections ? shortHelp(node, title) : lines;
}

function shortHelp(group: Group, title: string): string[] {
  const [first = []] = commandSections(group);
  const others = Object.values(group.sections ?? {})
    .slice(1)
    .flat();
  return [
    ...introduction(group),
    ...first,
    '',
    ...labelled(
      'Also: ',
      others.map((name, index) => (index < others.length - 1 ? `${name},` : name)),
    ),
    `To see what each does: ${title} --help | more`,
  ];
}

function introduction({ summary, examples }: Command | Group): string[] {
  return [
    `${summary}.`,
    '',
    'Examples:',
    ...examples.flatMap(([purpose, line]) => [`  # ${purpose}`, `  ${line}`]),
  ];
}

function fullHelp(node: Command | Group, title: string): string[] {
  const command = commandAt(node);
  const usages = [
    ...(command
      ? [`${title} ${command.operands?.usage ? `${command.operands.usage} ` : ''}[options]`]
      : []),
    ...(isGroup(node) ? [`${title} COMMAND [--help]`] : []),
  ];
  return [
    ...introduction(node),
    '',
    'Usage:',
    ...usages.map((usage) => `  ${usage}`),
    ...(command?.about ? ['', ...wrap(command.about.split(' '))] : []),
    ...(isGroup(node) ? commandSections(node).flat() : []),
    ...section('Options:', optionRows(command?.options ?? {})),
    '',
    EXIT_CODES,
  ];
}

type HelpRow = readonly [term: string, meaning: string];

function commandSections(group: Group): string[][] {
  const rows = commandRows(group);
  const sections = Object.entries(group.sections ?? { Commands: rows.map(([name]) => name) });
  return sections.map(([heading, names]) => {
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
