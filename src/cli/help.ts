import { labelled, wrap } from '../core/layout.js';
import { commandAt, type Flags, type Found, isGroup } from './command.js';

const GLOBAL_OPTIONS: Flags = {
  help: { help: 'Show this help' },
  version: { help: 'Show the version' },
};

/**
 * The examples come last, so that they stay in sight on a small screen. yargs's own help would break
 * a long one over two lines, which could then not be pasted.
 */
export function formatHelp({ node, title }: Found): string[] {
  const command = commandAt(node);
  const members = isGroup(node) ? node.members : [];
  const options = Object.entries({ ...command?.options, ...GLOBAL_OPTIONS });
  return [
    `${node.summary}.`,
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
    '',
    'Examples:',
    ...node.examples.flatMap(([purpose, line]) => [`  # ${purpose}`, `  ${line}`]),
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
