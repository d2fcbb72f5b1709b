import type { Group } from '../../../cli/command.js';
import { juniorCommand } from './junior.js';
import { matchCommand } from './match.js';
import { menuCommand } from './menu.js';
import { playCommand } from './play.js';
import { solveCommand } from './solve.js';

export const wordLinkGroup: Group = {
  name: 'wordlink',
  summary: 'WordLink: each word starts with the last letter of the word before',
  examples: [
    ...juniorCommand.examples.slice(0, 1),
    ...menuCommand.examples,
    ...playCommand.examples.slice(1, 2),
    ...solveCommand.examples.slice(0, 1),
  ],
  members: [juniorCommand, menuCommand, playCommand, solveCommand, matchCommand],
  byDefault: menuCommand,
};
