import type { Group } from '../../../cli/command.js';
import { matchCommand } from './match.js';
import { menuCommand } from './menu.js';
import { playCommand } from './play.js';
import { solveCommand } from './solve.js';

export const wordLinkGroup: Group = {
  name: 'wordlink',
  summary: 'WordLink: each word starts with the last letter of the word before',
  examples: [
    ...menuCommand.examples,
    ...playCommand.examples.slice(1, 2),
    ...solveCommand.examples.slice(0, 1),
  ],
  members: [menuCommand, playCommand, solveCommand, matchCommand],
  byDefault: menuCommand,
};
